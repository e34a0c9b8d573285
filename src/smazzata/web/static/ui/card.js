// The cards, drawn on a 60 by 84 grid. The index is in the top left corner, which is all that shows in a fan.
import { classes, html } from "../lib/html.js";
import { spokenCard } from "../lib/words.js";

/** @type {Record<string, string>} On a grid of 100. */
const PIPS = {
  S: "M50 3C22 28 6 42 6 58c0 12 9 20 20 20 8 0 15-4 20-10-1 12-5 20-13 28h34c-8-8-12-16-13-28 5 6 12 10 20 10 11 0 20-8 20-20C94 42 78 28 50 3Z",
  H: "M50 94C20 67 4 51 4 31 4 17 15 8 28 8c9 0 18 5 22 14C54 13 63 8 72 8c13 0 24 9 24 23 0 20-16 36-46 63Z",
  D: "M50 1Q67 28 89 50 67 72 50 99 33 72 11 50 33 28 50 1Z",
  C: "M50 3a21 21 0 0 0-15 36 21 21 0 1 0 11 27c-1 13-5 22-13 30h34c-8-8-12-17-13-30a21 21 0 1 0 11-27A21 21 0 0 0 50 3Z",
};

/** @type {Record<string, string>} A crown for the king, a tiara for the queen and a plumed cap for the jack. */
const HATS = {
  K: "M28 47l-3-16 8 7 7-11 7 11 8-7-3 16Zm0 1.5h24v3H28Z",
  Q: "M29 51l-4-14q6 2 8 7 0-7 7-13 7 6 7 13 2-5 8-7l-4 14q-11-3-22 0ZM40 25a2.4 2.4 0 1 0 .1 0Z",
  J: "M26 51q-1-11 12-12 12 0 14 8l4 4ZM39 37q2-10 15-10-2 9-15 10Z",
};

/** @param {{ suit: string }} props */
export const Pip = ({ suit }) =>
  html`<svg class="pip suit-${suit}" viewBox="0 0 100 100" aria-hidden="true"><path d=${PIPS[suit]} /></svg>`;

/** @param {{ card: string }} props */
function Face({ card }) {
  const [suit, rank] = card;
  const hat = HATS[rank];
  const ten = rank === "T" ? { textLength: 23, lengthAdjust: "spacingAndGlyphs" } : {};
  return html`<svg class="suit-${suit}" viewBox="0 0 60 84" aria-hidden="true">
    <g class="index">
      <text x="14" y="22.5" ...${ten}>${rank.replace("T", "10")}</text>
      <path d=${PIPS[suit]} transform="translate(5 26.5) scale(.18)" />
    </g>
    <g class="art">
      ${hat && html`<path class="hat" d=${hat} />`}
      <path d=${PIPS[suit]} transform=${hat ? "translate(27 53) scale(.26)" : "translate(22 46) scale(.32)"} />
    </g>
  </svg>`;
}

/**
 * A button if it has `onPick`. A null `card` lies face down. `from` is the seat it flies in from if it was hidden.
 * @param {{ card: string | null, onPick?: (card: string) => void, playable?: boolean,
 *   look?: string, label?: string, from?: string, badge?: unknown }} props
 */
export function Card({ card, onPick, playable, look, label, from, badge }) {
  if (!card) return html`<span class=${classes("card back", look)} aria-hidden="true"></span>`;
  const shared = { class: classes("card", look), "data-card": card, "data-from": from };
  const name = label ?? spokenCard(card);
  const face = html`<${Face} card=${card} />${badge !== undefined && html`<span class="badge">${badge}</span>`}`;
  if (!onPick) return html`<span role="img" aria-label=${name} ...${shared}>${face}</span>`;
  // Never `disabled`: a screen reader must still be able to read the whole hand, and focus must not be lost.
  return html`<button
    aria-label=${name}
    aria-disabled=${!playable}
    tabindex=${playable ? 0 : -1}
    onClick=${() => onPick(card)}
    ...${shared}
  >
    ${face}
  </button>`;
}
