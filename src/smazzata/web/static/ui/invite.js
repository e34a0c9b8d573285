// A link to hand to others, with its QR code.
import { useRef, useState } from "preact/hooks";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";

/** `site` is where others reach the server, if they can. @param {{ site: string | null, path: string }} props */
export function Invite({ site, path }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const copy = () => {
    input.current?.select();
    setCopied(document.execCommand("copy")); // navigator.clipboard is withheld from plain HTTP.
  };
  return html`<div class="invite">
    <div class="stack">
      <div class="inline">
        <input ref=${input} readonly aria-label=${t("ui.invite.link")} value=${(site ?? location.origin) + path} />
        <button onClick=${copy}>${t(copied ? "ui.invite.copied" : "ui.invite.copy")}</button>
      </div>
      <p class="muted">${t(site ? "ui.invite.how" : "ui.invite.this_computer")}</p>
    </div>
    ${site && html`<img src="/qr${path}" alt=${t("ui.invite.qr")} />`}
  </div>`;
}
