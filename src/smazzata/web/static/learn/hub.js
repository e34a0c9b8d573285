// Where a newcomer begins.
import { useAttempt } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { QuizTiles } from "../quiz/choosing.js";
import { Card } from "../ui/card.js";
import { Problem } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { Tile, beginLesson } from "./parts.js";

const ICONS = { rules: "book", seats: "people", scoring: "score", conventions: "auction", glossary: "search" };

export function Hub() {
  const { problem, attempt } = useAttempt();
  /** @param {string} name @param {string} step @param {string[]} cards */
  const course = (name, step, cards) =>
    html`<button class="course ${name}" onClick=${() => attempt(() => beginLesson(name))}>
      <span>
        <small>${step}</small><b>${t(`learn.course.${name}.name`)}</b><span>${t(`learn.course.${name}.about`)}</span>
      </span>
      <span class="cards" aria-hidden="true">${cards.map((card) => html`<${Card} card=${card} />`)}</span>
    </button>`;
  return html`<header class="heading">
      <h1>${t("learn.title")}</h1>
      <p>${t("learn.pitch")}</p>
    </header>
    <div class="courses">
      ${course("first_deal", t("learn.start_here"), ["HK", "SA"])} ${course("minibridge", t("learn.then"), ["CJ", "DQ"])}
    </div>
    <${Problem} message=${problem} />
    <h2>${t("learn.look_up")}</h2>
    <div class="tiles">
      ${Object.entries(ICONS).map(
        ([page, icon]) =>
          html`<${Tile} href="/learn/${page}" icon=${icon} name=${t(`learn.page.${page}.name`)} about=${t(`learn.page.${page}.about`)} />`,
      )}
    </div>
    <h2>${t("learn.practise")}</h2>
    <${QuizTiles}><${Tile} href="/quiz" icon="menu" name=${t("quiz.all")} about=${t("quiz.by_topic")} /><//>
    <a class="onward" href="/">${t("learn.play")}<${Icon} name="forward" /></a>`;
}
