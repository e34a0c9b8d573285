// The boards: dealt here or imported, and seen by the director only on asking.
import { useState } from "preact/hooks";
import { post, refusedTo, request } from "../lib/api.js";
import { SEATS } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { prefs } from "../lib/prefs.js";
import { field, t } from "../lib/words.js";
import { Field, Problem } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { linkTo } from "./parts.js";

/** @param {import("./types.js").Props} props */
export function Boards({ event }) {
  const { id, token, view, room } = event;
  const { dealt, undealt, sees_all: seesAll, has_results: hasResults } = view.director;
  const [hands, setHands] = useState(["", "", "", ""]);
  const [problem, setProblem] = useState(/** @type {import("./types.js").Message | null} */ (null));
  const [busy, setBusy] = useState(false);
  const fixed = Boolean(view.online && view.round);
  /** @param {Promise<unknown>} sent */
  const awaiting = (sent) => {
    setBusy(true);
    sent.then(() => setProblem(null), refusedTo(setProblem)).finally(() => setBusy(false));
  };
  const deal = () => awaiting(post(`/api/events/${id}/deal`, { token, hands, notation: prefs.notation }));
  const upload = (/** @type {Event} */ change) => {
    const input = /** @type {HTMLInputElement} */ (change.currentTarget);
    const options = { method: "POST", headers: { authorization: `Bearer ${token}` }, body: input.files?.[0] };
    if (options.body) awaiting(request(`/api/events/${id}/boards`, options).finally(() => (input.value = "")));
  };
  return html`<section class="panel stack">
    <h2>${t("event.boards.title")}</h2>
    <p class=${dealt ? "" : "muted"} role="status">${dealt ? t("event.boards.ready", { count: dealt }) : t("event.boards.none")}</p>
    ${dealt > 0 && undealt > 0 && html`<p class="callout warning">${t("event.boards.short", { count: undealt })}</p>`}
    <${Problem} message=${problem} />
    <div class="actions">
      ${!fixed && !hasResults && html`<button disabled=${busy} onClick=${deal}><${Icon} name="cards" />${t(dealt ? "event.boards.redeal" : "event.boards.deal")}</button>`}
      ${!fixed && html`<label class="button">${t("event.boards.import")}<input class="unseen" type="file" onChange=${upload} /></label>`}
      ${dealt > 0 && !seesAll && html`<button onClick=${() => room.send({ type: "look", deal: true })}><${Icon} name="eye" />${t("event.look.all")}</button>`}
      ${
        dealt > 0 &&
        seesAll &&
        html`<a class="button" target="_blank" href=${linkTo(event, "print/hands")}>${t("event.print.hands")}</a>
          <a class="button" download href=${linkTo(event, "export/deals")}><${Icon} name="download" />${t("event.boards.for_machine")}</a>`
      }
    </div>
    ${
      view.venue === "lesson" &&
      !fixed &&
      html`<details>
        <summary>${t("event.boards.to_order")}</summary>
        <div class="stack">
          <p class="muted">${t("event.boards.order_hint")}</p>
          ${SEATS.map((seat, at) => html`<${Field} label=${field(seat, "seat")} maxlength="500" value=${hands[at]} onChange=${(/** @type {string} */ text) => setHands(hands.with(at, text))} />`)}
          <button disabled=${busy} onClick=${deal}>${t("event.boards.deal")}</button>
        </div>
      </details>`
    }
  </section>`;
}
