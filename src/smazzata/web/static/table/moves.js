// Choosing a call or a card, by touch or by key, with the second tap that some players ask for.
import { useState } from "preact/hooks";
import { prefs } from "../lib/prefs.js";

const BLANK = { level: "", suit: "", chosen: "", alert: false, text: "" };

/**
 * `level` and `suit` are the first half of a bid or of a typed card; `chosen` waits for its second tap.
 * @param {import("./types.js").View} view @param {import("./types.js").Deal | null} deal
 * @param {import("./types.js").Send} send @param {string | null} [advice]
 */
export function useMove(view, deal, send, advice) {
  const [state, setState] = useState({ ...BLANK, revision: view.revision });
  // An alert may be written while waiting for one's turn. The rest belongs to one position.
  const draft = state.revision === view.revision ? state : { ...BLANK, alert: state.alert, text: state.text };
  const legal = view.undo ? [] : (deal?.possible ?? deal?.legal ?? []);

  /** @param {Partial<typeof BLANK>} changes */
  const change = (changes) => setState({ ...draft, ...changes, revision: view.revision });

  /** @param {string} action A call or a card. */
  const choose = (action) => {
    if (!legal.includes(action)) return;
    const isCard = Boolean(deal?.contract);
    if ((isCard ? prefs.confirmCards : prefs.confirmCalls) && draft.chosen !== action)
      return change({ chosen: action });
    const { alert, text } = draft;
    send(isCard ? { type: "play", card: action } : { type: "call", call: action, alert, text: alert ? text : "" });
    change(BLANK);
  };

  return { ...draft, legal, advice, change, choose };
}

/** @typedef {ReturnType<typeof useMove>} Move */
