// A lesson: the real table, with a coach in its dock.
import { useEffect } from "preact/hooks";
import { classes, html } from "../lib/html.js";
import { useRoom } from "../lib/room.js";
import { noteVisit } from "../lib/storage.js";
import { t } from "../lib/words.js";
import * as table from "../table/page.js";
import { Table } from "../table/table.js";
import { NoView, Notices } from "../ui/connection.js";
import { Frame } from "../ui/frame.js";
import { Coach, Ending } from "./coach.js";
import { picture } from "./pictures.js";

export const topics = [...table.topics, "coach", "learn"];
export const styles = [...table.styles, "lesson/lesson.css"];

/**
 * @typedef {{ said: import("../lib/words.js").Message[], name: string | null, advice: string | null,
 *   shows: string | null }} Remark
 * @typedef {{ revision: number, course: string, table: import("../table/types.js").View, coach: Remark,
 *   cut: { seat: string, card: string }[], contracts: { contract: string, tricks: number }[] }} View
 * @typedef {{ room: import("../lib/room.js").Room<View>, view: View }} Props
 */

/** @param {{ id: string }} props */
export function Page({ id }) {
  const room = /** @type {Props["room"]} */ (useRoom(id));
  const view = room.view;
  useEffect(() => {
    if (!view?.table) return;
    noteVisit(id, {
      page: "lesson",
      title: { code: `table.setup.form.${view.course}` },
      state: table.stateOf(view.table),
    });
  }, [view]);
  if (!view) return html`<${NoView} room=${room} />`;
  if (!view.table)
    return html`<${Frame} look="stack"><p>${t("coach.not_yours")}</p><a href="/learn">${t("learn.title")}</a><//>`;

  const { deal, stage } = view.table;
  const over = stage === "over" || Boolean(deal?.over);
  return html`<div class=${classes("lesson", view.course, !over && !deal?.legal.length && "listening")}>
    <${Table}
      room=${room}
      view=${view.table}
      advice=${view.coach.advice}
      centre=${!over && picture(view)}
      banner=${!over && html`<${Coach} room=${room} view=${view} />`}
      outcome=${over ? html`<${Ending} room=${room} view=${view} />` : false}
    />
    ${(over || !room.online) && html`<${Notices} room=${room} />`}
  </div>`;
}
