// An adjusted score (Law 12C): one result, several with weights, or an average; the same for both sides, or split.
import { useState } from "preact/hooks";
import { SEATS } from "../lib/bridge.js";
import { html, submitting } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { Choice, Field, Switch } from "../ui/controls.js";
import { ResultPicker } from "../ui/result-picker.js";

/** @typedef {{ contract: string, declarer: string, tricks: number, weight: number }} Outcome @typedef {Outcome[] | string} Award */

/** @param {{ deal: import("./types.js").Deal, onAdjust: (awards: { ns: Award, ew: Award | null }) => void }} props */
export function Adjusting({ deal, onAdjust }) {
  const contract = deal.contract ?? "3NT";
  const first = { contract, declarer: deal.declarer ?? "N", tricks: Number(contract[0]) + 6, weight: 50 };
  const [ns, setNs] = useState(/** @type {Award} */ ([first]));
  const [ew, setEw] = useState(/** @type {Award | null} */ (null));
  return html`<form class="stack" onSubmit=${submitting(() => onAdjust({ ns, ew }))}>
    <${Switch} label=${t("club.split_score")} value=${ew !== null} onChange=${(/** @type {boolean} */ split) => setEw(split ? ns : null)} />
    <${AwardFields} side="NS" first=${first} award=${ns} onChange=${setNs} />
    ${ew && html`<${AwardFields} side="EW" first=${first} award=${ew} onChange=${setEw} />`}
    <button class="primary">${t("club.award")}</button>
  </form>`;
}

/** @param {{ side: string, first: Outcome, award: Award, onChange: (award: Award) => void }} props */
function AwardFields({ side, first, award, onChange }) {
  const outcomes = typeof award === "string" ? [] : award;
  const kinds = [
    ["", t("club.a_result")],
    ...["plus", "even", "minus"].map((name) => [name, t(`club.average.${name}`)]),
  ];
  /** @param {number} at @param {Partial<Outcome>} changes */
  const change = (at, changes) => onChange(outcomes.with(at, { ...outcomes[at], ...changes }));
  return html`<${Choice}
      label=${t("club.score_of", { side })}
      value=${outcomes.length ? "" : award}
      options=${kinds}
      onChange=${(/** @type {string} */ kind) => onChange(kind || [first])}
    />
    ${outcomes.map(
      (outcome, at) =>
        html`<${ResultPicker} value=${outcome} onChange=${(/** @type {Partial<Outcome>} */ picked) => change(at, picked)} />
          <${Choice}
            label=${t("club.declarer")}
            value=${outcome.declarer}
            options=${SEATS.map((seat) => [seat, field(seat, "seat")])}
            onChange=${(/** @type {string} */ declarer) => change(at, { declarer })}
          />
          ${
            outcomes.length > 1 &&
            html`<${Field} label=${t("club.weight")} type="number" min="1" max="100" required value=${outcome.weight}
              onChange=${(/** @type {string} */ weight) => change(at, { weight: Number(weight) })} />
            <button type="button" onClick=${() => onChange(outcomes.toSpliced(at, 1))}>${t("club.remove_result")}</button>`
          }`,
    )}
    ${outcomes.length > 0 && outcomes.length < 6 && html`<button type="button" onClick=${() => onChange([...outcomes, first])}>${t("club.add_result")}</button>`}`;
}
