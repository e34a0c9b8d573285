/**
 * What the server tells a pad's page: see smazzata.live.pad.view. "We" are North-South, the first player's side.
 *
 * @typedef {{ form: string, carry: boolean, dealer_vulnerable: boolean, seating: number[], first_dealer: string }} Terms
 * @typedef {{ number: number, dealer: string, vulnerability: string }} Markings
 * @typedef {{ contract: string | null, declarer: string | null, tricks: number,
 *   honours: { side: string, points: number } | null }} Written
 * @typedef {Written & { over: number, markings: Markings | null, points: Record<string, number> }} Deal
 * @typedef {{ terms: Terms, edition: number, over: boolean, finished: boolean, coming: Markings | null,
 *   next_dealer: string, deals: Deal[], entries: import("../table/types.js").Entry[], totals: Record<string, number>,
 *   part_scores: Record<string, number>, games: string[], leader: string | null,
 *   players: Record<string, number> }} Match
 * @typedef {{ revision: number, names: string[], matches: Match[], may_rejoin: boolean,
 *   players: { won: number[], total: number }[] }} View
 *
 * @typedef {{ name: string, match: number, index?: number }} Opened The dialog that is open, and what it is about.
 * @typedef {{ view: View, send: import("../table/types.js").Send, open: (opened: Opened | null) => void }} Props
 * @typedef {{ view: View, seen: View, opened: Opened, open: Props["open"], site: string | null,
 *   save: (command: import("../lib/room.js").Command) => void }} Asking What a dialog gets: see `useSaving`.
 */
export {};
