// What any page in a room says about its connection.
import { useEffect, useState } from "preact/hooks";
import { html } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Problem } from "./controls.js";
import { Frame } from "./frame.js";
import { said } from "./text.js";

/** @typedef {import("../lib/room.js").Room<any>} Room */

/** The page until the first view comes, or when none will. @param {{ room: Room }} props */
export const NoView = ({ room }) =>
  room.closed
    ? html`<${Frame} look="stack"><${Problem} message=${room.closed} /><a href="/">${t("ui.home")}</a><//>`
    : html`<main class="page"><p class="connecting" role="status">${t("ui.connecting")}</p></main>`;

/** @param {HTMLElement | null} notice */
const aboveDialogs = (notice) => queueMicrotask(() => notice?.isConnected && notice.showPopover());

/** A refusal for a few seconds, or that the connection is lost for as long as it is. @param {{ room: Room }} props */
export function Notices({ room }) {
  const [lost, setLost] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLost(!room.online), room.online ? 0 : 800);
    return () => clearTimeout(timer);
  }, [room.online]);
  useEffect(() => {
    const timer = setTimeout(() => room.refusal && room.refuse(null), 6000);
    return () => clearTimeout(timer);
  }, [room.refusal]);
  const notice = lost ? t("ui.reconnecting") : room.refusal && said(room.refusal);
  return html`<div class="notices" role="alert">${notice && html`<p popover="manual" ref=${aboveDialogs}>${notice}</p>`}</div>`;
}
