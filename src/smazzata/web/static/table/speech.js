// The table in words, for a screen reader: what has just happened, and what a key asks for.
import { useEffect, useRef, useState } from "preact/hooks";
import { partnerOf, suitOrder } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { field, say, spokenCall, spokenCard, t } from "../lib/words.js";
import { sideName, sides, who } from "./names.js";
import { claimText } from "./prompts.js";
import { resultText, verdict } from "./result.js";

/** @typedef {import("./types.js").View} View @typedef {import("./types.js").Deal} Deal */

/** @param {string[] | null} hand @param {string | null} contract */
const handText = (hand, contract) =>
  suitOrder(contract)
    .map((suit) => {
      const ranks = hand?.filter((card) => card[0] === suit).map((card) => field(card[1], "rank"));
      return `${field(suit, "suit")}: ${ranks?.join(", ") || t("table.speech.void")}`;
    })
    .join(". ");

/** @param {import("./types.js").Played} made */
const playedText = ({ seat, card }) => `${field(seat, "seat")}: ${spokenCard(card)}`;

/** @param {import("./types.js").Called} made */
const calledText = ({ seat, call, alert, text, meaning }) =>
  [`${field(seat, "seat")}: ${spokenCall(call)}`, alert && t("ui.alerted"), text || (alert && meaning && say(meaning))]
    .filter(Boolean)
    .join(", ");

/** @param {Deal} deal */
const contractText = ({ contract, declarer }) =>
  contract ? t("table.speech.contract", { contract: spokenCall(contract), declarer }) : "";

/** The hands in sight, but for one's own and dummy's. @param {View} view @param {Deal} deal */
const facedText = (view, deal) =>
  Object.entries(deal.hands)
    .filter(([seat, hand]) => hand && seat !== view.you.plays_as && partnerOf(seat) !== deal.declarer)
    .map(([seat, hand]) => `${t("table.hand_of", { seat })}. ${handText(hand, deal.contract)}`)
    .join(". ");

/** @type {Record<string, (view: View, deal: Deal) => string>} */
export const READINGS = {
  hand: (view, deal) => {
    const seat = view.you.plays_as;
    return seat ? `${t("table.hand_of", { seat })}. ${handText(deal.hands[seat], deal.contract)}` : "";
  },
  dummy: (view, deal) => {
    const hand = deal.declarer && deal.hands[partnerOf(deal.declarer)];
    return hand && (deal.trick.length || deal.last_trick)
      ? [t("table.dummy"), handText(hand, deal.contract), facedText(view, deal)].filter(Boolean).join(". ")
      : t("table.speech.no_dummy");
  },
  auction: (_, deal) => deal.auction.map(calledText).join(". ") || t("table.speech.no_calls"),
  last: (_, deal) => deal.last_trick?.map(playedText).join(". ") ?? t("game.no_trick_yet"),
  state: (view, deal) => {
    const tricks = deal.contract ? sides(view).map((side) => `${sideName(view, side)} ${deal.won[side]}`) : [];
    const turn = deal.turn && t("table.speech.turn", { seat: deal.turn });
    return [t("ui.board_mark", deal), contractText(deal), ...tricks, ...deal.trick.map(playedText), turn]
      .filter(Boolean)
      .join(". ");
  },
};

/** The calls and cards between two views of one deal. @param {View} view @param {Deal} was @param {Deal} deal */
function* moves(view, was, deal) {
  for (const [index, made] of deal.auction.entries()) {
    const old = was.auction[index];
    if (!old || old.text !== made.text || old.alert !== made.alert) yield calledText(made);
    if (made.asked && !old?.asked && made.seat === view.you.seat) yield t("table.meaning.you_are_asked", made);
  }
  if (deal.contract && !was.contract) yield contractText(deal);
  if (deal.face_down && !was.face_down) yield t("table.lead.face_down");
  const finished = deal.winners.length > was.winners.length;
  if (finished) {
    yield* (deal.last_trick ?? []).slice(was.trick.length).map(playedText);
    yield t("table.speech.wins", { seat: deal.winners.at(-1) });
  }
  yield* deal.trick.slice(finished ? 0 : was.trick.length).map(playedText);
  if (deal.trick.length && !was.trick.length && !deal.winners.length) yield READINGS.dummy(view, deal);
  if (deal.claim && !was.claim) {
    yield `${claimText(view, deal, deal.claim)} ${deal.claim.statement}`;
    yield facedText(view, deal);
  }
}

/** @param {Deal} deal */
const progress = (deal) => deal.auction.length + 4 * deal.winners.length + deal.trick.length + Number(deal.face_down);

/** What a player who sees the table would notice and miss otherwise. @param {View | null} before @param {View} view */
function headline(before, view) {
  const [was, deal] = [before?.deal, view.deal];
  if (!was || !deal || was.over || deal.over) return null;
  if ((view.club?.rulings.length ?? 0) > (before?.club?.rulings.length ?? 0)) return null; // The director has said it.
  if (progress(deal) < progress(was)) return { code: "table.undo.done" };
  if (before?.undo && !view.undo) return { code: "table.undo.not_done" };
  return was.claim && !deal.claim ? { code: "table.claim.refused" } : null;
}

/** @param {View | null} before @param {View} view */
function* news(before, view) {
  const [was, deal] = [before?.deal, view.deal];
  if (deal && !deal.over && (!was || was.over)) yield* [READINGS.state(view, deal), READINGS.hand(view, deal)];
  else if (deal && was) yield* moves(view, was, deal);
  if (deal && view.you.plays_as !== view.you.seat && view.you.plays_as !== before?.you.plays_as)
    yield* [t("table.speech.standing_in"), READINGS.hand(view, deal)];
  if (view.undo && !before?.undo) yield t("table.undo.asks", { name: who(view, view.undo.seat) });
  yield* view.club?.rulings.slice(before?.club?.rulings.length).map(({ message }) => say(message)) ?? [];
  if (view.club?.question && view.revision !== before?.revision) yield say(view.club.question.text);
  const last = view.sheet?.deals.at(-1);
  if (deal?.over && last && view.sheet?.deals.length !== before?.sheet?.deals.length) yield resultText(last);
  if (view.stage === "over" && before?.stage !== "over" && view.sheet) yield verdict(view, view.sheet);
  if (deal?.legal.length && view.revision !== before?.revision && !view.undo) {
    yield t(deal.turn === view.you.seat ? "table.your_turn" : "table.play_from", { seat: deal.turn });
  }
}

/** @param {View} view @param {(message: import("./types.js").Message) => void} notify */
export function useSpeech(view, notify) {
  const [lines, setLines] = useState(/** @type {{ key: number, text: string }[]} */ ([]));
  const before = useRef(/** @type {View | null} */ (null));
  /** @param {string} text */
  const speak = (text) => text && setLines((old) => [...old.slice(-7), { key: (old.at(-1)?.key ?? 0) + 1, text }]);
  useEffect(() => {
    speak([...news(before.current, view)].filter(Boolean).join(". "));
    const notice = headline(before.current, view);
    if (notice) notify(notice);
    before.current = view;
  }, [view]);
  const log = html`<div class="unseen" role="log" aria-live="polite">${lines.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}</div>`;
  return { speak, log };
}
