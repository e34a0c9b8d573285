// Who plays, with whom, and at what: for a new pad, for the next rubber, or to put the present one right.
import { useState } from "preact/hooks";
import { enter, post } from "../lib/api.js";
import { SEATS } from "../lib/bridge.js";
import { useAttempt } from "../lib/fetched.js";
import { html, submitting } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { Choice, Field, Problem } from "../ui/controls.js";

/** @typedef {import("./types.js").Terms} Terms */

const USUAL = { form: "rubber", carry: true, dealer_vulnerable: true, seating: [0, 1, 2, 3], first_dealer: "N" };

export function NewPad() {
  const [names, setNames] = useState(recall("pad.names", ["", "", "", ""]));
  const [terms, setTerms] = useState(USUAL);
  const { problem, attempt } = useAttempt();
  const named = orSeats(names);
  const open = () => {
    remember("pad.names", names);
    attempt(async () => enter("pad", await post("/api/pads", { names: named, terms })));
  };
  return html`<h1>${t("pad.title")}</h1>
    <p class="muted">${t("pad.pitch")}</p>
    <form class="panel stack" onSubmit=${submitting(open)}>
      <${Names} names=${names} onChange=${setNames} label=${(/** @type {number} */ at) => t(`pad.player.${at}`)} />
      <${TermsForm} names=${named} terms=${terms} onChange=${setTerms} />
      <${Problem} message=${problem} />
      <button class="primary">${t("pad.begin")}</button>
    </form>`;
}

/** @param {number} at */
const seatName = (at) => t(`cards.seat.${SEATS[at]}`);
/** Whoever has no name goes by their first seat. @param {string[]} names */
export const orSeats = (names) => names.map((name, at) => name.trim() || seatName(at));

/** @param {{ names: string[], label: (at: number) => string, onChange: (names: string[]) => void }} props */
export const Names = ({ names, label, onChange }) =>
  html`<div class="names">
    ${names.map(
      (name, at) =>
        html`<${Field}
          label=${label(at)}
          value=${name}
          placeholder=${seatName(at)}
          maxlength="60"
          autocomplete="off"
          onChange=${(/** @type {string} */ typed) => onChange(names.with(at, typed))}
        />`,
    )}
  </div>`;

/** The first player stays put and the others move on, so three turns give every partnership. @param {number[]} seating */
export const pivoted = ([first, left, partner, right]) => [first, partner, right, left];

/** @param {{ names: string[], terms: Terms, seats?: boolean, onChange: (terms: Terms) => void }} props */
export function TermsForm({ names, terms, seats, onChange }) {
  const { seating } = terms;
  /** @param {keyof Terms} name @param {string} label @param {unknown[][]} options */
  const choice = (name, label, options) =>
    html`<${Choice} label=${label} value=${terms[name]} options=${options} onChange=${(/** @type {unknown} */ value) => onChange({ ...terms, [name]: value })} />`;
  /** @param {"carry" | "dealer_vulnerable"} name */
  const variant = (name) =>
    choice(
      name,
      t(`table.setup.${name}.label`),
      [true, false].map((value) => [value, t(`table.setup.${name}.${value}`)]),
    );
  /** Whoever is chosen changes places with the player in that seat. @param {number} seat @param {string} label @param {number[]} among */
  const sitter = (seat, label, among) =>
    html`<${Choice}
      label=${label}
      value=${seating[seat]}
      options=${among.toSorted().map((player) => [player, names[player]])}
      onChange=${(/** @type {number} */ player) => onChange({ ...terms, seating: seating.with(seating.indexOf(player), seating[seat]).with(seat, player) })}
    />`;
  const name = names[seating[0]];
  return [
    seats && sitter(2, t("pad.partner_of", { name }), seating.slice(1)),
    seats && sitter(1, t("pad.left_of", { name }), [seating[1], seating[3]]),
    choice(
      "first_dealer",
      t("pad.first_dealer"),
      SEATS.map((seat, at) => [seat, names[seating[at]]]),
    ),
    choice(
      "form",
      t("pad.form.label"),
      ["rubber", "chicago"].map((form) => [form, t(`pad.form.${form}`)]),
    ),
    terms.form === "chicago" && [variant("carry"), variant("dealer_vulnerable")],
  ];
}
