// Opening a table.
import { useState } from "preact/hooks";
import { glossed } from "../glossary/terms.js";
import { enter, post } from "../lib/api.js";
import { useAttempt } from "../lib/fetched.js";
import { html, submitting } from "../lib/html.js";
import { ownName } from "../lib/prefs.js";
import { chooseSetup, usualSetup } from "../lib/setup.js";
import { t } from "../lib/words.js";
import { Choice, NameField, Problem, Switch } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { LevelChoice, PaceChoice, SystemChoice } from "../table/choices.js";

export function NewTable() {
  const [, redraw] = useState({});
  const { problem, attempt } = useAttempt();
  const setup = usualSetup();

  /** @param {string} name */
  const bind = (name) => ({
    value: setup[name],
    onChange: (/** @type {unknown} */ value) => {
      chooseSetup(name, value);
      redraw({});
    },
  });
  /** @param {string} name @param {unknown[]} values */
  const choice = (name, values) => {
    const text = (/** @type {unknown} */ value) =>
      typeof value === "number" ? value : t(`table.setup.${name}.${value}`);
    const options = values.map((value) => [value, text(value)]);
    return html`<${Choice} label=${t(`table.setup.${name}.label`)} options=${options} ...${bind(name)} />`;
  };
  /** @param {string} name */
  const toggle = (name) =>
    html`<${Switch} label=${t(`table.setup.${name}.label`)} hint=${t(`table.setup.${name}.hint`)} ...${bind(name)} />`;
  /** @param {boolean} start */
  const open = (start) =>
    attempt(async () => enter("table", await post("/api/tables", { setup, start, name: ownName() })));

  return html`<form class="panel stack new-table" onSubmit=${submitting(() => open(true))}>
    <button class="primary"><${Icon} name="cards" />${t("home.with_robots")}</button>
    <button type="button" onClick=${() => open(false)}><${Icon} name="people" />${t("home.with_friends")}</button>
    <${Problem} message=${problem} />
    ${choice("form", ["rubber", "chicago", "duplicate"])}
    <p class="muted">${glossed(t(`home.about.${setup.form}`))}</p>
    <details>
      <summary>${t("home.options")}</summary>
      <div class="stack">
        <${NameField} />
        ${setup.form === "chicago" && [choice("carry", [true, false]), choice("dealer_vulnerable", [true, false])]}
        ${setup.form === "duplicate" && [choice("boards", [1, 4, 8, 16, 24]), choice("comparison", ["imps", "matchpoints"])]}
        <${SystemChoice} ...${bind("system")} />
        <${LevelChoice} ...${bind("level")} />
        <${PaceChoice} ...${bind("pace")} />
        ${toggle("face_down_lead")} ${toggle("club_rules")} ${setup.club_rules && toggle("robot_mistakes")}
      </div>
    </details>
  </form>`;
}
