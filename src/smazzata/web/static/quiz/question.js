// One question, and once it is answered, the reasons.
import { glossed, taught } from "../glossary/terms.js";
import { classes, html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { Icon } from "../ui/icons.js";
import { coloured, said } from "../ui/text.js";
import { Exhibit } from "./exhibit.js";

/**
 * @typedef {import("../lib/words.js").Message} Message
 * @typedef {{ topic: string, prompt: Message, exhibit: import("./exhibit.js").Shown, reasons: Message[],
 *   choices: { label: Message, why: Message | null, right: boolean }[] }} Asked
 */

const SHORT_LABEL = 16;

/** @param {{ question: Asked, chosen: number | null, onChoose: (index: number) => void, children?: unknown }} props */
export function Question({ question, chosen, onChoose, children }) {
  const { prompt, exhibit, choices } = question;
  const answered = chosen !== null;
  const short = choices.every(({ label }) => say(label).length <= SHORT_LABEL);
  return html`<div class="asked" data-topic=${question.topic}>
    <p class="asking" tabindex="-1">${taught(prompt)}</p>
    <${Exhibit} shown=${exhibit} />
    <div class="stack answering">
      <div class=${classes("choices", short && "short")}>
        ${choices.map(({ label, right }, at) => {
          const mark = answered && (right ? "right" : at === chosen && "wrong");
          return html`<button class=${classes(mark)} aria-disabled=${answered} onClick=${() => answered || onChoose(at)}>
            <span>${said(label)}</span>
            ${mark && html`<${Icon} name=${right ? "check" : "close"} /><span class="unseen">${t(`quiz.is_${mark}`)}</span>`}
          </button>`;
        })}
      </div>
      <div role="status">${answered && html`<${Reasons} question=${question} chosen=${chosen} />`}</div>
      ${children}
    </div>
  </div>`;
}

/** @param {{ question: Asked, chosen: number }} props */
function Reasons({ question, chosen }) {
  const { right, why } = question.choices[chosen];
  const answer = question.choices.find((choice) => choice.right)?.label;
  return html`<div class="verdict ${right ? "right" : "wrong"}">
    <p><b>${coloured(right ? t("quiz.right") : t("quiz.wrong", { answer }))}</b></p>
    ${question.reasons.map((reason) => html`<p>${taught(reason)}</p>`)}
    ${why && html`<p class="slip">${glossed(t("quiz.about_yours", { why }))}</p>`}
  </div>`;
}
