// The four seats, and the roles that move round them.
import { useState } from "preact/hooks";
import { glossed } from "../glossary/terms.js";
import { SEATS, placeOf, seatAfter } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { field, t } from "../lib/words.js";
import { Choice } from "../ui/controls.js";

const CLOCKWISE_FROM_DECLARER = ["declarer", "leader", "dummy", "third"];
const ROLES = ["compass", "dealer", "opener", "declarer", "dummy", "defenders", "north"];

export function Seats() {
  const [declarer, setDeclarer] = useState("S");
  return html`<p class="lede">${glossed(t("learn.seats.intro"))}</p>
    <div class="beside">
      <div class="panel stack">
        <div class="compass by-place" aria-live="polite">
          ${CLOCKWISE_FROM_DECLARER.map((role, turns) => {
            const seat = seatAfter(declarer, turns);
            return html`<p class="${placeOf(seat, "S")} is-${role}">
              <b>${field(seat, "seat")}</b> <span>${t(`learn.seats.role.${role}`)}</span>
            </p>`;
          })}
          <i aria-hidden="true">↻</i>
        </div>
        <${Choice}
          label=${t("learn.seats.choose")}
          value=${declarer}
          options=${SEATS.map((seat) => [seat, field(seat, "seat")])}
          onChange=${setDeclarer}
        />
      </div>
      <div class="stack prose">
        ${ROLES.map(
          (role) =>
            html`<div><h2>${t(`learn.seats.${role}.title`)}</h2><p>${glossed(t(`learn.seats.${role}.text`), role)}</p></div>`,
        )}
      </div>
    </div>`;
}
