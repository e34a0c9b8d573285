// A new event: a club's evening, a tournament online, one against robots, or a lesson.
import { useState } from "preact/hooks";
import { enter, post, refusedTo } from "../lib/api.js";
import { html, submitting } from "../lib/html.js";
import { ownName } from "../lib/prefs.js";
import { usualSetup } from "../lib/setup.js";
import { t } from "../lib/words.js";
import { LevelChoice, PaceChoice, SystemChoice } from "../table/choices.js";
import { Choice, Field, NameField, Problem } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { Icon } from "../ui/icons.js";
import { Count } from "./parts.js";

/** @type {Record<string, { icon: string, venue: string, size: Record<string, number> }>} */
const KINDS = {
  cards: { icon: "cards", venue: "cards", size: {} },
  alone: { icon: "robot", venue: "online", size: { tables: 7, rounds: 4, boards: 2 } },
  online: { icon: "people", venue: "online", size: { tables: 4, rounds: 4, boards: 3 } },
  lesson: { icon: "book", venue: "lesson", size: { tables: 4, boards: 4 } },
};

export function Create() {
  const { system, level, pace } = usualSetup();
  const [kind, setKind] = useState(location.hash.slice(1) in KINDS ? location.hash.slice(1) : "cards");
  const [setup, setSetup] = useState(
    /** @type {Record<string, any>} */ ({ title: "", method: "matchpoints", system, level, pace }),
  );
  const [size, setSize] = useState(KINDS[kind].size);
  const [problem, setProblem] = useState(/** @type {import("./types.js").Message | null} */ (null));
  const methods = ["matchpoints", "butler", "cross-imps", ...(kind === "lesson" ? [] : ["teams"])];
  const method = methods.includes(setup.method) ? setup.method : methods[0];

  /** @param {string} name */
  const bind = (name) => ({
    value: setup[name],
    onChange: (/** @type {unknown} */ value) => setSetup({ ...setup, [name]: value }),
  });
  const open = () => {
    const title = setup.title.trim() || t(`event.new.${kind}.default`);
    const date = new Date().toLocaleDateString("sv"); // Sweden writes dates as ISO does.
    const alone = kind === "alone" ? ownName() || t("table.you") : null;
    post("/api/events", { setup: { ...setup, method, title, date, venue: KINDS[kind].venue }, ...size, alone })
      .then((room) => enter("event", room))
      .catch(refusedTo(setProblem));
  };

  return html`<${Frame} title=${t("event.new.title")} look="event narrow stack">
    <h1>${t("event.new.title")}</h1>
    <div class="kinds">
      ${Object.entries(KINDS).map(
        ([name, { icon, size }]) =>
          html`<button aria-pressed=${name === kind} onClick=${() => (setKind(name), setSize(size))}>
            <${Icon} name=${icon} /><span>${t(`event.new.${name}.name`)}<small>${t(`event.new.${name}.about`)}</small></span>
          </button>`,
      )}
    </div>
    <form class="panel stack" onSubmit=${submitting(open)}>
      ${
        kind === "alone"
          ? html`<${NameField} />`
          : html`<${Field} label=${t("event.new.name")} maxlength="60" placeholder=${t(`event.new.${kind}.default`)} ...${bind("title")} />`
      }
      <${Choice} label=${t("event.scoring")} options=${methods.map((name) => [name, t(`tournament.method.${name}`)])} ...${bind("method")} value=${method} />
      ${
        kind !== "cards" &&
        html`<div class="inline sizes">
          ${Object.entries(size).map(
            ([name, value]) =>
              html`<${Count} label=${t(`event.count.${name === "tables" && method === "teams" ? "teams" : name === "boards" && kind === "lesson" ? "all_boards" : name}`)}
                value=${value} max=${name === "tables" ? 40 : 128} onChange=${(/** @type {number} */ count) => setSize({ ...size, [name]: count })} />`,
          )}
        </div>
        <details>
          <summary>${t("event.new.robots")}</summary>
          <div class="stack"><${SystemChoice} ...${bind("system")} /><${LevelChoice} ...${bind("level")} /><${PaceChoice} ...${bind("pace")} /></div>
        </details>`
      }
      <${Problem} message=${problem} />
      <button class="primary">${t(kind === "alone" ? "event.new.play" : "event.new.open")}</button>
    </form>
  <//>`;
}
