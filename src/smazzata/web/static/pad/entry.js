// Writing a deal on the pad, or correcting one.
import { useState } from "preact/hooks";
import { glossed } from "../glossary/terms.js";
import { SEATS } from "../lib/bridge.js";
import { html, submitting } from "../lib/html.js";
import { t } from "../lib/words.js";
import { Choice } from "../ui/controls.js";
import { ResultPicker } from "../ui/result-picker.js";
import { SIDES, carries, nameAt, weOrThey } from "./sheet.js";

/** @typedef {import("./types.js").Written} Written */

const PASSED_OUT = { contract: null, declarer: null, tricks: 0, honours: null };

/** @param {import("./types.js").Asking} props */
export function Entry({ seen, opened, save, open }) {
  const match = seen.matches[opened.match];
  const index = opened.name === "enter" ? match.deals.length : (opened.index ?? 0);
  const was = opened.name === "correct" ? match.deals[index] : null;
  const [declarer, setDeclarer] = useState(was?.declarer ?? null);
  const [result, setResult] = useState({ contract: was?.contract ?? "1NT", tricks: was?.contract ? was.tricks : 7 });
  const [counted, setCounted] = useState(Boolean(was?.contract));
  const [held, setHeld] = useState(was?.honours ? `${was.honours.side} ${was.honours.points}` : "");
  const [sure, setSure] = useState(false);

  const values = result.contract[1] === "N" ? [150] : [100, 150];
  const holdings = carries(match.terms) ? SIDES.flatMap((side) => values.map((points) => ({ side, points }))) : [];
  const spelt = (/** @type {{ side: string, points: number }} */ { side, points }) => `${side} ${points}`;
  const honours = holdings.find((holding) => spelt(holding) === held) ?? null;
  /** Until the tricks are counted, the contract is taken to be just made. @param {typeof result} picked */
  const pick = (picked) => {
    const counting = counted || picked.tricks !== result.tricks;
    setCounted(counting);
    setResult(counting ? picked : { ...picked, tricks: Number(picked.contract[0]) + 6 });
  };
  /** @param {import("../lib/room.js").Command} command */
  const finish = (command) => save({ ...command, match: opened.match, index, edition: match.edition });
  const write = (/** @type {Written} */ deal) =>
    finish({ type: opened.name === "correct" ? "correct" : "enter", deal });

  return html`<form class="stack entry" onSubmit=${submitting(() => write({ ...result, declarer, honours }))}>
    <${Choice}
      label=${t("pad.entry.declarer")}
      value=${declarer}
      options=${SEATS.map((seat) => [seat, nameAt(seen, match, seat)])}
      onChange=${setDeclarer}
    />
    <${ResultPicker} value=${result} onChange=${pick} />
    ${
      holdings.length > 0 &&
      html`<details open=${Boolean(was?.honours)}>
      <summary>${t("pad.entry.honours")}${honours && `: ${weOrThey(honours.side)} ${honours.points}`}</summary>
      <${Choice}
        label=${glossed(t("pad.entry.honours_how"))}
        value=${honours ? held : ""}
        options=${[["", t("pad.entry.no_honours")], ...holdings.map((each) => [spelt(each), `${weOrThey(each.side)} ${each.points}`])]}
        onChange=${setHeld}
      />
    </details>`
    }
    ${
      was &&
      html`<div class="two">
      <button type="button" onClick=${() => (sure ? finish({ type: "remove" }) : setSure(true))}>${t(sure ? "pad.remove_sure" : "pad.remove")}</button>
      <button type="button" onClick=${() => open({ ...opened, name: "insert" })}>${t("pad.insert")}</button>
    </div>`
    }
    <div class="two saving">
      <button type="button" onClick=${() => write(PASSED_OUT)}>${t("pad.passed_out")}</button>
      <button class="primary" disabled=${!declarer}>${t(declarer ? "ui.save" : "pad.entry.who")}</button>
    </div>
  </form>`;
}
