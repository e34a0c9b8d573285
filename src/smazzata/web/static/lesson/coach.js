// What the coach says during a deal, and at its end.
import { useEffect, useRef } from "preact/hooks";
import { glossed, taught } from "../glossary/terms.js";
import { beginLesson } from "../learn/parts.js";
import { refusedTo } from "../lib/api.js";
import { STRAINS } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { field, say, t, withFace } from "../lib/words.js";
import { Parts, resultText } from "../table/result.js";
import { Icon } from "../ui/icons.js";
import { coloured } from "../ui/text.js";

/** @typedef {import("./page.js").Props} Props */

/** A refusal takes the coach's turn to speak, until the learner has done something else. @param {Props} props */
export function Coach({ room, view }) {
  const { said, name, shows } = view.coach;
  const next = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void (document.querySelector("dialog[open]") || next.current?.focus()), [name]);
  useEffect(() => room.refuse(null), [view.revision]);
  const refusal = name === "claim_refused" ? null : room.refusal; // The coach says more than the table does.
  const read = () => room.pending.length || room.send({ type: "read", name });
  return html`<section class=${classes("panel coach", refusal && "refusing")} aria-label=${t("coach.name")}>
    <p role="status" tabindex="0"><${Icon} name="hint" />${refusal ? taught(refusal) : glossed(said.map(say).join(" "))}</p>
    ${name && html`<button ref=${next} class="primary" onClick=${read}>${t(name === "shuffle" ? "coach.deal" : "coach.next")}</button>`}
    ${shows === "contracts" && html`<${Contracts} room=${room} view=${view} />`}
  </section>`;
}

/** MiniBridge: a part-score or game, in each strain. @param {Props} props */
function Contracts({ room, view }) {
  /** @param {string} kind @param {number} row */
  const line = (kind, row) => [
    html`<span>${t(`coach.mini.${kind}`)}</span>`,
    STRAINS.map((strain) => {
      const { contract, tricks } = view.contracts.filter((each) => each.contract.slice(1) === strain)[row];
      return html`<button
        class=${classes(contract === view.coach.advice && "advised")}
        aria-label=${withFace(t("coach.mini.choice", { kind: t(`coach.mini.${kind}`), strain, count: tricks }), `${field(strain, "symbol")} ${t("coach.mini.tricks", { count: tricks })}`)}
        onClick=${() => room.send({ type: "declare", contract })}
      >
        ${coloured(field(strain, "symbol"))}<small>${t("coach.mini.tricks", { count: tricks })}</small>
      </button>`;
    }),
  ];
  return html`<div class="contracts" role="group" aria-label=${t("coach.mini.contracts")}>
    ${["part_score", "game"].map(line)}
  </div>`;
}

/** @param {Props} props */
export function Ending({ room, view }) {
  const { sheet, deal, stage } = view.table;
  const last = deal && sheet?.deals.at(-1);
  const how = !last ? "stopped" : !last.contract ? "passed_out" : last.score_ns > 0 ? "won" : "lost";
  const begin = (/** @type {string} */ course) => () => beginLesson(course).catch(refusedTo(room.refuse));
  const again = html`<button onClick=${begin(view.course)}>${t("coach.end.again")}</button>`;
  const onward =
    view.course === "first_deal"
      ? html`<button class="primary" onClick=${begin("minibridge")}>${t("coach.end.minibridge")}</button>`
      : html`<a class="button primary" href="/learn">${t("coach.end.learn")}</a>`;
  const next = html`<button class="primary" onClick=${() => room.send({ type: "ready" })}>${t("table.result.next")}</button>`;
  return html`<section class="panel outcome" aria-label=${t("table.result.title")}>
    <div class="details" tabindex="0">
      ${last && html`<h2>${coloured(resultText(last))}</h2>`}
      <p>${glossed(t(`coach.end.${how}`))} ${how === "won" && "NS".includes(last?.declarer ?? "-") && t("coach.end.over_six")}</p>
      ${last && sheet && html`<${Parts} view=${view.table} sheet=${sheet} deal=${sheet.deals.length - 1} />`}
      ${sheet && html`<p class="in-all">${t("coach.end.total", { ours: sheet.totals.NS, theirs: sheet.totals.EW })}</p>`}
    </div>
    <div class="answers">${stage === "over" ? [again, onward] : next}</div>
  </section>`;
}
