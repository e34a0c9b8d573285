import { html } from "../lib/html.js";

/** @type {Record<string, string>} Strokes on a grid of 24. */
const ICONS = {
  auction: "M4 5h16v14H4zM4 10h16M9.3 5v14M14.7 5v14",
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-2-6-2-8-1v13c2-1 6-1 8 1 2-2 6-2 8-1V5c-2-1-6-1-8 1zv13",
  cards: "M10 4h9v14h-9zM7 7l-4 1.5L7.5 21l7-2.5",
  check: "M5 13l5 5 9-11",
  claim: "M6 21V4h12l-3 4.5 3 4.5H6",
  close: "M6 6l12 12M18 6L6 18",
  director: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2 0 0 0 6 0zM19 7l-3 7a3 2 0 0 0 6 0z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  forward: "M9 5l7 7-7 7",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  keyboard: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  menu: "M4 7h16M4 12h16M4 17h16",
  people: "M9 5a3 3 0 1 0 .01 0M3 20c0-8 12-8 12 0M16 5a3 3 0 0 1 0 6M18 15c2 1 3 3 3 5",
  robot: "M5 9h14v10H5zM12 9V5M9.5 13.5v1M14.5 13.5v1M2 13v3M22 13v3",
  score: "M5 3h14v18H5zM12 3v18M5 11h14",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  stop: "M6 6h12v12H6z",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 2 5 4 5M17 6h4c0 3-2 5-4 5M12 14v6M8 20h8",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
};

/** @param {{ name: string }} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** @param {{ name: string, label: string, onClick: () => void, disabled?: boolean }} props */
export const IconButton = ({ name, label, onClick, disabled }) =>
  html`<button type="button" class="icon-button" aria-label=${label} title=${label} disabled=${disabled} onClick=${onClick}>
    <${Icon} name=${name} />
  </button>`;
