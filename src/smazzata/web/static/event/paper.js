// Paper travellers, from the keyboard: type a line, press Enter, and type the next.
import { useEffect, useRef, useState } from "preact/hooks";
import { html, valueOf } from "../lib/html.js";
import { prefs, setPrefs } from "../lib/prefs.js";
import { t } from "../lib/words.js";
import { Choice, Problem } from "../ui/controls.js";
import { Icon, IconButton } from "../ui/icons.js";
import { LineText, slotOf, useAnswer, usePlace } from "./parts.js";
import { BoardLinks } from "./results.js";

/** @typedef {import("./types.js").Slot} Slot */

/** @param {import("./types.js").Repairing & { open: (slot: Slot) => void }} props */
export function Paper({ event, propose, open }) {
  const { view, room } = event;
  const board = Number(usePlace()[1]) || view.boards[0];
  const { last, problem } = useAnswer(event, board ? "board" : null, { board });
  // What was typed stays until its result is in, so a line that is refused can be mended.
  const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  const inputs = () => [...(grid.current?.querySelectorAll("input") ?? [])];
  /** @type {Slot[]} */
  const slots = last?.board === board ? last.slots : [];
  useEffect(
    () =>
      inputs()[
        Math.max(
          0,
          slots.findIndex((slot) => slot.status === "missing"),
        )
      ]?.focus(),
    [last?.board],
  );
  if (!board) return html`<p class="panel muted">${t("event.movement.none")}</p>`;

  const nameOf = (/** @type {Slot} */ slot) => `${board} ${slot.ns} ${slot.seen}`;
  /** @param {KeyboardEvent} press @param {number} at */
  const onKey = (press, at) => {
    const [slot, text] = [slots[at], valueOf(press).trim()];
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[press.key];
    if (!step) return;
    press.preventDefault();
    if (press.key === "Enter" && text) {
      const command = { type: "write", slot: slotOf(slot), seen: slot.seen, text, notation: prefs.notation };
      if (slot.status !== "missing") return propose(command);
      room.send(command);
    }
    const next = view.boards[view.boards.indexOf(board) + 1];
    if (at + step < slots.length) inputs()[at + step]?.focus();
    else if (press.key === "Enter" && !text && next) location.hash = `paper/${next}`;
  };
  return html`<${BoardLinks} view=${view} place="paper" current=${board} /><${Problem} message=${problem} />
    <div class="columns paper">
      <section class="panel stack">
        <div class="inline">
          <h2 class="grow">${t("tournament.board", { board })}</h2>
          ${slots.some((slot) => !slot.line && slot.status !== "missing") && html`<button onClick=${() => room.send({ type: "look", board })}><${Icon} name="eye" />${t("event.look.results")}</button>`}
        </div>
        <table class="listing" ref=${grid}>
          <thead><tr>${["ns", "ew"].map((name) => html`<th scope="col">${t(`tournament.column.${name}`)}</th>`)}<th scope="col" class="names" colspan="2">${t("event.paper.result")}</th></tr></thead>
          <tbody>
            ${slots.map(
              (slot, at) =>
                html`<tr key="${board} ${at}">
                  <td>${slot.ns}</td>
                  <td>${slot.ew}</td>
                  <td class="names">
                    <div class="typed">
                      <input aria-label=${t("event.meeting", slot)} autocomplete="off" autocapitalize="characters" spellcheck=${false} maxlength="120" value=${typed[nameOf(slot)] ?? ""}
                        onInput=${(/** @type {Event} */ input) => setTyped({ ...typed, [nameOf(slot)]: valueOf(input) })}
                        onKeyDown=${(/** @type {KeyboardEvent} */ press) => onKey(press, at)} />
                      ${slot.line ? html`<${LineText} line=${slot.line} />` : slot.status !== "missing" && html`<small>${t(`event.status.${slot.status}`)}</small>`}
                      ${slot.doubt && html`<small class="problem">${t(`event.why.${slot.doubt}`)}</small>`}
                    </div>
                  </td>
                  <td><${IconButton} name="menu" label=${t("event.paper.more")} onClick=${() => open(slot)} /></td>
                </tr>`,
            )}
          </tbody>
        </table>
      </section>
      <section class="panel stack">
        <p>${t("event.paper.how")}</p>
        <dl class="meeting">
          ${["contract", "lead", "pass", "score", "average", "not_played"].map(
            (name) =>
              html`<dt><kbd>${t(`event.paper.example.${name}.${prefs.notation}`)}</kbd></dt><dd>${t(`event.paper.example.${name}.means`)}</dd>`,
          )}
        </dl>
        <${Choice} label=${t("ui.settings.notation.label")} value=${prefs.notation} options=${["en", "it"].map((name) => [name, t(`ui.settings.notation.${name}`)])}
          onChange=${(/** @type {string} */ notation) => setPrefs({ notation })} />
      </section>
    </div>`;
}
