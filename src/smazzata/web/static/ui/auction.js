// The auction, in columns from West.
import { useLayoutEffect, useRef } from "preact/hooks";
import { isVulnerable } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { field, spokenCall, t, withFace } from "../lib/words.js";
import { CallText, writtenCall } from "./text.js";

const COLUMNS = ["W", "N", "E", "S"];

/**
 * @typedef {{ seat: string, call: string, alert?: boolean, asked?: boolean }} Called
 * @param {{ calls: Called[], vulnerability: string, turn?: string | null, chosen?: number | null,
 *   onChoose?: (index: number) => void }} props
 */
export function Auction({ calls, vulnerability, turn, chosen, onChoose }) {
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (chosen == null) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
    else scroller.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [calls.length, chosen]);

  // Each call goes under its own seat, so one made out of turn leaves a gap.
  const cells = /** @type {unknown[]} */ ([]);
  const put = (/** @type {string} */ seat, /** @type {unknown} */ content) => {
    while (COLUMNS[cells.length % 4] !== seat) cells.push(null);
    cells.push(content);
  };
  calls.forEach((made, index) => {
    const look = classes("made", `kind-${/^\d/.test(made.call) ? "bid" : made.call}`, made.alert && "alerted");
    const name = withFace(spokenCall(made.call), writtenCall(made.call));
    const label = [`${field(made.seat, "seat")}: ${name}`, made.alert && t("ui.alerted")];
    const text = html`<${CallText} call=${made.call} />`;
    const button = html`<button
      class=${look}
      aria-label=${label.filter(Boolean).join(", ")}
      aria-pressed=${index === chosen}
      onClick=${() => onChoose?.(index)}
    >
      ${text}
    </button>`;
    put(made.seat, onChoose ? button : html`<span class=${look}>${text}</span>`);
  });
  if (turn) put(turn, html`<span class="made due" role="img" aria-label=${t("ui.to_call", { seat: turn })}>?</span>`);

  const rows = Array.from({ length: Math.ceil(cells.length / 4) }, (_, row) => cells.slice(4 * row, 4 * row + 4));
  return html`<div class="auction" ref=${scroller} tabindex=${onChoose ? undefined : 0}>
    <table aria-label=${t("ui.auction")}>
      <thead>
        <tr>
          ${COLUMNS.map(
            (seat) =>
              html`<th scope="col" class=${classes(isVulnerable(seat, vulnerability) && "vulnerable")}>
                ${field(seat, "seat")}
              </th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => html`<tr>${COLUMNS.map((_, at) => html`<td>${row[at]}</td>`)}</tr>`)}
      </tbody>
    </table>
  </div>`;
}
