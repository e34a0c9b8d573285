// Everything that the director can do about one result.
import { useState } from "preact/hooks";
import { Desk } from "../desk/desk.js";
import { isVulnerable } from "../lib/bridge.js";
import { html, submitting } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { Adjusting } from "../table/adjusting.js";
import { Choice, Dialog, Problem, Switch } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { Pad } from "./pad.js";
import { Count, LineText, namesOf, slotOf, useAnswer } from "./parts.js";

/**
 * @typedef {import("./types.js").Slot} Slot
 * @typedef {{ slot: Slot, board: import("./types.js").Board, repair: (type: string, fields?: object) => void,
 *   go: (form: string) => void }} Form
 */

/** @param {import("./types.js").Repairing & { slot: Slot, onClose: () => void }} props */
export function Repairs({ event, slot: opened, propose, onClose }) {
  const { view, room } = event;
  const [form, go] = useState("");
  const { last: board, problem } = useAnswer(event, "board", { board: opened.board });
  /** @type {Slot | undefined} */
  const slot = board?.slots.find((/** @type {Slot} */ one) =>
    [one.ns, one.ew].every((pair) => pair === opened.ns || pair === opened.ew),
  );
  /** @param {string} type */
  const repair = (type, fields = {}) => slot && propose({ type, slot: slotOf(slot), seen: slot.seen, ...fields });
  const entered = slot && !["missing", "deprived"].includes(slot.status);
  /** @param {string} name @param {() => void} onClick */
  const action = (name, onClick = () => go(name)) =>
    html`<button onClick=${onClick}>${t(`event.repair.${name}`)}</button>`;

  return html`<${Dialog} title=${t("event.where", opened)} onClose=${onClose}>
    <${Problem} message=${problem} />
    ${
      slot &&
      html`<dl class="meeting">
          ${[slot.ns, slot.ew].map((pair, at) => html`<dt>${field(["NS", "EW"][at], "initials")}</dt><dd><b>${pair}</b> ${namesOf(view, pair)}</dd>`)}
        </dl>
        <div class="callout inline">
          <span class="grow">${slot.line ? html`<${LineText} line=${slot.line} />` : t(`event.status.${slot.status}`)}</span>
          ${entered && !slot.line?.played && !board.lines && html`<button onClick=${() => room.send({ type: "look", board: slot.board })}><${Icon} name="eye" />${t("event.look.results")}</button>`}
        </div>
        ${slot.doubt && html`<p class="callout warning">${t(`event.why.${slot.doubt}`)}</p>`}
        ${
          form
            ? html`<button class="quiet back" onClick=${() => go("")}><${Icon} name="back" />${t(`event.repair.${form}`)}</button>
              <${FORMS[form]} slot=${slot} board=${board} repair=${repair} go=${go} />`
            : html`<div class="repairs">
              ${(slot.doubt || slot.status === "pending") && action("accept", () => repair("accept"))}
              ${action("write")}${action("rule")}${action("average")}${action("adjust")}
              ${entered && action("swap", () => repair("swap"))}
              ${!view.online && action("wrong_board")}${action("foul")}
              ${action("not_played", () => repair("write", { text: "NP" }))}
              ${entered && action("erase", () => repair("erase"))}
            </div>`
        }`
    }
  <//>`;
}

/** @param {Form} props */
const Writing = ({ slot, repair }) =>
  html`<${Pad} start=${slot.line} action=${t("event.preview.show")} onDone=${(/** @type {string} */ text) => repair("write", { text })} />`;

/** The desk needs the result only to move tricks, and without it shows nothing of the board. @param {Form} props */
function Ruling({ slot, board, repair, go }) {
  const { contract, declarer, tricks } = slot.line ?? {};
  const result = declarer ? { contract, tricks, vulnerable: isVulnerable(declarer, board.vulnerability) } : null;
  /** @param {import("../desk/desk.js").Ruled} ruling */
  const onRuling = ({ tricks, laws }) =>
    tricks === null
      ? go("adjust")
      : repair("rule", { tricks, note: [...new Set(laws)].map((law) => t("cards.law", { law })).join(", ") });
  return html`<${Desk} key=${Boolean(result)} result=${result} onRuling=${onRuling} />`;
}

/** @param {Form} props */
function Averages({ repair }) {
  const [awards, setAwards] = useState({ NS: "even", EW: "even" });
  const options = ["plus", "even", "minus"].map((name) => [
    name,
    html`<span>${t(`tournament.award.${name}`)}</span><small>${t(`event.fault.${name}`)}</small>`,
  ]);
  return html`${Object.entries(awards).map(
    ([side, value]) =>
      html`<${Choice} label=${field(side, "side")} value=${value} options=${options} onChange=${(/** @type {string} */ award) => setAwards({ ...awards, [side]: award })} />`,
  )}
    <button class="primary" onClick=${() => repair("adjust", { ns: awards.NS, ew: awards.EW, note: t("cards.law", { law: "12C2" }) })}>${t("event.preview.show")}</button>`;
}

/** @param {Form} props */
const Assigning = ({ slot, repair }) =>
  html`<${Adjusting} deal=${slot.line?.declarer ? slot.line : {}}
    onAdjust=${(/** @type {object} */ awards) => repair("adjust", { ...awards, note: t("cards.law", { law: "12C" }) })} />`;

/** @param {Form} props */
function WrongBoard({ slot, repair }) {
  const [board, setBoard] = useState(NaN);
  const send = (text = "") => repair("wrong_board", { board, text, note: t("cards.law", { law: "15B" }) });
  return html`<p class="muted">${t("event.repair.wrong_board_hint")}</p>
    <${Count} label=${t("event.repair.board_played")} value=${board} onChange=${setBoard} />
    ${
      board > 0 &&
      (["entered", "pending"].includes(slot.status)
        ? html`<button class="primary" onClick=${() => send()}>${t("event.repair.move_result", { board })}</button>`
        : html`<${Pad} action=${t("event.preview.show")} onDone=${send} />`)
    }`;
}

/** @param {Form} props */
function Fouled({ slot, repair }) {
  const [version, setVersion] = useState(slot.version ? 0 : 1);
  const [onward, setOnward] = useState(true);
  return html`<form class="stack" onSubmit=${submitting(() => repair("foul", { version, onward, note: t("cards.law", { law: "87B" }) }))}>
    <p class="muted">${t("event.repair.foul_hint")}</p>
    <${Choice} label=${t("event.repair.version")} value=${version} options=${[0, 1, 2, 3].map((at) => [at, at ? at + 1 : t("event.repair.as_dealt")])} onChange=${setVersion} />
    <${Switch} label=${t("event.repair.onward")} value=${onward} onChange=${setOnward} />
    <button class="primary">${t("event.preview.show")}</button>
  </form>`;
}

/** @type {Record<string, (props: Form) => unknown>} */
const FORMS = {
  write: Writing,
  rule: Ruling,
  average: Averages,
  adjust: Assigning,
  wrong_board: WrongBoard,
  foul: Fouled,
};
