// What the coach points at, in the middle of the table.
import { SEATS, STRAINS, placeOf } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { Auction } from "../ui/auction.js";
import { Card } from "../ui/card.js";
import { Trick } from "../ui/felt.js";
import { coloured } from "../ui/text.js";

const HONOURS = { SA: 4, HK: 3, CQ: 2, DJ: 1 };

/** @param {string} caption @param {unknown} content */
const figure = (caption, content) =>
  html`<figure class="picture"><div>${content}</div><figcaption>${caption}</figcaption></figure>`;

/** @param {(seat: string) => unknown} each */
const round = (each) =>
  html`<div class="around by-place">${SEATS.map((seat) => html`<p class=${placeOf(seat, "S")}>${each(seat)}</p>`)}</div>`;

/** @type {Record<string, (view: import("./page.js").View) => unknown>} */
const PICTURES = {
  seats: () => round((seat) => html`<b>${field(seat, "seat")}</b> ${t(`coach.shows.seat.${seat}`)}`),
  cut: (view) => html`<${Trick} cards=${view.cut} bottom="S" winner="S" label=${t("coach.shows.cut")} />`,
  pack: () => html`<div class="pack">${[0, 1, 2, 3, 4].map(() => html`<${Card} card=${null} />`)}</div>`,
  points: () =>
    figure(
      t("coach.shows.points"),
      Object.entries(HONOURS).map(([card, points]) => html`<span><${Card} card=${card} /><b>${points}</b></span>`),
    ),
  ranks: () =>
    figure(
      t("coach.shows.ranks"),
      STRAINS.map((strain, at) => [at > 0 && "‹", html`<b class="rank">${coloured(field(strain, "symbol"))}</b>`]),
    ),
  announced: ({ table }) =>
    round((seat) => html`<b>${field(seat, "seat")}</b> ${t("table.points", { count: table.deal?.hcp[seat] })}`),
  auction: ({ table: { deal } }) =>
    html`<div class="panel calls reviewed"><${Auction} calls=${deal?.auction} vulnerability=${deal?.vulnerability} /></div>`,
  trick: ({ table: { deal } }) =>
    html`<${Trick} cards=${deal?.last_trick} bottom="S" winner=${deal?.winners.at(-1)} label=${t("table.tools.last")} />`,
};

/** @param {import("./page.js").View} view */
export const picture = (view) => PICTURES[view.coach.shows ?? ""]?.(view);
