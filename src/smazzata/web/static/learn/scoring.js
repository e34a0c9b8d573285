// The calculator, and the whole scoring table, which prints on one page.
import { useState } from "preact/hooks";
import { glossed, taught } from "../glossary/terms.js";
import { signed } from "../lib/bridge.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { codesUnder, t } from "../lib/words.js";
import { Dialog, Problem, Switch } from "../ui/controls.js";
import { ResultPicker } from "../ui/result-picker.js";
import { coloured, said } from "../ui/text.js";

/**
 * @typedef {import("../lib/words.js").Message} Message
 * @typedef {{ title: Message, total: number, parts: { reason: Message, points: number, times: number }[] }} Score
 * @typedef {{ vulnerable: boolean, made: { level: number, kind: string, cells: Score[] }[],
 *   overtricks: { kind: string, cells: number[] }[], undertricks: { count: number, cells: Score[] }[] }} Half
 * @typedef {{ tables: Half[], imps: number[], figures: Record<string, number> }} Whole
 */

export const Scoring = () => html`<${Calculator} /><${WholeTable} />`;

function Calculator() {
  const [asked, ask] = useState({ contract: "4S", tricks: 10, vulnerable: false });
  const { last, problem } = /** @type {ReturnType<typeof useFetched<Score>>} */ (
    useFetched(`/api/learn/score?contract=${asked.contract}&tricks=${asked.tricks}&vulnerable=${asked.vulnerable}`)
  );
  return html`<section class="panel calculator no-print" aria-label=${t("learn.scoring.calculator")}>
    <div class="stack">
      <${ResultPicker} value=${asked} onChange=${ask} />
      <${Switch}
        label=${t("learn.scoring.vulnerable")}
        value=${asked.vulnerable}
        onChange=${(/** @type {boolean} */ vulnerable) => ask({ ...asked, vulnerable })}
      />
    </div>
    ${last && html`<p class="running" aria-hidden="true"><span>${said(last.title)}</span><b>${signed(last.total)}</b></p>`}
    <div role="status"><${Problem} message=${problem} />${last && html`<${Sum} score=${last} />`}</div>
  </section>`;
}

/** @param {{ score: Score }} props */
const Sum = ({ score }) =>
  html`<table class="sum">
    <caption>${taught(score.title)}</caption>
    <tbody>
      ${score.parts.map(({ reason, points }) => html`<tr><th scope="row">${taught(reason)}</th><td>${points}</td></tr>`)}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">${t(score.total > 0 ? "learn.scoring.to_declarer" : "learn.scoring.to_defenders")}</th>
        <td>${Math.abs(score.total)}</td>
      </tr>
    </tfoot>
  </table>`;

function WholeTable() {
  const { data, problem } = /** @type {ReturnType<typeof useFetched<Whole>>} */ (useFetched("/api/learn/table"));
  const [shown, show] = useState(/** @type {Score | null} */ (null));
  if (!data) return html`<${Problem} message=${problem} />`;
  return html`<section class="stack score-table">
    <div class="inline">
      <h2 class="grow">${t("learn.scoring.table")}</h2>
      <button class="no-print" onClick=${() => print()}>${t("learn.scoring.print")}</button>
    </div>
    <p class="muted">${glossed(t("learn.scoring.how"))} <span class="no-print">${t("learn.scoring.tap")}</span></p>
    <div class="halves">
      ${data.tables.map((half) => html`<${HalfTable} half=${half} show=${show} />`)}
      <div class="panel bonuses">
        <h3>${t("learn.scoring.rubber")}</h3>
        <p class="muted">${glossed(t("learn.scoring.rubber_how"))}</p>
        <dl>
          ${codesUnder("learn.scoring.bonus").map(
            (name) =>
              html`<div><dt>${glossed(t(`learn.scoring.bonus.${name}`))}</dt><dd>${data.figures[name]}</dd></div>`,
          )}
        </dl>
      </div>
      <div class="panel imps">
        <h3>${glossed(t("learn.scoring.imps"))}</h3>
        <dl>${data.imps.map((from, at) => html`<div><dt>${at + 1}</dt><dd>${from}</dd></div>`)}</dl>
      </div>
    </div>
    ${shown && html`<${Dialog} title=${t("learn.page.scoring.name")} onClose=${() => show(null)}><${Sum} score=${shown} /><//>`}
  </section>`;
}

/** @param {{ half: Half, show: (score: Score) => void }} props */
function HalfTable({ half, show }) {
  /** @param {Score} score */
  const cell = (score) => {
    const parts = score.parts
      .map(({ points, times }) => (times > 1 ? `${times}×${points / times}` : points))
      .join("+\u200b");
    const total = String(Math.abs(score.total));
    return html`<td><button onClick=${() => show(score)}><b>${total}</b> ${parts !== total && html`<small>${parts}</small>`}</button></td>`;
  };
  /** @param {string} name */
  const band = (name) =>
    html`<tr class="band"><th colspan="4" scope="rowgroup">${glossed(t(`learn.scoring.${name}`))}</th></tr>`;
  const kind = (/** @type {string} */ name) => coloured(t(`learn.scoring.kind.${name}`));
  return html`<div class="panel half">
    <table>
      <caption class=${half.vulnerable ? "vulnerable" : ""}>
        ${t(half.vulnerable ? "learn.scoring.vulnerable_title" : "learn.scoring.not_vulnerable_title")}
      </caption>
      <thead>
        <tr>
          <td></td>
          ${["undoubled", "doubled", "redoubled"].map((name) => html`<th scope="col">${t(`learn.scoring.${name}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${band("made")}
        ${half.made.map(
          (row) =>
            html`<tr class=${row.level % 2 ? "" : "even"}><th scope="row">${row.level}${kind(row.kind)}</th>${row.cells.map(cell)}</tr>`,
        )}
      </tbody>
      <tbody>
        ${band("overtrick")}
        ${half.overtricks.map(
          (row) =>
            html`<tr><th scope="row">${kind(row.kind)}</th>${row.cells.map((each) => html`<td class="each"><b>${each}</b></td>`)}</tr>`,
        )}
      </tbody>
      <tbody>
        ${band("down")}
        ${half.undertricks.map(
          (row) =>
            html`<tr class=${row.count % 2 ? "" : "even"}><th scope="row">−${row.count}</th>${row.cells.map(cell)}</tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
