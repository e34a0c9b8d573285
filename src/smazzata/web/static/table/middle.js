// What lies between the hands: the auction or the trick in the centre, and below it the dock.
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Trick } from "../ui/felt.js";
import { coloured } from "../ui/text.js";
import { BiddingBox } from "./bidding-box.js";
import { Calls } from "./calls.js";
import { Summons } from "./director.js";
import { Hint } from "./hint.js";
import { bottomSeat } from "./names.js";
import { ClaimForm, Prompt, absence, promptFor } from "./prompts.js";
import { Outcome } from "./result.js";

/**
 * @typedef {import("./types.js").Props & { deal: import("./types.js").Deal | null, tool: string, wide: boolean,
 *   outcome?: unknown, heading?: string, review?: string, id?: string, open: (dialog: string) => void }} Props
 */

/** @param {Props & { pause: number }} props */
export function Centre({ view, deal, send, tool, wide, outcome, review, pause }) {
  const bottom = bottomSeat(view);
  if (!deal || deal.over) {
    return wide && !view.club?.question && (outcome ?? html`<${Outcome} view=${view} send=${send} review=${review} />`);
  }
  if (!deal.contract) {
    return html`<div class="bidding">
      <${Calls} view=${view} deal=${deal} send=${send} />
      ${deal.auction.length < 4 && view.cut.N && html`<p class="cut">${coloured(t("table.cut", { ...view.cut, dealer: deal.dealer }))}</p>`}
    </div>`;
  }
  if (tool === "last" && deal.last_trick) {
    return html`<div class="looking-back">
      <${Trick} cards=${deal.last_trick} bottom=${bottom} winner=${deal.winners.at(-1)} label=${t("table.tools.last")} />
    </div>`;
  }
  const cards = deal.face_down ? [{ seat: deal.turn, card: null }] : deal.trick;
  const winner = pause ? deal.winners.at(-1) : undefined;
  return html`<${Trick} key=${pause > 0} cards=${cards} bottom=${bottom} winner=${winner} pause=${pause} label=${t("table.trick")} />`;
}

/** @param {Props & { move: import("./moves.js").Move, close: () => void, hearing: unknown }} props */
export function Dock(props) {
  const { view, deal, heading, send, tool, wide, outcome, review, move, hearing, open, close } = props;
  if (tool === "director") return html`<${Summons} ...${props} />`;
  if (tool === "hint") return html`<${Hint} ...${props} />`;
  if (hearing && !wide && !tool) return hearing;
  if (view.club?.question && !view.undo && !tool) return null;
  const calls = deal && html`<${Calls} view=${view} deal=${deal} send=${send} />`;
  if (!deal || deal.over) {
    if (tool === "auction") return calls;
    return !wide && (outcome ?? html`<${Outcome} view=${view} send=${send} review=${review} />`);
  }
  if (tool === "claim") return html`<${ClaimForm} view=${view} deal=${deal} send=${send} onClose=${close} />`;
  // An event has its own rule for how long to wait.
  const prompt = (heading ? null : absence({ view, deal, send })) ?? promptFor({ view, deal, send });
  if (!view.you.seat && heading) return null;
  if (!view.you.seat) {
    return html`<${Prompt} text=${t("table.watching")}><button class="primary" onClick=${() => open("players")}>${t("table.take_a_seat")}</button><//>`;
  }
  if (!deal.contract) return prompt ?? html`<${BiddingBox} deal=${deal} move=${move} />`;
  // The auction stays in sight until the opening lead is faced.
  const beforeLead = !deal.trick.length && !deal.last_trick;
  return html`${(tool === "auction" || (beforeLead && !wide && (deal.face_down || deal.turn === view.you.seat))) && calls}${prompt}`;
}
