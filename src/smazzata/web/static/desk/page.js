// The desk as a page of its own. Each answer is a step of the browser's history, so Back and reloading both work.
import { useEffect, useState } from "preact/hooks";
import { html } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { Choice } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { DESK_STYLES, DESK_TOPICS, Desk } from "./desk.js";

export const topics = DESK_TOPICS;
export const styles = DESK_STYLES;

export function Page() {
  const [, redraw] = useState({});
  useEffect(() => addEventListener("popstate", () => redraw({})), []);
  const steps = history.state?.steps ?? [];
  const rubber = history.state?.rubber ?? recall("desk.rubber", false);
  /** @param {unknown[]} next */
  const push = (next) => {
    history.pushState({ steps: next, rubber }, "");
    redraw({});
  };
  /** @param {boolean} chosen */
  const setRubber = (chosen) => {
    remember("desk.rubber", chosen);
    history.replaceState({ steps, rubber: chosen }, "");
    redraw({});
  };
  /** @type {import("./desk.js").Trail} */
  const trail = { steps, go: (step) => push([...steps, step]), back: () => history.back(), restart: () => push([]) };
  const games = [false, true].map((value) => [value, t(value ? "desk.rubber" : "desk.duplicate")]);
  return html`<${Frame} title=${t("desk.title")} look="stack desk">
    <h1 class=${steps.length ? "unseen" : ""}>${t("desk.what_happened")}</h1>
    ${!steps.length && html`<${Choice} label=${t("desk.game")} value=${rubber} options=${games} onChange=${setRubber} />`}
    <${Desk} rubber=${rubber} trail=${trail} />
    ${!steps.length && html`<p class="muted">${t("desk.source")}</p>`}
  <//>`;
}
