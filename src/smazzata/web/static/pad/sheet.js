// What is written on the pad: how things stand, the We/They sheet, the deals, and each player's total.
import { glossed } from "../glossary/terms.js";
import { isVulnerable, otherSide, signed } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { TheLine } from "../table/sheet.js";
import { CallText } from "../ui/text.js";

/** @typedef {import("./types.js").View} View @typedef {import("./types.js").Match} Match */
/** @typedef {import("./types.js").Props & { at: number }} Props */

export const SIDES = ["NS", "EW"];

/** @param {string} side */
export const weOrThey = (side) => t(side === "NS" ? "table.we" : "table.they");
/** @param {View} view @param {Match} match @param {string} seat */
export const nameAt = (view, match, seat) => view.names[match.players[seat]];
/** @param {View} view @param {Match} match @param {string} side */
const pair = (view, match, side) =>
  t("pad.pair", { one: nameAt(view, match, side[0]), other: nameAt(view, match, side[1]) });
/** @param {Match} match @param {number} at */
export const matchName = (match, at) => t("pad.match", { form: t(`pad.form.${match.terms.form}`), number: at + 1 });
/** Whether part-scores and honours count. @param {import("./types.js").Terms} terms */
export const carries = (terms) => terms.form === "rubber" || terms.carry;

/** @param {View} view @param {Match} match */
export function verdict(view, match) {
  const { leader, totals } = match;
  if (!leader) return t("pad.tie");
  return t("pad.wins", { names: pair(view, match, leader), margin: totals[leader] - totals[otherSide(leader)] });
}

/** Whose deal it is and who is vulnerable, or who has won. @param {Props} props */
export function Now({ view, at, open, send }) {
  const match = view.matches[at];
  const { coming } = match;
  if (!coming) {
    return html`<section class="panel stack now over">
      <p class="muted">${matchName(match, at)}${!match.finished && ` · ${t("pad.unfinished")}`}</p>
      <h1>${verdict(view, match)}</h1>
      <button class="primary no-print" onClick=${() => open({ name: "next", match: at })}>${t(`pad.next.${match.terms.form}`)}</button>
      ${!match.finished && html`<button class="no-print" onClick=${() => send({ type: "stop", stopped: false })}>${t("pad.resume")}</button>`}
    </section>`;
  }
  /** @param {string} side */
  const state = (side) => {
    const vulnerable = isVulnerable(side[0], coming.vulnerability);
    return html`<p class=${classes(vulnerable && "vulnerable")} data-side=${side}>
      <b>${weOrThey(side)}</b> <span>${glossed(t(vulnerable ? "pad.vulnerable" : "pad.not_vulnerable"))}</span>
      ${match.part_scores[side] > 0 && html`<span>${glossed(t("pad.part_score", { points: match.part_scores[side] }))}</span>`}
    </p>`;
  };
  return html`<section class="panel stack now">
    <p class="muted">${matchName(match, at)} · ${t("pad.deal", coming)}</p>
    <h1 aria-live="polite">${t("pad.deals", { name: nameAt(view, match, coming.dealer) })}</h1>
    <div class="sides">${SIDES.map(state)}</div>
    <button class="primary no-print" onClick=${() => open({ name: "enter", match: at, index: match.deals.length })}>
      ${t("pad.enter")}
    </button>
  </section>`;
}

/** @param {Props} props */
export function MatchSheet({ view, at, open }) {
  const match = view.matches[at];
  const isLast = at === view.matches.length - 1;
  const columns = SIDES.map((side) => [side, html`${weOrThey(side)} <small>${pair(view, match, side)}</small>`]);
  const surplus = match.deals.some((deal) => !deal.markings);
  const games = match.games.length - Number(match.finished && match.terms.form === "rubber");
  const footer = (/** @type {string} */ name, /** @type {string} */ text) =>
    html`<button class="no-print" onClick=${() => open({ name, match: at, index: match.deals.length })}>${text}</button>`;
  return html`<div class="stack">
    <${TheLine} columns=${columns} entries=${match.entries} games=${games} totals=${match.totals} />
    <div>
      <h2>${t("pad.the_deals")}</h2>
      <p class="muted no-print">${t(match.deals.length ? "pad.tap_to_correct" : "pad.no_deals")}</p>
    </div>
    <ol class="deals">
      ${match.deals.map((_, index) => html`<li><${DealLine} view=${view} at=${at} index=${index} open=${open} /></li>`)}
    </ol>
    ${surplus && html`<p class="surplus" role="status">${t("pad.surplus")} ${isLast && t("pad.surplus_moves")}</p>`}
    ${!isLast && !match.finished && [html`<p class="muted">${t("pad.unfinished")}</p>`, footer("enter", t("pad.add_missing"))]}
    ${view.may_rejoin && at === view.matches.length - 2 && footer("rejoin", t("pad.tools.rejoin"))}
    ${!isLast && footer("edit", t("pad.tools.edit"))}
    ${!match.over && match.deals.length > 0 && footer("stop", t("pad.tools.stop"))}
  </div>`;
}

/** A deal in short, such as "4♠ +1 Anna". @param {View} view @param {Match} match @param {number} index */
export function written(view, match, index) {
  const { contract, declarer, over } = match.deals[index];
  if (!contract || !declarer) return t("pad.passed_out");
  return html`<${CallText} call=${contract} /> ${over ? signed(over) : "="} <bdi>${nameAt(view, match, declarer)}</bdi>`;
}

/** @param {Omit<Props, "send"> & { index: number }} props */
function DealLine({ view, at, index, open }) {
  const match = view.matches[at];
  const { markings, points } = match.deals[index];
  const parts = match.entries
    .filter((entry) => entry.deal === index)
    .map((entry) => `${say(entry.reason)}: ${entry.points}`);
  return html`<button class=${classes("quiet", !markings && "struck")} onClick=${() => open({ name: "correct", match: at, index })}>
    <span class="muted">${index + 1}</span>
    <span class="what"><b>${written(view, match, index)}</b><small>${parts.join(" · ")}</small></span>
    <span class="points">
      ${SIDES.filter((side) => points[side]).map((side) => html`<span><small>${weOrThey(side)}</small> ${points[side]}</span>`)}
    </span>
  </button>`;
}

/** @param {{ view: View }} props */
export function Standings({ view }) {
  const ranked = view.players
    .map((player, at) => ({ ...player, name: view.names[at] }))
    .sort((a, b) => b.total - a.total);
  const several = view.matches.length > 1;
  return html`<section class="panel standings">
    <h2>${t("pad.standings")}</h2>
    <p class="muted">${t("pad.standings_how")}</p>
    <table>
      ${ranked.map(
        ({ name, won, total }) =>
          html`<tr>
            <th scope="row"><bdi>${name}</bdi>${several && html`<small>${won.map(signed).join(" ")}</small>`}</th>
            <td class=${classes(total < 0 && "lost")}>${signed(total)}</td>
          </tr>`,
      )}
    </table>
  </section>`;
}
