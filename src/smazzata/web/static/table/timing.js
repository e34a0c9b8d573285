// What is drawn runs a little ahead of the server, for one's own action, and a little behind, for a finished trick.
import { useEffect, useRef, useState } from "preact/hooks";
import { partnerOf } from "../lib/bridge.js";

/** @typedef {import("./types.js").View} View @typedef {import("./types.js").Deal} Deal */

/** The deal with one's own call or card already made. @param {View} view @param {import("../lib/room.js").Envelope[]} pending */
export function anticipated(view, pending) {
  const deal = view.deal;
  const command = pending.find(
    ({ revision, command }) => revision === view.revision && (command.call || command.card),
  )?.command;
  const seat = deal?.turn;
  if (!deal || !command || !seat) return deal;
  const waiting = { ...deal, legal: [], possible: null, turn: null, actor: null };
  if (!deal.legal.includes(command.call ?? command.card)) return { ...deal, possible: deal.possible && [] };
  if (command.call)
    return { ...waiting, auction: [...deal.auction, { seat, call: command.call, alert: command.alert }] };
  if (view.setup.face_down_lead && !deal.trick.length && !deal.winners.length) return waiting;
  const hand = deal.hands[seat]?.filter((card) => card !== command.card) ?? null;
  return { ...waiting, hands: { ...deal.hands, [seat]: hand }, trick: [...deal.trick, { seat, card: command.card }] };
}

/**
 * Leave each finished trick on the table for a moment.
 * @param {View} view @param {Deal | null} deal
 * @returns {{ deal: Deal | null, pause: number, hurry: () => void }} `pause` is its length while one lasts, else 0.
 */
export function useTrickPause(view, deal) {
  const [, redraw] = useState({});
  const count = deal?.winners.length ?? 0;
  const state = useRef({ count, pausing: false }).current;
  if (count !== state.count) Object.assign(state, { pausing: count === state.count + 1, count });
  const pause = 450 + 1500 * view.setup.pace;
  const hurry = () => {
    if (state.pausing) redraw({});
    state.pausing = false;
  };
  useEffect(() => {
    const timer = setTimeout(hurry, pause);
    return () => clearTimeout(timer);
  }, [count]);
  if (!state.pausing || !deal?.last_trick || deal.claim || view.club?.question) return { deal, pause: 0, hurry };
  return { deal: beforeNextTrick(view, deal, deal.last_trick), pause, hurry };
}

/** @param {View} view @param {Deal} deal @param {import("./types.js").Played[]} trick @returns {Deal} */
function beforeNextTrick(view, deal, trick) {
  const inSight = [view.you.seat, view.you.plays_as, deal.declarer && partnerOf(deal.declarer)];
  const hands = Object.entries(deal.hands).map(([seat, hand]) => {
    if (deal.over) return [seat, inSight.includes(seat) ? [] : null];
    return [seat, hand && [...hand, ...deal.trick.filter((made) => made.seat === seat).map((made) => made.card)]];
  });
  // Whoever won may lead at once. Whoever is to follow has not yet been shown the lead.
  const next = deal.trick.length ? { legal: [], turn: null, actor: null } : {};
  return { ...deal, ...next, possible: null, hands: Object.fromEntries(hands), trick, over: false };
}
