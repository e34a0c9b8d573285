// A quiz. The answers so far are kept in the browser's history, so that reloading loses nothing.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Heading } from "../learn/parts.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Dialog, Problem } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { IconButton } from "../ui/icons.js";
import { Invite } from "../ui/invite.js";
import { Choosing, newQuiz, noteAnswer } from "./choosing.js";
import { Question } from "./question.js";

export const topics = ["quiz", "learn", "game", "scoring", "bidding", "rulings", "laws"];
export const styles = ["ui/felt.css", "quiz/question.css", "learn/learn.css"];

/** @typedef {import("./question.js").Asked} Asked @typedef {{ at: number, answers: number[] }} Progress */

const BLANK = { at: 0, answers: [] };

export function Page() {
  const path = new URLSearchParams(location.search).has("seed") ? `/api/quiz${location.search}` : null;
  const { data, problem } = /** @type {ReturnType<typeof useFetched<{ questions: Asked[], site: string | null }>>} */ (
    useFetched(path)
  );
  return html`<${Frame} title=${t("quiz.title")} look="stack learn quiz">
    <${Problem} message=${problem} />
    ${data ? html`<${Quiz} ...${data} />` : (!path || problem) && html`<${Choosing} />`}
  <//>`;
}

/** @param {{ questions: Asked[], site: string | null }} props */
function Quiz({ questions, site }) {
  const [progress, setProgress] = useState(/** @type {Progress} */ (history.state ?? BLANK));
  const [sharing, share] = useState(false);
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const { at, answers } = progress;
  /** @param {Progress} next */
  const go = (next) => {
    history.replaceState(next, "");
    setProgress(next);
  };
  useLayoutEffect(() => {
    const answered = at < answers.length;
    const target = /** @type {HTMLElement | null} */ (root.current?.querySelector(answered ? ".primary" : ".asking"));
    if (!answered) scrollTo(0, 0);
    target?.focus({ preventScroll: true });
    if (answered) target?.scrollIntoView({ block: "nearest" });
  }, [at, answers.length]);

  const invite = html`<p class="muted">${t("quiz.share_how")}</p><${Invite} site=${site} path=${location.pathname + location.search} />`;
  if (at === questions.length)
    return html`<${Marks} questions=${questions} answers=${answers} restart=${() => go(BLANK)}>${invite}<//>`;
  const question = questions[at];
  /** @param {number} chosen */
  const choose = (chosen) => {
    noteAnswer(question.topic, question.choices[chosen].right);
    go({ at, answers: [...answers, chosen] });
  };
  const onward = t(at + 1 < questions.length ? "quiz.next" : "quiz.finish");
  return html`<div class="inline">
      <div class="grow">
        <h1 class="count">${t("quiz.progress", { number: at + 1, count: questions.length })}</h1>
        <progress aria-hidden="true" value=${answers.length} max=${questions.length}></progress>
      </div>
      <${IconButton} name="people" label=${t("quiz.share")} onClick=${() => share(true)} />
      <${IconButton} name="close" label=${t("quiz.all")} onClick=${() => location.assign("/quiz")} />
    </div>
    <section class="panel" ref=${root}>
      <${Question} key=${at} question=${question} chosen=${answers[at] ?? null} onChoose=${choose}>
        ${at < answers.length && html`<button class="primary" onClick=${() => go({ at: at + 1, answers })}>${onward}</button>`}
      <//>
    </section>
    ${sharing && html`<${Dialog} title=${t("quiz.share")} onClose=${() => share(false)}>${invite}<//>`}`;
}

/** @param {{ questions: Asked[], answers: number[], restart: () => void, children: unknown }} props */
function Marks({ questions, answers, restart, children }) {
  const rights = questions.filter((question, at) => question.choices[answers[at]].right);
  const marks = [...new Set(questions.map(({ topic }) => topic))].map((topic) => {
    const [right, count] = [rights, questions].map((some) => some.filter((each) => each.topic === topic).length);
    return { topic, right, count };
  });
  const missed = marks.filter(({ right, count }) => right < count).map(({ topic }) => topic);
  const verdict = !missed.length ? "all" : rights.length >= 0.7 * questions.length ? "most" : "some";
  const asked = new URLSearchParams(location.search).get("topics")?.split(",");
  return html`<${Heading} title=${t("quiz.result", { right: rights.length, count: questions.length })} up="/quiz" upName=${t("quiz.all")} />
    <p class="lede">${t(`quiz.verdict.${verdict}`)} ${missed.length > 0 && t("quiz.comes_back")}</p>
    <div class="buttons">
      ${missed.length > 0 && html`<a class="button primary" href=${newQuiz(8, missed)}>${t("quiz.practise")}</a>`}
      <a class="button ${missed.length ? "" : "primary"}" href=${newQuiz(questions.length, asked)}>${t("quiz.again")}</a>
      <button onClick=${restart}>${t("quiz.restart")}</button>
    </div>
    <div class="beside even">
      <section class="panel stack">
        <h2>${t("quiz.by_topic")}</h2>
        <dl class="marks">
          ${marks.map(
            ({ topic, right, count }) =>
              html`<div><dt>${t(`quiz.topic.${topic}`)}</dt><dd class=${right < count ? "wrong" : "right"}>${right}/${count}</dd></div>`,
          )}
        </dl>
      </section>
      <section class="panel stack"><h2>${t("quiz.share")}</h2>${children}</section>
    </div>`;
}
