// The rules. Their figures come from the engine, and so do the examples' verdicts.
import { glossed } from "../glossary/terms.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { codesUnder, t } from "../lib/words.js";
import { QuizTiles } from "../quiz/choosing.js";
import { Problem } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { TryAuction, TryQuestion, TryTrick } from "./examples.js";
import { usePlaceInPage } from "./parts.js";

/** @param {string} href @param {string} text */
const onward = (href, text) => html`<a class="onward" href=${href}>${text}<${Icon} name="forward" /></a>`;
/** @param {string} name */
const toPage = (name) => onward(`/learn/${name}`, t(`learn.page.${name}.name`));
/** @param {unknown} example */
const toTry = (example) => html`<div class="panel stack try no-print"><h3>${t("rules.try")}</h3>${example}</div>`;

/** @type {Record<string, () => unknown>} Each section, and what follows its text. */
const SECTIONS = {
  players: () => toPage("seats"),
  dealing: () => null,
  auction: () => null,
  ending: () => toTry(html`<${TryAuction} />`),
  agreements: () => toPage("conventions"),
  play: () => toTry(html`<${TryTrick} />`),
  claims: () => null,
  score: () => toPage("scoring"),
  revoke: () => toTry(html`<${TryQuestion} topic="revoke" />`),
  out_of_turn: () => [toTry(html`<${TryQuestion} topic="options" />`), onward("/desk", t("learn.try.desk"))],
  forms: () => null,
};

export function Rules() {
  const { data: figures, problem } = useFetched("/api/learn/figures");
  usePlaceInPage(Boolean(figures));
  if (!figures) return html`<${Problem} message=${problem} />`;
  return html`<div class="with-contents">
    <nav class="contents no-print" aria-label=${t("rules.contents")}>
      ${[...Object.keys(SECTIONS), "faq"].map((name) => html`<a href="#${name}">${t(`rules.${name}.title`)}</a>`)}
    </nav>
    <div class="stack prose">
      <p class="lede">${glossed(t("rules.intro"))}</p>
      ${Object.entries(SECTIONS).map(
        ([name, after]) =>
          html`<section id=${name} class="stack">
            <h2>${t(`rules.${name}.title`)}</h2>
            ${paragraphs(name, figures)} ${after()}
          </section>`,
      )}
      <${CommonQuestions} />
      <section class="stack no-print"><h2>${t("learn.practise")}</h2><${QuizTiles} /></section>
    </div>
  </div>`;
}

/** A section's keys are its paragraphs, `p1`..., and the items of its one list, `i1`...
 * @param {string} name @param {Record<string, any>} figures */
function paragraphs(name, figures) {
  const keys = codesUnder(`rules.${name}`);
  const text = (/** @type {string} */ key) => glossed(t(`rules.${name}.${key}`, figures));
  const list = html`<ul>${keys.filter((key) => key[0] === "i").map((key) => html`<li>${text(key)}</li>`)}</ul>`;
  return keys.map((key) => (key[0] === "p" ? html`<p>${text(key)}</p>` : key === "i1" && list));
}

const CommonQuestions = () =>
  html`<section id="faq" class="stack">
    <h2>${t("rules.faq.title")}</h2>
    ${codesUnder("rules.faq")
      .filter((key) => key !== "title")
      .map((key) => html`<div><h3>${t(`rules.faq.${key}.q`)}</h3><p>${glossed(t(`rules.faq.${key}.a`))}</p></div>`)}
  </section>`;
