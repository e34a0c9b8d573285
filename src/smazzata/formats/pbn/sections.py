"""Read the auction and play sections of a PBN game."""

import re
from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import Any

from smazzata.cards import BIDS, DOUBLE, PACK, PASS, REDOUBLE, Call, Card, Seat
from smazzata.formats.draft import Draft
from smazzata.formats.moves import LEAD, SKIPPED, Move, plain_move, winner
from smazzata.formats.pbn.games import Piece
from smazzata.formats.text import MAX_RECORD
from smazzata.game import Auction

MAX_NOTE, MAX_GLYPH = 32, 255
BARE_ALERT = "Alert"
"""The note of a call that was alerted and not explained."""

_WORD = re.compile(r"\^[A-Za-z]|=[^=\s]*=|\$\w*|[!?]{1,2}|[*+]|[^\s^=$!?*+]+|\S")
_REFERENCE = re.compile("=0*([0-9]{1,3})=")
_SUFFIXES = ("!", "?", "!!", "??", "!?", "?!")
_JUDGEMENTS = {"Auction": range(1, 7), "Play": range(7, 13)}
_FOREIGN_GLYPHS = {"Auction": (*_JUDGEMENTS["Play"], 14), "Play": (*_JUDGEMENTS["Auction"], 13)}
_MARKS = {"Auction": ("^I",), "Play": ("^R", "^L")}
_SPELT: dict[str, dict[str, Any]] = {
    "Auction": {str(call): call for call in (PASS, DOUBLE, REDOUBLE, *BIDS)} | {"-": "-", "AP": "AP", "^S": "^S"},
    "Play": {str(card): card for card in PACK} | {"-": None},
}
for _spelt in _SPELT.values():
    _spelt |= {case(word): action for word, action in _spelt.items() for case in (str.upper, str.lower)}


class Section:
    """The calls or the cards in the order written, with the line of each, and what is `said` of a few."""

    def __init__(self, draft: Draft, name: str, pieces: Iterable[Piece], notes: Mapping[str, str]) -> None:
        self.draft, self.name, self.notes = draft, name, notes
        self.actions: list[Any] = []
        self.lines: list[int] = []
        self.said: dict[int, dict[str, Any]] = {}
        self.used: set[str] = set()
        self.next_due: int | None = None
        """Where the `+` stands."""
        self._marks = ""
        self._noted = 0
        """The length of the notes, each as often as it is referred to."""
        for kind, text, line in pieces:
            if kind == "data":
                self._read(text, line)
            elif self.actions:
                self._last().setdefault("comments", []).append(text)
            else:
                draft.comment(name, text)
        if self._marks:
            draft.fault("annotation", max(self.lines, default=draft.line), text=f"^{self._marks}")

    def annotated(self, index: int, move: Move[Any]) -> Move[Any]:
        said = self.said[index]
        note = " ".join(said["notes"].values()).strip() if "notes" in said else None
        is_call = self.name == "Auction"
        return Move(
            move.seat,
            move.action,
            marks="".join(sorted(move.marks + said.get("marks", ""))),
            alert=is_call and note is not None,
            note="" if note is None or (is_call and note == BARE_ALERT) else note,
            glyphs=tuple(sorted(said.get("glyphs", ()))),
            comments=tuple(said.get("comments", ())),
        )

    def _read(self, text: str, first_line: int) -> None:
        spelt, actions, lines = _SPELT[self.name], self.actions, self.lines
        for line, row in enumerate(text.split("\n"), first_line):
            for word in row.split():
                if word in spelt and not self._marks:
                    actions.append(spelt[word])
                    lines.append(line)
                else:
                    for part in _WORD.findall(word):
                        self._take(part, line)

    def _take(self, word: str, line: int) -> None:
        spelt, upper = _SPELT[self.name], word.upper()
        if word == "*":
            return
        if word == "+":
            if self.next_due is not None:
                self.draft.fault("after_plus", line)
            self.next_due, self.draft.unfinished = len(self.actions), True
            self._add(None if self.name == "Play" else "+", line)
        elif upper in spelt:
            self._add(spelt[upper], line)
        elif upper in _MARKS[self.name] and upper[1] not in self._marks:
            self._marks += upper[1]
        elif word[0] in "^=$!?":
            if not (self.actions and self._annotate(word, line)):
                self.draft.fault("annotation", line, text=word[:40])
        elif not word.strip("-–—"):
            self._add(spelt["-"], line)
        else:
            self._add(self.draft.parsed(Card.parse if self.name == "Play" else Call.parse, word, self.name, line), line)

    def _add(self, action: object, line: int) -> None:
        self.actions.append(action)
        self.lines.append(line)
        if self._marks:
            self._last()["marks"], self._marks = self._marks, ""

    def _last(self) -> dict[str, Any]:
        return self.said.setdefault(len(self.actions) - 1, {})

    def _annotate(self, word: str, line: int) -> bool:
        """Whether it is an annotation that the last call or card can have."""
        said, judgements = self._last(), _JUDGEMENTS[self.name]
        if found := _REFERENCE.fullmatch(word):
            if found[1] not in self.notes:
                self.draft.fault("no_note", line, text=word)
            note = self.notes.get(found[1], "")
            self._noted += len(note)
            if self._noted > MAX_RECORD:
                self.draft.fault("long_notes", line, limit=MAX_RECORD >> 20)
                return True
            self.used.add(found[1])
            said.setdefault("notes", {})[found[1]] = note
            return True
        if word in _SUFFIXES:
            glyph = judgements[_SUFFIXES.index(word)]
        elif re.fullmatch(r"\$[0-9]{1,3}", word):
            glyph = int(word[1:])
        else:
            return False
        glyphs = said.setdefault("glyphs", set())
        if glyph > MAX_GLYPH or glyph in _FOREIGN_GLYPHS[self.name] or (glyph in judgements and glyphs & {*judgements}):
            return False
        glyphs.add(glyph)
        return True


def read_auction(section: Section, first: Seat | None) -> None:
    """`first` is the seat of the first column. The calls end at one that cannot be read."""
    draft = section.draft
    seat, marks = first or draft.due_dealer(), ""
    if seat is None:
        if section.actions:
            draft.fault("no_dealer", section.lines[0])
        return
    for index, (action, line) in enumerate(zip(section.actions, section.lines, strict=True)):
        if draft.dealer is None and action != "-":
            draft.dealer = seat
        if isinstance(action, Call):
            move = plain_move(seat, action).marked(marks) if marks else plain_move(seat, action)
            draft.calls.append(section.annotated(index, move) if index in section.said else move)
            draft.call_lines.append(line)
            seat, marks = seat.lho, ""
            continue
        if action in ("-", "^S"):
            seat, marks = seat.lho, SKIPPED if action == "^S" else marks
        elif action == "AP":
            seat = _all_pass(draft, seat, line)
        if index in section.said and draft.calls and action == "AP":
            draft.calls[-1] = section.annotated(index, draft.calls[-1])
        elif comments := section.said.get(index, {}).get("comments"):
            draft.comment("Auction", *comments)
        if action is None or action == "+":
            rest = " ".join(str(other) for other in section.actions[index + 1 :] if isinstance(other, Call))
            if rest:
                draft.comment("Result", f"Auction: … {rest}")
            if rest and action:
                draft.fault("after_plus", line)
            return


def _all_pass(draft: Draft, seat: Seat, line: int) -> Seat:
    auction = Auction.start(seat)
    for move in draft.calls[-4:]:  # Only the last round bears on when an auction ends.
        auction = auction.after(move.seat, move.action)
    while not auction.is_over:
        draft.calls.append(plain_move(seat, PASS))
        draft.call_lines.append(line)
        auction, seat = auction.after(seat, PASS), seat.lho
    return seat


def read_play(section: Section, first: Seat | None) -> None:
    """Each seat has a column, beginning with `first`. Put the cards in the order in which they were played."""
    draft, said = section.draft, section.said
    leader = first or draft.leader
    if leader is None:
        if any(section.actions):
            draft.fault("no_leader", section.lines[0])
        return
    seats, trump = leader.clockwise(), draft.trump.suit if draft.trump else None
    gaps = -len(section.actions) % 4
    moves = list(map(plain_move, cycle(seats), section.actions + [None] * gaps))
    lines = section.lines + section.lines[-1:] * gaps
    for index in said:
        moves[index] = section.annotated(index, moves[index])
    marked = any("marks" in entry for entry in said.values())
    for at in range(0, len(moves), 4):
        if marked:
            leader = next((move.seat for move in moves[at : at + 4] if LEAD in move.marks), leader)
        led = at + seats.index(leader)
        trick = moves[led : at + 4] + moves[at:led]
        draft.cards += trick
        draft.card_lines += lines[led : at + 4] + lines[at:led]
        leader = winner(trick, trump)
        if section.next_due is not None and at <= section.next_due < at + 4:
            later = trick[(section.next_due - led) % 4 :] + moves[at + 4 :]
            if any(move.action for move in later):
                draft.fault("after_plus", lines[section.next_due])
