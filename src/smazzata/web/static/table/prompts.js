// What the table asks of a player, or is waiting for: shown in the dock, where it covers no card.
import { useState } from "preact/hooks";
import { partnerOf } from "../lib/bridge.js";
import { html, submitting } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { Field } from "../ui/controls.js";
import { coloured } from "../ui/text.js";
import { Explain } from "./calls.js";
import { who } from "./names.js";

/** @typedef {import("./types.js").DealProps} DealProps @typedef {import("./types.js").View} View */

/** @param {{ text: unknown, children?: unknown }} props */
export const Prompt = ({ text, children }) =>
  html`<div class="panel prompt" role="group" aria-label=${t("table.prompt")}>
    <p tabindex="-1">${text}</p>
    ${children && html`<div class="answers">${children}</div>`}
  </div>`;

/** @param {View} view @param {string[]} seats */
export const waitingFor = (view, seats) => t("table.waiting_for", { names: seats.map((seat) => who(view, seat)) });

/** The sentence for a claim. @param {View} view @param {import("./types.js").Deal} deal @param {import("./types.js").Claim} claim */
export function claimText(view, deal, claim) {
  const left = 13 - deal.winners.length;
  const kind = claim.tricks === 0 ? "concedes" : claim.tricks === left ? "claims_all" : "claims";
  return t(`table.claim.${kind}`, { name: who(view, claim.seat), count: claim.tricks, left });
}

/** @param {DealProps} props @returns {unknown} The prompt that is due, if any. */
export function promptFor({ view, deal, send }) {
  const mine = [view.you.seat, view.you.plays_as];
  /** @param {string} type @param {boolean} agrees @param {string} label */
  const answer = (type, agrees, label) =>
    html`<button data-once class=${agrees ? "primary" : ""} onClick=${() => send({ type, agrees })}>${t(label)}</button>`;

  if (view.undo) {
    const { seat, awaits } = view.undo;
    const text = t("table.undo.asks", { name: who(view, seat) });
    if (awaits.some((at) => mine.includes(at))) {
      return html`<${Prompt} text=${text}>
        ${answer("answer_undo", false, "table.undo.refuse")}${answer("answer_undo", true, "table.undo.allow")}
      <//>`;
    }
    const withdraw = mine.includes(seat) && answer("answer_undo", false, "table.undo.withdraw");
    return html`<${Prompt} text="${text} ${waitingFor(view, awaits)}">${withdraw}<//>`;
  }
  if (deal.claim) {
    const { statement, awaiting } = deal.claim;
    const text = html`${claimText(view, deal, deal.claim)} ${statement && html`<q>${coloured(statement)}</q>`}`;
    if (!awaiting.some((at) => mine.includes(at)))
      return html`<${Prompt} text=${[text, " ", waitingFor(view, awaiting)]} />`;
    return html`<${Prompt} text=${text}>
      ${answer("answer_claim", false, view.club ? "table.claim.doubt" : "table.claim.play_on")}${answer("answer_claim", true, "table.claim.agree")}
    <//>`;
  }
  const asked = deal.auction.findIndex((made) => made.asked && made.seat === view.you.seat);
  if (asked >= 0) {
    return html`<${Prompt} text=${coloured(t("table.meaning.you_are_asked", { call: deal.auction[asked].call }))}>
      <${Explain} key=${asked} index=${asked} send=${send} />
    <//>`;
  }
  if (!deal.face_down) return null;
  if (!view.lead_awaits.some((at) => mine.includes(at))) {
    const own = deal.face_down_card ? ` (${field(deal.face_down_card, "card")})` : "";
    return html`<${Prompt} text=${coloured(`${t("table.lead.face_down")}${own}. ${waitingFor(view, view.lead_awaits)}`)} />`;
  }
  return html`<${Prompt} text=${t("table.lead.questions")}>
    <button class="primary" onClick=${() => send({ type: "no_questions" })}>${t("table.lead.no_questions")}</button>
  <//>`;
}

/** One of these seats whose player has gone, and that can be given to a robot. @param {View} view @param {string[]} seats */
export const replaceable = (view, seats) => seats.find((seat) => view.seats[seat].away && view.seats[seat].may_vacate);

/** @param {View} view @param {string} seat */
export const awayText = (view, seat) => t("table.players.is_away", { name: who(view, seat) });

/** @param {{ seat: string, own?: boolean, send: import("./types.js").Send }} props */
export const Replace = ({ seat, own, send }) =>
  html`<button data-once onClick=${() => send({ type: "vacate", seat })}>${t(own ? "table.players.give_back" : "table.players.replace")}</button>`;

/** The offer of a robot, if the deal is waiting for somebody who has gone. @param {DealProps} props */
export function absence({ view, deal, send }) {
  const seats =
    view.undo?.awaits ?? deal.claim?.awaiting ?? (deal.face_down ? view.lead_awaits : deal.actor ? [deal.actor] : []);
  // When a robot declares, its partner plays the hand.
  const awaited = seats.map((seat) => (seat === deal.declarer && view.seats[seat].robot ? partnerOf(seat) : seat));
  const gone = !awaited.includes(view.you.seat ?? "") && replaceable(view, awaited);
  return gone ? html`<${Prompt} text=${awayText(view, gone)}><${Replace} seat=${gone} send=${send} /><//>` : null;
}

/** @param {DealProps & { onClose: () => void }} props */
export function ClaimForm({ deal, send, onClose }) {
  const left = 13 - deal.winners.length;
  const [lost, setLost] = useState(0);
  const [statement, setStatement] = useState("");
  const tricks = Math.max(0, left - lost);
  // The form stays until the claim is on the table, so that nothing typed is lost if it crosses a card.
  const claim = () => send({ type: "claim", tricks, statement });
  return html`<form class="panel claim" aria-label=${t("table.tools.claim")} onSubmit=${submitting(claim)}>
    <div class="inline">
      <button type="button" aria-label=${t("table.claim.fewer")} disabled=${!tricks} onClick=${() => setLost(lost + 1)}>−</button>
      <output class="grow">${t("table.claim.how_many", { count: tricks, left })}</output>
      <button type="button" aria-label=${t("table.claim.more")} disabled=${!lost} onClick=${() => setLost(lost - 1)}>+</button>
    </div>
    <${Field} compact label=${t("table.claim.line")} maxlength="500" value=${statement} onChange=${setStatement} />
    <div class="answers">
      <button type="button" onClick=${onClose}>${t("ui.cancel")}</button>
      <button class="primary">${t(tricks ? "table.claim.make" : "table.claim.concede")}</button>
    </div>
  </form>`;
}
