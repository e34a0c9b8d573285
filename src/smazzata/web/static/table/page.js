// A table's page: the wait for friends, and then the game.
import { useEffect } from "preact/hooks";
import { SEATS } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { useRoom } from "../lib/room.js";
import { noteVisit } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { NoView, Notices } from "../ui/connection.js";
import { Frame } from "../ui/frame.js";
import { shortened } from "./names.js";
import { Players } from "./players.js";
import { Table } from "./table.js";

/** @typedef {import("./types.js").View} View @typedef {{ room: import("../lib/room.js").Room<View>, view: View }} Props */

export const topics = ["table", "game", "scoring", "bidding", "play", "club", "laws", "rulings", "analysis"];
export const styles = ["ui/felt.css", "ui/ruling.css", "table/table.css", "table/sheet.css", "table/director.css"];

/** How far a table has got, for the home page's list. @param {View} view */
export const stateOf = (view) => ({
  code: `table.visit.${view.stage}`,
  fields: { count: view.sheet?.deals.length ?? 0 },
});

/** @param {{ id: string }} props */
export function Page({ id }) {
  const room = /** @type {Props["room"]} */ (useRoom(id));
  const view = room.view;
  useEffect(() => {
    if (!view?.you.seat) return;
    const names = SEATS.filter((seat) => seat !== view.you.seat).flatMap(
      (seat) => shortened(view.seats[seat].name) || [],
    );
    const form = { code: `table.setup.form.${view.setup.form}` };
    const title = { code: names.length ? "table.visit.with" : "table.visit.alone", fields: { form, names } };
    noteVisit(id, { page: "table", title, state: stateOf(view) });
  }, [view]);
  if (!view) return html`<${NoView} room=${room} />`;
  return html`<${view.stage === "waiting" ? Lobby : Table} room=${room} view=${view} id=${id} /><${Notices} room=${room} />`;
}

/** @param {Props} props */
function Lobby({ room, view }) {
  const title = t(`table.setup.form.${view.setup.form}`);
  return html`<${Frame} title=${title} look="lobby">
    <section class="panel stack">
      <h1>${title}</h1>
      <p>${t(view.you.in_charge ? "table.lobby.host" : view.you.seat ? "table.lobby.seated" : "table.lobby.guest")}</p>
      <${Players} view=${view} send=${room.send} site=${room.link} />
      ${view.you.in_charge && html`<button class="primary" onClick=${() => room.send({ type: "start" })}>${t("table.lobby.start")}</button>`}
    </section>
  <//>`;
}
