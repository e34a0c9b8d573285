// The end of the evening: penalties, the regulations, publishing and the files.
import { useState } from "preact/hooks";
import { html, submitting } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Field } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { Select, entryKind, figure, namesOf } from "./parts.js";
import { Downloads } from "./results.js";

/** @typedef {import("./types.js").Repairing} Repairing */

const BOTH = { averages: ["law", "flat"], factor: ["list", "event", "none"] };
/** @type {Record<string, Record<string, unknown[]>>} */
const SETTINGS = {
  matchpoints: { neuberg: ["all", "totals", "averages", "none"], small_groups: ["england", "neuberg"], ...BOTH },
  butler: {
    datum_drops: [null, 0, 1, 2, 3, 4],
    datum_rounding: ["nearest", "half-to-zero", "to-zero", "none"],
    ...BOTH,
  },
  "cross-imps": { divisor: ["comparisons", "results", "none"], ...BOTH },
};

/** @param {Repairing} props */
export function Publishing({ event, propose }) {
  const { view, room, id } = event;
  const { missing, attention, sees_all: seesAll } = view.director;
  const publish = () =>
    (view.published || !missing || confirm(t("event.publish.confirm", { count: missing }))) &&
    room.send({ type: "publish", published: !view.published });
  return html`<div class="columns no-print">
    <section class="panel stack">
      <h2>${t("event.publish.title")}</h2>
      <p class="muted">${t(view.published ? "event.publish.done" : "event.publish.about")}</p>
      ${!view.published && (missing > 0 || attention.length > 0) && html`<p class="callout warning">${t("event.publish.pending", { missing, doubtful: attention.filter((slot) => slot.why !== "missing").length })}</p>`}
      <div class="actions">
        <button class=${view.published ? "" : "primary"} onClick=${publish}>${t(view.published ? "event.publish.reopen" : "event.publish.publish")}</button>
        <a class="button" target="_blank" href="/event/${id}/projector">${t("event.projector")}</a>
        ${!seesAll && html`<button onClick=${() => room.send({ type: "look", deal: true })}><${Icon} name="eye" />${t("event.look.all")}</button>`}
      </div>
      ${seesAll && view.ranking.length > 0 && html`<${Downloads} event=${event} />`}
    </section>
    <section class="panel">
      <details><summary>${t("event.penalty.title")}</summary><${Penalties} event=${event} propose=${propose} /></details>
      ${view.method !== "teams" && html`<details><summary>${t("event.scoring")}</summary><${Regulations} event=${event} propose=${propose} /></details>`}
    </section>
  </div>`;
}

/** @param {Repairing} props */
function Penalties({ event: { view }, propose }) {
  const [penalty, setPenalty] = useState({
    entry: "1",
    amount: { matchpoints: "25", imps: "3" }[view.unit] ?? "0.5",
    note: "",
  });
  /** @param {keyof typeof penalty} name */
  const bind = (name) => ({
    value: penalty[name],
    onChange: (/** @type {string} */ value) => setPenalty({ ...penalty, [name]: value }),
  });
  return html`<form class="stack" onSubmit=${submitting(() => propose({ type: "penalise", ...penalty }))}>
    ${Object.entries(view.director.penalties).map(([id, amount]) => html`<p><b>${id}</b> ${namesOf(view, id)}: ${figure(-amount, 0)}</p>`)}
    <${Select} label=${t(`tournament.column.${entryKind(view)}`)} options=${Object.keys(view.entries).map((id) => [id, `${id} ${namesOf(view, id)}`])} ...${bind("entry")} />
    <${Field} label=${t(`event.penalty.${view.unit}`)} type="number" step="0.01" required ...${bind("amount")} />
    <${Field} label=${t("event.penalty.reason")} maxlength="500" ...${bind("note")} />
    <button>${t("event.preview.show")}</button>
  </form>`;
}

/** @param {Repairing} props */
function Regulations({ event: { view }, propose }) {
  const [settings, setSettings] = useState(view.director.settings);
  /** @param {string} name @param {string} label @param {unknown[]} values @param {(value: unknown) => string} text */
  const select = (name, label, values, text) =>
    html`<${Select} label=${label} value=${settings[name]} options=${values.map((value) => [value, text(value)])}
      onChange=${(/** @type {unknown} */ value) => setSettings({ ...settings, [name]: value })} />`;
  return html`<form class="stack" onSubmit=${submitting(() => propose({ type: "regulate", settings }))}>
    ${select("method", t("event.scoring"), Object.keys(SETTINGS), (name) => t(`tournament.method.${name}`))}
    ${select("winners", t("event.winners.label"), [1, 2], (count) => t(`event.winners.${count}`))}
    ${Object.entries(SETTINGS[settings.method]).map(([name, values]) =>
      select(name, t(`tournament.setting.${name}.label`), values, (value) =>
        typeof value === "number" ? String(value) : t(`tournament.setting.${name}.${value ?? "usual"}`),
      ),
    )}
    <button>${t("event.preview.show")}</button>
  </form>`;
}
