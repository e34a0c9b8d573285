// What the pages that teach have in common.
import { useEffect } from "preact/hooks";
import { enter, post } from "../lib/api.js";
import { html } from "../lib/html.js";
import { usualSetup } from "../lib/setup.js";
import { t } from "../lib/words.js";
import { Icon } from "../ui/icons.js";

/** @param {{ title: string, up?: string, upName?: string }} props */
export const Heading = ({ title, up = "/learn", upName = t("learn.title") }) =>
  html`<header class="heading no-print">
    <a href=${up}><${Icon} name="back" />${upName}</a>
    <h1>${title}</h1>
  </header>`;

/** @param {{ href: string, icon: string, name: string, about: string }} props */
export const Tile = ({ href, icon, name, about }) =>
  html`<a class="tile" href=${href}><${Icon} name=${icon} /><span><b>${name}</b><small>${about}</small></span></a>`;

/** @param {string} course */
export const beginLesson = (course) =>
  post("/api/lessons", { course, pace: usualSetup().pace }).then((room) => enter("lesson", room));

/** A page is drawn after it loads, too late for the browser to find the place that its address names.
 * @param {boolean} ready */
export const usePlaceInPage = (ready) =>
  useEffect(() => void (ready && document.getElementById(location.hash.slice(1))?.scrollIntoView()), [ready]);

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
