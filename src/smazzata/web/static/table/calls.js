// The auction with what its calls mean: tap one to read about it, ask about it or explain it.
import { useState } from "preact/hooks";
import { taught } from "../glossary/terms.js";
import { sideOf } from "../lib/bridge.js";
import { html, submitting } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Auction } from "../ui/auction.js";
import { Field } from "../ui/controls.js";
import { CallText, coloured } from "../ui/text.js";

/** @typedef {import("./types.js").DealProps} DealProps */

/** Unless another is tapped, the latest call that says something is the one explained. @param {DealProps} props */
export function Calls({ view, deal, send }) {
  const [tapped, tap] = useState({ index: -1, calls: 0 });
  const chosen = tapped.calls === deal.auction.length && tapped.index >= 0 ? tapped.index : null;
  const latest = deal.auction.findLastIndex(
    (made) => made.text || made.alert || (made.meaning && made.call !== "Pass"),
  );
  const index = chosen ?? latest;
  return html`<div class="panel calls">
    <${Auction}
      calls=${deal.auction}
      vulnerability=${deal.vulnerability}
      turn=${deal.contract ? null : deal.turn}
      chosen=${chosen}
      onChoose=${(/** @type {number} */ at) => tap({ index: at === chosen ? -1 : at, calls: deal.auction.length })}
    />
    ${index >= 0 && html`<${Meaning} key=${index} view=${view} deal=${deal} send=${send} index=${index} tapped=${chosen !== null} />`}
  </div>`;
}

/** @param {DealProps & { index: number, tapped: boolean }} props */
function Meaning({ view, deal, send, index, tapped }) {
  const made = deal.auction[index];
  const own = view.you.seat;
  const open = tapped && own && !deal.over && !made.robot;
  const opponents = own && sideOf(made.seat) !== sideOf(own);
  const silence = made.asked ? "asked" : made.alert ? "alerted" : opponents || made.seat === own ? "none" : "partner";
  const text = made.text
    ? html`<q>${coloured(made.text)}</q>`
    : made.meaning
      ? taught(made.meaning)
      : t(`table.meaning.${silence}`);
  return html`<div class="meaning">
    <div class="inline">
      <p class="grow" aria-live=${tapped ? "polite" : "off"} tabindex="0"><b><${CallText} call=${made.call} /></b> ${text}</p>
      ${
        open &&
        opponents &&
        html`<button disabled=${!view.you.may_ask || made.asked} onClick=${() => send({ type: "ask", index })}>
        ${t(view.you.may_ask ? "table.meaning.ask" : "table.meaning.ask_later")}
      </button>`
      }
    </div>
    ${open && made.seat === own && !made.asked && html`<${Explain} index=${index} send=${send} alert />`}
  </div>`;
}

/** @param {object} props */
export const Explanation = (props) =>
  html`<${Field} compact label=${t("table.box.explanation")} maxlength="500" ...${props} />`;

/** @param {{ index: number, send: import("./types.js").Send, alert?: boolean }} props */
export function Explain({ index, send, alert = false }) {
  const [text, setText] = useState("");
  const explain = () => {
    send({ type: "explain", index, text, alert });
    setText("");
  };
  return html`<form class="inline" onSubmit=${submitting(explain)}>
    <${Explanation} required value=${text} onChange=${setText} />
    <button class="primary">${t(alert ? "table.box.alert" : "table.meaning.send")}</button>
  </form>`;
}
