// The bidding box: a level and then a strain, or every bid at once.
import { useState } from "preact/hooks";
import { STRAINS } from "../lib/bridge.js";
import { classes, html } from "../lib/html.js";
import { prefs } from "../lib/prefs.js";
import { field, spokenCall, t, withFace } from "../lib/words.js";
import { Pip } from "../ui/card.js";
import { CallText, said } from "../ui/text.js";
import { Explanation } from "./calls.js";

const LEVELS = [..."1234567"];

/** @param {{ deal: import("./types.js").Deal, move: import("./moves.js").Move }} props */
export function BiddingBox({ deal, move }) {
  const [pointedAt, pointAt] = useState("");
  const shown = [move.chosen, pointedAt].find((call) => move.legal.includes(call)) ?? "";
  const meaning = deal.options[shown];
  const confirming = shown && shown === move.chosen;
  const idle = !deal.legal.length
    ? deal.turn && t("ui.to_call", { seat: deal.turn })
    : t(prefs.fullBox || move.level ? "table.box.your_call" : "table.box.level_first");

  /** @param {string} call @param {unknown} face @param {string} label */
  const button = (call, face, label) =>
    html`<button
      class=${classes(`kind-${call}`, call === move.chosen && "chosen", call === move.advice && "advised")}
      data-call=${call}
      aria-label=${label}
      disabled=${!move.legal.includes(call)}
      data-once
      onClick=${() => move.choose(call)}
      onFocus=${() => pointAt(call)}
      onMouseEnter=${() => pointAt(call)}
      onMouseLeave=${() => pointAt("")}
    >
      ${face}
    </button>`;
  /** @param {string} level @param {string} strain */
  const bid = (level, strain) => {
    const letters = level + (strain === "NT" ? field(strain, "symbol") : "");
    const face = html`${letters}${strain !== "NT" && html`<${Pip} suit=${strain} />`}`;
    return button(
      level + strain,
      face,
      withFace(level ? spokenCall(level + strain) : field(strain, "strain"), letters),
    );
  };
  /** @param {string} call @param {string} face */
  const other = (call, face) => button(call, face, withFace(spokenCall(call), face));
  /** @param {string} level */
  const levelButton = (level) =>
    html`<button
      class=${classes(level === move.advice?.[0] && level !== move.level && "advised")}
      aria-label=${t("table.box.level", { level })}
      aria-pressed=${level === move.level}
      disabled=${!move.legal.some((call) => call[0] === level)}
      onClick=${() => move.change({ level, chosen: "" })}
    >
      ${level}
    </button>`;
  const doubles = deal.possible ? ["X", "XX"] : [deal.legal.includes("XX") ? "XX" : "X"];

  return html`<div class="panel box" role="group" aria-label=${t("table.box.title")}>
    <p class="reading" aria-live="polite">
      ${confirming && html`<b>${t("table.box.confirm")} </b>`}
      ${meaning ? html`<${CallText} call=${shown} />: ${said(meaning)}` : !confirming && idle}
    </p>
    ${
      prefs.fullBox
        ? html`<div class="bids">${LEVELS.map((level) => STRAINS.map((strain) => bid(level, strain)))}</div>`
        : html`<div class="keys">${LEVELS.map(levelButton)}</div>
          <div class="keys">${STRAINS.map((strain) => bid(move.level, strain))}</div>`
    }
    <div class="keys others">
      <button class="alert" aria-pressed=${move.alert} onClick=${() => move.change({ alert: !move.alert })}>
        ${t("table.box.alert")}
      </button>
      ${doubles.map((double) => other(double, deal.possible ? double : field(double, "call")))} ${other("Pass", field("Pass", "call"))}
    </div>
    ${move.alert && html`<${Explanation} value=${move.text} onChange=${(/** @type {string} */ text) => move.change({ text })} />`}
  </div>`;
}
