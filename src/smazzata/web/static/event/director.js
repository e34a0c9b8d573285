// The director's page. Every repair goes through a preview, and the last one can be undone from anywhere.
import { useEffect, useState } from "preact/hooks";
import { Desk } from "../desk/desk.js";
import { html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { Dialog } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { Icon } from "../ui/icons.js";
import { Boards } from "./boards.js";
import { Entries } from "./entries.js";
import { Floor } from "./floor.js";
import { Movement, Printing } from "./movement.js";
import { Places, Starting } from "./online.js";
import { Paper } from "./paper.js";
import { Tabs, usePlace } from "./parts.js";
import { Publishing } from "./publishing.js";
import { Heading, Results } from "./results.js";
import { Repairs } from "./slot.js";
import { Preview, Trail } from "./trail.js";

/** @typedef {import("./types.js").Repairing} Repairing */

/** @param {Repairing} props */
const Setup = (props) =>
  props.event.view.online
    ? html`<div class="columns"><${Places} ...${props} /><div class="stack"><${Starting} ...${props} /><${Boards} ...${props} /></div></div>`
    : html`<div class="columns">
        <${Entries} ...${props} />
        <div class="stack"><${Movement} ...${props} /><${Printing} ...${props} /><${Boards} ...${props} /></div>
      </div>`;

/** @param {Repairing} props */
const Standing = (props) => html`<${Results} ...${props} /><${Publishing} ...${props} />`;

/** @type {Record<string, (props: any) => unknown>} */
const TABS = { setup: Setup, room: Floor, paper: Paper, ranking: Standing, board: Results, trail: Trail };

/** @param {import("./types.js").Props} props */
export function Director({ event }) {
  const { view, room } = event;
  const [place] = usePlace();
  const [proposed, propose] = useState(/** @type {import("./types.js").Command | null} */ (null));
  const [slot, open] = useState(/** @type {import("./types.js").Slot | null} */ (null));
  const [desk, showDesk] = useState(false);
  const [applied, setApplied] = useState(Infinity);
  const [usual] = useState(view.published ? "ranking" : view.round ? "room" : "setup");
  const tab = place in TABS ? place : place === "card" ? "ranking" : usual;
  useEffect(() => setApplied(Infinity), [tab]);
  const { attention, last_act: last, has_looked: hasLooked } = view.director;
  const tabs = Object.keys(TABS)
    .filter((name) => name !== "paper" || !view.online)
    .map((name) => [
      name,
      html`${t(`event.tab.${name}`)}${name === "room" && attention.length > 0 && html`<span class="badge">${attention.length}</span>`}`,
    ]);
  const apply = () => {
    if (proposed) room.send(proposed);
    setApplied(proposed?.type === "undo" ? Infinity : (last?.number ?? 0) + 1);
    propose(null);
    open(null);
  };

  return html`<${Frame} title=${view.title} look="event stack">
    <${Heading} view=${view}>
      <div class="inline no-print">
        ${view.online?.table && html`<a class="button primary" href="#">${t("event.tab.table")}</a>`}
        ${hasLooked && !view.published && html`<button onClick=${() => room.send({ type: "look_away" })}>${t("event.look.away")}</button>`}
        <button onClick=${() => showDesk(true)}><${Icon} name="director" />${t("event.desk")}</button>
      </div>
    <//>
    <${Tabs} label=${view.title} tabs=${tabs} current=${tab} />
    ${
      last?.number === applied &&
      html`<div class="callout inline no-print" role="status">
        <span class="grow">${say(last.what)}</span>
        ${last.may_undo && html`<button onClick=${() => propose({ type: "undo", number: last.number })}><${Icon} name="undo" />${t("event.undo")}</button>`}
      </div>`
    }
    <${place === "card" ? Results : TABS[tab]} event=${event} propose=${propose} open=${open} />
    ${slot && html`<${Repairs} event=${event} slot=${slot} propose=${propose} onClose=${() => open(null)} />`}
    ${proposed && html`<${Preview} event=${event} command=${proposed} onApply=${apply} onClose=${() => propose(null)} />`}
    ${desk && html`<${Dialog} title=${t("event.desk")} onClose=${() => showDesk(false)}><${Desk} /><//>`}
  <//>`;
}
