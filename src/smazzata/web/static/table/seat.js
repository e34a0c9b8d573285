// One seat at the table: its plate, and its cards if they are in sight.
import { partnerOf, sideOf, suitOrder } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { spokenCard, t } from "../lib/words.js";
import { Card } from "../ui/card.js";
import { Plate, Pointers } from "../ui/felt.js";
import { Hand, HiddenHand } from "../ui/hand.js";
import { nameAt } from "./names.js";

/** @typedef {import("./types.js").View} View @typedef {import("./types.js").Deal} Deal */

/**
 * @param {{ view: View, deal: Deal | null, seat: string, place: string, narrow: boolean,
 *   move: import("./moves.js").Move, onPick: (card: string) => void }} props
 */
export function Seat({ view, deal, seat, place, narrow, move, onPick }) {
  const plate = html`<${Plate}
    seat=${seat}
    name=${nameAt(view, seat)}
    dealer=${deal?.dealer}
    vulnerability=${deal?.vulnerability}
    onTurn=${deal?.turn === seat && !deal.claim}
    note=${noteFor(view, deal, seat)}
  />`;
  if (!deal) return plate;
  const won = deal.winners.map((winner) => sideOf(winner) === sideOf(seat));
  const line = html`<div class="nameline">${plate}${place === "bottom" && html`<${Pointers} won=${won} />`}</div>`;
  const cards = deal.hands[seat];
  const faceUp = deal.face_up.filter((made) => made.seat === seat);
  if (!cards)
    return html`${line}<${HiddenHand} count=${deal.held[seat] - faceUp.length} /><${FaceUp} cards=${faceUp} />`;

  const dummy = deal.declarer && !deal.over ? partnerOf(deal.declarer) : null;
  // Law 41D: trumps lie on dummy's right, which from here is the far end when dummy is below or on the left.
  const order = suitOrder(deal.contract);
  if (seat === dummy && deal.contract?.[1] !== "N" && (place === "bottom" || place === "left")) order.reverse();

  const mine = dummy !== null && view.you.plays_as === (seat === dummy ? deal.declarer : seat);
  const choosing = deal.turn === seat && move.legal.length > 0;
  /** @param {string} card */
  const each = (card) => {
    const playable = move.legal.includes(card);
    const raised =
      card === move.chosen || card === deal.face_down_card || (playable && !move.chosen && card[0] === move.suit);
    const shown = faceUp.find((made) => made.card === card);
    const look = classes(
      raised && "raised",
      choosing && !playable && "barred",
      shown && "penalty",
      playable && card === move.advice && "advised",
    );
    return mine || shown ? { onPick, playable, look, label: shown && faceUpLabel(shown) } : {};
  };
  const layout =
    place === "left" || place === "right"
      ? "suits"
      : narrow && mine && !deal.claim && !view.club?.question
        ? "two-rows"
        : "fan";
  const label = seat === dummy ? t("table.dummy") : t("table.hand_of", { seat });
  return html`${line}<${Hand} cards=${cards} order=${order} layout=${layout} label=${label} each=${each} />`;
}

/** @param {Deal["face_up"][0]} made */
const faceUpLabel = ({ card, penalty }) =>
  t(penalty ? "club.penalty_card" : "club.exposed_card", { card: spokenCard(card) });

/** Cards of a hidden hand that lie on the table. @param {{ cards: Deal["face_up"] }} props */
const FaceUp = ({ cards }) =>
  cards.length > 0 &&
  html`<div class="face-up">${cards.map((made) => html`<${Card} key=${made.card} card=${made.card} look="penalty" label=${faceUpLabel(made)} />`)}</div>`;

/** @param {View} view @param {Deal | null} deal @param {string} seat */
function noteFor(view, deal, seat) {
  if (view.seats[seat].away) return t("table.players.away");
  if (!deal) return "";
  if (deal.barred.includes(seat)) return t("club.must_pass");
  if (deal.turn === seat && deal.contract && deal.legal.length)
    return t(seat === view.you.seat ? "table.your_turn" : "table.play_here");
  if (deal.declarer && !deal.over && sideOf(seat) === sideOf(deal.declarer)) {
    return t(seat === deal.declarer ? "table.declarer" : "table.dummy");
  }
  if (seat in deal.hcp) return t("table.points", { count: deal.hcp[seat] });
  return seat === deal.dealer && !deal.contract ? t("ui.dealer") : "";
}
