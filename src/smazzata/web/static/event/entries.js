// Registering pairs and teams: before the start, late, or leaving early.
import { useRef, useState } from "preact/hooks";
import { html, submitting } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { Dialog, Field, Switch } from "../ui/controls.js";
import { Count, entryKind, namesOf } from "./parts.js";

/** @typedef {import("./types.js").Repairing} Repairing @typedef {import("./types.js").Entry} Entry */

const FOR_GOOD = 128;

/** @param {{ teams: boolean, entry: Entry, onChange: (entry: Entry) => void }} props */
function Names({ teams, entry, onChange }) {
  const labels = teams ? [t("event.entries.team_name")] : [];
  labels.push(...[1, 2, 3, 4].slice(0, teams ? 4 : 2).map((number) => t("event.entries.player", { number })));
  /** @param {number} at @param {string} name */
  const rename = (at, name) =>
    onChange({ ...entry, names: labels.map((_, each) => (each === at ? name : (entry.names[each] ?? ""))) });
  return html`<div class="name-fields">
      ${labels.map(
        (label, at) =>
          html`<${Field} label=${label} maxlength="60" autocomplete="off" value=${entry.names[at] ?? ""} onChange=${(/** @type {string} */ name) => rename(at, name)} />`,
      )}
    </div>
    ${!teams && html`<${Switch} label=${t("event.entries.stationary")} value=${entry.stationary} onChange=${(/** @type {boolean} */ stationary) => onChange({ ...entry, stationary })} />`}`;
}

/** @param {Entry} entry */
const registering = (entry) => ({ type: "register", ...entry, names: entry.names.map((name) => name.trim()) });

/** @param {Repairing} props */
export function Entries({ event, propose }) {
  const { view, room } = event;
  const blank = { names: [], stationary: false, first: 0, last: FOR_GOOD };
  const [entry, setEntry] = useState(/** @type {Entry} */ (blank));
  const [amending, amend] = useState("");
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const kind = entryKind(view);
  const entries = Object.entries(view.entries);
  const late = view.round > 0;
  const first = entry.first === 0 ? Math.max(view.round, 1) : entry.first;
  const add = () => {
    (late ? propose : room.send)(registering({ ...entry, first }));
    setEntry(blank);
    form.current?.querySelector("input")?.focus();
  };
  return html`<section class="panel stack">
    <h2>${t(`event.entries.${kind}s`, { count: entries.length })}</h2>
    <form class="stack" ref=${form} onSubmit=${submitting(add)}>
      <${Names} teams=${kind === "team"} entry=${entry} onChange=${setEntry} />
      ${late && html`<${Count} label=${t("event.entries.first")} value=${first} max=${view.rounds} onChange=${(/** @type {number} */ first) => setEntry({ ...entry, first })} />`}
      <button class=${view.director.plan ? "" : "primary"}>${t(view.director.phantom ? "event.entries.fill_phantom" : `event.entries.add_${kind}`)}</button>
    </form>
    <ul class="entry-list">
      ${entries.map(([id, { stationary, first, last }]) => {
        const [table, side] = view.director.starts[id] ?? [];
        const notes = [
          table && `${t("tournament.table", { table })} ${field(side, "initials")}`,
          stationary && t("event.entries.is_stationary"),
          first > 1 && t("event.entries.from", { round: first }),
          last < FOR_GOOD && t("event.entries.until", { round: last }),
          view.director.unplaced.includes(id) && t("event.entries.unplaced"),
        ];
        return html`<li>
          <button class="quiet" onClick=${() => amend(id)}>
            <b>${id}</b><bdi class="grow">${namesOf(view, id) || t("event.entries.unnamed")}</bdi><small>${notes.filter(Boolean).join(" · ")}</small>
          </button>
        </li>`;
      })}
    </ul>
    ${view.entries[amending] && html`<${Amending} event=${event} propose=${propose} id=${amending} onClose=${() => amend("")} />`}
  </section>`;
}

/** @param {Repairing & { id: string, onClose: () => void }} props */
function Amending({ event: { view, room }, propose, id, onClose }) {
  const before = view.entries[id];
  const [entry, setEntry] = useState(before);
  const save = () => {
    const sameRounds = entry.first === before.first && entry.last === before.last;
    (sameRounds ? room.send : propose)({ ...registering(entry), entry: id });
    onClose();
  };
  return html`<${Dialog} title=${t(`event.${entryKind(view)}`, { id })} onClose=${onClose}>
    <form class="stack" onSubmit=${submitting(save)}>
      <${Names} teams=${view.method === "teams"} entry=${entry} onChange=${setEntry} />
      ${
        view.rounds > 0 &&
        html`<div class="inline">
          <${Count} label=${t("event.entries.first")} value=${entry.first} max=${view.rounds} onChange=${(/** @type {number} */ first) => setEntry({ ...entry, first })} />
          <${Count} label=${t("event.entries.last")} value=${Math.min(entry.last, view.rounds)} min=${0} max=${view.rounds}
            onChange=${(/** @type {number} */ last) => setEntry({ ...entry, last: last === view.rounds ? FOR_GOOD : last })} />
        </div>
        <p class="muted">${t("event.entries.absence")}</p>`
      }
      <button class="primary">${t("ui.save")}</button>
      ${!view.director.has_results && html`<button type="button" onClick=${() => (propose({ type: "remove", entry: id }), onClose())}>${t("event.entries.remove")}</button>`}
    </form>
  <//>`;
}
