// What is shown with a question or an example: some lines, an auction, a trick, a hand.
import { taught } from "../glossary/terms.js";
import { SEATS, placeOf, suitOrder } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { useMedia } from "../lib/media.js";
import { field, t } from "../lib/words.js";
import { Auction } from "../ui/auction.js";
import { Trick } from "../ui/felt.js";
import { Hand } from "../ui/hand.js";
import { coloured } from "../ui/text.js";

/**
 * @typedef {{ calls: { seat: string, call: string }[] | null, turn: string | null, vulnerability: string,
 *   contract: string | null, trick: { seat: string, card: string }[], hand: string[] | null, seat: string,
 *   lines: import("../lib/words.js").Message[] }} Shown
 */

/** @param {{ shown: Shown, winner?: string, onPick?: (card: string) => void }} props */
export function Exhibit({ shown, winner, onPick }) {
  const { calls, contract, trick, hand, seat, lines } = shown;
  const each = () => (onPick ? { onPick, playable: true } : {});
  const roomy = useMedia("(min-width: 641px)");
  if (!lines.length && !calls && !trick.length) return null;
  const trumps =
    contract && t(contract[1] === "N" ? "quiz.contract_notrump" : "quiz.contract", { contract, strain: contract[1] });
  return html`<div class="exhibit">
    ${lines.length > 0 && html`<ul class="lines">${lines.map((line) => html`<li>${taught(line)}</li>`)}</ul>`}
    ${calls && html`<${Auction} calls=${calls} vulnerability=${shown.vulnerability} turn=${shown.turn} />`}
    ${
      (trick.length > 0 || hand) &&
      html`<div class="baize ${roomy ? "roomy" : ""}">
      ${trumps && html`<p class="trumps">${coloured(trumps)}</p>`}
      ${
        trick.length > 0 &&
        html`<div class="round by-place">
        ${SEATS.map((at) => html`<span class=${placeOf(at, seat)}>${field(at, "seat")}${at === trick[0].seat && html` <i>${t("quiz.led")}</i>`}</span>`)}
        <${Trick} cards=${trick} bottom=${seat} winner=${winner} label=${t("quiz.trick")} />
      </div>`
      }
      ${hand && html`<${Hand} cards=${hand} order=${suitOrder(contract)} layout="fan" label=${t("quiz.hand", { seat })} each=${each} />`}
    </div>`
    }
  </div>`;
}
