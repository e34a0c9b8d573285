// A set of boards: which one is shown, the list of them all, and what can be made of the set.
import { useEffect, useState } from "preact/hooks";
import { signed } from "../lib/bridge.js";
import { useAttempt, useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { prefs } from "../lib/prefs.js";
import { noteVisit } from "../lib/storage.js";
import { field, t } from "../lib/words.js";
import { Dialog, Problem } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { Icon, IconButton } from "../ui/icons.js";
import { CallText } from "../ui/text.js";
import { playAtTable } from "./play.js";
import { Replay } from "./replay.js";

/** @typedef {import("./types.js").Listing} Listing @typedef {import("./types.js").Board} Board */

const PAGE = 200;
const MAX_BOARDS = 128;
const indexInAddress = () => Math.max(1, parseInt(location.hash.slice(1)) || 1) - 1;

/** @param {import("./types.js").Summary} row @param {number} index */
const boardName = ({ board, room }, index) =>
  [
    board ? t("formats.diagram.board", { number: board }) : t("study.record", { number: index + 1 }),
    room && t(`study.room.${room}`),
  ]
    .filter(Boolean)
    .join(", ");

/** @param {{ id: string }} props */
export function Shelf({ id }) {
  const [index, setIndex] = useState(indexInAddress);
  const [dialog, open] = useState("");
  const path = `/api/study/${id}`;
  const { data: shelf, problem } = /** @type {ReturnType<typeof useFetched<Listing>>} */ (useFetched(path));
  const board = /** @type {ReturnType<typeof useFetched<Board>>} */ (
    useFetched(shelf?.count ? `${path}/${index}` : null)
  );
  /** @param {number} to */
  const show = (to) => {
    history.replaceState(null, "", `#${to + 1}`);
    setIndex(to);
    open("");
  };
  useEffect(() => addEventListener("hashchange", () => setIndex(indexInAddress())), []);
  useEffect(() => {
    if (!shelf || shelf.table) return;
    const title = { code: "ui.named", fields: { name: shelf.name } };
    noteVisit(id, { page: "study", title, state: { code: "ui.boards", fields: { count: shelf.count } } });
  }, [shelf]);

  const name = shelf?.name || t("study.played");
  const title = t(`study.${dialog || "title"}`);
  return html`<${Frame} title=${name} look="study">
    <${Problem} message=${problem ?? board.problem} />
    ${shelf?.count === 0 && html`<p>${t("study.nothing_played")} <a href="/table/${id}">${t("study.to_table")}</a></p>`}
    ${
      shelf?.count
        ? html`<header class="shelf-bar">
          <h1><bdi>${name}</bdi></h1>
          <div class="inline boards">
            <${IconButton} name="back" label=${t("study.previous")} disabled=${index === 0} onClick=${() => show(index - 1)} />
            <button class="grow" onClick=${() => open("boards")}>
              ${board.last && boardName(board.last, index)} <small>${index + 1}/${shelf.count}</small>
            </button>
            <${IconButton} name="forward" label=${t("study.next")} disabled=${index + 1 >= shelf.count} onClick=${() => show(index + 1)} />
            <${IconButton} name="download" label=${t("study.use")} onClick=${() => open("use")} />
          </div>
          ${shelf.table && html`<a class="button" href="/table/${id}">${t("study.to_table")}</a>`}
        </header>`
        : null
    }
    ${board.data && html`<${Replay} key=${index} id=${id} index=${index} board=${board.data} />`}
    ${
      dialog &&
      shelf &&
      html`<${Dialog} title=${title} onClose=${() => open("")}>
      <${dialog === "boards" ? Boards : Uses} id=${id} index=${index} count=${shelf.count} onPick=${show} />
    <//>`
    }
  <//>`;
}

/** @param {{ id: string, index: number, count: number, onPick: (index: number) => void }} props */
function Boards({ id, index, count, onPick }) {
  const [first, setFirst] = useState(index - (index % PAGE));
  const { data, problem } = /** @type {ReturnType<typeof useFetched<Listing>>} */ (
    useFetched(`/api/study/${id}?first=${first}`)
  );
  /** @param {import("./types.js").Summary} row */
  const result = ({ contract, declarer, over }) =>
    contract &&
    html`<${CallText} call=${contract} /> ${declarer && field(declarer, "initial")} ${over !== null && (over ? signed(over) : "=")}`;
  return html`<${Problem} message=${problem} />
    ${
      count > PAGE &&
      html`<div class="inline">
      <${IconButton} name="back" label=${t("study.previous")} disabled=${first === 0} onClick=${() => setFirst(first - PAGE)} />
      <span class="grow">${first + 1}–${Math.min(count, first + PAGE)} / ${count}</span>
      <${IconButton} name="forward" label=${t("study.next")} disabled=${first + PAGE >= count} onClick=${() => setFirst(first + PAGE)} />
    </div>`
    }
    <div class="board-list">
      ${data?.rows.map(
        (row, at) =>
          html`<button class="quiet" aria-current=${first + at === index} onClick=${() => onPick(first + at)}>
            <span>${boardName(row, first + at)}${row.problems.length > 0 && html`<small class="problem">${t("study.problems", { count: row.problems.length })}</small>`}</span>
            <span>${result(row)}</span>
            <span>${row.score_ns !== null && signed(row.score_ns)}</span>
          </button>`,
      )}
    </div>`;
}

/** @param {{ id: string, index: number, count: number }} props */
function Uses({ id, index, count }) {
  const { problem, attempt } = useAttempt();
  const first = count > MAX_BOARDS ? index : 0;
  const play = (/** @type {boolean} */ start) => attempt(() => playAtTable(id, { first, start }));
  return html`<${Problem} message=${problem} />
    <div class="buttons">
      <button class="primary" onClick=${() => play(true)}><${Icon} name="cards" />${t("study.play_robots")}</button>
      <button onClick=${() => play(false)}><${Icon} name="people" />${t("study.play_friends")}</button>
      <a class="button" target="_blank" href="/api/study/${id}/print?lang=${prefs.language}&first=${first}">${t("study.print")}</a>
    </div>
    ${count > MAX_BOARDS && html`<p class="muted">${t("study.from_here", { limit: MAX_BOARDS })}</p>`}
    <h3>${t("study.download")}</h3>
    <div class="buttons">
      ${["pbn", "lin", "csv", "jsonl"].map(
        (format) =>
          html`<a class="button" href="/api/study/${id}/boards.${format}" download="smazzata.${format}">${format.toUpperCase()}</a>`,
      )}
    </div>
    <p class="muted">${t("study.formats")}</p>`;
}
