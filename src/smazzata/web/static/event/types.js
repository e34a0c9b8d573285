/**
 * What the server tells an event's pages: see smazzata.live.event.view and details.
 *
 * @typedef {import("../lib/words.js").Message} Message
 * @typedef {import("../lib/room.js").Command} Command
 * @typedef {{ contract: string | null, declarer: string | null, tricks: number | null, lead: string | null }} Played
 * @typedef {Played & { ns: string, ew: string, score_ns: number | null, version: number, played: Message | null,
 *   awarded: Message | null }} Line
 * @typedef {Line & { ns_points: number | null, ew_points: number | null, ns_percent: number | null,
 *   ew_percent: number | null }} Scored
 * @typedef {{ board: number, ns: string, ew: string, round: number, table: string, status: string, seen: number,
 *   version: number, doubt?: string | null, why?: string, line?: Line | null }} Slot
 * @typedef {{ round: number, table: string, ns: string, ew: string, boards: number[], absent: string[], slots: Slot[],
 *   statuses: string[], names?: string[][], next?: (Message | null)[] }} Sitting
 * @typedef {{ pair: string, names: string[], direction: string | null, total: number, percent: number | null,
 *   rank: number, tied: boolean, boards: number, penalty: number }} Standing
 * @typedef {{ round: number, teams: string[], imps: number[], victory_points: number[] }} Match
 * @typedef {{ names: string[], stationary: boolean, first: number, last: number }} Entry
 * @typedef {{ number: number, at: number, what: Message, note: string, undone: boolean, may_undo: boolean,
 *   changes: { board: number, before: Line | "hidden" | null, after: Line | "hidden" | null }[] }} Act
 * @typedef {{ kind: string, entries: number, rounds: number, boards: number, switches: number, sections: number }} Plan
 * @typedef {{ board: number, vulnerability: string, has_deal: boolean, lines: Scored[] | null, datum: number | null,
 *   hands: Record<string, string[]> | null, dealer?: string, slots?: Slot[] }} Board
 *
 * @typedef {object} Directing
 * @property {Record<string, any>} settings
 * @property {(Plan & { description: Message }) | null} plan
 * @property {boolean} phantom
 * @property {string[]} unplaced
 * @property {Record<string, string[]>} starts Each pair's first table and side.
 * @property {number} dealt
 * @property {number} undealt
 * @property {boolean} sees_all
 * @property {boolean} has_looked
 * @property {boolean} has_results
 * @property {number} missing
 * @property {Slot[]} attention
 * @property {Record<string, number>} penalties
 * @property {Act | null} last_act
 * @property {(import("../table/types.js").View & { name: string }) | null} watched
 *
 * @typedef {object} Online
 * @property {[string, number] | null} place
 * @property {[string, number, boolean][]} taken Each person's entry and place, and whether they are there.
 * @property {string[]} tables
 * @property {number} playing How many tables have yet to finish the round.
 * @property {boolean} moving_on
 * @property {import("../table/types.js").View | null} table
 * @property {string} name The table's.
 * @property {{ table: string, seat: string }} [vacated]
 * @property {{ board: number, points: number, percent: number | null, results: number, due: number } | null} last
 *
 * @typedef {object} View A table's link gets `table` and `sittings`, and nothing from `unit` on. The standings, from `unit`
 *   to `entries`, are asked for apart.
 * @property {number} revision
 * @property {"director" | "table" | "pair" | "public"} role
 * @property {string} title
 * @property {string} date
 * @property {"cards" | "online" | "lesson"} venue
 * @property {boolean} alone One person against robots, who needs no director's page.
 * @property {string} method
 * @property {boolean} published
 * @property {number} round
 * @property {number} rounds
 * @property {{ ends: number | null, left: number | null, minutes: number }} clock
 * @property {string} table
 * @property {Sitting[]} sittings
 * @property {string} unit
 * @property {Standing[]} ranking
 * @property {Match[]} matches
 * @property {Record<string, Entry>} entries
 * @property {number[]} boards
 * @property {number[]} open The boards whose travellers may be seen.
 * @property {string} [pair]
 * @property {string} [entry]
 * @property {Sitting | null} [next] Where a pair goes.
 * @property {Directing} director
 * @property {Online} [online]
 *
 * @typedef {{ id: string, token: string, view: View, room: import("../lib/room.js").Room<View> }} Event
 * @typedef {{ event: Event }} Props
 * @typedef {Props & { propose: (command: Command) => void }} Repairing
 */
export {};
