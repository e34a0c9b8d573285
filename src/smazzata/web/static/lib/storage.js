// What this browser remembers.

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export const recall = (key, otherwise) => JSON.parse(localStorage.getItem(`smazzata.${key}`) ?? "null") ?? otherwise;

/** @param {string} key @param {unknown} value */
export const remember = (key, value) => localStorage.setItem(`smazzata.${key}`, JSON.stringify(value));

/**
 * A room that this browser has been in. Those with a `title` are listed on the home page, and link to `/page/id`.
 * @typedef {{ id: string, token: string, at: number, page?: string, title?: Message, state?: Message }} Visit
 * @typedef {import("./words.js").Message} Message
 */

/** @param {string} id @returns {Visit | null} */
export const visitTo = (id) => recall(`room.${id}`, null);

/** @param {string} id @param {Partial<Visit>} news */
export const noteVisit = (id, news) => remember(`room.${id}`, { ...visitTo(id), ...news, id, at: Date.now() });

/** @returns {Visit[]} The latest first. */
export const visits = () =>
  Object.keys(localStorage)
    .flatMap((key) => visitTo(key.replace("smazzata.room.", "")) ?? [])
    .sort((a, b) => b.at - a.at);
