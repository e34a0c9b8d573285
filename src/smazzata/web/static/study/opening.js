// The ways in: drop a file, paste a link, or deal boards to order.
import { useEffect, useState } from "preact/hooks";
import { post, request } from "../lib/api.js";
import { SEATS } from "../lib/bridge.js";
import { useAttempt } from "../lib/fetched.js";
import { classes, html, submitting } from "../lib/html.js";
import { prefs } from "../lib/prefs.js";
import { field, t } from "../lib/words.js";
import { Choice, Field, Problem } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { Icon } from "../ui/icons.js";
import { playAtTable } from "./play.js";

const MAX_UPLOAD_MB = 20;

export const Opening = () =>
  html`<${Frame} title=${t("study.title")} look="stack">
    <h1>${t("study.title")}</h1>
    <div class="ways-in"><${FromFile} /><${ToOrder} /></div>
  <//>`;

function FromFile() {
  const { busy, problem, setProblem, attempt } = useAttempt();
  const [text, setText] = useState("");
  const [hovering, setHovering] = useState(false);
  /** @param {Blob} body @param {string} name */
  const upload = (body, name) => {
    if (body.size > MAX_UPLOAD_MB * 1e6)
      return setProblem({ code: "study.too_large", fields: { limit: MAX_UPLOAD_MB } });
    attempt(async () => {
      const response = await request(`/api/study?${new URLSearchParams({ name })}`, { method: "POST", body });
      location.assign(`/study/${(await response.json()).id}`);
    });
  };
  /** @param {FileList | null | undefined} files */
  const take = (files) => files?.[0] && upload(files[0], files[0].name);
  useEffect(() => {
    document.ondragover = (event) => (event.preventDefault(), setHovering(true));
    document.ondragleave = () => setHovering(false);
    document.ondrop = (event) => {
      event.preventDefault();
      setHovering(false);
      if (event.dataTransfer?.files.length) take(event.dataTransfer.files);
      else setText(event.dataTransfer?.getData("text") ?? "");
    };
  }, []);
  return html`<form class="panel stack" onSubmit=${submitting(() => upload(new Blob([text]), t("study.pasted")))}>
    <h2>${t("study.open")}</h2>
    <label class=${classes("drop", hovering && "hovering")}>
      <${Icon} name="download" /><b>${t(busy ? "study.reading" : "study.drop")}</b><small>${t("study.kinds")}</small>
      <input type="file" onChange=${(/** @type {Event} */ event) => take(/** @type {HTMLInputElement} */ (event.target).files)} />
    </label>
    <${Field} label=${t("study.paste")} rows="3" required value=${text} onChange=${setText} />
    <${Problem} message=${problem} />
    <button class="primary" disabled=${busy}>${t("study.show")}</button>
  </form>`;
}

function ToOrder() {
  const { busy, problem, attempt } = useAttempt();
  const [hands, setHands] = useState(["", "", "", ""]);
  const [count, setCount] = useState(8);
  /** @param {(id: string) => unknown} then */
  const deal = (then) =>
    attempt(async () => {
      const { id } = await post("/api/study/deal", { name: t("study.dealt"), hands, count, notation: prefs.notation });
      await then(id);
    });
  return html`<form class="panel stack" onSubmit=${submitting(() => deal((id) => playAtTable(id, { start: true })))}>
    <h2>${t("study.order")}</h2>
    <p class="muted">${t("study.order_how")}</p>
    <div class="orders">
      ${SEATS.map(
        (seat, at) =>
          html`<${Field}
            label=${field(seat, "seat")}
            placeholder=${t(`study.example.${seat}`)}
            maxlength="500"
            value=${hands[at]}
            onChange=${(/** @type {string} */ text) => setHands(hands.with(at, text))}
          />`,
      )}
    </div>
    <${Choice} label=${t("study.boards")} value=${count} options=${[1, 4, 8, 16, 24, 36].map((n) => [n, n])} onChange=${setCount} />
    <${Problem} message=${problem} />
    <div class="buttons">
      <button class="primary" disabled=${busy}>${t("study.play_robots")}</button>
      <button type="button" disabled=${busy} onClick=${() => deal((id) => playAtTable(id, { start: false }))}>${t("study.play_friends")}</button>
      <button type="button" disabled=${busy} onClick=${() => deal((id) => location.assign(`/study/${id}`))}>${t("study.see_boards")}</button>
    </div>
  </form>`;
}
