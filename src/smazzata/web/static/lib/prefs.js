// Each person's own settings.
import { recall, remember } from "./storage.js";

const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "it" || tag === "en") ?? "en";

const DEFAULTS = {
  name: "",
  language: /** @type {string} */ (spoken),
  /** The letters typed for suits. `C` is clubs in English and hearts in Italian, so this is never guessed. */
  notation: /** @type {string} */ (spoken),
  theme: "auto",
  fourColours: false,
  largeCards: false,
  highContrast: false,
  fullBox: false,
  confirmCalls: false,
  confirmCards: false,
  shortcuts: true,
};
/** @typedef {typeof DEFAULTS} Prefs */

/** @type {Prefs} */
export const prefs = { ...DEFAULTS, ...recall("prefs", {}) };

/** As the server takes it: on one line, or null if there is none. */
export const ownName = () => prefs.name.replace(/[\s\p{Cc}]+/gu, " ").trim() || null;

/** @type {(() => void)[]} */
const listeners = [];
/** @param {() => void} listener */
export const onPrefs = (listener) => listeners.push(listener);

/** @param {Partial<Prefs>} changes */
export function setPrefs(changes) {
  Object.assign(prefs, changes);
  remember("prefs", { ...recall("prefs", {}), ...changes });
  dress();
  listeners.forEach((listener) => listener());
}

function dress() {
  const root = document.documentElement;
  root.lang = prefs.language;
  root.dataset.theme = prefs.theme;
  root.classList.toggle("four-colours", prefs.fourColours);
  root.classList.toggle("large-cards", prefs.largeCards);
  root.classList.toggle("high-contrast", prefs.highContrast || matchMedia("(prefers-contrast: more)").matches);
}
dress();
