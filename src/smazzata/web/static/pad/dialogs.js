// What the pad's buttons open.
import { useState } from "preact/hooks";
import { Desk } from "../desk/desk.js";
import { glossed } from "../glossary/terms.js";
import { html, submitting } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Choice, Dialog } from "../ui/controls.js";
import { Invite } from "../ui/invite.js";
import { Entry } from "./entry.js";
import { Names, TermsForm, orSeats, pivoted } from "./terms.js";

/** @typedef {import("./types.js").Props & { opened: import("./types.js").Opened, site: string | null }} Props */

/** @param {Props} props */
function Next({ view, opened, send, open }) {
  const last = view.matches[opened.match];
  const same = { ...last.terms, first_dealer: last.next_dealer };
  const [changing, setChanging] = useState(false);
  const [terms, setTerms] = useState(same);
  /** @param {boolean} change */
  const changePartners = (change) => {
    setChanging(change);
    setTerms({ ...terms, seating: change ? pivoted(same.seating) : same.seating });
  };
  const begin = () => {
    send({ type: "begin", match: opened.match + 1, terms });
    open(null);
  };
  const options = [false, true].map((change) => [change, t(`pad.partners.${change}`)]);
  return html`<form class="stack" onSubmit=${submitting(begin)}>
    <${Choice} label=${t("pad.partners.label")} value=${changing} options=${options} onChange=${changePartners} />
    <${TermsForm} names=${view.names} terms=${terms} seats=${changing} onChange=${setTerms} />
    <button class="primary">${t("pad.begin")}</button>
  </form>`;
}

/** @param {Props} props */
function Edit({ view, opened, send, open }) {
  const [names, setNames] = useState(view.names);
  const [terms, setTerms] = useState(view.matches[opened.match].terms);
  const save = () => {
    send({ type: "amend", match: opened.match, terms, names: orSeats(names) });
    open(null);
  };
  return html`<form class="stack" onSubmit=${submitting(save)}>
    <${Names} names=${names} onChange=${setNames} label=${(/** @type {number} */ at) => t("pad.player_number", { number: at + 1 })} />
    <${TermsForm} names=${orSeats(names)} terms=${terms} seats onChange=${setTerms} />
    <p class="muted">${t("pad.amends")}</p>
    <button class="primary">${t("ui.save")}</button>
  </form>`;
}

/** @param {Props} props */
function Stop({ view, opened, send, open }) {
  const stop = () => {
    send({ type: "stop" });
    open(null);
  };
  return html`<p>${glossed(t(`pad.stop.${view.matches[opened.match].terms.form}`))}</p>
    <button class="primary" onClick=${stop}>${t("pad.tools.stop")}</button>`;
}

/** @param {Props} props */
const Share = ({ site }) => html`<p>${t("pad.share.anyone")}</p><${Invite} site=${site} path=${location.pathname} />`;

/** @type {Record<string, (props: Props) => unknown>} */
const DIALOGS = {
  enter: Entry,
  correct: Entry,
  insert: Entry,
  next: Next,
  edit: Edit,
  stop: Stop,
  share: Share,
  desk: () => html`<${Desk} rubber />`,
};

/** @param {Props} props */
export function Dialogs(props) {
  const { name, match, index = 0 } = props.opened;
  /** @type {Record<string, string>} */
  const titles = {
    enter: "pad.enter",
    correct: "pad.correct",
    insert: "pad.forgotten",
    next: `pad.next.${props.view.matches[match].terms.form}`,
  };
  const title = t(titles[name] ?? `pad.tools.${name}`, { number: index + 1 });
  return html`<${Dialog} key=${name} title=${title} onClose=${() => props.open(null)}><${DIALOGS[name]} ...${props} /><//>`;
}
