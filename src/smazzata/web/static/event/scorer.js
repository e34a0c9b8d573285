// The phone on a table: North enters each result, and East confirms it.
import { useEffect, useMemo, useState } from "preact/hooks";
import { signed } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { field, say, t } from "../lib/words.js";
import { Problem } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { Icon, IconButton } from "../ui/icons.js";
import { CallText, coloured } from "../ui/text.js";
import { Clock } from "./clock.js";
import { Pad, overtricks, unwritten } from "./pad.js";
import { slotOf, useAnswer } from "./parts.js";

/**
 * @typedef {{ board: number, ns: string, ew: string, status: string, text: string }} Known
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
  const own = useOwnResults(room.id);
  return {
    forget: own.forget,
    /** @param {string} type @param {Known} slot @param {string} text */
    send(type, slot, text) {
      own.keep(nameOf(slot), text);
      room.send({ type, slot: slotOf(slot), text });
      remember(`outbox.${room.id}`, room.pending);
    },
    /** A round's boards as they will be once the outbox is empty. @param {import("./types.js").Sitting} sitting @returns {Known[]} */
    known: ({ boards, ns, ew, statuses }) =>
      statuses.map((status, at) => {
        const slot = { board: boards[at], ns, ew };
        const queued = room.pending.findLast(({ command }) => nameOf(command.slot) === nameOf(slot))?.command;
        const text = own.texts[nameOf(slot)] ?? "";
        return { ...slot, text, status: !queued ? status : queued.type === "enter" ? "pending" : "queued" };
      }),
  };
}

const SHOWN_MS = 120_000;

/**
 * The server tells a table's link no result. The phone remembers its own, and only briefly: it may stay on the table,
 * and the next pair may have yet to play these boards.
 * @param {string} id
 */
function useOwnResults(id) {
  const nothing = { texts: /** @type {Record<string, string>} */ ({}), until: 0 };
  const [own, setOwn] = useState(() => recall(`entered.${id}`, nothing));
  const set = (/** @type {typeof nothing} */ kept) => (remember(`entered.${id}`, kept), setOwn(kept));
  const texts = own.until > Date.now() ? own.texts : {};
  useEffect(() => {
    const timer = own.until ? setTimeout(() => set(nothing), own.until - Date.now()) : undefined;
    return () => clearTimeout(timer);
  }, [own]);
  return {
    texts,
    forget: () => set(nothing),
    /** @param {string} name @param {string} text */
    keep: (name, text) => set({ texts: { ...texts, [name]: text }, until: Date.now() + SHOWN_MS }),
  };
}

const OPEN = ["missing", "pending", "queried"];

/** @param {import("./types.js").Props} props */
export function Scorer({ event }) {
  const { view, room } = event;
  const { send, known, forget } = useOutbox(event);
  const sittings = view.sittings.map((sitting) => ({ ...sitting, slots: known(sitting) }));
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
  const told = isOpen(sitting) && sitting.round >= view.round;
  const title = t("tournament.table", { table: view.table });
  /** @param {number} index */
  const turn = (index) => (hold(index), setBoard(0), forget());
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
            slot.status === "missing" || !slot.text || editing
              ? html`${slot.status !== "missing" && !slot.text && html`<p class="callout warning">${t(slot.status === "queried" ? "event.scorer.queried" : "event.scorer.again")}</p>`}
                <${Pad} key=${nameOf(slot)} start=${slot.text && slot.status !== "missing" ? unwritten(slot.text) : null} action=${t("event.scorer.enter")}
                  onDone=${(/** @type {string} */ text) => (send("enter", slot, text), setEditing(false))} />`
              : html`<${Confirming} event=${event} slot=${slot} onChange=${() => setEditing(true)} onConfirm=${() => send("confirm", slot, slot.text)} />`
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
    <span class="grow">${told && slot.text && ["pending", "queried", "queued", "entered"].includes(slot.status) && html`<${Spelled} text=${slot.text} />`}</span>
    <small>${t(`event.status.${slot.status === "missing" ? "to_enter" : slot.status}`)}</small>
  </button>`;

/** @param {import("./types.js").Props & { slot: Known, onChange: () => void, onConfirm: () => void }} props */
function Confirming({ event, slot, onChange, onConfirm }) {
  const { lead, tricks } = unwritten(slot.text);
  const { data: scored } = useAnswer(event, "score", { board: slot.board, text: slot.text });
  const queried = slot.status === "queried";
  return html`<section class="panel stack confirming">
    <p class=${classes("callout", queried && "warning")} role="status">${t(queried ? "event.scorer.queried" : "event.scorer.pass_to_east")}</p>
    <p class="large"><${Spelled} text=${slot.text} /></p>
    <p>
      ${tricks !== null && t("event.scorer.tricks", { count: tricks })}
      ${lead && coloured(` · ${say({ code: "event.scorer.lead", fields: { card: lead } })}`)}
      ${scored && html` · <b>${field("NS", "initials")} ${signed(scored.score_ns)}</b>`}
    </p>
    <div class="inline">
      <button class=${classes("grow", queried && "primary")} onClick=${onChange}>${t("event.scorer.change")}</button>
      <button class=${classes("grow", !queried && "primary")} onClick=${onConfirm}>${t(queried ? "event.scorer.stands" : "event.scorer.confirm")}</button>
    </div>
  </section>`;
}
