// The table: four seats round a centre, and a dock for whatever asks something of the player.
import { isVulnerable, placeOf, seatAfter } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { field, spokenCard, t } from "../lib/words.js";
import { Card } from "./card.js";
import { useMovingCards } from "./motion.js";

/**
 * `seat` draws one seat's plate and hand. `faced` are the seats whose cards need room.
 * @param {{ bottom: string, phase: string, faced: string[], seat: (seat: string, place: string) => unknown,
 *   centre?: unknown, dock?: unknown }} props
 */
export function Felt({ bottom, phase, faced, seat, centre, dock }) {
  const root = useMovingCards();
  const seats = [0, 1, 2, 3].map((turns) => seatAfter(bottom, turns));
  return html`<div class="felt">
    <div ref=${root} class=${classes("seats by-place", phase, ...faced.map((at) => `faced-${placeOf(at, bottom)}`))}>
      <div class="centre">${centre}</div>
      <div class="dock">${dock}</div>
      ${seats.map((at) => {
        const place = placeOf(at, bottom);
        return html`<div key=${at} class=${classes("seat", place, faced.includes(at) && "faced")} data-seat=${at}>
          ${seat(at, place)}
        </div>`;
      })}
    </div>
  </div>`;
}

/**
 * @param {{ seat: string, name: string, dealer?: string, vulnerability?: string, onTurn?: boolean, note?: string,
 *   children?: unknown }} props
 */
export function Plate({ seat, name, dealer, vulnerability = "None", onTurn, note, children }) {
  const vulnerable = isVulnerable(seat, vulnerability);
  const label = [field(seat, "seat"), vulnerable && t("ui.vulnerable"), seat === dealer && t("ui.dealer")];
  return html`<div class=${classes("plate", onTurn && "on-turn")}>
    <span class=${classes("initial", vulnerable && "vulnerable")} role="img" aria-label=${label.filter(Boolean).join(", ")}
      >${field(seat, "initial")}</span
    >
    <bdi class="name">${name}</bdi>
    ${note && html`<span class="note">${note}</span>`} ${children}
  </div>`;
}

/**
 * The cards in the middle. With a `winner` they are swept towards that seat when `pause` has nearly gone by.
 * @param {{ cards: { seat: string, card: string | null }[], bottom: string, label: string, winner?: string,
 *   pause?: number }} props
 */
export function Trick({ cards, bottom, label, winner, pause }) {
  const sweep = winner && pause && `sweep to-${placeOf(winner, bottom)}`;
  return html`<div class=${classes("trick", sweep)} style=${{ "--pause": `${pause}ms` }} role="group" aria-label=${label}>
    ${cards.map(
      ({ seat, card }) =>
        html`<${Card}
          key=${card}
          card=${card}
          from=${seat}
          look=${classes(placeOf(seat, bottom), seat === winner && "winner")}
          label=${card && `${field(seat, "seat")}: ${spokenCard(card)}`}
        />`,
    )}
  </div>`;
}

/** Law 65B: a trick won stands upright, and a trick lost lies on its side. @param {{ won: boolean[] }} props */
export function Pointers({ won }) {
  const count = won.filter(Boolean).length;
  return html`<span class="pointers" role="img" aria-label=${t("ui.pointers", { won: count, lost: won.length - count })}>
    ${won.map((ours) => html`<i class=${ours ? "won" : "lost"}></i>`)}
  </span>`;
}

/** A board's face: its number, who deals and who is vulnerable, turned so that `bottom` is at the bottom.
 * @param {{ number: number, dealer: string, vulnerability: string, bottom: string }} props */
export function BoardMark({ number, dealer, vulnerability, bottom }) {
  const label = t("ui.board_mark", { number, dealer, vulnerability });
  return html`<span class="board-mark" role="img" aria-label=${label} title=${label}>
    ${[0, 1, 2, 3].map((turns) => {
      const seat = seatAfter(bottom, turns);
      const look = classes(placeOf(seat, bottom), isVulnerable(seat, vulnerability) && "vulnerable");
      return html`<i class=${look}>${seat === dealer ? t("ui.dealer_initial") : ""}</i>`;
    })}
    <b>${number}</b>
  </span>`;
}
