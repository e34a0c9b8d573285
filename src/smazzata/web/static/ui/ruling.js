// A director's question, and the words of a ruling: the same at the desk and at the table. Styles are in ruling.css.
import { taught } from "../glossary/terms.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { said } from "./text.js";

/**
 * @typedef {import("../lib/words.js").Message} Message
 * @typedef {{ id: string, label: Message, follows: Message }} Option
 * @typedef {{ law: string, name: string, decider: string | null, kind: string, text: Message, options: Option[],
 *   needs_cards: boolean, adjustable: boolean }} Question
 */

/** @param {{ law: string | null }} props */
export const LawMark = ({ law }) => law && html`<span class="law">${t("cards.law", { law })}</span>`;

/** @param {{ clauses: { law: string | null, message: Message }[] }} props */
export const Clauses = ({ clauses }) =>
  html`<ul class="clauses">
    ${clauses.map(({ law, message }) => html`<li>${taught(message)} <${LawMark} law=${law} /></li>`)}
  </ul>`;

/** A player who chooses is told what follows from each option (Law 10C1). Facts are asked plainly.
 * @param {{ question: Question, onAnswer: (id: string) => void }} props */
export function Options({ question, onAnswer }) {
  const explained = question.kind === "choice" && !question.options.every(({ id }) => /^(card|tricks):/.test(id));
  return html`<div class=${explained ? "options explained" : "options"}>
    ${question.options.map(
      ({ id, label, follows }) =>
        html`<button data-once data-option=${id} onClick=${() => onAnswer(id)}>
          <span>${said(label)}</span>${explained && html`<small>${said(follows)}</small>`}
        </button>`,
    )}
  </div>`;
}
