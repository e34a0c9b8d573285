import { noteVisit } from "./storage.js";

/** A request that the server refused, or never got. */
class Refusal extends Error {
  /** @param {import("./words.js").Message} reason */
  constructor(reason) {
    super(reason.code);
    this.reason = reason;
  }
}

/** @param {string} path @param {RequestInit} [options] @returns {Promise<Response>} */
export async function request(path, options) {
  const unreachable = { code: "web.unreachable" };
  const response = await fetch(path, options).catch(() => Promise.reject(new Refusal(unreachable)));
  if (response.ok) return response;
  throw new Refusal((await response.json().catch(() => null))?.message ?? unreachable);
}

/** @param {string} path @returns {Promise<any>} */
export const get = async (path) => (await request(path)).json();

/** @param {string} path @param {unknown} body @returns {Promise<any>} */
export const post = async (path, body) => (await request(path, { method: "POST", body: JSON.stringify(body) })).json();

/** Go to a room that has just been opened. @param {string} page @param {{ id: string, token: string }} room */
export function enter(page, { id, token }) {
  noteVisit(id, { token });
  location.assign(`/${page}/${id}`);
}

/** Hand a refusal's reason to `show`; anything else is a fault. @param {(reason: Refusal["reason"]) => void} show */
export const refusedTo = (show) => (/** @type {unknown} */ error) => {
  if (!(error instanceof Refusal)) throw error;
  show(error.reason);
};
