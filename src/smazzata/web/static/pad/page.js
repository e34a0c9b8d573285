// The score pad: a new one, or one in use.
import { useEffect, useState } from "preact/hooks";
import { DESK_STYLES, DESK_TOPICS } from "../desk/desk.js";
import { html } from "../lib/html.js";
import { useRoom } from "../lib/room.js";
import { noteVisit } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { NoView, Notices } from "../ui/connection.js";
import { Frame } from "../ui/frame.js";
import { Icon } from "../ui/icons.js";
import { Dialogs } from "./dialogs.js";
import { MatchSheet, Now, Standings, matchName, verdict } from "./sheet.js";
import { NewPad } from "./terms.js";

export const topics = ["pad", "table", ...DESK_TOPICS];
export const styles = ["table/sheet.css", ...DESK_STYLES, "pad/pad.css"];

/** @typedef {import("./types.js").View} View @typedef {import("./types.js").Opened} Opened */

const TOOLS = { desk: "director", share: "people", print: "score", edit: "settings" };

/** @param {{ id: string }} props */
export const Page = ({ id }) =>
  id ? html`<${Pad} id=${id} />` : html`<${Frame} title=${t("pad.title")} look="stack new-pad"><${NewPad} /><//>`;

/** @param {{ id: string }} props */
function Pad({ id }) {
  const room = /** @type {import("../lib/room.js").Room<View>} */ (useRoom(id));
  const [opened, open] = useState(/** @type {Opened | null} */ (null));
  const view = room.view;
  useEffect(() => {
    if (!view) return;
    const count = view.matches.reduce((sum, match) => sum + match.deals.length, 0);
    const title = { code: "pad.visit", fields: { names: view.names } };
    noteVisit(id, { page: "pad", title, state: { code: "pad.visit_state", fields: { count } } });
  }, [view]);
  useEffect(() => {
    const unfold = () => document.querySelectorAll("details").forEach((details) => (details.open = true));
    addEventListener("beforeprint", unfold);
    return () => removeEventListener("beforeprint", unfold);
  }, []);
  useEffect(() => void (opened && !view?.matches[opened.match] && open(null)), [view]);
  if (!view) return html`<${NoView} room=${room} />`;

  const last = view.matches.length - 1;
  const shared = { view, open, send: room.send };
  /** @param {string} name */
  const use = (name) => (name === "print" ? print() : open({ name, match: last }));
  const earlier = view.matches.slice(0, last).map(
    (match, at) =>
      html`<details class="panel earlier">
        <summary>${matchName(match, at)} <small>${verdict(view, match)}</small></summary>
        <${MatchSheet} ...${shared} at=${at} />
      </details>`,
  );
  return html`<${Frame} title=${t("pad.title")} look="pad">
      <div class="stack">
        <${Now} ...${shared} at=${last} />
        <nav class="pad-tools no-print" aria-label=${t("pad.tools.title")}>
          ${Object.entries(TOOLS).map(
            ([name, icon]) =>
              html`<button class="quiet" onClick=${() => use(name)}><${Icon} name=${icon} />${t(`pad.tools.${name}`)}</button>`,
          )}
        </nav>
      </div>
      <section class="panel current"><${MatchSheet} ...${shared} at=${last} /></section>
      <div class="stack">
        <${Standings} view=${view} />
        ${last > 0 && html`<h2>${t("pad.earlier")}</h2>`} ${earlier}
      </div>
    <//>
    ${opened && opened.match <= last && html`<${Dialogs} room=${room} view=${view} opened=${opened} open=${open} />`}
    <${Notices} room=${room} />`;
}
