// The catalogues, filled by the rules that smazzata.words sets out.

/** @typedef {{ code: string, fields?: Record<string, any> }} Message */

/** @type {Map<string, Record<string, string>>} */
const loaded = new Map();
/** @type {Record<string, string>} */
let texts = {};

/** @param {string} language @param {string[]} topics */
export async function loadWords(language, topics) {
  if (!loaded.has(language)) loaded.set(language, await (await fetch(`/words/${language}?topics=${topics}`)).json());
  texts = loaded.get(language) ?? {};
}

/** @param {string} code @param {Record<string, any>} fields @returns {string} */
export function t(code, fields = {}) {
  const template = texts[`${code}.${fields.count === 1 ? "one" : "other"}`] ?? texts[code];
  if (template === undefined) console.error(`No words for ${code}`);
  return (template ?? code).replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, kind) => field(fields[name], kind));
}

/** The keys directly beneath a code, in the catalogue's order. @param {string} code */
export const codesUnder = (code) => [
  ...new Set(
    Object.keys(texts).flatMap((at) => (at.startsWith(`${code}.`) ? at.slice(code.length + 1).split(".")[0] : [])),
  ),
];

/** @param {Message} message */
export const say = (message) => t(message.code, message.fields);

/** @param {any} value @param {string} [kind] @returns {string} */
export function field(value, kind) {
  if (Array.isArray(value)) {
    const items = value.map((item) => field(item, kind));
    return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${t("cards.and")} ${items.at(-1)}` : items.join("");
  }
  if (value?.code) return say(value);
  const text = String(value);
  if (!kind) return text;
  if (kind === "card") return t(`cards.symbol.${text[0]}`) + text[1].replace("T", "10");
  if (kind === "call" && /^\d/.test(text)) return text.replace(/NT|[SHDC]/, (strain) => t(`cards.symbol.${strain}`));
  return t(`cards.${kind}.${text}`);
}

/** @param {string} card As a screen reader should say it. */
export const spokenCard = (card) => t("cards.spoken.card", { suit: card[0], rank: card[1] });

/** @param {string} call A call or a contract, as a screen reader should say it. */
export function spokenCall(call) {
  const [, level, strain, doubling] = call.match(/^(\d)(NT|.)(X*)$/) ?? [];
  if (!level) return field(call, "call");
  const bid = t("cards.spoken.bid", { count: Number(level), strain });
  return doubling ? `${bid} ${field(doubling, "doubling")}` : bid;
}

/**
 * A button's name, after the letters that are on it: somebody who drives the page by voice says what they see.
 * @param {string} name @param {string} face
 */
export const withFace = (name, face) => (/[A-Z]/.test(face) && !name.includes(face) ? `${face}, ${name}` : name);
