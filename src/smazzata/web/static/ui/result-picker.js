// A contract and its tricks, by taps.
import { STRAINS } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { Choice } from "./controls.js";
import { coloured } from "./text.js";

/** @typedef {{ contract: string, tricks: number }} Picked */

/** @param {{ value: Picked, onChange: (value: Picked) => void }} props */
export function ResultPicker({ value, onChange }) {
  const [, level, strain, doubling] = value.contract.match(/^(\d)(NT|.)(X*)$/) ?? [];
  /** @param {string} name @param {string} chosen @param {[string, unknown][]} options @param {(part: string) => string} spell */
  const part = (name, chosen, options, spell) =>
    html`<${Choice}
      label=${t(`ui.picker.${name}`)}
      value=${chosen}
      options=${options}
      onChange=${(/** @type {string} */ picked) => onChange({ ...value, contract: spell(picked) })}
    />`;
  return html`<div class="stack result-picker">
    ${part(
      "level",
      level,
      [..."1234567"].map((at) => [at, at]),
      (picked) => picked + strain + doubling,
    )}
    ${part(
      "strain",
      strain,
      STRAINS.map((at) => [at, coloured(field(at, "symbol"))]),
      (picked) => level + picked + doubling,
    )}
    ${part(
      "doubling",
      doubling,
      [
        ["", t("ui.picker.undoubled")],
        ["X", "X"],
        ["XX", "XX"],
      ],
      (picked) => level + strain + picked,
    )}
    <${Choice}
      label=${t("ui.picker.tricks")}
      value=${value.tricks}
      options=${Array.from({ length: 14 }, (_, tricks) => [tricks, tricks])}
      onChange=${(/** @type {number} */ tricks) => onChange({ ...value, tricks })}
    />
  </div>`;
}
