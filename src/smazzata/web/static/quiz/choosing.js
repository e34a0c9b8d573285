// Choosing a quiz. All that decides its questions goes into its address, so that the link repeats it for anybody.
import { Heading, Tile, newSeed } from "../learn/parts.js";
import { html } from "../lib/html.js";
import { usualSetup } from "../lib/setup.js";
import { recall, remember } from "../lib/storage.js";
import { codesUnder, t } from "../lib/words.js";

const MOST_MISSES = 3;

/** @returns {Record<string, number>} By topic, the misses that right answers have not yet made up for. */
const misses = () => recall("quiz.missed", {});

/** @param {string} topic @param {boolean} right */
export function noteAnswer(topic, right) {
  const count = Math.max(0, Math.min(MOST_MISSES, (misses()[topic] ?? 0) + (right ? -1 : 1)));
  remember("quiz.missed", { ...misses(), [topic]: count });
}

/** @param {number} count @param {string[]} [topics] */
export function newQuiz(count, topics) {
  const missed = Object.entries(misses()).flatMap(([topic, times]) => Array(times).fill(topic));
  const scope = topics ? `&topics=${topics}` : missed.length ? `&missed=${missed}` : "";
  return `/quiz?seed=${newSeed()}&count=${count}&system=${usualSetup().system}${scope}`;
}

/** @param {{ children?: unknown }} props */
export const QuizTiles = ({ children }) =>
  html`<div class="tiles">
    <${Tile} href=${newQuiz(8)} icon="hint" name=${t("quiz.short")} about=${t("quiz.short_about")} />
    <${Tile} href=${newQuiz(100)} icon="trophy" name=${t("quiz.long")} about=${t("quiz.long_about")} />
    ${children}
  </div>`;

export const Choosing = () =>
  html`<${Heading} title=${t("quiz.title")} />
    <p class="lede">${t("quiz.pitch")} ${t("quiz.comes_back")}</p>
    <${QuizTiles} />
    <h2>${t("quiz.one_topic")}</h2>
    <div class="tiles">
      ${codesUnder("quiz.topic").map(
        (topic) =>
          html`<a class="tile one-topic" href=${newQuiz(8, [topic])}>
            ${t(`quiz.topic.${topic}`)} ${misses()[topic] > 0 && html`<small>${t("quiz.to_review")}</small>`}
          </a>`,
      )}
    </div>`;
