// An event at Smazzata's own tables: taking a place, playing, and the teacher's view of a table.
import { html } from "../lib/html.js";
import { useMedia } from "../lib/media.js";
import { ownName } from "../lib/prefs.js";
import { field, say, t } from "../lib/words.js";
import { Calls } from "../table/calls.js";
import { resultText } from "../table/result.js";
import { Table } from "../table/table.js";
import { NameField } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { Icon, IconButton } from "../ui/icons.js";
import { Invite } from "../ui/invite.js";
import { coloured } from "../ui/text.js";
import { entryKind, merit, upTo } from "./parts.js";
import { Heading, Place } from "./results.js";

/** @typedef {import("./types.js").Props} Props @typedef {import("./types.js").Online} Online */

/** Everybody's places, and the robots' that are to be had. @param {Props} props */
export function Places({ event: { view, room } }) {
  const { place, taken } = /** @type {Online} */ (view.online);
  const teams = view.method === "teams";
  const mayJoin = !view.published && !(place && view.round);
  const tables = Object.keys(view.entries).length / 2;
  /** @param {string} entry @param {number} at */
  const seat = (entry, at) => {
    const holder = taken.find((one) => one[0] === entry && one[1] === at);
    const name = view.entries[entry].names[at + Number(teams)];
    const label =
      view.venue === "lesson" ? field((Number(entry) > tables ? "WE" : "SN")[at], "seat") : t("event.online.sit");
    if (!holder) {
      const join = () => room.send({ type: "join", entry, place: at, name: ownName() || t("table.guest") });
      return html`<button disabled=${!mayJoin} onClick=${join}><${Icon} name="robot" />${label}</button>`;
    }
    const mayFree = !view.published && (view.role === "director" || String(place) === String([entry, at]));
    return html`<span class="inline taken">
      <bdi class="grow">${name}${!holder[2] && html` <small>${t("table.players.away")}</small>`}</bdi>
      ${mayFree && html`<${IconButton} name="close" label=${t("event.online.free", { name })} onClick=${() => room.send({ type: "leave", entry, place: at })} />`}
    </span>`;
  };
  /** @type {[string, string[]][]} */
  const groups =
    view.venue === "lesson"
      ? upTo(tables).map((table) => [t("tournament.table", { table }), [String(table), String(table + tables)]])
      : Object.keys(view.entries).map((id) => [t(`event.${entryKind(view)}`, { id }), [id]]);
  return html`<section class="panel stack">
    <h2>${t("event.tab.players")}</h2>
    ${mayJoin && html`<${NameField} />`}
    ${groups.map(
      ([title, entries]) =>
        html`<div class="places" role="group" aria-label=${title}>
          <b>${title}</b>
          <div>${entries.flatMap((entry) => upTo(teams ? 4 : 2).map((at) => seat(entry, at - 1)))}</div>
        </div>`,
    )}
  </section>`;
}

/** @param {Props} props */
export function Starting({ event: { view, room, id } }) {
  const start = () => {
    room.send({ type: "start_round", round: 1 });
    location.hash = view.online?.place ? "" : "room";
  };
  return html`<section class="panel stack">
    <h2>${t("event.online.invite")}</h2>
    <p>${view.director.plan && say(view.director.plan.description)}</p>
    <${Invite} site=${room.link} path="/event/${id}" />
    ${!view.round && html`<button class="primary" onClick=${start}>${t(view.venue === "lesson" ? "event.online.send" : "event.start")}</button>`}
  </section>`;
}

/** @param {Props} props */
export function Lobby({ event }) {
  const { view, room } = event;
  const { place, vacated } = /** @type {Online} */ (view.online);
  const sitAgain = () =>
    room.send({ type: "at_table", table: vacated?.table, command: { type: "sit", seat: vacated?.seat } });
  return html`<${Frame} title=${view.title} look="event narrow stack">
    <${Heading} view=${view} />
    <p class="callout" role="status">${t(`event.online.${!place ? "choose" : view.round ? "wait_round" : "wait_start"}`)}</p>
    ${vacated && html`<button class="primary" onClick=${sitAgain}>${t("event.online.sit_again")}</button>`}
    <${Places} event=${event} />
    <a class="button quiet" href="#ranking"><${Icon} name="trophy" />${t("tournament.ranking")}</a>
  <//>`;
}

/** The event's connection, as one table takes it. @param {import("./types.js").Event["room"]} room @param {string} table @param {number} revision */
const roomOf = (room, table, revision) => ({
  link: room.link,
  refuse: room.refuse,
  send: (/** @type {import("./types.js").Command} */ command) =>
    room.send({ type: "at_table", table, command }, revision),
  pending: room.pending.flatMap((sent) =>
    sent.command.table === table && sent.command.command ? [{ ...sent, command: sent.command.command }] : [],
  ),
});

/** @param {Props} props */
export function AtTable({ event }) {
  const { table, name } = /** @type {Online} */ (event.view.online);
  if (!table) return null;
  const room = roomOf(event.room, name, table.revision);
  return html`<${Table} key=${event.view.round} room=${room} view=${table} heading=${where(event.view, name)} outcome=${html`<${Outcome} event=${event} send=${room.send} />`} />`;
}

/** @param {import("./types.js").View} view @param {string} table */
const where = (view, table) =>
  view.venue === "lesson"
    ? t("tournament.table", { table })
    : t("event.round_of", { round: view.round, rounds: view.rounds });

/** A board's percentage, as the other tables' results come in. @param {Props & { send: import("../table/types.js").Send }} props */
function Outcome({ event: { view, room }, send }) {
  const { table, last, place, playing, moving_on: movingOn } = /** @type {Online} */ (view.online);
  const deal = table?.sheet?.deals.at(-1);
  if (!table?.you.seat || !deal) return null;
  const standing = view.ranking.find((one) => one.pair === place?.[0]);
  const roundOver = table.stage === "over" || view.published;
  const ready = roundOver ? movingOn : table.seats[table.you.seat].ready;
  const goesOn = !view.published && (!roundOver || view.round < view.rounds);
  const compared = last && last.results > 1 && last.points !== null;
  return html`<section class="panel outcome event" aria-label=${t("table.result.title")}>
    <div class="details" tabindex="0">
      <h2>${coloured(resultText(deal))}</h2>
      ${
        compared
          ? html`<p><b class="merit">${merit(last.percent, last.points)}${last.percent === null && ` ${t("tournament.column.imps")}`}</b> <small>${t("event.online.compared", last)}</small></p>`
          : html`<p class="muted">${t("event.online.first")}</p>`
      }
      ${standing && view.venue === "online" && html`<p>${t(view.published ? "event.final" : "event.online.so_far")}: <${Place} view=${view} standing=${standing} /></p>`}
      ${(ready || !goesOn) && !view.published && html`<p class="muted" role="status">${roundOver && playing ? t("event.online.playing", { count: playing }) : goesOn && t("event.online.others")}</p>`}
    </div>
    <div class="answers">
      ${view.role === "director" && !view.alone && html`<a class="button" href="#room">${t("event.tab.room")}</a>`}
      <a class="button" href="#board/${deal.number}">${t("event.online.traveller")}</a>
      ${
        goesOn
          ? html`<button class="primary" disabled=${ready} onClick=${() => (roundOver ? room.send({ type: "move_on" }) : send({ type: "ready" }))}>
            ${t(roundOver ? "event.next_round" : "event.online.next_board")}
          </button>`
          : html`<a class="button primary" href="#ranking">${t("tournament.ranking")}</a>`
      }
    </div>
  </section>`;
}

/** With all four hands in sight. @param {Props} props */
export function Watching({ event: { view, room } }) {
  const table = view.director.watched;
  const narrow = useMedia("(max-width: 640px)");
  if (!table) return null;
  const others = view.online?.tables ?? [];
  const controls = html`<nav class="panel watching" aria-label=${t("event.watch")}>
    <a class="button" href="#room"><${Icon} name="back" />${t("event.tab.room")}</a>
    ${others.length > 1 && html`<button onClick=${() => room.send({ type: "look", table: others[(others.indexOf(table.name) + 1) % others.length] })}>${t("event.online.next_table")}</button>`}
  </nav>`;
  const deal = table.sheet?.deals.at(-1);
  const seat = roomOf(room, table.name, table.revision);
  // On a phone, four hands leave the auction no room between them.
  const calls =
    narrow &&
    table.deal &&
    !table.deal.contract &&
    !table.deal.over &&
    html`<${Calls} view=${table} deal=${table.deal} send=${seat.send} />`;
  const outcome = html`<p class="panel">${deal && coloured(resultText(deal))}</p>`;
  return html`<${Table} key=${table.name} room=${seat} centre=${calls ? html`<div></div>` : undefined} view=${table} heading=${t("tournament.table", { table: table.name })} banner=${html`${calls}${controls}`} outcome=${outcome} />`;
}
