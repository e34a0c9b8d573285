// Who sits where: taking a robot's seat, giving it back, and inviting friends.
import { SEATS } from "../lib/bridge.js";
import { html } from "../lib/html.js";
import { ownName } from "../lib/prefs.js";
import { field, t } from "../lib/words.js";
import { Choice, NameField } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { Invite } from "../ui/invite.js";
import { nameAt, shortened } from "./names.js";
import { Replace } from "./prompts.js";

/** @param {import("./types.js").Props & { site: string | null, onSit?: () => void }} props */
export function Players({ view, send, site, onSit }) {
  const name = ownName();
  const rename = () => view.you.seat && name && name !== view.you.name && send({ type: "rename", name });
  /** @param {string} seat */
  const sit = (seat) => {
    send({ type: "sit", seat, name });
    onSit?.();
  };
  return html`<${NameField}
      onBlur=${rename}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && rename()}
    />
    <ul class="players">
      ${SEATS.map((seat) => {
        const sitter = view.seats[seat];
        const notes = [
          field(seat, "seat"),
          sitter.host && t("table.players.host"),
          sitter.away && t("table.players.away"),
        ];
        return html`<li class="inline" data-seat=${seat}>
          <${Icon} name=${sitter.robot ? "robot" : "people"} />
          <span class="grow"><bdi>${nameAt(view, seat)}</bdi><small>${notes.filter(Boolean).join(" · ")}</small></span>
          ${
            sitter.robot &&
            html`<button class=${view.you.seat ? "" : "primary"} disabled=${!sitter.may_sit} onClick=${() => sit(seat)}>
            ${t("table.players.sit", { seat })}
          </button>`
          }
          ${sitter.may_vacate && html`<${Replace} seat=${seat} send=${send} own=${seat === view.you.seat} />`}
        </li>`;
      })}
    </ul>
    ${SEATS.some((seat) => view.seats[seat].robot && !view.seats[seat].may_sit) && html`<p class="muted">${t("live.seen_another_hand")}</p>`}
    ${view.club && html`<${Director} view=${view} club=${view.club} send=${send} name=${name} onDone=${onSit} />`}
    ${(view.you.seat || view.you.in_charge) && html`<${Invite} site=${site} path=${location.pathname} />`}`;
}

/** @param {import("./types.js").Props & { club: import("./types.js").Club, name: string | null, onDone?: () => void }} props */
function Director({ view, club, send, name, onDone }) {
  if (club.is_host) {
    return html`<${Choice}
      label=${t("club.director")}
      value=${club.people.find((person) => person.directs)?.number ?? null}
      options=${[[null, t("table.you")], ...club.people.map((person) => [person.number, shortened(person.name)])]}
      onChange=${(/** @type {number | null} */ person) => send({ type: "name_director", person })}
    />`;
  }
  const watch = () => (send({ type: "watch", name }), onDone?.());
  return html`<p>${t("club.director")}: <bdi>${shortened(club.judge) || t("club.the_host")}</bdi></p>
    ${
      !view.you.seat &&
      html`<button disabled=${!name} onClick=${watch}>${t("club.be_director")}</button><p class="muted">${t("club.watching_as")}</p>`
    }`;
}
