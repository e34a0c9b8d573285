/**
 * What the server tells a table's page: see smazzata.live.table.view.
 *
 * @typedef {import("../lib/words.js").Message} Message
 * @typedef {{ seat: string, card: string }} Played
 * @typedef {{ seat: string, call: string, robot?: boolean, meaning?: Message | null, alert?: boolean, text?: string,
 *   asked?: boolean }} Called
 * @typedef {{ seat: string, tricks: number, statement: string, awaiting: string[] }} Claim
 *
 * @typedef {object} Deal
 * @property {number} number
 * @property {string} dealer
 * @property {string} vulnerability
 * @property {Record<string, string[] | null>} hands Null for a hand that is out of sight.
 * @property {Record<string, number>} held
 * @property {Record<string, number>} hcp
 * @property {Called[]} auction
 * @property {Record<string, Message>} options How a robot partner would take each call.
 * @property {string | null} contract
 * @property {string | null} declarer
 * @property {boolean} face_down
 * @property {string | null} face_down_card
 * @property {Played[]} trick
 * @property {Played[] | null} last_trick
 * @property {string[]} winners
 * @property {Record<string, number>} won
 * @property {string | null} turn
 * @property {string | null} actor
 * @property {string[]} legal
 * @property {string[] | null} possible Under club rules, all that can be chosen, legal or not.
 * @property {(Played & { penalty: boolean })[]} face_up
 * @property {string[]} barred
 * @property {Claim | null} claim
 * @property {boolean} over
 *
 * @typedef {{ contract: string | null, declarer: string | null, tricks: number, over: number,
 *   outcome: Message | null, adjusted: boolean, score_ns: number }} Result
 * @typedef {Result & { index: number, number: number,
 *   compared: (Result & { points: Record<string, number> }) | null }} Scored
 * @typedef {{ side: string, points: number, reason: Message, deal: number, game: number, below: boolean }} Entry
 * @typedef {{ deals: Scored[], length: number | null, entries: Entry[], totals: Record<string, number>,
 *   part_scores: Record<string, number>, games: string[], points: Record<string, number> | null,
 *   leader: string | null }} Sheet
 *
 * @typedef {{ robot: boolean, name: string, host: boolean, away: boolean, ready: boolean, may_sit: boolean,
 *   may_vacate: boolean }} Sitter
 * @typedef {{ system: string, notes: string }} ConventionCard
 *
 * @typedef {{ people: { number: number, name: string, directs: boolean }[], judge: string, is_host: boolean,
 *   may_call: boolean, may_decide: boolean, question: import("../ui/ruling.js").Question | null,
 *   rulings: { law: string, message: Message }[], proposal: { answer: Message, awaits: string[] } | null,
 *   index: number }} Club
 *
 * @typedef {object} View
 * @property {number} revision
 * @property {{ form: string, carry: boolean, comparison: string, face_down_lead: boolean, pace: number,
 *   level: string, hints: boolean }} setup
 * @property {"waiting" | "playing" | "over"} stage
 * @property {{ seat: string | null, plays_as: string | null, name: string, in_charge: boolean, may_undo: boolean,
 *   may_ask: boolean, may_hint: boolean, may_see_last_trick: boolean }} you
 * @property {Record<string, Sitter>} seats
 * @property {Record<string, ConventionCard>} cards
 * @property {ConventionCard | null} next_card
 * @property {Record<string, string>} cut
 * @property {{ seat: string, awaits: string[] } | null} undo
 * @property {string[]} lead_awaits
 * @property {Deal | null} deal
 * @property {Club | null} club
 * @property {Sheet | null} sheet
 *
 * @typedef {(command: import("../lib/room.js").Command) => void} Send
 * @typedef {{ view: View, send: Send }} Props
 * @typedef {Props & { deal: Deal }} DealProps
 */
export {};
