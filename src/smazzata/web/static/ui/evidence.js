// What the solver has to say on a finished deal's claim or revokes.
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { said } from "./text.js";

/** @param {{ id: string, index: number }} props */
export function Evidence({ id, index }) {
  const { data } = /** @type {ReturnType<typeof useFetched<import("../lib/words.js").Message[]>>} */ (
    useFetched(`/api/study/${id}/${index}/evidence`)
  );
  if (!data?.length) return null;
  return html`<details class="evidence">
    <summary>${t("ui.evidence")}</summary>
    ${data.map((message) => html`<p>${said(message)}</p>`)}
    <p class="muted">${t("ui.only_evidence")}</p>
  </details>`;
}
