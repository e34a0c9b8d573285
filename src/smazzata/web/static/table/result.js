// The end of a deal, and of the rubber, the Chicago or the boards.
import { taught } from "../glossary/terms.js";
import { html } from "../lib/html.js";
import { field, say, t } from "../lib/words.js";
import { coloured } from "../ui/text.js";
import { sideName, sides } from "./names.js";
import { Replace, awayText, replaceable, waitingFor } from "./prompts.js";

/** @typedef {import("./types.js").View} View @typedef {import("./types.js").Sheet} Sheet */

/** @param {import("./types.js").Result} result */
export const resultText = ({ outcome, declarer, adjusted }) =>
  adjusted
    ? t("table.result.adjusted")
    : outcome
      ? `${field(declarer, "seat")}: ${say(outcome)}`
      : t("table.result.passed_out");

/** Who has won, and by how much. @param {View} view @param {Sheet} sheet */
export function verdict(view, sheet) {
  const [ours, theirs] = sides(view).map((side) => (sheet.points ?? sheet.totals)[side]);
  const unit = sheet.points ? view.setup.comparison : "points";
  const score = t(`table.result.${unit}`, { high: Math.max(ours, theirs), low: Math.min(ours, theirs) });
  const winner = !sheet.leader ? "tie" : !view.you.seat ? "side_wins" : ours > theirs ? "we_win" : "they_win";
  return t(`table.result.${winner}`, { side: sheet.leader, score });
}

/** @param {import("./types.js").Props & { review?: string }} props */
export function Outcome({ view, send, review }) {
  const { sheet, you } = view;
  const last = view.deal && sheet?.deals.at(-1);
  const waiting = Object.keys(view.seats).filter((seat) => !view.seats[seat].robot && !view.seats[seat].ready);
  const over = view.stage === "over";
  const gone = !over && you.seat && !waiting.includes(you.seat) && replaceable(view, waiting);
  if (!view.deal && !over) return null;
  return html`<section class="panel outcome" aria-label=${t("table.result.title")}>
    <div class="details" tabindex="0">
      ${over && sheet && html`<h2 class="verdict">${verdict(view, sheet)}</h2>`}
      ${last && html`<h2>${coloured(resultText(last))}</h2>`}
      ${sheet && html`<${Parts} view=${view} sheet=${sheet} deal=${sheet.deals.length - (last ? 1 : 0)} />`}
      ${last && sheet?.points && html`<${Comparison} view=${view} compared=${last.compared} />`}
      ${!over && you.seat && !waiting.includes(you.seat) && html`<p class="muted">${gone ? awayText(view, gone) : waitingFor(view, waiting)}</p>`}
    </div>
    <div class="answers">
      ${review && last && html`<a class="button" href="${review}#${last.index + 1}">${t("table.result.review")}</a>`}
      ${over && !you.in_charge && html`<a class="button" href="/">${t("ui.home")}</a>`}
      ${over && you.in_charge && html`<button class="primary" onClick=${() => send({ type: "start" })}>${t("table.result.again")}</button>`}
      ${gone && html`<${Replace} seat=${gone} send=${send} />`}
      ${
        !over &&
        !gone &&
        you.seat &&
        html`<button class="primary" disabled=${!waiting.includes(you.seat)} onClick=${() => send({ type: "ready" })}>
        ${t("table.result.next")}
      </button>`
      }
    </div>
  </section>`;
}

/** Why a deal scored what it did. @param {{ view: View, sheet: Sheet, deal: number }} props */
export const Parts = ({ view, sheet, deal }) =>
  html`<ul class="parts">
    ${sheet.entries
      .filter((entry) => entry.deal === deal)
      .map(
        (entry) =>
          html`<li><span>${taught(entry.reason)}</span><span>${sideName(view, entry.side)} <b>${entry.points}</b></span></li>`,
      )}
  </ul>`;

/** @param {{ view: View, compared: import("./types.js").Scored["compared"] }} props */
export function Comparison({ view, compared }) {
  if (!compared) return html`<p class="muted">${t("table.result.other_table_playing")}</p>`;
  const [high, low] = sides(view).map((side) => compared.points[side]);
  const score = t(`table.result.${view.setup.comparison}`, { high, low });
  return html`<p class="muted">${coloured(t("table.result.other_table", { result: resultText(compared) }))} · <b>${score}</b></p>`;
}
