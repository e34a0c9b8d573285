import htm from "htm";
import { h } from "preact";

/** Users' text goes into a page only through this, which never reads it as markup. */
export const html = htm.bind(h);

/** @param {unknown[]} names Class names; those that are not strings are left out. */
export const classes = (...names) => names.filter((name) => typeof name === "string").join(" ");

/** @param {Event} event @returns {string} What is in the field that changed. */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/** @param {() => void} action A form's handler, which stays on the page. */
export const submitting = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action();
};
