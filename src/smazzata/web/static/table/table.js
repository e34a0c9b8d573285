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
import { Hearing, useUnread } from "./director.js";
import { useHint } from "./hint.js";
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
 * A coach can also put a picture in the `centre`, and mark the call or card that is its `advice`.
 * An event, which does the seating itself, gives a `heading` that says where in it the table is.
 * `id` is given for a table that stands by itself, which offers hints and the review of its deals.
 * @typedef {Pick<import("../lib/room.js").Room<any>, "send" | "pending" | "refusal" | "refuse" | "link">} Room
 * @typedef {{ room: Room, view: import("./types.js").View, banner?: unknown, outcome?: unknown,
 *   centre?: unknown, advice?: string | null, id?: string, heading?: string }} Props
 */

/** @param {Props} props */
export function Table({ room, view, banner, outcome, centre, advice, id, heading }) {
  const { send } = room;
  const narrow = useMedia("(max-width: 640px) and (min-height: 541px)");
  const wide = useMedia("(min-width: 1000px) and (min-height: 541px)");
  const { deal, pause, hurry } = useTrickPause(view, anticipated(view, room.pending));
  const { speak, log } = useSpeech(view, room.refuse);
  const [dialog, open] = useState(view.you.seat || heading ? "" : "players");
  const [chosenTool, setTool] = useState("");
  const review = id && `/study/${id}`;
  const unread = useUnread(view);
  const can = usable(view, deal, Boolean(id));
  const tool = can[chosenTool] ? chosenTool : "";
  const hint = useHint(view, tool === "hint" ? id : undefined);
  const move = useMove(view, deal, send, advice ?? hint.data?.action);
  useEffect(() => setTool(tool), [tool]);
  const claimed = room.pending.some(({ command }) => command.type === "claim");
  useEffect(() => void (claimed || room.refusal || setTool((open) => (open === "claim" ? "" : open))), [claimed]);
  useTitle(
    deal?.legal.length || view.club?.may_decide
      ? `● ${t("table.your_turn")}`
      : t(`table.setup.form.${view.setup.form}`),
  );

  /** @param {string} name A button of the toolbar, or a key's shortcut. */
  const use = (name) => {
    if (name === "score" || name === "keys") open(name);
    else if (name === "escape") setTool("");
    else if (name === "undo" && can.undo) send({ type: "ask_undo" });
    else if (can[name]) setTool(name === tool ? "" : name);
  };
  useKeyboard(move, deal, (name) => {
    if (view.deal && name in READINGS) speak(READINGS[name](view, view.deal));
    use(name);
  });
  // One's own call or card ends the pause and puts away whatever was being looked at.
  const acting = room.pending.some(
    ({ command, revision }) => (command.card || command.call) && revision === view.revision,
  );
  if (acting && pause) hurry();
  useEffect(() => void (acting && (setTool(""), unread.onRead())), [acting]);

  /** @param {string} card */
  const onPick = (card) => {
    if (!move.legal.length) hurry();
    // The server refuses it, and says by which Law.
    else if (!move.legal.includes(card) && !pause) send({ type: "play", card });
    move.choose(card);
  };

  const phase = !deal || deal.over ? "over" : deal.contract ? "playing" : "bidding";
  const shared = { view, deal, send, tool, wide, outcome, review, id, heading };
  const heard = deal && (view.club?.question || unread.unread > 0) && !view.undo;
  const hearing = heard && html`<${Hearing} ...${shared} ...${unread} club=${view.club} />`;
  return html`<div class="table">
    <${StatusBar} view=${view} heading=${heading} deal=${deal} open=${open} />
    <main>
      <${Felt}
        bottom=${bottomSeat(view)}
        phase=${phase}
        faced=${SEATS.filter((seat) => deal?.hands[seat])}
        seat=${(/** @type {string} */ seat, /** @type {string} */ place) =>
          html`<${Seat} view=${view} deal=${deal} seat=${seat} place=${place} narrow=${narrow} move=${move} onPick=${onPick} />`}
        centre=${centre || html`<${Centre} ...${shared} pause=${pause} open=${open} />`}
        dock=${html`${banner}<${Dock} ...${shared} hearing=${hearing} hint=${hint} move=${move} open=${open} close=${() => setTool("")} />`}
      />
      ${log}
    </main>
    <${Toolbar} can=${can} tool=${tool} use=${use} />
    ${
      wide &&
      html`<aside aria-label=${t("table.menu.score")}>
      <a class="brand" href="/"><img src="/static/icon.svg" alt="" />Smazzata</a>
      ${hearing}
      ${deal && phase !== "bidding" && html`<${Calls} view=${view} deal=${deal} send=${send} />`}
      <section class="panel scores" tabindex="0"><${ScoreSheet} view=${view} review=${review} /></section>
    </aside>`
    }
    ${dialog && html`<${Dialogs} name=${dialog} open=${open} view=${view} send=${send} site=${room.link} review=${review} />`}
  </div>`;
}
