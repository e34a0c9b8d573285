// The director at a table with club rules: calling, the question that is open, and what has been ruled.
import { useState } from "preact/hooks";
import { taught } from "../glossary/terms.js";
import { seatAfter } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Dialog } from "../ui/controls.js";
import { Evidence } from "../ui/evidence.js";
import { Clauses, LawMark, Options } from "../ui/ruling.js";
import { said } from "../ui/text.js";
import { Adjusting } from "./adjusting.js";
import { shortened, who } from "./names.js";
import { Prompt, waitingFor } from "./prompts.js";

/** @typedef {import("./types.js").DealProps & { club: import("./types.js").Club }} Props */

/** What the Director button opens. @param {import("./types.js").DealProps & { close: () => void }} props */
export function Summons({ view, deal, send, close }) {
  const { club } = view;
  if (!club) {
    return html`<${Prompt} text=${t("table.director.not_needed")}>
      <a class="button" href="/desk" target="_blank">${t("table.director.desk")}</a>
      <button onClick=${close}>${t("ui.close")}</button>
    <//>`;
  }
  /** @param {string} about @param {string} label @param {string} [against] */
  const complaint = (about, label, against) => {
    const onClick = () => (send({ type: "call_director", about, against }), close());
    return html`<button class=${about === "irregularity" ? "primary" : ""} onClick=${onClick}>${label}</button>`;
  };
  const opponents = view.you.seat ? [1, 3].map((turns) => seatAfter(view.you.seat ?? "", turns)) : [];
  return html`<div class="panel hearing" role="group" aria-label=${t("table.tools.director")}>
    ${
      club.may_call
        ? html`<div class="options">
          ${complaint("irregularity", t("club.call.irregularity"))}
          ${deal.claim && deal.over && complaint("claim", t("club.call.claim"))}
          ${complaint("explanation", t("club.call.explanation"))}
          ${opponents.map((seat) => complaint("hesitation", t("club.call.hesitation", { seat }), seat))}
        </div>`
        : html`<p>${t(club.question ? "club.already_here" : view.you.seat ? "club.dummy_may_not" : "live.not_seated")}</p>`
    }
    ${club.rulings.length > 0 && html`<h2>${t("club.so_far")}</h2><${Clauses} clauses=${club.rulings} />`}
  </div>`;
}

/**
 * The rulings that this player has not yet read, and the open question. `id` is the table's, if it can be studied.
 * @param {Props & { unread: number, onRead: () => void, id?: string }} props
 */
export function Hearing({ view, deal, club, send, unread, onRead, id }) {
  const [adjusting, setAdjusting] = useState(false);
  const { question, proposal } = club;
  const decider = question?.decider ? who(view, question.decider) : shortened(club.judge) || t("club.the_host");
  /** @param {import("../lib/room.js").Command} command */
  const answer = (command) => (send(command), onRead(), setAdjusting(false));
  const asked = proposal?.awaits.includes(view.you.seat ?? "");
  return html`<div class="panel hearing" role="group" aria-label=${t("table.tools.director")}>
    <div class="said" tabindex="0">
      ${unread > 0 && html`<${Clauses} clauses=${club.rulings.slice(-unread)} />`}
      ${question && html`<h2>${taught(question.text)} <${LawMark} law=${question.law} /></h2>`}
      ${question?.needs_cards && id && html`<${Evidence} id=${id} index=${club.index} />`}
      ${proposal && html`<p>${t("club.proposes", { name: decider })} <b>${said(proposal.answer)}</b></p>`}
      ${proposal && !asked && html`<p class="muted">${waitingFor(view, proposal.awaits)}</p>`}
      ${question && !proposal && !club.may_decide && html`<p class="muted">${t("table.waiting_for", { names: decider })}</p>`}
      ${question && club.may_decide && html`<${Options} question=${question} onAnswer=${(/** @type {string} */ option) => answer({ type: "decide", option })} />`}
      ${club.may_decide && question?.adjustable && html`<button onClick=${() => setAdjusting(true)}>${t("club.adjust")}</button>`}
    </div>
    ${
      asked &&
      html`<div class="answers">
      <button onClick=${() => answer({ type: "answer_ruling", agrees: false })}>${t("club.disagree")}</button>
      <button data-once class="primary" onClick=${() => answer({ type: "answer_ruling", agrees: true })}>${t("table.claim.agree")}</button>
    </div>`
    }
    ${!question && html`<button class="primary" onClick=${onRead}>${t("club.understood")}</button>`}
    ${
      adjusting &&
      html`<${Dialog} title=${t("club.adjust")} onClose=${() => setAdjusting(false)}>
      <${Adjusting} deal=${deal} onAdjust=${(/** @type {object} */ awards) => answer({ type: "adjust", ...awards })} />
    <//>`
    }
  </div>`;
}

/** How many of the rulings are new to this player. @param {import("./types.js").View} view */
export function useUnread(view) {
  const said = view.club?.rulings.length ?? 0;
  const [read, setRead] = useState(0);
  if (said < read) setRead(said); // A new deal, or an undo.
  return { unread: Math.max(0, said - read), onRead: () => setRead(said) };
}
