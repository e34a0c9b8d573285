// Studying deals: the way in, or a set of boards that is open.
import { html } from "../lib/html.js";
import { Opening } from "./opening.js";
import { Shelf } from "./shelf.js";

export const topics = ["study", "formats", "analysis", "dealer", "game", "scoring", "laws", "rulings"];
export const styles = ["ui/felt.css", "ui/diagram.css", "ui/ruling.css", "study/study.css"];

/** @param {{ id: string }} props */
export const Page = ({ id }) => (id ? html`<${Shelf} id=${id} />` : html`<${Opening} />`);
