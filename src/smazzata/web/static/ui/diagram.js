// A deal and its double-dummy table, as hand records have them. Their styles are in diagram.css.
import { taught } from "../glossary/terms.js";
import { SEATS, STRAINS, isVulnerable } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { coloured } from "./text.js";

/** @param {{ hands: Record<string, string[]>, dealer?: string, vulnerability?: string }} props */
export const DealDiagram = ({ hands, dealer, vulnerability = "None" }) =>
  html`<div class="diagram">
    ${SEATS.map(
      (seat) =>
        html`<div class="at-${seat}">
          <b class=${classes(isVulnerable(seat, vulnerability) && "vulnerable")}>${field(seat, "seat")}</b>
          ${seat === dealer && html`<small> ${t("ui.dealer")}</small>`}
          ${[..."SHDC"].map((suit) => {
            const ranks = hands[seat].filter((card) => card[0] === suit).map((card) => card[1].replace("T", "10"));
            return html`<div>${coloured(field(suit, "symbol"))} ${ranks.join(" ") || "—"}</div>`;
          })}
        </div>`,
    )}
  </div>`;

/**
 * With `onPick`, each figure is a button.
 * @param {{ tricks: Record<string, Record<string, number>>, par: import("../lib/words.js").Message,
 *   onPick?: (declarer: string, strain: string) => void }} props
 */
export function DoubleDummy({ tricks, par, onPick }) {
  /** @param {string} seat @param {string} strain */
  const cell = (seat, strain) => {
    const count = tricks[seat][strain];
    const label = t("ui.makes", { seat, strain, count });
    const button = html`<button class="quiet" aria-label=${label} onClick=${() => onPick?.(seat, strain)}>${count}</button>`;
    return html`<td class=${classes(count > 6 && "makes")}>${onPick ? button : count}</td>`;
  };
  return html`<table class="double-dummy" aria-label=${t("ui.double_dummy")}>
      <tr>
        <td></td>
        ${STRAINS.map((strain) => html`<th scope="col">${coloured(field(strain, "symbol"))}</th>`)}
      </tr>
      ${[..."NSEW"].map(
        (seat) =>
          html`<tr><th scope="row">${field(seat, "initial")}</th>${STRAINS.map((strain) => cell(seat, strain))}</tr>`,
      )}
    </table>
    <p class="par">${taught(par)}</p>`;
}
