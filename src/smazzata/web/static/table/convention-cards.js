// Each pair's convention card, which anybody at the table may read (Law 40).
import { useState } from "preact/hooks";
import { taught } from "../glossary/terms.js";
import { useFetched } from "../lib/fetched.js";
import { html, submitting } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { Choice, Field, Problem } from "../ui/controls.js";
import { coloured, said } from "../ui/text.js";
import { SystemChoice } from "./choices.js";
import { sideName, sides } from "./names.js";

/** @typedef {import("./types.js").Message} Message @typedef {import("./types.js").ConventionCard} Card */

/** @param {import("./types.js").Props} props */
export function ConventionCards({ view, send }) {
  const [ours, theirs] = sides(view);
  const [side, setSide] = useState(theirs);
  const card = view.cards[side];
  const options = [theirs, ours].map((at) => [
    at,
    view.you.seat ? `${sideName(view, at)} (${field(at, "initials")})` : field(at, "side"),
  ]);
  return html`<${Choice} label=${t("table.cards.pair")} value=${side} options=${options} onChange=${setSide} />
    ${side === ours && view.next_card && html`<${Editor} card=${view.next_card} inForce=${card} send=${send} />`}
    <h3>${t(`bidding.system.${card.system}`)}</h3>
    ${card.notes && html`<p class="notes">${coloured(card.notes)}</p>`}
    <${SystemCard} system=${card.system} />`;
}

/** @param {{ card: Card, inForce: Card, send: import("./types.js").Send }} props */
function Editor({ card, inForce, send }) {
  const [draft, setDraft] = useState(card);
  const same = (/** @type {Card} */ other) => card.system === other.system && card.notes === other.notes.trim();
  return html`<details>
    <summary>${t("table.cards.edit")}</summary>
    <form class="stack" onSubmit=${submitting(() => send({ type: "write_card", ...draft }))}>
      <${SystemChoice} value=${draft.system} onChange=${(/** @type {string} */ system) => setDraft({ ...draft, system })} />
      <${Field} label=${t("table.cards.notes")} rows="3" maxlength="500" value=${draft.notes} onChange=${(/** @type {string} */ notes) => setDraft({ ...draft, notes })} />
      <button class="primary" disabled=${same(draft)}>${t("ui.save")}</button>
      <p class="muted" role="status">${!same(inForce) && t("table.cards.from_next_deal")}</p>
    </form>
  </details>`;
}

/** What a system's rules say, in short. @param {{ system: string }} props */
export function SystemCard({ system }) {
  const { data: sections, problem } =
    /** @type {ReturnType<typeof useFetched<{ heading: Message, lines: Message[] }[]>>} */ (
      useFetched(`/api/systems/${system}`)
    );
  return html`<${Problem} message=${problem} />
    ${sections?.map(
      ({ heading, lines }) =>
        html`<section class="agreements">
          <h4>${said(heading)}</h4>
          <ul>${lines.map((line) => html`<li>${taught(line)}</li>`)}</ul>
        </section>`,
    )}`;
}
