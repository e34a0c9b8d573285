// Step through a board with each card's double-dummy value in sight, and try other cards.
import { useLayoutEffect, useState } from "preact/hooks";
import { SEATS, sideOf, signed, suitOrder } from "../lib/bridge.js";
import { useFetched } from "../lib/fetched.js";
import { classes, html } from "../lib/html.js";
import { useMedia } from "../lib/media.js";
import { recall, remember } from "../lib/storage.js";
import { field, spokenCard, t, withFace } from "../lib/words.js";
import { Problem } from "../ui/controls.js";
import { BoardMark, Felt, Plate, Trick } from "../ui/felt.js";
import { Hand } from "../ui/hand.js";
import { IconButton } from "../ui/icons.js";
import { CallText, coloured, said } from "../ui/text.js";
import { Notes } from "./notes.js";

/** @typedef {import("./types.js").Line} Line @typedef {import("./types.js").Step} Step */

/** @param {{ id: string, index: number, board: import("./types.js").Board }} props */
export function Replay({ id, index, board }) {
  const path = `/api/study/${id}/${index}`;
  const [at, setAt] = useState(0);
  const [line, setLine] = useState(/** @type {Line | null} */ (null));
  const [showValues, setShowValues] = useState(recall("study.values", true));
  const wide = useMedia("(min-width: 1000px)");
  const analysis = /** @type {ReturnType<typeof useFetched<import("./types.js").Analysis>>} */ (
    useFetched(board.whole ? `${path}/analysis` : null)
  );
  const tried = /** @type {ReturnType<typeof useFetched<import("./types.js").Play & { step: Step }>>} */ (
    useFetched(line && `${path}/line`, line)
  );

  // The answer for an earlier line will do until the new one comes, as far as the two agree.
  const earlier =
    tried.last?.play.length === (line?.kept ?? 0) + (line?.cards.length ?? 0) - 1 && line?.cards.length !== 1;
  const other = line && (tried.data ?? (earlier ? tried.last : null));
  const { winners, contract, declarer } = other ?? board;
  const play = other ? other.play : board.play.slice(0, line ? line.kept : at);
  const step = line ? tried.data?.step : analysis.data?.steps[at];
  const recorded = line ? null : board.play[at]?.card;

  /** @param {number} to */
  const goTo = (to) => {
    setLine(null);
    setAt(Math.min(Math.max(to, 0), board.play.length));
  };
  const back = () => {
    if (!line) goTo(at - 1);
    else if (line.cards.length > (line.declarer ? 0 : 1)) setLine({ ...line, cards: line.cards.slice(0, -1) });
    else setLine(null);
  };
  /** @param {string} card */
  const choose = (card) => {
    if (step?.values[card] === undefined) return;
    if (card === recorded) goTo(at + 1);
    else setLine(line ? { ...line, cards: [...line.cards, card] } : { kept: at, cards: [card] });
  };
  const showTable = () => wide || scrollTo(0, 0); // The notes are far below it.
  // Past the end of the record, and in a line of one's own, forward is a best card.
  const best = Object.keys(step?.values ?? {}).findLast((card) => step?.values[card] === step?.best);
  const forward = () => (!line && at < board.play.length ? goTo(at + 1) : best && choose(best));
  useLayoutEffect(() => {
    document.onkeydown = (event) => {
      const move = { ArrowLeft: back, ArrowRight: forward }[event.key];
      if (!event.altKey && !document.querySelector("dialog")) move?.();
    };
    return () => (document.onkeydown = null);
  });

  const target = Number(contract?.[0]) + 6;
  /** @param {string} card */
  const worth = (card) => {
    const tricks = showValues ? step?.values[card] : undefined;
    if (tricks === undefined) return {};
    const badge = tricks === target ? "=" : signed(tricks - target);
    const label = `${field(card, "card")} ${badge}, ${spokenCard(card)}: ${t("study.worth", { count: tricks })}`;
    return {
      badge,
      label,
      look: tricks === step?.best ? "best" : "worse",
    };
  };
  const gone = new Set(play.map((made) => made.card));
  const turn = SEATS.find((seat) => board.hands[seat].includes(recorded ?? best ?? ""));
  const finished = winners.slice(0, Math.floor(play.length / 4));
  const trick = play.slice(4 * Math.floor((play.length - 1) / 4));

  /** @param {string} seat @param {string} place */
  const seatAt = (seat, place) => {
    const points = seat in board.hcp ? t("study.points", { count: board.hcp[seat] }) : "";
    /** @param {string} card */
    const each = (card) => {
      const playable = step?.values[card] !== undefined;
      return { ...worth(card), ...(wide && playable && { onPick: choose, playable }) };
    };
    return html`<${Plate}
        seat=${seat}
        name=${board.players[seat] ?? field(seat, "seat")}
        dealer=${board.dealer}
        vulnerability=${board.vulnerability ?? "None"}
        onTurn=${seat === turn}
        note=${points}
      />
      <${Hand}
        cards=${board.hands[seat].filter((card) => !gone.has(card))}
        order=${suitOrder(contract)}
        layout=${place === "left" || place === "right" ? "suits" : "fan"}
        label=${field(seat, "seat")}
        each=${each}
      />`;
  };
  const winner = trick.length === 4 ? finished.at(-1) : undefined;
  const previous = line ? null : analysis.data?.steps[at - 1];
  const last = play.at(-1);

  return html`<div class="replay">
    <div class="stage">
      <div class="inline standing">
        ${board.dealer && html`<${BoardMark} number=${board.board ?? 1} dealer=${board.dealer} vulnerability=${board.vulnerability ?? "None"} bottom="S" />`}
        <h2 class="grow">${contract ? html`<${CallText} call=${contract} /> ${declarer && field(declarer, "seat")}` : t("study.no_contract")}</h2>
        ${contract && ["NS", "EW"].map((side) => html`<span>${field(side, "initials")} <b>${finished.filter((seat) => sideOf(seat) === side).length}</b></span>`)}
      </div>
      <${Felt} bottom="S" phase="open" faced=${SEATS} seat=${seatAt} centre=${html`<${Trick} cards=${trick} bottom="S" winner=${winner} label=${t("study.trick")} />`} />
      <div class="inline steps">
        <${IconButton} name="first" label=${t("study.to_start")} disabled=${!line && at === 0} onClick=${() => goTo(0)} />
        <${IconButton} name="back" label=${t("study.card_back")} disabled=${!line && at === 0} onClick=${back} />
        <${IconButton} name="forward" label=${t("study.card_on")} disabled=${!best && (line || at === board.play.length)} onClick=${forward} />
        <${IconButton} name="last" label=${t("study.to_end")} disabled=${!line && at === board.play.length} onClick=${() => goTo(board.play.length)} />
        ${line && html`<button onClick=${() => setLine(null)}>${t("study.as_played")}</button>`}
      </div>
      <p class=${classes("commentary", showValues && previous?.cost && "problem")} aria-live="polite">
        ${showValues && previous?.message ? said(previous.message) : last?.card && coloured(`${field(last.seat, "seat")}: ${field(last.card, "card")}`)}
        ${!last && best && t("study.how")}
      </p>
      ${
        !wide &&
        html`<div class="choices" role="group" aria-label=${t("study.try")}>
        ${Object.keys(step?.values ?? {}).map((card) => {
          const { badge, label, look } = worth(card);
          return html`<button class=${look} aria-label=${label ?? withFace(spokenCard(card), field(card, "card"))} onClick=${() => choose(card)}>
            <span>${coloured(field(card, "card"))}</span>${badge && html`<span class="badge">${badge}</span>`}
          </button>`;
        })}
      </div>`
      }
      <${Problem} message=${tried.problem} />
    </div>
    <${Notes}
      id=${id}
      index=${index}
      board=${board}
      analysis=${analysis}
      at=${line ? line.kept : at}
      showValues=${showValues}
      onShowValues=${(/** @type {boolean} */ show) => (remember("study.values", show), setShowValues(show))}
      onGoTo=${(/** @type {number} */ to) => (goTo(to), showTable())}
      onContract=${(/** @type {string} */ declarer, /** @type {string} */ strain) => (setLine({ kept: 0, cards: [], declarer, strain }), showTable())}
    />
  </div>`;
}
