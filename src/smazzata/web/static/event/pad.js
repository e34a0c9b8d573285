// A result by taps: level, strain, declarer, tricks. The lead takes two more.
import { useState } from "preact/hooks";
import { SEATS, STRAINS, signed } from "../lib/bridge.js";
import { html, submitting } from "../lib/html.js";
import { field, t, withFace } from "../lib/words.js";
import { Choice } from "../ui/controls.js";
import { coloured } from "../ui/text.js";

/** @typedef {import("./types.js").Played} Played */

/** As the server reads it. @param {Played} played */
const written = ({ contract, declarer, tricks, lead }) => [contract, declarer, tricks, lead].join(" ").trim();

/** @param {string} text @returns {Played} */
export function unwritten(text) {
  const [contract, declarer = null, tricks, lead = null] = text.split(" ");
  return { contract, declarer, tricks: tricks ? Number(tricks) : null, lead };
}

/** @param {string} contract @param {number} tricks */
export function overtricks(contract, tricks) {
  const over = tricks - 6 - Number(contract[0]);
  return over ? signed(over) : "=";
}

/** @param {{ start?: Played | null, action: string, onDone: (text: string) => void }} props */
export function Pad({ start, action, onDone }) {
  const [, level = "", strain = "", doubling = ""] = start?.contract?.match(/^(\d)(NT|.)(X*)$/) ?? [];
  const [suit = "", rank = ""] = start?.lead ?? "";
  const [now, setNow] = useState({
    level,
    strain,
    doubling,
    suit,
    rank,
    declarer: start?.declarer ?? "",
    tricks: start?.tricks ?? null,
  });
  /** @param {keyof typeof now} name @param {[unknown, unknown][]} options */
  const keys = (name, options) =>
    html`<div class="keys-${name}">
      <${Choice} label=${t(`event.pad.${name}`)} value=${now[name]} options=${options}
        onChange=${(/** @type {unknown} */ value) => setNow({ ...now, [name]: value })} />
    </div>`;
  /** @param {string[]} names @returns {[string, unknown][]} */
  const symbols = (names) => names.map((name) => [name, coloured(field(name, "symbol"))]);
  /** @param {string} mark */
  const double = (mark) =>
    html`<button type="button" aria-label=${withFace(field(mark, "doubling"), mark)} aria-pressed=${now.doubling === mark}
      onClick=${() => setNow({ ...now, doubling: now.doubling === mark ? "" : mark })}>${mark}</button>`;
  const whole = now.level && now.strain && now.declarer && now.tricks !== null && (!now.suit || now.rank);
  const contract = now.level + now.strain + now.doubling;
  const done = () => onDone(written({ ...now, contract, lead: now.suit && now.suit + now.rank }));

  return html`<form class="result-pad" onSubmit=${submitting(done)}>
    ${keys(
      "level",
      [..."1234567"].map((at) => [at, at]),
    )}
    <div class="with-doubles">${keys("strain", symbols(STRAINS))}${double("X")}${double("XX")}</div>
    ${keys(
      "declarer",
      SEATS.map((seat) => [seat, field(seat, "seat")]),
    )}
    ${keys("suit", [...symbols([..."CDHS"]), ["", t("event.pad.no_lead")]])}
    ${
      now.suit &&
      keys(
        "rank",
        [..."AKQJT98765432"].map((at) => [at, at.replace("T", "10")]),
      )
    }
    ${keys(
      "tricks",
      Array.from({ length: 14 }, (_, tricks) => [
        tricks,
        now.level ? html`<span>${overtricks(contract, tricks)}</span><small>${tricks}</small>` : tricks,
      ]),
    )}
    <div class="inline">
      <button type="button" onClick=${() => onDone("Pass")}>${t("tournament.passed_out")}</button>
      <button class="primary grow" disabled=${!whole}>${action}</button>
    </div>
  </form>`;
}
