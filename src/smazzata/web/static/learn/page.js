// The pages that teach: where to begin, and what there is to read.
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Frame } from "../ui/frame.js";
import { Conventions } from "./conventions.js";
import { Glossary } from "./glossary.js";
import { Hub } from "./hub.js";
import { Heading } from "./parts.js";
import { Rules } from "./rules.js";
import { Scoring } from "./scoring.js";
import { Seats } from "./seats.js";

export const topics = ["learn", "rules", "quiz", "table", "game", "scoring", "bidding", "rulings", "laws"];
export const styles = ["ui/felt.css", "table/table.css", "quiz/question.css", "learn/learn.css", "learn/scoring.css"];

/** @type {Record<string, () => unknown>} */
const PAGES = { rules: Rules, seats: Seats, scoring: Scoring, conventions: Conventions, glossary: Glossary };

/** @param {{ id: string }} props */
export function Page({ id }) {
  if (!id) return html`<${Frame} title=${t("learn.title")} look="stack learn"><${Hub} /><//>`;
  const title = t(`learn.page.${id}.name`);
  return html`<${Frame} title=${title} look="stack learn learn-${id}">
    <${Heading} title=${title} />
    <${PAGES[id]} />
  <//>`;
}
