// A hand: one fan, two rows for fingers on a phone, or a row for each suit at the side of the table.
import { html } from "../lib/html.js";
import { Card, Pip } from "./card.js";

const FINGERS = 8; // How many targets of 44 px fit across a phone.

/** Break between suits where that fits. @param {string[][]} suits @returns {string[][]} */
function twoRows(suits) {
  const cards = suits.flat();
  if (cards.length < FINGERS) return [cards];
  const breaks = suits.map((_, at) => suits.slice(0, at).flat().length);
  const fits = breaks.filter((at) => at > 0 && at <= FINGERS && cards.length - at <= FINGERS);
  const half = cards.length / 2;
  const at = fits.sort((a, b) => Math.abs(a - half) - Math.abs(b - half))[0] ?? Math.ceil(half);
  return [cards.slice(0, at), cards.slice(at)].filter((row) => row.length);
}

/**
 * `each` gives a card's own props.
 * @param {{ cards: string[], order: string[], layout: "fan" | "two-rows" | "suits", label: string,
 *   each?: (card: string) => object }} props
 */
export function Hand({ cards, order, layout, label, each }) {
  const suits = order.map((suit) => cards.filter((card) => card[0] === suit));
  const rows = layout === "suits" ? suits : layout === "two-rows" ? twoRows(suits) : [suits.flat()];
  return html`<div class="hand ${layout}" role="group" aria-label=${label}>
    ${rows.map(
      (row, at) =>
        html`<div class="row" style=${{ "--count": row.length }}>
          ${layout === "suits" && !row.length && html`<span class="void"><${Pip} suit=${order[at]} /></span>`}
          ${row.map((card) => html`<${Card} key=${card} card=${card} ...${each?.(card)} />`)}
        </div>`,
    )}
  </div>`;
}

/** @param {{ count: number }} props */
export const HiddenHand = ({ count }) =>
  html`<div class="hand hidden">${Array.from({ length: count }, () => html`<${Card} card=${null} />`)}</div>`;
