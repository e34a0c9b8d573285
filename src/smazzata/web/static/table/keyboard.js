// The whole game from the keyboard: type a call or a card, or walk to it with the arrows.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../lib/html.js";
import { prefs } from "../lib/prefs.js";
import { t } from "../lib/words.js";

/** @typedef {import("./moves.js").Move} Move */

/** @type {Record<string, { suits: Record<string, string>, notrump: string, ranks: Record<string, string> }>} */
const LETTERS = {
  en: { suits: { S: "S", H: "H", D: "D", C: "C" }, notrump: "N", ranks: {} },
  it: { suits: { P: "S", C: "H", Q: "D", F: "C" }, notrump: "SN", ranks: { R: "K", D: "Q", F: "J" } },
};

/** None of these is a suit, a rank or a call in either notation. */
const SHORTCUTS = {
  M: "hand",
  O: "dummy",
  I: "state",
  L: "last",
  B: "auction",
  U: "undo",
  Y: "claim",
  V: "score",
  G: "hint",
  Z: "director",
  "?": "keys",
};

/** @param {string} key @param {Move} move @param {string[]} legal @returns {boolean} Whether the key was used. */
function typeCall(key, move, legal) {
  const { suits, notrump } = LETTERS[prefs.notation];
  const strain = suits[key] ?? (notrump.includes(key) ? "NT" : "");
  if (/[1-7]/.test(key)) move.change({ level: key, chosen: "" });
  // After a level, P is picche in Italian. In English it is a slip, and must not pass.
  else if (move.level && strain) move.choose(move.level + strain);
  else if (key === "P" && !move.level) move.choose("Pass");
  else if (key === "X") move.choose(legal.includes("XX") ? "XX" : "X");
  else if (key === "!") move.change({ alert: !move.alert });
  else return false;
  return true;
}

/** A suit and then a rank; the rank alone will do when only one suit can be played. @param {string} key @param {Move} move @param {string[]} legal */
function typeCard(key, move, legal) {
  const { suits, ranks } = LETTERS[prefs.notation];
  const rank = ranks[key] ?? key.replace(/[01]/, "T");
  const isRank = /[2-9TJQKA]/.test(rank);
  const [only, other] = new Set(legal.map((card) => card[0]));
  if (suits[key] && !(move.suit && isRank)) move.change({ suit: suits[key], chosen: "" });
  else if (isRank) move.choose((move.suit || (other ? "" : only)) + rank);
  else return false;
  return true;
}

/** Move the focus among the cards or the calls that can be chosen. @param {number} step */
function walk(step) {
  const choices = [...document.querySelectorAll(".box button:enabled, button.card[aria-disabled=false]")];
  const at = choices.findIndex((choice) => choice === document.activeElement);
  /** @type {HTMLElement | undefined} */ (choices.at(at < 0 ? 0 : (at + step) % choices.length))?.focus();
}

/** Whatever the table is waiting for. Pass and the first card are safe: they still need Enter. */
const DUE = [
  ".hearing .said",
  ".prompt p",
  ".outcome .primary:enabled",
  ".box .kind-Pass:enabled",
  "button.card[aria-disabled=false]",
];

/** @param {Move} move @param {import("./types.js").Deal | null} deal @param {(shortcut: string) => void} run */
export function useKeyboard(move, deal, run) {
  const typing = useRef(false);
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      typing.current = true;
      const target = /** @type {Element} */ (event.target);
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
      const key = event.key.toUpperCase();
      if (key === "ESCAPE") {
        move.change({ level: "", suit: "", chosen: "" });
        return run("escape");
      }
      if (target.matches("input, textarea")) return;
      // A key held down must not play the next card too.
      if (event.repeat && !key.startsWith("ARROW")) return key === "TAB" || event.preventDefault();
      const shortcut = SHORTCUTS[/** @type {keyof typeof SHORTCUTS} */ (key)];
      if (key === "ARROWLEFT" || key === "ARROWRIGHT") walk(key === "ARROWLEFT" ? -1 : 1);
      else if (key === "ENTER" && move.chosen && !target.matches(".chosen, .raised") && prefs.shortcuts)
        move.choose(move.chosen);
      else if (!prefs.shortcuts || key.length > 1) return;
      else if (shortcut) run(shortcut);
      else if (!(deal?.contract ? typeCard : typeCall)(key, move, deal?.legal ?? [])) return;
      event.preventDefault();
    };
    const onPointer = () => (typing.current = false);
    document.addEventListener("keydown", onKey);
    document.addEventListener("pointerdown", onPointer);

    // The card or button that had the focus has often just left the page.
    const focused = document.activeElement;
    if (typing.current && (focused === document.body || focused?.matches(":disabled, .card[aria-disabled=true]"))) {
      /** @type {HTMLElement | undefined} */ (DUE.map((due) => document.querySelector(due)).find(Boolean))?.focus();
    }
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("pointerdown", onPointer);
    };
  });
}

export function Keys() {
  const { suits, notrump } = LETTERS[prefs.notation];
  const letters = Object.keys(suits).join(" ");
  const rows = [
    [`1…7 + ${letters} ${notrump[0]}`, "bid"],
    ["P", "pass"],
    ["X", "double"],
    ["!", "alert"],
    [`${letters} + A K Q J T 9…2`, "card"],
    ["← → ↵", "walk"],
    ["Esc", "escape"],
    ...Object.entries(SHORTCUTS),
  ];
  return html`<p class="muted">${t(`table.keys.letters.${prefs.notation}`)}</p>
    <table class="key-list">
      ${rows.map(([keys, name]) => html`<tr><th scope="row"><kbd>${keys}</kbd></th><td>${t(`table.keys.${name}`)}</td></tr>`)}
    </table>`;
}
