// Any text, with the glossary one tap away from the terms in it.
import { render } from "preact";
import { html } from "../lib/html.js";
import { prefs } from "../lib/prefs.js";
import { codesUnder, say, t } from "../lib/words.js";
import { Dialog } from "../ui/controls.js";
import { coloured } from "../ui/text.js";

/** @typedef {{ id: string, name: string, text: string, finds: RegExp }} Term */

/** @type {Map<string, Term[]>} By language. */
const known = new Map();

/** @returns {Term[]} In alphabetical order. */
export function terms() {
  const read = () =>
    codesUnder("glossary.term")
      .map((id) => {
        const [name, text, finds] = ["name", "text", "finds"].map((part) => t(`glossary.term.${id}.${part}`));
        return { id, name, text, finds: new RegExp(`(?<![\\p{L}-])(?:${finds})(?![\\p{L}-])`, "giu") };
      })
      .sort((a, b) => a.name.localeCompare(b.name, prefs.language));
  if (!known.has(prefs.language)) known.set(prefs.language, read());
  return known.get(prefs.language) ?? [];
}

/**
 * Each term is linked the first time it appears, and the longest wins: "grand slam" rather than "slam".
 * @param {string} text @param {string} [except] The term that the text is itself about.
 */
export function glossed(text, except) {
  const found = terms()
    .flatMap(({ id, finds }) => [...text.matchAll(finds)].map((match) => ({ id, at: match.index, words: match[0] })))
    .sort((a, b) => a.at - b.at || b.words.length - a.words.length);
  const [parts, linked] = [/** @type {unknown[]} */ ([]), new Set([except])];
  let done = 0;
  for (const { id, at, words } of found) {
    if (at < done) continue;
    parts.push(coloured(text.slice(done, at)), linked.has(id) ? words : html`<${TermLink} id=${id}>${words}<//>`);
    linked.add(id);
    done = at + words.length;
  }
  return [...parts, coloured(text.slice(done))];
}

/** Like `said`, with the terms linked. @param {import("../lib/words.js").Message} message */
export const taught = (message) => glossed(say(message));

/** @param {{ id: string, children: unknown }} props */
function TermLink({ id, children }) {
  const open = (/** @type {Event} */ event) => {
    event.preventDefault();
    show(id);
  };
  return html`<a class="term" href="/learn/glossary#${id}" aria-haspopup="dialog" onClick=${open}>${children}</a>`;
}

// The definition is drawn outside the page's own tree, so that it takes no style from the text around its link.
const holder = document.body.appendChild(document.createElement("div"));

/** @param {string | null} id */
function show(id) {
  const term = terms().find((each) => each.id === id);
  const definition =
    term &&
    html`<${Dialog} key=${id} title=${term.name} onClose=${() => show(null)}>
      <p class="definition">${glossed(term.text, term.id)}</p>
      <a class="button" href="/learn/glossary#${id}" onClick=${() => setTimeout(show, 0, null)}>${t("glossary.whole")}</a>
    <//>`;
  render(definition, holder);
}
