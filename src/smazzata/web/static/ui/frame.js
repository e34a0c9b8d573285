// What surrounds every page but the table: the way home, the language and the settings.
import { useEffect, useState } from "preact/hooks";
import { html } from "../lib/html.js";
import { prefs, setPrefs } from "../lib/prefs.js";
import { t } from "../lib/words.js";
import { Dialog } from "./controls.js";
import { IconButton } from "./icons.js";
import { Settings } from "./settings.js";

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Smazzata` : "Smazzata";
  }, [title]);
}

/** @param {{ title?: string, look?: string, children: unknown }} props */
export function Frame({ title = "", look = "", children }) {
  const [settings, showSettings] = useState(false);
  const other = prefs.language === "it" ? "en" : "it";
  useTitle(title);
  return html`<header class="masthead">
      <a class="brand" href="/"><img src="/static/icon.svg" alt="" />Smazzata</a>
      <button class="quiet" lang=${other} onClick=${() => setPrefs({ language: other })}>
        ${t(`ui.settings.language.${other}`)}
      </button>
      <${IconButton} name="settings" label=${t("ui.settings.title")} onClick=${() => showSettings(true)} />
    </header>
    <main class="page ${look}">${children}</main>
    ${settings && html`<${Dialog} title=${t("ui.settings.title")} onClose=${() => showSettings(false)}><${Settings} /><//>`}`;
}
