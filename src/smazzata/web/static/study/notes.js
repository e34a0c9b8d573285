// What stands beside a replay: the result, the auction, what went wrong, and what was in the cards.
import { SEATS, signed } from "../lib/bridge.js";
import { useAttempt } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { field, say, t } from "../lib/words.js";
import { Auction } from "../ui/auction.js";
import { Problem, Switch } from "../ui/controls.js";
import { DoubleDummy } from "../ui/diagram.js";
import { Evidence } from "../ui/evidence.js";
import { Clauses } from "../ui/ruling.js";
import { CallText, coloured, said } from "../ui/text.js";
import { playAtTable } from "./play.js";

/** @typedef {import("./types.js").Board} Board @typedef {import("./types.js").Message} Message */

/**
 * @param {{ id: string, index: number, board: Board, at: number, showValues: boolean,
 *   analysis: { data: import("./types.js").Analysis | null, problem: Message | null },
 *   onShowValues: (show: boolean) => void, onGoTo: (at: number) => void,
 *   onContract: (declarer: string, strain: string) => void }} props
 */
export function Notes({ id, index, board, at, analysis, showValues, onShowValues, onGoTo, onContract }) {
  const made = board.auction.length + at;
  const remarks = board.remarks.filter(({ after }) => (at ? after === made : after <= made));
  const irregular = [...board.irregularities, ...board.rulings];
  const costly = analysis.data?.steps.flatMap(({ cost, message }, card) =>
    cost && message ? [{ message, card }] : [],
  );
  return html`<aside class="stack">
    <${Findings} title=${t("study.problems", { count: board.problems.length })} findings=${board.problems} />
    <${Result} board=${board} />
    ${irregular.length > 0 && html`<section class="panel stack"><h2>${t("study.irregular")}</h2><${Clauses} clauses=${irregular} /></section>`}
    ${remarks.length > 0 && html`<section class="panel stack remarks" tabindex="0">${remarks.map(({ text }) => html`<p>${coloured(text)}</p>`)}</section>`}
    ${
      board.whole &&
      html`<section class="panel stack">
      <${Switch} label=${t("study.double_dummy")} value=${showValues} onChange=${onShowValues} />
      <${Problem} message=${analysis.problem} />
      ${showValues && !analysis.data && !analysis.problem && html`<p class="muted" role="status">${t("study.solving")}</p>`}
      ${
        showValues &&
        analysis.data &&
        html`<${DoubleDummy} ...${analysis.data} onPick=${onContract} />
        ${board.play.length > 0 && html`<h2>${t(costly?.length ? "study.costly" : "study.flawless")}</h2>`}
        ${costly?.map(({ message, card }) => html`<button class="costly" aria-current=${card === at} onClick=${() => onGoTo(card)}><span>${said(message)}</span></button>`)}
        ${board.play.length > 0 && html`<${Evidence} id=${id} index=${index} />`}`
      }
    </section>
    <${Again} id=${id} index=${index} link=${board.link} />`
    }
  </aside>`;
}

/** @param {{ title: string, findings: import("./types.js").Finding[] }} props */
function Findings({ title, findings }) {
  const clauses = findings.map(({ message, line, law }) => ({
    law,
    message: line ? { code: "study.at_line", fields: { line, message } } : message,
  }));
  return (
    clauses.length > 0 &&
    html`<section class="panel stack"><h2 class="problem">${title}</h2><${Clauses} clauses=${clauses} /></section>`
  );
}

/** @param {{ board: Board }} props */
function Result({ board }) {
  const { outcome, score_ns, heading, auction } = board;
  if (!outcome && !heading.length && !auction.length) return null;
  return html`<section class="panel stack">
    ${heading.length > 0 && html`<p class="muted"><bdi>${heading.join(" · ")}</bdi></p>`}
    ${outcome && html`<h2>${coloured(say(outcome))}${score_ns !== null && ` · ${field("NS", "initials")}\u00a0${signed(score_ns)}`}</h2>`}
    ${auction.length > 0 && html`<${Auction} calls=${auction} vulnerability=${board.vulnerability ?? "None"} />`}
    ${auction.map(({ call, text }) => text && html`<p class="muted"><b><${CallText} call=${call} /></b> ${coloured(text)}</p>`)}
  </section>`;
}

/** @param {{ id: string, index: number, link: string | null }} props */
function Again({ id, index, link }) {
  const { problem, attempt } = useAttempt();
  const sit = (/** @type {string} */ seat) =>
    attempt(() => playAtTable(id, { first: index, count: 1, seat, start: true }));
  return html`<section class="panel stack">
    <h2>${t("study.replay_as")}</h2>
    <div class="buttons">${SEATS.map((seat) => html`<button onClick=${() => sit(seat)}>${field(seat, "seat")}</button>`)}</div>
    <${Problem} message=${problem} />
    ${link && html`<a href=${link} target="_blank" rel="noreferrer">${t("study.viewer")}</a>`}
  </section>`;
}
