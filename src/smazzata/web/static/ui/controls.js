// The parts that forms are made of.
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes, html, valueOf } from "../lib/html.js";
import { prefs, setPrefs } from "../lib/prefs.js";
import { t } from "../lib/words.js";
import { IconButton } from "./icons.js";
import { said } from "./text.js";

/**
 * One of a few. @template T
 * @param {{ label: string, value: T, options: [T, unknown][], onChange: (value: T) => void }} props
 */
export function Choice({ label, value, options, onChange }) {
  const name = useId();
  return html`<fieldset class="choice">
    <legend>${label}</legend>
    <div>
      ${options.map(
        ([option, text]) =>
          html`<label>
            <input type="radio" name=${name} checked=${option === value} onChange=${() => onChange(option)} />
            <span>${text}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}

/** @param {{ label: string, hint?: string, value: boolean, onChange: (value: boolean) => void }} props */
export const Switch = ({ label, hint, value, onChange }) =>
  html`<label class="switch">
    <span>${label}${hint && html`<small>${hint}</small>`}</span>
    <input type="checkbox" role="switch" checked=${value} onChange=${() => onChange(!value)} />
  </label>`;

/**
 * Something to type, which says so when its `maxlength` has been reached. With `rows` it has several lines, and a
 * `compact` one shows its label in its own place, until something is typed.
 * @param {{ label: string, value: string, onChange: (value: string) => void, compact?: boolean }
 *   & Record<string, unknown>} props
 */
export const Field = ({ label, value, onChange, compact, ...rest }) =>
  html`<label class="field">
    <span class=${classes(compact && "unseen")}>${label}</span>
    <${rest.rows ? "textarea" : "input"}
      value=${value}
      placeholder=${compact ? label : undefined}
      onInput=${(/** @type {Event} */ event) => onChange(valueOf(event))}
      ...${rest}
    />
    ${value?.length >= Number(rest.maxlength) && html`<small class="problem" role="status">${t("ui.full", { limit: rest.maxlength })}</small>`}
  </label>`;

/** The name that this browser's person goes by at any table. @param {object} props */
export const NameField = (props) =>
  html`<${Field}
    label=${t("table.your_name")}
    value=${prefs.name}
    maxlength="60"
    autocomplete="nickname"
    onChange=${(/** @type {string} */ name) => setPrefs({ name })}
    ...${props}
  />`;

/** @param {{ message: import("../lib/words.js").Message | null }} props */
export const Problem = ({ message }) => message && html`<p class="problem" role="alert">${said(message)}</p>`;

/** Open for as long as it is drawn. @param {{ title: string, onClose: () => void, children: unknown }} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // Which gives the focus back.
  }, []);
  const onClick = (/** @type {Event} */ event) => event.target === dialog.current && onClose();
  return html`<dialog ref=${dialog} aria-label=${title} onCancel=${onClose} onClick=${onClick}>
    <header>
      <h2>${title}</h2>
      <${IconButton} name="close" label=${t("ui.close")} onClick=${onClose} />
    </header>
    <div class="stack" tabindex="0">${children}</div>
  </dialog>`;
}
