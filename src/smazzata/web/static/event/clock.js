// The round, and the time that is left in it.
import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/words.js";

// A laptop with no internet, or somebody's phone, may be minutes wrong. The server's clock is the one that counts.
let ahead = 0;
fetch("/", { method: "HEAD" }).then(
  ({ headers }) => {
    const gap = (Date.now() - Date.parse(headers.get("date") ?? "")) / 1000;
    ahead = Math.abs(gap) > 3 ? gap : 0;
  },
  () => {},
);

/** @param {{ view: import("./types.js").View }} props */
export function Clock({ view }) {
  const [, tick] = useState({});
  const { ends, left } = view.clock;
  useEffect(() => {
    const timer = ends ? setInterval(() => tick({}), 500) : 0;
    return () => clearInterval(timer);
  }, [ends]);
  if (view.published) return html`<p class="round-clock"><span>${t("event.final")}</span></p>`;
  if (!view.round || view.venue === "lesson" || view.alone) return null;
  const seconds = Math.round(ends ? ends - Date.now() / 1000 + ahead : (left ?? 0));
  const time = `${seconds < 0 ? "+" : ""}${Math.floor(Math.abs(seconds) / 60)}:${String(Math.abs(seconds) % 60).padStart(2, "0")}`;
  return html`<p class="round-clock">
    <span>${t("event.round_of", { round: view.round, rounds: view.rounds })}</span>
    ${(ends ?? left) !== null && html`<b role="timer" class=${classes(seconds < 120 && "late", !ends && "stopped")}>${time}</b>`}
  </p>`;
}
