// What the pad's buttons open.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Desk } from "../desk/desk.js";
import { glossed } from "../glossary/terms.js";
import { html, submitting } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Choice, Dialog } from "../ui/controls.js";
import { Invite } from "../ui/invite.js";
import { said } from "../ui/text.js";
import { Entry } from "./entry.js";
import { written } from "./sheet.js";
import { Names, TermsForm, orSeats, pivoted } from "./terms.js";

/** @typedef {import("./types.js").Asking} Props @typedef {import("./types.js").View} View */
/** @typedef {import("../lib/room.js").Room<View>} Room */

/** @param {Props} props */
function Next({ view, opened, save }) {
  const last = view.matches[opened.match];
  const same = { ...last.terms, first_dealer: last.next_dealer };
  const [changing, setChanging] = useState(false);
  const [terms, setTerms] = useState(same);
  /** @param {boolean} change */
  const changePartners = (change) => {
    setChanging(change);
    setTerms({ ...terms, seating: change ? pivoted(same.seating) : same.seating });
  };
  const begin = () => save({ type: "begin", match: opened.match + 1, terms });
  const options = [false, true].map((change) => [change, t(`pad.partners.${change}`)]);
  return html`<form class="stack" onSubmit=${submitting(begin)}>
    <${Choice} label=${t("pad.partners.label")} value=${changing} options=${options} onChange=${changePartners} />
    <${TermsForm} names=${view.names} terms=${terms} seats=${changing} onChange=${setTerms} />
    <button class="primary">${t("pad.begin")}</button>
  </form>`;
}

/** @param {Props} props */
function Edit({ view, opened, save }) {
  const [names, setNames] = useState(view.names);
  const [terms, setTerms] = useState(view.matches[opened.match].terms);
  const amend = () => save({ type: "amend", match: opened.match, terms, names: orSeats(names) });
  return html`<form class="stack" onSubmit=${submitting(amend)}>
    <${Names} names=${names} onChange=${setNames} label=${(/** @type {number} */ at) => t("pad.player_number", { number: at + 1 })} />
    <${TermsForm} names=${orSeats(names)} terms=${terms} seats onChange=${setTerms} />
    <p class="muted">${t("pad.amends")}</p>
    <button class="primary">${t("ui.save")}</button>
  </form>`;
}

/** @param {string} type @param {string} about @param {Props["save"]} save */
const confirming = (type, about, save) =>
  html`<p>${glossed(about)}</p>
    <button class="primary" onClick=${() => save({ type })}>${t(`pad.tools.${type}`)}</button>`;

/** @param {Props} props */
const Share = ({ site }) => html`<p>${t("pad.share.anyone")}</p><${Invite} site=${site} path=${location.pathname} />`;

/** @type {Record<string, (props: Props) => unknown>} */
const DIALOGS = {
  enter: Entry,
  correct: Entry,
  insert: Entry,
  next: Next,
  edit: Edit,
  stop: ({ view, opened, save }) => confirming("stop", t(`pad.stop.${view.matches[opened.match].terms.form}`), save),
  rejoin: ({ save }) => confirming("rejoin", t("pad.rejoin"), save),
  share: Share,
  desk: () => html`<${Desk} rubber />`,
};

/**
 * A form stays open until what it sent is on the pad, so that a refusal or a lost connection loses nothing.
 * It speaks of the pad as `seen` when it was opened or last refused, and so overwrites nobody unawares.
 * @param {Room} room @param {View} view @param {() => void} close
 */
function useSaving(room, view, close) {
  const [seen, setSeen] = useState(view);
  const [sent, setSent] = useState(false);
  const [refusal, setRefusal] = useState(/** @type {Room["refusal"]} */ (null));
  const waiting = room.pending.length > 0;
  useLayoutEffect(() => {
    if (!sent || waiting) return;
    if (!room.refusal) return close();
    setSent(false);
    setSeen(view);
    setRefusal(room.refusal);
    room.refuse(null);
  }, [sent, waiting]);
  /** @type {Props["save"]} */
  const save = (command) => {
    if (room.pending.length) return;
    room.send(command, seen.revision);
    setSent(true);
    setRefusal(null);
  };
  return { seen, save, problem: waiting && !room.online ? { code: "pad.not_saved_yet" } : refusal };
}

/** @param {{ room: Room } & Pick<Props, "view" | "opened" | "open">} props */
export function Dialogs({ room, view, opened, open }) {
  const { name, index = 0 } = opened;
  const { seen, save, problem } = useSaving(room, view, () => open(null));
  const match = seen.matches[opened.match];
  /** @type {Record<string, string>} */
  const titles = {
    enter: "pad.enter",
    correct: "pad.correct",
    insert: "pad.forgotten",
    next: `pad.next.${match.terms.form}`,
  };
  const title = t(titles[name] ?? `pad.tools.${name}`, { number: index + 1 });
  const there = name === "enter" ? match.deals.length - 1 : index;
  const crossed = problem?.code === "pad.error.stale" && DIALOGS[name] === Entry && match.deals[there];
  const notice = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => notice.current?.scrollIntoView({ block: "nearest" }), [problem?.code]);
  return html`<${Dialog} key=${name} title=${title} onClose=${() => open(null)}>
    ${
      problem &&
      html`<div class="unsaved" role="alert" ref=${notice}>
      <p>${said(problem)}</p>
      ${crossed && html`<p>${t("pad.now_reads", { number: there + 1 })} <b>${written(seen, match, there)}</b></p>`}
    </div>`
    }
    <${DIALOGS[name]} view=${view} seen=${seen} opened=${opened} open=${open} save=${save} site=${room.link} />
  <//>`;
}
