// The clock and the ranking, for the whole room to read. A long list turns its own pages.
import { useEffect, useState } from "preact/hooks";
import { html } from "../lib/html.js";
import { useMedia } from "../lib/media.js";
import { field, t } from "../lib/words.js";
import { useTitle } from "../ui/frame.js";
import { Heading, Standings, lists } from "./results.js";

const ROWS = 14;
const PAGE_MS = 10_000;

/** @param {import("./types.js").Props} props */
export function Projector({ event: { view, room, id } }) {
  const [turns, setTurns] = useState(0);
  const wide = useMedia("(min-aspect-ratio: 5/4)");
  useTitle(view.title);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const all = lists(view);
  const across = all.length === 1 && wide && view.ranking.length > ROWS ? 2 : 1;
  const columns = all.flatMap(({ direction, standings }) => {
    const pages = Math.ceil(standings.length / (ROWS * across));
    const rows = Math.ceil(standings.length / (pages * across));
    const first = (turns % pages) * rows * across;
    return [0, 1]
      .slice(0, across)
      .map((at) => ({ direction, standings: standings.slice(first + at * rows).slice(0, rows) }));
  });
  return html`<main class="event projector">
    <${Heading} view=${view}>${room.link && html`<img src="/qr/event/${id}/results" alt=${t("ui.invite.qr")} />`}<//>
    <div class="lists">
      ${columns.map(
        ({ direction, standings }) =>
          html`<section>${direction && html`<h2>${field(direction, "side")}</h2>`}<${Standings} view=${view} standings=${standings} brief /></section>`,
      )}
      ${!columns.length && html`<${Entrants} view=${view} />`}
    </div>
  </main>`;
}

/** Until there are results. @param {{ view: import("./types.js").View }} props */
const Entrants = ({ view }) =>
  html`<ol class="entrants">
    ${Object.entries(view.entries).map(([id, { names }]) => html`<li><b>${id}</b> ${names.filter(Boolean).join(" – ")}</li>`)}
  </ol>`;
