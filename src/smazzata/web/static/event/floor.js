// The room at a glance: the clock, each table's results, and whatever needs the director.
import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Problem } from "../ui/controls.js";
import { Icon, IconButton } from "../ui/icons.js";
import { Count, useAnswer } from "./parts.js";

/** @typedef {import("./types.js").Slot} Slot @typedef {import("./types.js").Props & { open: (slot: Slot) => void }} Props */

/** So that colour is not the only sign. @type {Record<string, string>} */
const MARKS = { pending: "…", entered: "✓", adjusted: "±", not_played: "–", deprived: "±", doubtful: "?" };

/** @param {Props} props */
export function Floor({ event, open }) {
  const { view, room } = event;
  const [round, setRound] = useState(Math.max(view.round, 1));
  useEffect(() => setRound(Math.max(view.round, 1)), [view.round]);
  const { last, problem } = useAnswer(event, view.rounds ? "round" : null, { round });
  if (!view.rounds) return html`<p class="panel muted">${t("event.movement.none")}</p>`;
  /** @param {string} table */
  const watch = (table) => {
    room.send({ type: "look", table });
    location.hash = "watch";
  };
  return html`${!view.published && view.venue !== "lesson" && html`<${Timing} event=${event} />`}
    <${Attention} event=${event} open=${open} />
    <div class="inline stepper">
      <${IconButton} name="back" label=${t("event.earlier")} disabled=${round < 2} onClick=${() => setRound(round - 1)} />
      <h2>${t("tournament.round", { round })}</h2>
      <${IconButton} name="forward" label=${t("event.later")} disabled=${round >= view.rounds} onClick=${() => setRound(round + 1)} />
      <span class="muted grow">${t("event.floor.missing", { count: view.director.missing })}</span>
    </div>
    <${Problem} message=${problem} />
    <div class="floor">
      ${last?.sittings.map(
        (/** @type {import("./types.js").Sitting} */ sitting) =>
          html`<section class="panel" data-table=${sitting.table}>
            <header>
              <h3>${t("tournament.table", sitting)}</h3>
              <small>${sitting.absent.length ? resting(sitting) : t("event.meeting", sitting)}</small>
            </header>
            <div class="chips">
              ${sitting.slots.map((slot) => {
                const status = slot.doubt ? "doubtful" : slot.status;
                return html`<button class=${classes("chip", status)} aria-label="${t("tournament.board", slot)}: ${t(`event.status.${status}`)}" onClick=${() => open(slot)}>
                  ${slot.board}<small>${MARKS[status]}</small>
                </button>`;
              })}
              ${round === view.round && view.online?.tables.includes(sitting.table) && html`<button onClick=${() => watch(sitting.table)}><${Icon} name="eye" />${t("event.watch")}</button>`}
            </div>
          </section>`,
      )}
    </div>
    <p class="muted legend">${["entered", "pending", "doubtful", "adjusted", "not_played"].map((status) => html`<span>${MARKS[status]} ${t(`event.status.${status}`)}</span>`)}</p>`;
}

/** @param {import("./types.js").Sitting} sitting */
function resting({ ns, ew, absent }) {
  const pair = [ns, ew].find((one) => !absent.includes(one));
  return pair ? t("event.floor.rests", { pair }) : t("event.scorer.sit_out");
}

/** @param {import("./types.js").Props} props */
function Timing({ event: { view, room, id } }) {
  const { ends, left, minutes } = view.clock;
  const running = ends !== null;
  const hasRun = running || left !== null;
  const round = hasRun || !view.round ? view.round + 1 : view.round;
  /** @param {object} change */
  const set = (change) => room.send({ type: "clock", running, ...change });
  const next = () =>
    (!view.online?.playing || !view.round || confirm(t("event.floor.unfinished"))) &&
    room.send({ type: "start_round", round });
  return html`<section class="panel actions timing">
    ${
      round <= view.rounds
        ? html`<button class="primary" onClick=${next}>${t("event.floor.start_round", { round })}</button>`
        : html`<a class="button primary" href="#ranking">${t("event.floor.to_results")}</a>`
    }
    ${
      hasRun &&
      html`<button onClick=${() => set({ running: !running })}>${t(running ? "event.floor.pause" : "event.floor.resume")}</button>
        <button onClick=${() => set({ seconds: 60 })}>${t("event.floor.more")}</button>
        <button onClick=${() => set({ seconds: -60 })}>${t("event.floor.less")}</button>`
    }
    <a class="button" target="_blank" href="/event/${id}/projector">${t("event.projector")}</a>
    <${Count} label=${t("event.count.round_minutes")} max=${600} value=${minutes} onChange=${(/** @type {number} */ minutes) => minutes > 0 && set({ minutes })} />
  </section>`;
}

/** @param {Props} props */
function Attention({ event, open }) {
  const { attention } = event.view.director;
  if (!attention.length) return null;
  return html`<section class="panel">
    <h2>${t("event.floor.attention")}</h2>
    <ul class="entry-list attention">
      ${attention.map(
        (slot) =>
          html`<li><button class="quiet" onClick=${() => open(slot)}><b>${t("event.where", slot)}</b><span class="grow">${t(`event.why.${slot.why}`)}</span><${Icon} name="forward" /></button></li>`,
      )}
    </ul>
  </section>`;
}
