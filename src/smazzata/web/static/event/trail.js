// What a repair would do, and the record of all that have been done.
import { useState } from "preact/hooks";
import { classes, html } from "../lib/html.js";
import { prefs } from "../lib/prefs.js";
import { say, t } from "../lib/words.js";
import { Dialog, Problem } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { LineText, entryKind, figure, namesOf, useAnswer } from "./parts.js";

/** @typedef {import("./types.js").Act} Act */

const MOVES_SHOWN = 12;

/** @param {Act["changes"][0]["before"]} line */
const side = (line) =>
  line && line !== "hidden"
    ? html`<small>${t("event.meeting", line)}:</small> <${LineText} line=${line} />`
    : html`<small>${t(line ? "event.preview.hidden" : "event.preview.nothing")}</small>`;

/** @param {{ act: Act }} props */
const Done = ({ act }) =>
  html`<p><b>${say(act.what)}</b>${act.note && html` <small>${act.note}</small>`}</p>
    ${act.changes
      .filter(({ before, after }) => before !== "hidden" || after !== "hidden")
      .map(
        ({ board, before, after }) =>
          html`<p class="change">${act.changes.length > 1 && html`<small>${t("tournament.board", { board })}</small>`}<span>${side(before)}</span><span>→ ${side(after)}</span></p>`,
      )}`;

/** @param {import("./types.js").Props & { command: import("./types.js").Command, onApply: () => void, onClose: () => void }} props */
export function Preview({ event, command, onApply, onClose }) {
  const { view, room } = event;
  const { last, problem } = useAnswer(event, "preview", { command });
  /** @type {{ pair: string, rank: (number | null)[], figure: (number | null)[] }[]} */
  const moves = last?.moves ?? [];
  const swing = (/** @type {(typeof moves)[0]} */ move) => Math.abs((move.figure[1] ?? 0) - (move.figure[0] ?? 0));
  const shown = new Set(moves.toSorted((one, other) => swing(other) - swing(one)).slice(0, MOVES_SHOWN));
  return html`<${Dialog} title=${t("event.preview.title")} onClose=${onClose}>
    <${Problem} message=${problem} />
    ${
      last &&
      !problem &&
      html`<div class="callout"><${Done} act=${last.act} /></div>
        ${last.deprived.map((/** @type {object} */ one) => html`<p class="callout warning">${t("event.preview.deprived", one)}</p>`)}
        ${command.type === "remove" && view.director.plan && html`<p class="callout warning">${t("event.preview.renumbered")}</p>`}
        ${
          moves.length
            ? html`<table class="listing moves">
              <thead><tr>${[entryKind(view), view.unit === "matchpoints" ? "percent" : view.unit, "rank"].map((name, at) => html`<th scope="col" class=${classes(!at && "names")}>${t(`tournament.column.${name}`)}</th>`)}</tr></thead>
              <tbody>
                ${moves
                  .filter((move) => shown.has(move))
                  .map(
                    ({ pair, rank, figure: [was, now] }) =>
                      html`<tr>
                      <td class="names"><b>${pair}</b> ${namesOf(view, pair)}</td>
                      <td>${was !== now && `${figure(was)} → `}<b>${figure(now)}</b></td>
                      <td>${rank[0] !== rank[1] && `${rank[0] ?? ""} → `}${rank[1]}</td>
                    </tr>`,
                  )}
              </tbody>
            </table>`
            : html`<p class="muted">${t(last.hidden.length ? "event.preview.ranking_hidden" : "event.preview.no_moves")}</p>`
        }
        ${last.hidden.length > 0 && html`<button onClick=${() => room.send({ type: "look", board: last.hidden.length > 1 ? null : last.hidden[0] })}><${Icon} name="eye" />${t("event.look.results")}</button>`}
        ${moves.length > MOVES_SHOWN && html`<p class="muted">${t("event.preview.more", { count: moves.length - MOVES_SHOWN })}</p>`}`
    }
    <div class="inline decision">
      <button class="grow" onClick=${onClose}>${t("ui.cancel")}</button>
      <button class="grow primary" disabled=${!last || problem} onClick=${onApply}>${t("event.preview.apply")}</button>
    </div>
  <//>`;
}

/** @param {import("./types.js").Repairing} props */
export function Trail({ event, propose }) {
  const [count, setCount] = useState(100);
  const { last, problem } = useAnswer(event, "trail", { count });
  /** @type {Act[]} */
  const acts = last?.acts ?? [];
  const time = new Intl.DateTimeFormat(prefs.language, { timeStyle: "short" });
  return html`<section class="panel stack">
    <${Problem} message=${problem} />
    ${last && !acts.length && html`<p class="muted">${t("event.trail.empty")}</p>`}
    <ol class="trail">
      ${acts.map(
        (act) =>
          html`<li class=${classes("inline", act.undone && "undone")}>
            <small>${act.number}<br />${time.format(act.at * 1000)}</small>
            <div class="grow"><${Done} act=${act} /></div>
            ${act.undone && html`<small>${t("event.trail.undone")}</small>`}
            ${act.may_undo && html`<button onClick=${() => propose({ type: "undo", number: act.number })}><${Icon} name="undo" />${t("event.undo")}</button>`}
          </li>`,
      )}
    </ol>
    ${acts.length === count && html`<button onClick=${() => setCount(count * 3)}>${t("event.trail.older")}</button>`}
  </section>`;
}
