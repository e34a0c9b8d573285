// The home page: one click to a table, and the games that this browser has been in.
import { html } from "../lib/html.js";
import { prefs } from "../lib/prefs.js";
import { visits } from "../lib/storage.js";
import { say, t } from "../lib/words.js";
import { Card } from "../ui/card.js";
import { Frame } from "../ui/frame.js";
import { Icon } from "../ui/icons.js";
import { NewTable } from "./new-table.js";

export const topics = ["home", "table", "bidding", "pad"];
export const styles = ["home/home.css"];

const DOORS = { learn: "book", pad: "score", desk: "director", event: "trophy", study: "search" };

const FRESH_MS = 6 * 3600 * 1000;

/** Whoever has just closed a game by mistake finds it first. */
export function Page() {
  const listed = visits().filter((visit) => visit.title);
  const fresh = listed
    .slice(0, 1)
    .filter(({ at, state }) => Date.now() - at < FRESH_MS && state?.code !== "table.visit.over");
  return html`<${Frame} look="home stack">
    <${Visits} heading=${t("home.resume")} listed=${fresh} />
    <section class="hero">
      <div class="welcome">
        <h1>${t("home.title")}</h1>
        <p>${t("home.pitch")}</p>
        <a href="/learn">${t("home.newcomer")}</a>
        <div class="fan" aria-hidden="true">
          ${["CT", "DJ", "CQ", "HK", "SA"].map((card) => html`<${Card} card=${card} />`)}
        </div>
      </div>
      <${NewTable} />
    </section>
    <nav class="doors" aria-label=${t("home.more")}>
      ${Object.entries(DOORS).map(
        ([page, icon]) =>
          html`<a href="/${page}">
            <${Icon} name=${icon} /><b>${t(`home.doors.${page}.title`)}</b><small>${t(`home.doors.${page}.text`)}</small>
          </a>`,
      )}
    </nav>
    <${Visits} heading=${t("home.yours")} listed=${listed.slice(fresh.length)} />
  <//>`;
}

/** @param {{ heading: string, listed: import("../lib/storage.js").Visit[] }} props */
function Visits({ heading, listed }) {
  const when = new Intl.DateTimeFormat(prefs.language, { dateStyle: "medium", timeStyle: "short" });
  if (!listed.length) return null;
  return html`<section class="stack visited">
    <h2>${heading}</h2>
    <ul class="visits">
      ${listed.map(
        ({ page, id, title, state, at }) =>
          html`<li>
            <a href="/${page}/${id}">
              <span><b>${title && say(title)}</b><small>${state && `${say(state)} · `}${when.format(at)}</small></span>
              <${Icon} name="forward" />
            </a>
          </li>`,
      )}
    </ul>
  </section>`;
}
