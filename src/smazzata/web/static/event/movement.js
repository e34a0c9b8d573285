// Choosing the movement, or changing it on the way; and what is printed from it.
import { useState } from "preact/hooks";
import { post, refusedTo } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { Dialog, Problem, Switch } from "../ui/controls.js";
import { Invite } from "../ui/invite.js";
import { Count, Select, entryKind, linkTo, useAnswer } from "./parts.js";

/** @typedef {import("./types.js").Props} Props @typedef {import("./types.js").Plan} Plan @typedef {import("./types.js").Message} Message */

const KINDS = ["howell", "mitchell", "share-and-relay", "hesitation", "web", "barometer"];

/** @param {Props} props */
export function Movement({ event }) {
  const { view, room } = event;
  const { plan, unplaced } = view.director;
  const [choosing, choose] = useState(false);
  const start = () => {
    room.send({ type: "start_round", round: 1 });
    location.hash = "room";
  };
  return html`<section class="panel stack">
    <h2>${t("event.movement.title")}</h2>
    <p class=${plan ? "" : "muted"}>${plan ? say(plan.description) : t("event.movement.none")}</p>
    ${unplaced.length > 0 && html`<p class="callout warning">${t("event.movement.unplaced", { pairs: unplaced })}</p>`}
    <div class="actions">
      ${plan && !view.round && html`<button class="primary" onClick=${start}>${t("event.start")}</button>`}
      <button class=${plan && !unplaced.length ? "" : "primary"} onClick=${() => choose(true)}>${t(plan ? "event.movement.change" : "event.movement.choose")}</button>
    </div>
    ${choosing && html`<${Choosing} event=${event} onClose=${() => choose(false)} />`}
  </section>`;
}

/** @param {Props & { onClose: () => void }} props */
function Choosing({ event, onClose }) {
  const { view, id, token } = event;
  const current = view.director.plan;
  const underWay = view.director.has_results || view.round > 1;
  const teams = view.method === "teams";
  const least = Math.max(Object.keys(view.entries).length, teams ? 2 : 3);
  const [room, setRoom] = useState({ count: least, minutes: 210 });
  // Under way, the same kind with the same boards is what disturbs least.
  const kept =
    underWay && current
      ? {
          kind: current.kind,
          rounds: current.rounds,
          boards: current.boards,
          switches: current.switches,
          sections: current.sections,
        }
      : null;
  const [picked, pick] = useState(/** @type {Omit<Plan, "entries"> | null} */ (kept));
  const [oneWinner, setOneWinner] = useState(false);
  const [refusal, setRefusal] = useState(/** @type {Message | null} */ (null));
  const offered = useAnswer(event, room.count && room.minutes ? "plans" : null, room);
  /** @type {{ plan: Plan, description: Message }[]} */
  const plans = offered.last ?? [];
  const chosen = picked ?? plans[0]?.plan;
  const plan = chosen && { ...chosen, entries: room.count };
  const proposal = { plan, one_winner: oneWinner };
  const { data: preview, problem } = useAnswer(
    event,
    plan && !Object.values(plan).some(Number.isNaN) ? "preview" : null,
    proposal,
  );
  const apply = () =>
    post(`/api/events/${id}/preview`, { token, ...proposal, apply: true }).then(onClose, refusedTo(setRefusal));
  /** @param {"count" | "minutes"} name */
  const resize = (name) => (/** @type {number} */ value) => (setRoom({ ...room, [name]: value }), pick(kept));
  /** @param {"rounds" | "boards" | "sections" | "switches"} name */
  const count = (name, min = 1) =>
    html`<${Count} label=${t(`event.count.${name}`)} min=${min} value=${plan[name]} onChange=${(/** @type {number} */ value) => pick({ ...plan, [name]: value })} />`;
  const isChosen = (/** @type {Plan} */ one) =>
    ["kind", "rounds", "boards", "sections"].every((name) => Object(one)[name] === Object(plan)[name]);

  return html`<${Dialog} title=${t("event.movement.title")} onClose=${onClose}>
    <div class="inline">
      <${Count} label=${t(`event.count.${entryKind(view)}s`)} min=${least} max=${1000} value=${room.count} onChange=${resize("count")} />
      <${Count} label=${t("event.count.minutes")} max=${1440} value=${room.minutes} onChange=${resize("minutes")} />
    </div>
    <p class="muted">${t(underWay ? "event.movement.under_way" : "event.movement.expected")}</p>
    <div class="plans">
      ${plans.slice(0, 5).map((one) => html`<button aria-pressed=${isChosen(one.plan)} onClick=${() => pick(one.plan)}>${say(one.description)}</button>`)}
    </div>
    ${
      plan &&
      html`${!teams && plan.kind !== "howell" && html`<${Switch} label=${t("event.movement.one_winner")} hint=${t("event.movement.arrow_switch")} value=${oneWinner} onChange=${setOneWinner} />`}
        <details>
          <summary>${t("event.movement.own")}</summary>
          <div class="stack">
            ${
              !teams &&
              html`<${Select} label=${t("event.movement.title")} value=${plan.kind} options=${KINDS.map((kind) => [kind, t(`tournament.kind.${kind}`)])}
              onChange=${(/** @type {string} */ kind) => pick({ ...plan, kind })} />`
            }
            <div class="inline">${count("rounds")}${count("boards")}</div>
            ${!teams && html`<div class="inline">${count("sections")}${!oneWinner && count("switches", 0)}</div>`}
          </div>
        </details>`
    }
    ${preview && html`<div class="callout"><b>${say(preview.act.what.fields.plan)}</b>${preview.notes.map((/** @type {Message} */ note) => html`<div>${say(note)}</div>`)}</div>`}
    ${preview?.warnings.map((/** @type {Message} */ warning) => html`<p class="callout warning">${say(warning)}</p>`)}
    <${Problem} message=${refusal ?? problem ?? offered.problem} />
    <button class="primary" disabled=${!preview} onClick=${apply}>${t("event.movement.use")}</button>
  <//>`;
}

/** @param {Props} props */
export function Printing({ event }) {
  const [linking, link] = useState(false);
  if (!event.view.director.plan) return null;
  return html`<section class="panel stack">
    <h2>${t("event.print.title")}</h2>
    ${!event.room.link && html`<p class="callout warning">${t("ui.invite.this_computer")}</p>`}
    <div class="actions">
      ${["tables", "pairs", "movement", "travellers"].map(
        (what) =>
          html`<a class="button" target="_blank" href=${linkTo(event, `print/${what}`)}>${t(`event.print.${what}`)}</a>`,
      )}
      <button onClick=${() => link(true)}>${t("event.links.title")}</button>
    </div>
    ${linking && html`<${Links} event=${event} onClose=${() => link(false)} />`}
  </section>`;
}

/** One link at a time, to be scanned from the director's screen. @param {Props & { onClose: () => void }} props */
function Links({ event, onClose }) {
  const { last } = useAnswer(event, "links");
  const [key, setKey] = useState("results");
  const options = [
    ["results", t("event.links.public")],
    ...Object.entries(last?.tables ?? {}).map(([table, key]) => [key, t("tournament.table", { table })]),
    ...Object.entries(last?.pairs ?? {}).map(([id, key]) => [key, t("event.pair", { id })]),
    [event.token, t("event.links.director")],
  ];
  return html`<${Dialog} title=${t("event.links.title")} onClose=${onClose}>
    <${Select} label=${t("event.links.for")} value=${key} options=${options} onChange=${setKey} />
    ${key === event.token && html`<p class="callout warning">${t("event.links.secret")}</p>`}
    <${Invite} key=${key} site=${event.room.link} path="/event/${event.id}/${key}" />
  <//>`;
}
