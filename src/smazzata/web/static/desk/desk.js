// The director's desk, for real cards: pick what happened, and answer one question at a time.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { taught } from "../glossary/terms.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { field, say, t } from "../lib/words.js";
import { Problem, Switch } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { ResultPicker } from "../ui/result-picker.js";
import { Clauses, LawMark, Options } from "../ui/ruling.js";
import { said } from "../ui/text.js";

/** A page that shows the desk loads these too. */
export const DESK_TOPICS = ["desk", "laws", "rulings", "scoring"];
export const DESK_STYLES = ["ui/ruling.css", "desk/desk.css"];

/**
 * @typedef {import("../lib/words.js").Message} Message
 * @typedef {{ id: string, title: Message, laws: string, group: Message }} Topic
 * @typedef {{ contract: string, tricks: number, vulnerable: boolean }} TableResult
 * @typedef {{ topic: string, answers: string[], result: TableResult | null }} Step
 * @typedef {{ topic: Topic, answered: { question: Message, label: Message }[], say: { law: string, text: Message }[],
 *   question: import("../ui/ruling.js").Question | null, see_also: Topic[], takes_score: boolean,
 *   corrected: { contract: string, tricks: number, score: number, text: Message } | null }} Consultation
 * @typedef {{ topic: string, laws: string[], tricks: number | null }} Ruled
 * @typedef {{ steps: Step[], go: (step: Step) => void, back: () => void, restart: () => void }} Trail
 */

/** The way so far, kept in memory. @returns {Trail} */
function useTrail() {
  const [steps, setSteps] = useState(/** @type {Step[]} */ ([]));
  return {
    steps,
    go: (step) => setSteps([...steps, step]),
    back: () => setSteps(steps.slice(0, -1)),
    restart: () => setSteps([]),
  };
}

/**
 * `result` is the table's, where the page knows it. With `onRuling`, a finished ruling can be applied: `tricks` are
 * declarer's once corrected, or null where the ruling moves none or the score is the director's to enter.
 * @param {{ rubber?: boolean, result?: TableResult | null, onRuling?: (ruling: Ruled) => void, trail?: Trail }} props
 */
export function Desk({ rubber = false, result = null, onRuling, trail: given }) {
  const own = useTrail();
  const trail = given ?? own;
  const step = trail.steps.at(-1);
  if (!step)
    return html`<${Topics} onPick=${(/** @type {string} */ topic) => trail.go({ topic, answers: [], result })} />`;
  return html`<${Consulting} step=${step} trail=${trail} rubber=${rubber} onRuling=${onRuling} />`;
}

/** @param {{ onPick: (topic: string) => void }} props */
function Topics({ onPick }) {
  const { data, problem } = /** @type {ReturnType<typeof useFetched<Topic[]>>} */ (useFetched("/api/desk"));
  const groups = [...new Set(data?.map((topic) => say(topic.group)))];
  return html`<${Problem} message=${problem} />
    <div class="topics">
      ${groups.map(
        (group) =>
          html`<section>
            <h2>${group}</h2>
            ${data?.filter((topic) => say(topic.group) === group).map((topic) => html`<${TopicButton} topic=${topic} onPick=${onPick} />`)}
          </section>`,
      )}
    </div>`;
}

/** @param {{ topic: Topic, onPick: (topic: string) => void }} props */
const TopicButton = ({ topic, onPick }) =>
  html`<button class="topic" data-topic=${topic.id} onClick=${() => onPick(topic.id)}>
    <span>${say(topic.title)}</span><small>${topic.laws}</small>
  </button>`;

/** @param {{ step: Step, trail: Trail, rubber: boolean, onRuling?: (ruling: Ruled) => void }} props */
function Consulting({ step, trail, rubber, onRuling }) {
  const fetched = /** @type {ReturnType<typeof useFetched<Consultation>>} */ (
    useFetched("/api/desk", { ...step, rubber })
  );
  const shown = fetched.last;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus(), [shown]);
  const question = shown?.question;
  const clauses = shown?.say.map(({ law, text }) => ({ law, message: text })) ?? [];
  // Until the next question comes, a second tap must not answer it unseen.
  const answer = (/** @type {string} */ id) => fetched.data && trail.go({ ...step, answers: [...step.answers, id] });
  const asker =
    question &&
    (question.decider ? t("desk.chooses", { name: field(question.decider, "seat") }) : t(`desk.kind.${question.kind}`));
  const apply = () =>
    onRuling?.({
      topic: step.topic,
      laws: clauses.flatMap(({ law }) => law || []),
      tricks: shown?.corrected?.tricks ?? null,
    });

  return html`<div class="stack consulting">
    <div class="inline">
      <button onClick=${trail.back}><${Icon} name="back" />${t("desk.back")}</button>
      <b class="grow">${shown && say(shown.topic.title)}</b>
    </div>
    <${Problem} message=${fetched.problem} />
    ${
      question &&
      html`<section class="panel stack question">
      <p class="muted">${asker} <${LawMark} law=${question.law} /></p>
      <h2 ref=${heading} tabindex="-1">${taught(question.text)}</h2>
      <${Options} question=${question} onAnswer=${answer} />
    </section>`
    }
    ${
      shown &&
      (clauses.length > 0 || !question) &&
      html`<section class="panel stack ${question ? "" : "ruling"}">
      <h2 ref=${question ? undefined : heading} tabindex="-1">${t(question ? "desk.so_far" : "desk.say")}</h2>
      <${Clauses} clauses=${clauses} />
      ${shown.corrected && html`<p class="corrected">${said(shown.corrected.text)}</p>`}
      ${!question && onRuling && html`<button class="primary" onClick=${apply}>${t("desk.apply")}</button>`}
    </section>`
    }
    ${shown && !question && shown.takes_score && !step.result && html`<${Scoring} onScore=${(/** @type {TableResult} */ result) => trail.go({ ...step, result })} />`}
    ${
      shown &&
      !question &&
      html`<section class="stack next">
      ${shown.see_also.length > 0 && html`<h2>${t("desk.see_also")}</h2>`}
      ${shown.see_also.map((topic) => html`<${TopicButton} topic=${topic} onPick=${() => trail.go({ ...step, topic: topic.id, answers: [] })} />`)}
      <button onClick=${trail.restart}>${t("desk.another")}</button>
    </section>`
    }
    ${
      shown?.answered.length
        ? html`<details>
          <summary>${t("desk.answers")}</summary>
          <dl>${shown.answered.map(({ question, label }) => html`<dt>${said(question)}</dt><dd>${said(label)}</dd>`)}</dl>
        </details>`
        : null
    }
  </div>`;
}

/** @param {{ onScore: (result: TableResult) => void }} props */
function Scoring({ onScore }) {
  const [result, setResult] = useState({ contract: "4S", tricks: 10, vulnerable: false });
  return html`<details class="panel">
    <summary>${t("desk.work_out")}</summary>
    <div class="stack">
      <p class="muted">${t("desk.as_played")}</p>
      <${ResultPicker} value=${result} onChange=${setResult} />
      <${Switch} label=${t("desk.vulnerable")} value=${result.vulnerable} onChange=${(/** @type {boolean} */ vulnerable) => setResult({ ...result, vulnerable })} />
      <button class="primary" onClick=${() => onScore(result)}>${t("desk.score")}</button>
    </div>
  </details>`;
}
