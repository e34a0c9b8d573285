// Choosing a call or a card, by touch or by key, with the second tap that some players ask for.
import { useRef, useState } from "preact/hooks";
import { prefs } from "../lib/prefs.js";

const BLANK = { level: "", suit: "", chosen: "", alert: false, text: "" };
const DOUBLE_TAP = { ms: 450, px: 16 };

/**
 * `level` and `suit` are the first half of a bid or of a typed card; `chosen` waits for its second tap.
 * @param {import("./types.js").View} view @param {import("./types.js").Deal | null} deal
 * @param {import("./types.js").Send} send @param {string | null} [advice]
 */
export function useMove(view, deal, send, advice) {
  const [state, setState] = useState({ ...BLANK, revision: view.revision });
  // An alert may be written while waiting for one's turn. The rest belongs to one position.
  const draft = state.revision === view.revision ? state : { ...BLANK, alert: state.alert, text: state.text };
  const last = useRef({ time: -Infinity, x: 0, y: 0 });
  const legal = view.undo ? [] : (deal?.possible ?? deal?.legal ?? []);

  /** @param {Partial<typeof BLANK>} changes */
  const change = (changes) => setState({ ...draft, ...changes, revision: view.revision });

  /** The second half of a double tap lands on whatever has moved under the finger. @param {MouseEvent} [tap] */
  const isEcho = (tap) => {
    const { time, x, y } = last.current;
    return tap?.detail && tap.timeStamp - time < DOUBLE_TAP.ms && Math.hypot(tap.x - x, tap.y - y) < DOUBLE_TAP.px;
  };

  /** @param {string} action A call or a card. @param {MouseEvent} [tap] */
  const choose = (action, tap) => {
    if (!legal.includes(action) || isEcho(tap)) return;
    const isCard = Boolean(deal?.contract);
    if ((isCard ? prefs.confirmCards : prefs.confirmCalls) && draft.chosen !== action)
      return change({ chosen: action });
    last.current = { time: tap?.timeStamp ?? -Infinity, x: tap?.x ?? 0, y: tap?.y ?? 0 };
    const { alert, text } = draft;
    send(isCard ? { type: "play", card: action } : { type: "call", call: action, alert, text: alert ? text : "" });
    change(BLANK);
  };

  return { ...draft, legal, advice, change, choose };
}

/** @typedef {ReturnType<typeof useMove>} Move */
