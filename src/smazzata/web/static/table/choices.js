// Choices that are made when a table is opened, and can be changed at it.
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Choice } from "../ui/controls.js";

const SYSTEMS = ["two-over-one", "sayc", "quinta-nobile"];
const PACES = { slow: 1.2, normal: 0.6, quick: 0.25, instant: 0 };

/** @param {object} props */
export const SystemChoice = (props) =>
  html`<${Choice}
    label=${t("table.setup.system")}
    options=${SYSTEMS.map((system) => [system, t(`bidding.system.${system}`)])}
    ...${props}
  />`;

/** @param {object} props */
export const LevelChoice = (props) =>
  html`<${Choice}
    label=${t("table.setup.level.label")}
    options=${["quick", "club", "expert"].map((level) => [level, t(`table.setup.level.${level}`)])}
    ...${props}
  />`;

/** @param {object} props */
export const PaceChoice = (props) =>
  html`<${Choice}
    label=${t("table.setup.pace.label")}
    options=${Object.entries(PACES).map(([name, seconds]) => [seconds, t(`table.setup.pace.${name}`)])}
    ...${props}
  />`;
