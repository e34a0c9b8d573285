// Small things that all of an event's pages use.
import { useEffect, useState } from "preact/hooks";
import { signed } from "../lib/bridge.js";
import { useFetched } from "../lib/fetched.js";
import { html, valueOf } from "../lib/html.js";
import { prefs } from "../lib/prefs.js";
import { field, t } from "../lib/words.js";
import { Field } from "../ui/controls.js";
import { coloured, said } from "../ui/text.js";

/** @typedef {import("./types.js").Event} Event @typedef {import("./types.js").View} View */

/** The server's answer, asked for again whenever the event changes. @param {Event} event @param {string | null} about */
export const useAnswer = ({ id, token, view }, about, question = {}) =>
  /** @type {ReturnType<typeof useFetched<any>>} */ (
    useFetched(about && `/api/events/${id}/${about}`, { token, revision: view.revision, ...question })
  );

/** @param {Event} event @param {string} path */
export const linkTo = ({ id, token }, path) => `/event/${id}/${path}?key=${token}&lang=${prefs.language}`;

/** The parts of the address after its #, so that the back button and a reload work. */
export function usePlace() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = () => setHash(location.hash);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return hash.slice(1).split("/");
}

/** @param {number | null} number @param {number} least The fewest decimals to show. */
export const figure = (number, least = 2) =>
  number === null
    ? ""
    : number
        .toLocaleString(prefs.language, { minimumFractionDigits: least, maximumFractionDigits: 2 })
        .replace("-", "−");

/** A result as a percentage, or else in IMPs. @param {number | null} percent @param {number | null} points */
export const merit = (percent, points) =>
  percent === null ? `${(points ?? 0) > 0 ? "+" : ""}${figure(points, 0)}` : `${Math.round(percent)}%`;

/** @param {View} view */
export const entryKind = (view) => (view.method === "teams" ? "team" : "pair");

/** @param {View} view @param {string} pair */
export function namesOf(view, pair) {
  const names = view.entries[parseInt(pair)]?.names.filter(Boolean) ?? [];
  if (view.online && !names.length) return t("event.robots");
  const withRobot = view.online && view.method !== "teams" && names.length < 2;
  return [...names, ...(withRobot ? [t("table.robot")] : [])].join(" – ");
}

/** @param {number[]} boards */
export const span = (boards) => (boards.length > 1 ? `${boards[0]}–${boards.at(-1)}` : String(boards[0]));

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** @param {{ board: number, ns: string, ew: string }} slot */
export const slotOf = ({ board, ns, ew }) => ({ board, ns, ew });

/** @param {{ line: import("./types.js").Line }} props */
export const LineText = ({ line }) =>
  html`<span class="line-text">
    ${line.played && said(line.played)}
    ${line.lead && html`<small> ${coloured(field(line.lead, "card"))}</small>`}
    ${" "}<b>${line.awarded ? said(line.awarded) : signed(line.score_ns ?? 0)}</b>
    ${line.version > 0 && html`<small> ${t("tournament.version", { version: line.version + 1 })}</small>`}
  </span>`;

/** @param {{ label: string, tabs: [string, unknown][], current: string }} props */
export const Tabs = ({ label, tabs, current }) =>
  html`<nav class="event-tabs no-print" aria-label=${label}>
    ${tabs.map(([name, text]) => html`<a href="#${name}" aria-current=${name === current ? "page" : undefined}>${text}</a>`)}
  </nav>`;

/** @param {{ label: string, value: number, onChange: (value: number) => void, min?: number, max?: number }} props */
export const Count = ({ onChange, value, min = 1, max = 128, ...rest }) =>
  html`<${Field} type="number" inputmode="numeric" required min=${min} max=${max} value=${Number.isNaN(value) ? "" : value}
    onChange=${(/** @type {string} */ text) => onChange(parseInt(text))} ...${rest} />`;

/** One of many. @template T @param {{ label: string, value: T, options: [T, string][], onChange: (value: T) => void }} props */
export const Select = ({ label, value, options, onChange }) =>
  html`<label class="field">
    <span>${label}</span>
    <select onChange=${(/** @type {globalThis.Event} */ change) => onChange(options[Number(valueOf(change))][0])}>
      ${options.map(([option, text], at) => html`<option value=${at} selected=${option === value}>${text}</option>`)}
    </select>
  </label>`;
