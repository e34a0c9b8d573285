// The phone on a table: North enters each result, and East confirms it.
import { useMemo, useState } from "preact/hooks";
import { signed } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { field, say, t } from "../lib/words.js";
import { Problem } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { Icon, IconButton } from "../ui/icons.js";
import { CallText, coloured } from "../ui/text.js";
import { Clock } from "./clock.js";
import { Pad, overtricks, unwritten, written } from "./pad.js";
import { slotOf } from "./parts.js";

/**
 * @typedef {import("./types.js").Slot} Slot
 * @typedef {Slot & { text: string, score: number | null }} Known
 */

/** @param {{ board: number, ns: string, ew: string }} slot */
const nameOf = ({ board, ns, ew }) => `${board} ${[ns, ew].sort()}`;

/**
 * What has not been acknowledged is kept in the phone, through a reload too. It keeps its id, so it counts once.
 * @param {import("./types.js").Event} event
 */
function useOutbox({ room }) {
  useMemo(() => {
    const kept = recall(`outbox.${room.id}`, room.pending);
    if (!kept.length) return;
    room.pending = kept;
    room.connect();
  }, [room]);
  remember(`outbox.${room.id}`, room.pending);
  // The server shows no confirmed result to a table's link, so the phone remembers its own.
  const own = /** @type {Record<string, string>} */ (recall(`entered.${room.id}`, {}));
  return {
    /** @param {string} type @param {Slot} slot @param {string} text */
    send(type, slot, text) {
      remember(`entered.${room.id}`, { ...own, [nameOf(slot)]: text });
      room.send({ type, slot: slotOf(slot), text });
      remember(`outbox.${room.id}`, room.pending);
    },
    /** A slot as it will be once the outbox is empty. @param {Slot} slot @returns {Known} */
    known(slot) {
      const queued = room.pending.findLast(({ command }) => nameOf(command.slot) === nameOf(slot))?.command;
      if (queued)
        return { ...slot, status: queued.type === "enter" ? "pending" : "queued", text: queued.text, score: null };
      const text = slot.result ? written(slot.result) : (slot.as_entered && own[nameOf(slot)]) || "";
      return { ...slot, status: slot.queried ? "queried" : slot.status, text, score: slot.result?.score_ns ?? null };
    },
  };
}

const OPEN = ["missing", "pending", "queried"];

/** @param {import("./types.js").Props} props */
export function Scorer({ event }) {
  const { view, room } = event;
  const { send, known } = useOutbox(event);
  const sittings = view.sittings.map((sitting) => ({ ...sitting, slots: sitting.slots.map(known) }));
  const isOpen = (/** @type {(typeof sittings)[0]} */ one) => one.slots.some((slot) => OPEN.includes(slot.status));
  const due = sittings.findIndex(
    (one) => one.round >= view.round && (isOpen(one) || (one.absent.length && one.round === view.round)),
  );
  // The page stays on a round in which it was used, to say where everybody goes, until somebody turns it.
  const [held, hold] = useState(/** @type {number | null} */ (null));
  const [board, setBoard] = useState(0);
  const [editing, setEditing] = useState(false);
  const at = Math.min(held ?? (due < 0 ? Infinity : due), sittings.length - 1);
  const sitting = sittings[at];
  const slot = sitting.slots.find((one) => one.board === board && OPEN.includes(one.status) && !view.published);
  const behind = sittings.findIndex((one, index) => index < at && isOpen(one));
  // The next pair to sit here may have yet to play these boards, and the phone may stay on the table.
  const told = isOpen(sitting) && sitting.round >= view.round;
  const title = t("tournament.table", { table: view.table });
  /** @param {number} index */
  const turn = (index) => (hold(index), setBoard(0));
  /** @param {number} number */
  const pick = (number) => (hold(at), setBoard(number), setEditing(false));

  return html`<${Frame} title=${title} look="event narrow stack scorer">
    ${!room.online && html`<p class="callout warning" role="status">${t(room.pending.length ? "event.scorer.kept" : "event.scorer.offline")}</p>`}
    <${Problem} message=${room.refusal} />
    ${
      slot
        ? html`<div class="inline">
            <${IconButton} name="back" label=${t("event.back")} onClick=${() => setBoard(0)} />
            <h1 class="grow">${t("tournament.board", { board })}</h1>
            <span class="muted">${t("event.meeting", slot)}</span>
          </div>
          ${
            slot.status === "missing" || editing
              ? html`<${Pad} key=${nameOf(slot)} start=${slot.text ? unwritten(slot.text) : null} action=${t("event.scorer.enter")}
                  onDone=${(/** @type {string} */ text) => (send("enter", slot, text), setEditing(false))} />`
              : html`<${Confirming} slot=${slot} onChange=${() => setEditing(true)} onConfirm=${() => send("confirm", slot, slot.text)} />`
          }`
        : html`<header class="event-heading"><h1>${title}</h1><${Clock} view=${view} /></header>
          <section class="panel stack">
            <div class="inline stepper">
              <${IconButton} name="back" label=${t("event.earlier")} disabled=${at === 0} onClick=${() => turn(at - 1)} />
              <h2 class="grow">${t("tournament.round", sitting)}</h2>
              <${IconButton} name="forward" label=${t("event.later")} disabled=${at === sittings.length - 1} onClick=${() => turn(at + 1)} />
            </div>
            <${Players} sitting=${sitting} />
            ${sitting.slots.map((one) => html`<${BoardButton} slot=${one} shut=${view.published} told=${told} onClick=${() => pick(one.board)} />`)}
            ${!isOpen(sitting) && html`<${Onward} sitting=${sitting} />`}
            ${!isOpen(sitting) && at < sittings.length - 1 && html`<button class="primary" onClick=${() => turn(at + 1)}>${t("event.next_round")}</button>`}
          </section>
          ${behind >= 0 && html`<button onClick=${() => turn(behind)}>${t("event.scorer.behind", sittings[behind])}</button>`}
          <a class="button quiet" href="/event/${event.id}/results"><${Icon} name="trophy" />${t("tournament.ranking")}</a>`
    }
  <//>`;
}

/** @param {{ sitting: import("./types.js").Sitting }} props */
const Players = ({ sitting }) =>
  html`<dl class="meeting">
    ${[sitting.ns, sitting.ew].map(
      (pair, at) =>
        html`<dt>${field(["NS", "EW"][at], "initials")}</dt>
          <dd>${sitting.absent.includes(pair) ? t("event.nobody") : html`<b>${pair}</b> ${sitting.names?.[at].filter(Boolean).join(" – ")}`}</dd>`,
    )}
  </dl>`;

/** @param {{ sitting: import("./types.js").Sitting }} props */
const Onward = ({ sitting }) =>
  html`<div class="callout">
    <b>${t(sitting.absent.length ? "event.scorer.sit_out" : "event.scorer.round_over")}</b>
    ${sitting.next?.map((where, at) => {
      const fields = { ...where?.fields, pair: [sitting.ns, sitting.ew][at] };
      const stays = where?.fields?.table === sitting.table;
      return (
        where &&
        html`<div>${t(where.code.endsWith("sits_out") ? "event.scorer.rests" : stays ? "event.scorer.stays" : "event.scorer.goes", fields)}</div>`
      );
    })}
  </div>`;

/** @param {{ text: string }} props */
function Spelled({ text }) {
  const { contract, declarer, tricks } = unwritten(text);
  if (!contract || tricks === null) return t("tournament.passed_out");
  return html`<${CallText} call=${contract} /> ${field(declarer, "seat")} ${overtricks(contract, tricks)}`;
}

/** @param {{ slot: Known, shut: boolean, told: boolean, onClick: () => void }} props */
const BoardButton = ({ slot, shut, told, onClick }) =>
  html`<button class=${classes("board-button", slot.status)} disabled=${shut || !OPEN.includes(slot.status)} onClick=${onClick}>
    <b>${t("tournament.board", slot)}</b>
    <span class="grow">${told && slot.text && !["missing", "adjusted"].includes(slot.status) && html`<${Spelled} text=${slot.text} />`}</span>
    <small>${t(`event.status.${slot.status === "missing" ? "to_enter" : slot.status}`)}</small>
  </button>`;

/** @param {{ slot: Known, onChange: () => void, onConfirm: () => void }} props */
function Confirming({ slot, onChange, onConfirm }) {
  const { lead, tricks } = unwritten(slot.text);
  const queried = slot.status === "queried";
  return html`<section class="panel stack confirming">
    <p class=${classes("callout", queried && "warning")} role="status">${t(queried ? "event.scorer.queried" : "event.scorer.pass_to_east")}</p>
    ${
      slot.text &&
      html`<p class="large"><${Spelled} text=${slot.text} /></p>
        <p>
          ${tricks !== null && t("event.scorer.tricks", { count: tricks })}
          ${lead && coloured(` · ${say({ code: "event.scorer.lead", fields: { card: lead } })}`)}
          ${slot.score !== null && html` · <b>${field("NS", "initials")} ${signed(slot.score)}</b>`}
        </p>`
    }
    <div class="inline">
      <button class=${classes("grow", queried && "primary")} onClick=${onChange}>${t("event.scorer.change")}</button>
      ${slot.text && html`<button class=${classes("grow", !queried && "primary")} onClick=${onConfirm}>${t(queried ? "event.scorer.stands" : "event.scorer.confirm")}</button>`}
    </div>
  </section>`;
}
