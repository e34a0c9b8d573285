/**
 * What the server tells the study page: see smazzata.web.study.
 *
 * @typedef {import("../lib/words.js").Message} Message
 * @typedef {{ message: Message, line: number | null, law: string | null }} Finding
 * @typedef {{ board: number | null, contract: string | null, declarer: string | null, score_ns: number | null,
 *   room: string | null, over: number | null, outcome: Message | null, whole: boolean, problems: Finding[],
 *   irregularities: Finding[] }} Summary
 * @typedef {{ name: string, count: number, table: boolean, rows: Summary[] }} Listing
 * @typedef {{ play: { seat: string, card: string | null }[], winners: string[], contract: string | null,
 *   declarer: string | null }} Play
 * @typedef {Summary & Play & { dealer: string | null, vulnerability: string | null, hands: Record<string, string[]>,
 *   hcp: Record<string, number>, players: Record<string, string>, heading: string[],
 *   auction: { seat: string, call: string, alert: boolean, text: string }[], remarks: { after: number, text: string }[],
 *   rulings: { law: string, message: Message }[], link: string | null }} Board
 * @typedef {{ values: Record<string, number>, best: number | null, cost: number, message?: Message }} Step
 * @typedef {{ tricks: Record<string, Record<string, number>>, par: Message, steps: Step[] }} Analysis
 * @typedef {{ kept: number, cards: string[], declarer?: string, strain?: string }} Line
 */
export {};
