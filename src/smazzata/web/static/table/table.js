// The game at a table: the felt, what surrounds it, and what a tap or a key does.
import { useEffect, useState } from "preact/hooks";
import { SEATS } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { useMedia } from "../lib/media.js";
import { t } from "../lib/words.js";
import { Felt } from "../ui/felt.js";
import { useTitle } from "../ui/frame.js";
import { StatusBar, Toolbar, usable } from "./bars.js";
import { Calls } from "./calls.js";
import { Dialogs } from "./dialogs.js";
import { useKeyboard } from "./keyboard.js";
import { Centre, Dock } from "./middle.js";
import { useMove } from "./moves.js";
import { bottomSeat } from "./names.js";
import { Seat } from "./seat.js";
import { ScoreSheet } from "./sheet.js";
import { READINGS, useSpeech } from "./speech.js";
import { anticipated, useTrickPause } from "./timing.js";

/**
 * A page that has a table within it, such as a lesson or an event, passes that table's `view`. It can add a `banner`
 * at the top of the dock, and put something of its own in place of a finished deal's `outcome`.
 * `review` is the page on which its finished deals can be studied.
 * @typedef {Pick<import("../lib/room.js").Room<any>, "send" | "pending" | "refuse" | "link">} Room
 * @typedef {{ room: Room, view: import("./types.js").View, banner?: unknown, outcome?: unknown,
 *   review?: string }} Props
 */

/** @param {Props} props */
export function Table({ room, view, banner, outcome, review }) {
  const { send } = room;
  const narrow = useMedia("(max-width: 640px) and (min-height: 541px)");
  const wide = useMedia("(min-width: 1000px) and (min-height: 541px)");
  const { deal, pause, hurry } = useTrickPause(view, anticipated(view, room.pending));
  const move = useMove(view, deal, send);
  const { speak, log } = useSpeech(view, room.refuse);
  const [dialog, open] = useState(view.you.seat ? "" : "players");
  const [chosenTool, setTool] = useState("");
  const can = usable(view, deal);
  const tool = can[chosenTool] ? chosenTool : "";
  useEffect(() => setTool(tool), [tool]);
  useTitle(move.legal.length ? `● ${t("table.your_turn")}` : t(`table.setup.form.${view.setup.form}`));

  /** @param {string} name A button of the toolbar, or a key's shortcut. */
  const use = (name) => {
    if (name === "score" || name === "keys") open(name);
    else if (name === "escape") setTool("");
    else if (name === "undo" && can.undo) send({ type: "ask_undo" });
    else if (can[name]) setTool(name === tool ? "" : name);
  };
  useKeyboard(move, !deal?.contract, (name) => {
    if (view.deal && name in READINGS) speak(READINGS[name](view, view.deal));
    use(name);
  });
  // One's own card ends the pause and puts away whatever was being looked at.
  const acting = room.pending.some(({ command, revision }) => command.card && revision === view.revision);
  if (acting && pause) hurry();
  useEffect(() => void (acting && setTool("")), [acting]);

  /** @param {string} card @param {MouseEvent} tap */
  const onPick = (card, tap) => {
    const led = deal?.trick[0]?.card[0];
    if (move.legal.length && !move.legal.includes(card) && deal?.turn) {
      const fromRightHand = deal.hands[deal.turn]?.includes(card);
      const what = fromRightHand
        ? { code: "game.follow_suit", fields: { seat: deal.turn, suit: led } }
        : { code: "table.wrong_hand", fields: { seat: deal.turn } };
      room.refuse({
        code: "cards.under_law",
        fields: { what, law: fromRightHand ? "44C" : deal.trick.length && !pause ? "44B" : "44G" },
      });
    }
    if (!move.legal.length) hurry();
    move.choose(card, tap);
  };

  const phase = !deal || deal.over ? "over" : deal.contract ? "playing" : "bidding";
  const shared = { view, deal, send, tool, wide, outcome, review };
  return html`<div class="table">
    <${StatusBar} view=${view} deal=${deal} open=${open} />
    <main>
      <${Felt}
        bottom=${bottomSeat(view)}
        phase=${phase}
        faced=${SEATS.filter((seat) => deal?.hands[seat])}
        seat=${(/** @type {string} */ seat, /** @type {string} */ place) =>
          html`<${Seat} view=${view} deal=${deal} seat=${seat} place=${place} narrow=${narrow} move=${move} onPick=${onPick} />`}
        centre=${html`<${Centre} ...${shared} pause=${pause} open=${open} />`}
        dock=${html`${banner}<${Dock} ...${shared} move=${move} open=${open} close=${() => setTool("")} />`}
      />
      ${log}
    </main>
    <${Toolbar} view=${view} deal=${deal} tool=${tool} use=${use} />
    ${
      wide &&
      html`<aside aria-label=${t("table.menu.score")}>
      <a class="brand" href="/"><img src="/static/icon.svg" alt="" />Smazzata</a>
      ${deal && phase !== "bidding" && html`<${Calls} view=${view} deal=${deal} send=${send} />`}
      <section class="panel scores" tabindex="0"><${ScoreSheet} view=${view} review=${review} /></section>
    </aside>`
    }
    ${dialog && html`<${Dialogs} name=${dialog} open=${open} view=${view} send=${send} site=${room.link} review=${review} />`}
  </div>`;
}
