// What the people and the sides at a table are called, from where one sits.
import { otherSide, sideOf } from "../lib/bridge.js";
import { field, t } from "../lib/words.js";

/** @typedef {import("./types.js").View} View */

/** An onlooker sits behind South. @param {View} view */
export const bottomSeat = (view) => view.you.seat ?? "S";

/** One's own side first. @param {View} view */
export const sides = (view) => [sideOf(bottomSeat(view)), otherSide(sideOf(bottomSeat(view)))];

/** @param {View} view @param {string} side */
export const sideName = (view, side) =>
  view.you.seat ? t(side === sides(view)[0] ? "table.we" : "table.they") : field(side, "initials");

/** For a name plate. @param {View} view @param {string} seat */
export const nameAt = (view, seat) =>
  view.seats[seat].robot
    ? t("table.robot")
    : view.seats[seat].name || t(seat === view.you.seat ? "table.you" : "table.guest");

const LONGEST = 20;

/** For a sentence, which a very long name must not crowd out. @param {string} name */
export function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST
    ? `${letters
        .slice(0, LONGEST - 1)
        .join("")
        .trim()}…`
    : name;
}

/** @param {View} view @param {string} seat */
export const who = (view, seat) => shortened(view.seats[seat].name) || field(seat, "seat");
