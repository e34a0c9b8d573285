// Loads the page that the address names, with its words and styles, and draws it again when a setting changes.
import { render } from "preact";
import { html } from "./lib/html.js";
import { onPrefs, prefs } from "./lib/prefs.js";
import { ignoreDoubleTaps } from "./lib/taps.js";
import { loadWords } from "./lib/words.js";

/**
 * A page's module exports its component, the catalogue topics that it needs, and its style sheets.
 * @typedef {{ Page: (props: { id: string }) => unknown, topics: string[], styles: string[] }} PageModule
 * @type {Record<string, () => Promise<PageModule>>}
 */
const PAGES = {
  "": () => import("./home/page.js"),
  desk: () => import("./desk/page.js"),
  event: () => import("./event/page.js"),
  learn: () => import("./learn/page.js"),
  lesson: () => import("./lesson/page.js"),
  pad: () => import("./pad/page.js"),
  quiz: () => import("./quiz/page.js"),
  study: () => import("./study/page.js"),
  table: () => import("./table/page.js"),
};

const [, name, id = ""] = location.pathname.split("/");
const page = await PAGES[name]();

/** @param {string} path */
const loadStyle = (path) =>
  new Promise((onload) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/static/${path}`, onload });
    document.head.append(link);
  });
const styled = Promise.all(page.styles.map(loadStyle));

async function draw() {
  await Promise.all([loadWords(prefs.language, ["cards", "ui", "web", "live", "glossary", ...page.topics]), styled]);
  render(html`<${page.Page} id=${id} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
}

ignoreDoubleTaps();
onPrefs(draw);
await draw();
