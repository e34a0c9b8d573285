// What a robot would do in the player's place, and why.
import { taught } from "../glossary/terms.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { visitTo } from "../lib/storage.js";
import { say, t } from "../lib/words.js";
import { coloured } from "../ui/text.js";
import { Prompt } from "./prompts.js";

/** @typedef {{ action: string, reason: import("./types.js").Message }} Advice */

/** Asked for while there is a table's `id`. @param {import("./types.js").View} view @param {string | undefined} id */
export const useHint = (view, id) =>
  /** @type {ReturnType<typeof useFetched<Advice>>} */ (
    useFetched(id ? `/api/tables/${id}/hint` : null, id && { token: visitTo(id)?.token, revision: view.revision })
  );

/** @param {import("./types.js").DealProps & { hint: ReturnType<typeof useHint>, close: () => void }} props */
export function Hint({ deal, send, hint: { data, problem }, close }) {
  const text = data ? taught(data.reason) : problem ? say(problem) : t("table.hint.thinking");
  const command = deal.contract ? { type: "play", card: data?.action } : { type: "call", call: data?.action };
  const label = data && coloured(t(`table.hint.${command.type}`, command));
  return html`<${Prompt} text=${html`<span role="status">${text}</span>`}>
    <button onClick=${close}>${t("ui.close")}</button>
    ${data && html`<button class="primary" onClick=${() => (send(command), close())}><span>${label}</span></button>`}
  <//>`;
}
