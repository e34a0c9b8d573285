// The whole glossary.
import { useState } from "preact/hooks";
import { glossed, terms } from "../glossary/terms.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Field } from "../ui/controls.js";
import { usePlaceInPage } from "./parts.js";

/** Without case or accents. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

export function Glossary() {
  const [sought, seek] = useState("");
  usePlaceInPage(true);
  const named = terms().filter((term) => plain(term.name).includes(plain(sought)));
  const found = [...new Set([...named, ...terms().filter((term) => plain(term.text).includes(plain(sought)))])];
  return html`<div class="seeking no-print">
      <${Field} label=${t("glossary.search")} type="search" value=${sought} onChange=${seek} />
      <p class="muted" role="status">${found.length ? t("glossary.count", { count: found.length }) : t("glossary.none")}</p>
    </div>
    <dl class="terms">
      ${found.map(({ id, name, text }) => html`<div key=${id} id=${id}><dt>${name}</dt><dd>${glossed(text, id)}</dd></div>`)}
    </dl>`;
}
