// The ranking, each pair's card, and the travellers beside their deals.
import { signed } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { Problem } from "../ui/controls.js";
import { DealDiagram, DoubleDummy } from "../ui/diagram.js";
import { Frame } from "../ui/frame.js";
import { Icon } from "../ui/icons.js";
import { coloured, said } from "../ui/text.js";
import { Clock } from "./clock.js";
import { Tabs, entryKind, figure, linkTo, merit, namesOf, span, useAnswer, usePlace } from "./parts.js";

/** @typedef {import("./types.js").Props} Props @typedef {import("./types.js").View} View */

/** @param {string[]} names */
const headings = (...names) =>
  html`<thead><tr>${names.map((name) => html`<th scope="col" class=${name}>${t(`tournament.column.${name}`)}</th>`)}</tr></thead>`;

/** @param {View} view */
const ownEntry = (view) => view.entry ?? view.online?.place?.[0];

/** One list, or one for each direction. @param {View} view */
export const lists = (view) =>
  [...new Set(view.ranking.map((one) => one.direction))].map((direction) => ({
    direction,
    standings: view.ranking.filter((one) => one.direction === direction),
  }));

/** @param {{ view: View, standings: import("./types.js").Standing[], brief?: boolean }} props */
export function Standings({ view, standings, brief }) {
  const percent = view.unit === "matchpoints";
  const columns = [
    ...(brief ? [] : ["boards"]),
    ...(brief && percent ? [] : [view.unit]),
    ...(percent ? ["percent"] : []),
  ];
  return html`<table class=${classes("listing ranking", percent && "by-percent")}>
    ${headings("rank", entryKind(view), "names", ...columns)}
    <tbody>
      ${standings.map((one) => {
        const names = namesOf(view, one.pair) || t(`event.${entryKind(view)}`, { id: one.pair });
        const cells = { boards: one.boards, [view.unit]: figure(one.total), percent: figure(one.percent) };
        return html`<tr key=${one.pair} class=${classes(one.pair === ownEntry(view) && "own")}>
          <td class="rank">${one.rank}${one.tied && "="}</td>
          <td class="pair">${one.pair}</td>
          <td class="names">${brief ? names : html`<a href="#card/${one.pair}">${names}</a>`}</td>
          ${columns.map((name) => html`<td class=${name}>${cells[name]}</td>`)}
        </tr>`;
      })}
    </tbody>
  </table>`;
}

/** @param {Props} props */
export function Ranking({ event: { view } }) {
  if (!view.ranking.length) return html`<p class="panel muted">${t("event.no_results")}</p>`;
  return html`<div class="columns">
    ${lists(view).map(
      ({ direction, standings }) =>
        html`<section class="panel">
          <h2>${direction ? field(direction, "side") : t("tournament.ranking")}</h2>
          <${Standings} view=${view} standings=${standings} />
        </section>`,
    )}
    ${view.matches.length > 0 && html`<section class="panel"><h2>${t("tournament.matches")}</h2><${Matches} view=${view} /></section>`}
  </div>`;
}

/** @param {{ view: View }} props */
const Matches = ({ view }) =>
  html`<table class="listing">
    ${headings("round", "names", "imps", "victory_points")}
    <tbody>
      ${view.matches.map(
        (match) =>
          html`<tr>
            <td>${match.round}</td>
            <td class="names">${match.teams.map((id) => html`<div>${id} ${view.entries[id]?.names[0] || namesOf(view, id)}</div>`)}</td>
            <td>${match.imps.map((won) => html`<div>${figure(won, 0)}</div>`)}</td>
            <td>${match.victory_points.map((won) => html`<div>${figure(won)}</div>`)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {import("./types.js").Scored} line @param {number} sign */
const playedCells = (line, sign) =>
  html`<td class="contract">${line.played && said(line.played)}${line.version > 0 && html`<small> ${t("tournament.version", { version: line.version + 1 })}</small>`}</td>
    <td class="lead">${line.lead && coloured(field(line.lead, "card"))}</td>
    <td>${line.awarded ? said(line.awarded) : signed(sign * (line.score_ns ?? 0))}</td>`;

/** @param {Props & { entry: string }} props */
function Card({ event, entry }) {
  const { view } = event;
  const { last, problem } = useAnswer(event, "card", { entry });
  const standing = view.ranking.find((one) => one.pair === entry);
  /** @type {(import("./types.js").Scored & { board: number, side: string })[]} */
  const lines = last?.entry === entry ? last.lines : [];
  return html`<section class="panel stack">
    <h2>${t(`event.${entryKind(view)}`, { id: entry })} <bdi>${namesOf(view, entry)}</bdi></h2>
    ${standing && html`<p><${Place} view=${view} standing=${standing} /></p>`}
    <${Problem} message=${problem} />
    ${
      lines.length > 0 &&
      html`<table class="listing">
        ${headings("board", "side", "opponents", "contract", "lead", "score", view.unit === "matchpoints" ? "percent" : "imps")}
        <tbody>
          ${lines.map((line) => {
            const ns = line.side === "NS";
            const [against, percent] = ns ? [line.ew, line.ns_percent] : [line.ns, line.ew_percent];
            return html`<tr>
              <td><a href="#board/${line.board}">${line.board}</a></td>
              <td class="side">${field(line.side, "initials")}</td>
              <td class="opponents">${against} ${namesOf(view, against)}</td>
              ${playedCells(line, ns ? 1 : -1)}
              <td><b>${merit(percent, ns ? line.ns_points : line.ew_points)}</b></td>
            </tr>`;
          })}
        </tbody>
      </table>`
    }
    ${last && lines.length < (standing?.boards ?? 0) && html`<p class="muted">${t("event.card_hidden")}</p>`}
  </section>`;
}

/** @param {{ view: View, standing: import("./types.js").Standing }} props */
export function Place({ view, standing }) {
  const count = view.ranking.filter((one) => one.direction === standing.direction).length;
  const score =
    standing.percent === null
      ? `${figure(standing.total)} ${t(`tournament.column.${view.unit}`)}`
      : `${figure(standing.percent)}%`;
  return html`<b>${t("event.place", { rank: standing.rank + (standing.tied ? "=" : ""), of: count, score })}</b>
    ${standing.penalty !== 0 && html` <small>${t("event.after_penalty", { amount: figure(standing.penalty, 0) })}</small>`}`;
}

/** @param {{ view: View, place: string, current: number }} props */
export const BoardLinks = ({ view, place, current }) =>
  html`<nav class="board-links no-print" aria-label=${t("tournament.column.boards")}>
    ${view.boards.map(
      (board) =>
        html`<a href="#${place}/${board}" class=${classes(place === "board" && !view.open.includes(board) && "shut")} aria-current=${board === current ? "page" : undefined}>${board}</a>`,
    )}
  </nav>`;

/** @param {Props & { board: number }} props */
function Traveller({ event, board }) {
  const { view, room } = event;
  const { last, problem } = useAnswer(event, "board", { board });
  const shown = /** @type {import("./types.js").Board | null} */ (last?.board === board ? last : null);
  const solved = useAnswer(event, shown?.hands ? "double-dummy" : null, { board, revision: 0 }).data;
  const directs = view.role === "director" && !view.alone;
  /** @param {boolean} deal */
  const look = (deal) =>
    html`<button onClick=${() => room.send({ type: "look", board, deal })}><${Icon} name="eye" />${t(deal ? "event.look.deal" : "event.look.results")}</button>`;
  return html`<${BoardLinks} view=${view} place="board" current=${board} /><${Problem} message=${problem} />
    <div class="columns">
      <section class="panel stack">
        <h2>${t("tournament.board", { board })}${shown?.datum != null && html` <small>${t("tournament.datum", { datum: figure(shown.datum, 0) })}</small>`}</h2>
        ${shown && !shown.lines && html`<p class="muted">${t(directs ? "event.look.why" : "event.board_hidden")}</p>${directs && look(false)}`}
        ${
          shown?.lines &&
          html`<table class="listing traveller">
            ${headings("ns", "ew", "contract", "lead", "score", "ns", "ew")}
            <tbody>
              ${shown.lines.map(
                (line) =>
                  html`<tr class=${classes([line.ns, line.ew].some((pair) => parseInt(pair) === Number(ownEntry(view))) && "own")}>
                    ${[line.ns, line.ew].map((pair) => html`<td><a href="#card/${parseInt(pair)}">${parseInt(pair)}</a></td>`)}
                    ${playedCells(line, 1)}
                    <td>${merit(line.ns_percent, line.ns_points)}</td>
                    <td>${merit(line.ew_percent, line.ew_points)}</td>
                  </tr>`,
              )}
            </tbody>
          </table>`
        }
      </section>
      ${
        shown?.has_deal &&
        (shown.hands || directs) &&
        html`<section class="panel stack">
          ${shown.hands ? html`<${DealDiagram} ...${shown} />${solved && html`<${DoubleDummy} ...${solved} />`}` : look(true)}
        </section>`
      }
    </div>`;
}

/** Whichever of them the address names. @param {Props} props */
export function Results({ event }) {
  const { view } = event;
  const [place, which] = usePlace();
  const own = ownEntry(view);
  if (place === "board" && view.boards.length) {
    return html`<${Traveller} event=${event} board=${Number(which) || (view.open[0] ?? view.boards[0])} />`;
  }
  if (place === "card" && (which ?? own)) return html`<${Card} event=${event} entry=${which ?? own} />`;
  return html`<${Ranking} event=${event} />`;
}

/** @param {Props} props */
export const Downloads = ({ event }) =>
  html`<div class="actions">
    ${["html", "usebio", "pbn", "csv"].map(
      (format) =>
        html`<a class="button" download href=${linkTo(event, `export/${format}`)}><${Icon} name="download" />${format.toUpperCase()}</a>`,
    )}
    <a class="button" target="_blank" href=${linkTo(event, "print/results")}>${t("event.print.results")}</a>
  </div>`;

/** @param {{ view: View, children?: unknown }} props */
export const Heading = ({ view, children }) =>
  html`<header class="event-heading"><h1>${view.title}</h1><${Clock} view=${view} />${children}</header>`;

/** Where a pair goes next. @param {{ view: View }} props */
function Next({ view }) {
  const sitting = view.next;
  if (!sitting || view.published) return null;
  const [side, against] = sitting.ns === view.pair ? ["NS", sitting.ew] : ["EW", sitting.ns];
  const fields = { ...sitting, side, against, boards: span(sitting.boards) };
  return html`<p class="panel callout">${t(sitting.absent.length ? "event.way.sits_out" : "event.way.plays", fields)}</p>`;
}

/** For a pair with its own link, and for anybody. @param {Props} props */
export function Public({ event }) {
  const { view } = event;
  const [place, which] = usePlace();
  const own = ownEntry(view);
  const tabs = [
    ...(view.online && !view.published ? [["", t(view.online.table ? "event.tab.table" : "event.tab.players")]] : []),
    ["ranking", t("tournament.ranking")],
    ...(own ? [["card", t("event.tab.card")]] : []),
    ["board", t("event.tab.boards")],
  ];
  const current = place === "board" || (place === "card" && (which ?? own) === own) ? place : "ranking";
  return html`<${Frame} title=${view.title} look="event stack">
    <${Heading} view=${view} /><${Next} view=${view} />
    <${Tabs} label=${view.title} tabs=${tabs} current=${current} />
    <${Results} event=${event} />
    ${view.published && current === "ranking" && html`<${Downloads} event=${event} />`}
  <//>`;
}
