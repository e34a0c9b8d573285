// An event's address. What it shows depends on whose link it is: the director's, a table's, a pair's or anybody's.
import { useEffect, useMemo, useState } from "preact/hooks";
import { DESK_STYLES, DESK_TOPICS } from "../desk/desk.js";
import { html } from "../lib/html.js";
import { useRoom } from "../lib/room.js";
import { noteVisit, visitTo } from "../lib/storage.js";
import * as table from "../table/page.js";
import { NoView, Notices } from "../ui/connection.js";
import { Create } from "./create.js";
import { Director } from "./director.js";
import { AtTable, Lobby, Watching } from "./online.js";
import { useAnswer, usePlace } from "./parts.js";
import { Projector } from "./projector.js";
import { Public } from "./results.js";
import { Scorer } from "./scorer.js";

export const topics = [
  ...new Set(["event", "tournament", "analysis", ...table.topics, ...DESK_TOPICS, "formats", "study", "dealer"]),
];
const own = ["event", "director", "scorer", "online", "projector"].map((name) => `event/${name}.css`);
export const styles = [...new Set([...table.styles, ...DESK_STYLES, "ui/diagram.css", ...own])];

/** @param {{ id: string }} props */
export const Page = ({ id }) => (id ? html`<${Opened} id=${id} />` : html`<${Create} />`);

/** @param {{ id: string }} props */
function Opened({ id }) {
  const key = location.pathname.split("/")[3] ?? "";
  // One browser may hold several of an event's links, and is somebody else under each.
  const visit = useMemo(() => {
    const name = key ? `${id}?${key}` : id;
    if (/^[\w-]{43}$/.test(key)) noteVisit(name, { token: key });
    return name;
  }, []);
  const room = /** @type {import("./types.js").Event["room"]} */ (useRoom(visit));
  const view = room.view;
  useEffect(() => {
    if (!view || view.role === "table" || (view.role === "public" && !view.online?.place)) return;
    const title = { code: "event.visit.title", fields: { title: view.title } };
    const state = {
      code: `event.visit.${view.published ? "over" : view.alone ? "public" : view.role}`,
      fields: { pair: view.pair ?? "" },
    };
    noteVisit(key ? `${id}/${key}` : id, { page: "event", title, state });
  }, [view?.role, view?.published, Boolean(view?.online?.place)]);
  if (!view) return html`<${NoView} room=${room} />`;

  const event = { id, token: visitTo(visit)?.token ?? "", view, room };
  if (view.role === "table") return html`<${Scorer} event=${event} />`;
  return html`<${Ranked} event=${event} link=${key} />`;
}

const UNRANKED = { unit: "matchpoints", ranking: [], matches: [], entries: {} };
const RETRY_MS = 3000;

/**
 * Adds the standings to the view, and sets the pace at which the page asks again for them and for all else: only once
 * it has been answered, and less often in a large event.
 * @param {import("./types.js").Props & { link: string }} props
 */
function Ranked({ event, link }) {
  const [place] = usePlace();
  const { revision, role } = event.view;
  const [asked, setAsked] = useState({ revision, times: 0, at: Date.now() });
  const paced = { ...event.view, revision: asked.times };
  const { data, last, problem } = useAnswer({ ...event, view: paced }, "standings");
  const isDue = Boolean(problem || (data && revision !== asked.revision));
  useEffect(() => {
    if (!isDue) return;
    const pause = problem ? RETRY_MS : Object.keys(data.entries).length * (role === "director" ? 3 : 30);
    const again = () => setAsked({ revision, times: asked.times + 1, at: Date.now() });
    const timer = setTimeout(again, asked.at + pause - Date.now());
    return () => clearTimeout(timer);
  }, [isDue, revision, asked]);
  if (!last && !problem) return html`<${NoView} room=${event.room} />`;
  const view = { ...(last ?? UNRANKED), ...paced };
  return html`<${pageFor(view, link, place)} event=${{ ...event, view }} /><${Notices} room=${event.room} />`;
}

/** @param {import("./types.js").View} view @param {string} key @param {string} place */
function pageFor(view, key, place) {
  if (key === "projector") return Projector;
  if (view.online?.table && !place) return AtTable;
  if (view.role === "director" && !view.alone) return place === "watch" && view.director.watched ? Watching : Director;
  return view.online && !place && !key && !view.published ? Lobby : Public;
}
