// The examples to try among the rules.
import { useState } from "preact/hooks";
import { glossed, taught } from "../glossary/terms.js";
import { get, refusedTo } from "../lib/api.js";
import { STRAINS } from "../lib/bridge.js";
import { useFetched } from "../lib/fetched.js";
import { classes, html } from "../lib/html.js";
import { say, t } from "../lib/words.js";
import { Exhibit } from "../quiz/exhibit.js";
import { Question } from "../quiz/question.js";
import { BiddingBox } from "../table/bidding-box.js";
import { Problem } from "../ui/controls.js";
import { newSeed } from "./parts.js";

/** @typedef {import("../lib/words.js").Message} Message @typedef {import("../quiz/exhibit.js").Shown} Shown */

const EVERY_CALL = ["Pass", "X", "XX", ...[..."1234567"].flatMap((level) => STRAINS.map((strain) => level + strain))];
const OPENING = ["1H", "Pass"];

export function TryAuction() {
  const [calls, setCalls] = useState(OPENING);
  const [level, setLevel] = useState("");
  const [refusal, setRefusal] = useState(/** @type {Message | null} */ (null));
  const path = (/** @type {string[]} */ made) => `/api/learn/auction?calls=${made}`;
  const fetched = /** @type {ReturnType<typeof useFetched<{ exhibit: Shown, legal: string[], said: Message[] }>>} */ (
    useFetched(path(calls))
  );
  const state = fetched.last;
  /** @param {string[]} made */
  const go = (made) => {
    setCalls(made);
    setLevel("");
    setRefusal(null);
  };
  if (!state) return html`<${Problem} message=${fetched.problem} />`;
  const move = {
    legal: EVERY_CALL,
    level,
    change: (/** @type {{ level: string }} */ changes) => setLevel(changes.level),
    choose: (/** @type {string} */ call) =>
      get(path([...calls, call])).then(() => go([...calls, call]), refusedTo(setRefusal)),
  };
  return html`<p>${glossed(t("learn.try.auction"))}</p>
    <${Exhibit} shown=${state.exhibit} />
    <p class=${classes("verdict", refusal && "wrong", !state.legal.length && "right")} role="status">
      ${refusal ? taught(refusal) : glossed(state.said.map(say).join(" "))}
    </p>
    ${state.legal.length > 0 && html`<${BiddingBox} deal=${{ options: {}, legal: state.legal, possible: EVERY_CALL }} move=${move} />`}
    <div class="answers">
      <button disabled=${!calls.length} onClick=${() => go(calls.slice(0, -1))}>${t("learn.try.take_back")}</button>
      <button disabled=${!calls.length} onClick=${() => go([])}>${t("learn.try.start_over")}</button>
    </div>`;
}

export function TryTrick() {
  const [seed, setSeed] = useState(newSeed);
  const [tried, setTried] = useState("");
  const { data, last, problem } =
    /** @type {ReturnType<typeof useFetched<{ exhibit: Shown, verdicts: Record<string, { winner: string | null, said: Message }> }>>} */ (
      useFetched(`/api/learn/trick?seed=${seed}`)
    );
  if (!last) return html`<${Problem} message=${problem} />`;
  const { exhibit } = last;
  const verdict = data?.verdicts[tried];
  const won = verdict?.winner === exhibit.seat;
  const played = {
    trick: [...exhibit.trick, { seat: exhibit.seat, card: tried }],
    hand: exhibit.hand?.filter((card) => card !== tried),
  };
  const another = () => {
    setSeed(newSeed());
    setTried("");
  };
  return html`<p>${glossed(t("learn.try.trick", { seat: exhibit.seat }))}</p>
    <${Exhibit} shown=${verdict?.winner ? { ...exhibit, ...played } : exhibit} winner=${verdict?.winner} onPick=${setTried} />
    <p class=${classes("verdict", verdict && (won ? "right" : "wrong"))} role="status">
      ${verdict && html`<b>${t(won ? "learn.try.won" : "learn.try.lost")}</b> ${taught(verdict.said)}`}
    </p>
    <button onClick=${another}>${t("learn.try.another_trick")}</button>`;
}

/** @param {{ topic: string }} props */
export function TryQuestion({ topic }) {
  const [seed, setSeed] = useState(newSeed);
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  const { data, last, problem } = /** @type {ReturnType<typeof useFetched<{ questions: unknown[] }>>} */ (
    useFetched(`/api/quiz?seed=${seed}&count=1&topics=${topic}`)
  );
  const another = () => {
    setSeed(newSeed());
    choose(null);
  };
  return html`<${Problem} message=${problem} />
    ${last && html`<${Question} question=${last.questions[0]} chosen=${chosen} onChoose=${(/** @type {number} */ at) => data && choose(at)} />`}
    <button onClick=${another}>${t("quiz.another")}</button>`;
}
