// What a robot would do in the player's place, and why.
import { taught } from "../glossary/terms.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { visitTo } from "../lib/storage.js";
import { field, say, t } from "../lib/words.js";
import { coloured } from "../ui/text.js";
import { Prompt } from "./prompts.js";

/** @typedef {{ action: string, reason: import("./types.js").Message }} Advice */

/** @param {import("./types.js").DealProps & { id: string, close: () => void }} props */
export function Hint({ view, deal, send, id, close }) {
  const asking = { token: visitTo(id)?.token, revision: view.revision };
  const { data, problem } = /** @type {ReturnType<typeof useFetched<Advice>>} */ (
    useFetched(`/api/tables/${id}/hint`, asking)
  );
  const kind = deal.contract ? "card" : "call";
  const action = data && coloured(field(data.action, kind));
  const text = data
    ? html`<b class="advised">${action}</b> ${taught(data.reason)}`
    : problem
      ? say(problem)
      : t("table.hint.thinking");
  const follow = () => (send({ type: deal.contract ? "play" : "call", [kind]: data?.action }), close());
  return html`<${Prompt} text=${html`<span role="status">${text}</span>`}>
    <button onClick=${close}>${t("ui.close")}</button>
    <button class="primary" disabled=${!data} onClick=${follow}>${t(`table.hint.${kind}`)}</button>
  <//>`;
}
