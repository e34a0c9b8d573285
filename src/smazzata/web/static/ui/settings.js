import { html } from "../lib/html.js";
import { prefs, setPrefs } from "../lib/prefs.js";
import { t } from "../lib/words.js";
import { Choice, Switch } from "./controls.js";

const SWITCHES = /** @type {const} */ ([
  "fourColours",
  "largeCards",
  "highContrast",
  "fullBox",
  "confirmCalls",
  "confirmCards",
  "shortcuts",
]);

/** @param {"language" | "theme" | "notation"} name @param {string[]} values */
const choice = (name, values) =>
  html`<${Choice}
    label=${t(`ui.settings.${name}.label`)}
    value=${prefs[name]}
    options=${values.map((value) => [value, t(`ui.settings.${name}.${value}`)])}
    onChange=${(/** @type {string} */ value) => setPrefs({ [name]: value })}
  />`;

export const Settings = () =>
  html`${choice("language", ["en", "it"])} ${choice("theme", ["auto", "light", "dark"])}
    <div>
      ${SWITCHES.map(
        (name) =>
          html`<${Switch}
            label=${t(`ui.settings.${name}`)}
            value=${prefs[name]}
            onChange=${(/** @type {boolean} */ value) => setPrefs({ [name]: value })}
          />`,
      )}
    </div>
    ${choice("notation", ["en", "it"])}`;
