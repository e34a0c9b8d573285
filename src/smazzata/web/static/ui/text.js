// Text with suit symbols in their colours.
import { html } from "../lib/html.js";
import { field, say, spokenCall } from "../lib/words.js";

const SYMBOLS = "♠♥♦♣";

/** @param {string} text */
export const coloured = (text) =>
  text.split(/([♠♥♦♣])/).map((part, at) => {
    const suit = "SHDC"[SYMBOLS.indexOf(part)];
    // The selector keeps a phone from drawing the symbol as an emoji.
    const symbol = `${part}\uFE0E`;
    return at % 2
      ? html`<span class="symbol suit-${suit}" role="img" aria-label=${field(suit, "suit")}>${symbol}</span>`
      : part;
  });

/** @param {import("../lib/words.js").Message} message */
export const said = (message) => coloured(say(message));

/** A call or a contract, with a double as X. @param {string} call */
export const writtenCall = (call) => (call[0] === "X" ? call : field(call, "call"));

/** @param {{ call: string }} props */
export const CallText = ({ call }) =>
  html`<span class="call-text" role="img" aria-label=${spokenCall(call)}
    >${coloured(writtenCall(call))}</span
  >`;
