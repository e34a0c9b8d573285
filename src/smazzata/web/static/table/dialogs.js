// The table's menu, and what it opens.
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Dialog, Switch } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { Settings } from "../ui/settings.js";
import { LevelChoice, PaceChoice } from "./choices.js";
import { ConventionCards } from "./convention-cards.js";
import { Keys } from "./keyboard.js";
import { Players } from "./players.js";
import { ScoreSheet } from "./sheet.js";

/** @typedef {import("./types.js").Props & { name: string, open: (name: string) => void, site: string | null }} Props */

/** @param {Props} props */
function Menu({ view, send, open }) {
  /** @param {string} name @param {string} icon */
  const item = (name, icon) =>
    html`<button class="quiet" onClick=${() => open(name)}><${Icon} name=${icon} />${t(`table.menu.${name}`)}</button>`;
  /** @param {"pace" | "level" | "hints"} name */
  const arranging = (name) => ({
    value: view.setup[name],
    onChange: (/** @type {unknown} */ value) => send({ type: "arrange", [name]: value }),
  });
  const company = Object.values(view.seats).filter((sitter) => !sitter.robot).length > 1; // Alone, one always has hints.
  return html`<div class="menu">
      ${item("players", "people")} ${item("score", "score")} ${item("cards", "book")} ${item("settings", "settings")}
      ${item("keys", "keyboard")} ${view.you.in_charge && view.stage === "playing" && item("stop", "stop")}
      <a class="button quiet" href="/"><${Icon} name="home" />${t("ui.home")}</a>
    </div>
    ${
      view.you.in_charge &&
      html`<${PaceChoice} ...${arranging("pace")} /><${LevelChoice} ...${arranging("level")} />
        ${company && html`<${Switch} label=${t("table.setup.hints")} ...${arranging("hints")} />`}`
    }`;
}

/** @param {Props} props */
function Stop({ view, send, open }) {
  const stop = () => {
    send({ type: "stop" });
    open("");
  };
  return html`<p>${t(view.setup.form === "rubber" ? "table.stop.rubber" : "table.stop.other")}</p>
    <div class="answers">
      <button onClick=${() => open("")}>${t("ui.cancel")}</button>
      <button class="primary" onClick=${stop}>${t("table.menu.stop")}</button>
    </div>`;
}

/** @type {Record<string, (props: any) => unknown>} */
const DIALOGS = {
  menu: Menu,
  players: Players,
  score: ScoreSheet,
  cards: ConventionCards,
  settings: Settings,
  keys: Keys,
  stop: Stop,
};

/** @param {Props} props */
export function Dialogs(props) {
  const close = () => props.open("");
  const title = t(`table.menu.${props.name === "menu" ? "title" : props.name}`);
  return html`<${Dialog} key=${props.name} title=${title} onClose=${close}><${DIALOGS[props.name]} ...${props} onSit=${close} /><//>`;
}
