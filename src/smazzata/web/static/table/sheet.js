// The We/They sheet.
import { signed } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { field, say, t } from "../lib/words.js";
import { CallText } from "../ui/text.js";
import { sideName, sides } from "./names.js";
import { Comparison, Parts, resultText } from "./result.js";

/** @typedef {import("./types.js").View} View @typedef {import("./types.js").Sheet} Sheet */

/** @param {{ view: View, review?: string }} props */
export function ScoreSheet({ view, review }) {
  const { sheet, setup } = view;
  if (!sheet) return html`<p class="muted">${t("table.sheet.empty")}</p>`;
  const carried = setup.form === "rubber" || (setup.form === "chicago" && setup.carry);
  const columns = sides(view).map((side) => [side, sideName(view, side)]);
  return html`<div class="stack sheet">
    ${
      carried
        ? html`<${TheLine} columns=${columns} entries=${sheet.entries} games=${sheet.games.length} totals=${sheet.totals} />`
        : html`<${Totals} view=${view} sheet=${sheet} />`
    }
    <div>${sheet.deals.map((deal, at) => html`<${DealLine} view=${view} sheet=${sheet} deal=${deal} at=${at} review=${review} />`)}</div>
    ${review && sheet.deals.length > 0 && html`<a class="button" href=${review}>${t("table.sheet.study")}</a>`}
  </div>`;
}

/**
 * The rubber player's sheet: bonuses pile up above the line, and a rule goes under each game below it.
 * @param {{ columns: string[][], entries: import("./types.js").Entry[], games: number, totals: Record<string, number> }} props
 */
export function TheLine({ columns, entries, games, totals }) {
  /** @param {string} look @param {string} label @param {typeof entries} shown */
  const row = (look, label, shown) =>
    html`<tr class=${look}>
      <th scope="row" class="unseen-cell"><span class="unseen">${label}</span></th>
      ${columns.map(
        ([side]) =>
          html`<td>${shown.filter((entry) => entry.side === side).map((entry) => html`<div title=${say(entry.reason)}>${entry.points}</div>`)}</td>`,
      )}
    </tr>`;
  const below = (/** @type {number} */ game) => entries.filter((entry) => entry.below && entry.game === game);
  return html`<table class="the-line">
    <thead>
      <tr><td class="unseen-cell"></td>${columns.map(([, name]) => html`<th scope="col">${name}</th>`)}</tr>
    </thead>
    <tbody>
      ${row("above", t("table.sheet.above"), entries.filter((entry) => !entry.below).reverse())}
      ${Array.from({ length: games + 1 }, (_, game) => row("below", t("table.sheet.below", { game: game + 1 }), below(game)))}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="unseen-cell"><span class="unseen">${t("scoring.total")}</span></th>
        ${columns.map(([side]) => html`<td>${totals[side]}</td>`)}
      </tr>
    </tfoot>
  </table>`;
}

/** @param {{ view: View, sheet: Sheet }} props */
function Totals({ view, sheet }) {
  /** @param {string} label @param {Record<string, number>} figures */
  const row = (label, figures) =>
    html`<tr><th scope="row">${label}</th>${sides(view).map((side) => html`<td>${figures[side]}</td>`)}</tr>`;
  return html`<table class="totals">
    <thead>
      <tr><td></td>${sides(view).map((side) => html`<th scope="col">${sideName(view, side)}</th>`)}</tr>
    </thead>
    <tbody>
      ${row(t("table.sheet.points"), sheet.totals)}
      ${sheet.points && row(t(`table.setup.comparison.${view.setup.comparison}`), sheet.points)}
    </tbody>
  </table>`;
}

/** @param {{ view: View, sheet: Sheet, deal: import("./types.js").Scored, at: number, review?: string }} props */
function DealLine({ view, sheet, deal, at, review }) {
  const [ours] = sides(view);
  const entries = sheet.entries.filter((entry) => entry.deal === at);
  const net = entries.reduce((sum, entry) => sum + (entry.side === ours ? entry.points : -entry.points), 0);
  const contract = html`<${CallText} call=${deal.contract} /> ${field(deal.declarer ?? "N", "initial")} ${deal.over ? signed(deal.over) : "="}`;
  return html`<details class="deal-line">
    <summary>
      <span class="muted">${deal.number}</span>
      <span class="grow">${deal.contract && !deal.adjusted ? contract : resultText(deal)}</span>
      <b class=${classes(net < 0 && "lost")}>${signed(net)}</b>
    </summary>
    <${Parts} view=${view} sheet=${sheet} deal=${at} />
    ${sheet.points && html`<${Comparison} view=${view} compared=${deal.compared} />`}
    ${review && html`<a href="${review}#${deal.index + 1}">${t("table.result.review")}</a>`}
  </details>`;
}
