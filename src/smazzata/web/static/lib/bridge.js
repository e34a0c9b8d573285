// Where things go on the page. What is legal, and what it scores, only the server knows.

export const SEATS = ["N", "E", "S", "W"];
export const STRAINS = ["C", "D", "H", "S", "NT"];
const PLACES = ["bottom", "left", "top", "right"];

/** @param {string} seat @param {number} turns */
export const seatAfter = (seat, turns) => SEATS[(SEATS.indexOf(seat) + turns) % 4];
/** @param {string} seat */
export const partnerOf = (seat) => seatAfter(seat, 2);
/** @param {string} seat */
export const sideOf = (seat) => ("NS".includes(seat) ? "NS" : "EW");
/** @param {string} side */
export const otherSide = (side) => (side === "NS" ? "EW" : "NS");
/** @param {string} seat @param {string} bottom The seat drawn at the bottom. */
export const placeOf = (seat, bottom) => PLACES[(SEATS.indexOf(seat) - SEATS.indexOf(bottom) + 4) % 4];
/** @param {string} seat @param {string} vulnerability */
export const isVulnerable = (seat, vulnerability) => vulnerability === "All" || vulnerability === sideOf(seat);

/** Trumps first, and then black and red by turns. @param {string | null} contract */
export const suitOrder = (contract) => [...({ H: "HSDC", D: "DSHC", C: "CHSD" }[contract?.[1] ?? ""] ?? "SHCD")];

/** @param {number} score With a true minus sign. */
export const signed = (score) => (score > 0 ? `+${score}` : String(score).replace("-", "−"));
