// The common conventions, as the robots of each system play them.
import { useState } from "preact/hooks";
import { glossed, taught } from "../glossary/terms.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { usualSetup } from "../lib/setup.js";
import { t } from "../lib/words.js";
import { Exhibit } from "../quiz/exhibit.js";
import { SystemChoice } from "../table/choices.js";
import { SystemCard } from "../table/convention-cards.js";
import { Problem } from "../ui/controls.js";
import { coloured } from "../ui/text.js";

/**
 * @typedef {import("../lib/words.js").Message} Message
 * @typedef {{ name: string, exhibit: unknown, meaning: Message, alert: boolean, replies: Message[] }} Convention
 */

export function Conventions() {
  const [system, setSystem] = useState(usualSetup().system);
  const { last, problem } = /** @type {ReturnType<typeof useFetched<Convention[]>>} */ (
    useFetched(`/api/learn/conventions?system=${system}`)
  );
  return html`<p class="lede">${glossed(t("learn.conventions.intro"))}</p>
    <${SystemChoice} value=${system} onChange=${setSystem} />
    <${Problem} message=${problem} />
    ${last?.map((convention) => html`<${Described} key=${convention.name} ...${convention} />`)}
    <details class="panel convention">
      <summary><b>${t("learn.conventions.whole")}</b></summary>
      <div class="stack"><${SystemCard} system=${system} /></div>
    </details>`;
}

/** @param {Convention} props */
const Described = ({ name, exhibit, meaning, alert, replies }) =>
  html`<section class="panel convention" id=${name}>
    <h2>${coloured(t(`learn.conventions.about.${name}.name`))}</h2>
    <p>${glossed(t(`learn.conventions.about.${name}.text`))}</p>
    <details>
      <summary>${t("learn.conventions.example")}</summary>
      <div class="stack">
        <${Exhibit} shown=${exhibit} />
        <p class="verdict">${taught(meaning)} ${alert && glossed(t("learn.conventions.alert"))}</p>
        ${
          replies.length > 0 &&
          html`<div class="agreements">
          <h3>${t("learn.conventions.replies")}</h3>
          <ul>${replies.map((reply) => html`<li>${taught(reply)}</li>`)}</ul>
        </div>`
        }
      </div>
    </details>
  </section>`;
