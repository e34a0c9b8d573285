// What is always in sight: the state of the deal above the table, and the buttons below it.
import { partnerOf } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { BoardMark } from "../ui/felt.js";
import { Icon, IconButton } from "../ui/icons.js";
import { CallText } from "../ui/text.js";
import { bottomSeat, sideName, sides } from "./names.js";

/** @typedef {import("./types.js").View} View @typedef {import("./types.js").Deal} Deal */

/** With the deal's place among those to be played, such as "Chicago 2/4". @param {View} view */
function formName({ setup, sheet, deal, club }) {
  const form = t(`table.setup.form.${setup.form}`);
  if (!deal || !sheet?.length || !["chicago", "duplicate"].includes(setup.form)) return form;
  // At Chicago a pass-out is on the sheet, but is dealt again.
  const number =
    setup.form === "chicago" ? deal.number : sheet.deals.length + Number(!deal.over || Boolean(club?.question));
  return `${form} ${number}/${sheet.length}`;
}

/** @param {{ view: View, deal: Deal | null, open: (name: string) => void, heading?: string }} props */
export function StatusBar({ view, deal, open, heading }) {
  const { sheet } = view;
  const form = heading ?? formName(view);
  const playing = deal?.contract && (!deal.over || view.club?.question);
  const figures = playing ? deal.won : (sheet?.points ?? sheet?.totals);
  const partScores = sides(view)
    .filter((side) => sheet?.part_scores[side] && !deal?.over)
    .map((side) => `${sideName(view, side)} ${sheet?.part_scores[side]}`);
  const inAuction = partScores.length
    ? t("table.status.part_score", { scores: partScores.join(", ") })
    : deal && t("table.status.deals", { seat: deal.dealer });
  const detail = playing
    ? t("table.status.needs", { count: Number(deal.contract?.[0]) + 6 })
    : deal?.contract
      ? form
      : inAuction;
  return html`<header class="status">
    ${deal && html`<${BoardMark} ...${deal} bottom=${bottomSeat(view)} />`}
    <div class="state">
      <h1>${deal?.contract ? html`<${CallText} call=${deal.contract} /> ${field(deal.declarer, "seat")}` : form}</h1>
      <p>${detail}</p>
    </div>
    ${
      figures &&
      html`<button class="quiet tally" onClick=${() => open("score")}>
      <span class="what">${t(playing ? "table.status.tricks" : "table.sheet.short")}</span>
      ${sides(view).map((side) => html`<span><small>${sideName(view, side)}</small> <b>${figures[side]}</b></span>`)}
    </button>`
    }
    <${IconButton} name="menu" label=${t("table.menu.title")} onClick=${() => open("menu")} />
  </header>`;
}

/**
 * The buttons that there are, and whether each can be used now.
 * @param {View} view @param {Deal | null} deal @param {boolean} hints @returns {Record<string, boolean>}
 */
export function usable(view, deal, hints) {
  const seat = view.you.plays_as;
  const inPlay = Boolean(deal && !deal.over && (deal.trick.length || deal.last_trick));
  return {
    last: inPlay && view.you.may_see_last_trick,
    auction: Boolean(deal?.contract && deal.auction.length),
    claim:
      inPlay &&
      seat !== null &&
      partnerOf(seat) !== deal?.declarer &&
      !deal?.claim &&
      !view.undo &&
      !view.club?.question,
    undo: view.you.may_undo,
    director: deal !== null,
    ...(hints && view.you.may_hint && { hint: Boolean(deal?.legal.length) && !view.undo }),
  };
}

/** @param {{ can: Record<string, boolean>, tool: string, use: (name: string) => void }} props */
export const Toolbar = ({ can, tool, use }) =>
  html`<nav class="toolbar" aria-label=${t("table.tools.title")}>
    ${Object.entries(can).map(
      ([name, usable]) =>
        html`<button class="quiet" data-once disabled=${!usable} aria-pressed=${name === "undo" ? undefined : tool === name} onClick=${() => use(name)}>
          <${Icon} name=${name === "last" ? "eye" : name} />${t(`table.tools.${name}`)}
        </button>`,
    )}
  </nav>`;
