"""An event as it is being read. Each format hands over its lines as cells with the same names."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from smazzata.cards import Board, Card, Contract, Impossible, Notation, Seat, Unreadable, Vulnerability
from smazzata.formats.events.published import Key, Published, as_published
from smazzata.formats.problem import Problem
from smazzata.formats.values import board_number
from smazzata.scoring import Result
from smazzata.tournament import Award, Entrant, Event, Line, Method, Settings
from smazzata.tournament.event import MAX_BOARDS, MAX_TABLES
from smazzata.tournament.line import NOT_PLAYED, UNNAMED
from smazzata.tournament.notation import filled, is_passed_out, parse_awards, parse_lead
from smazzata.words import Message, SmazzataError

Cells = Mapping[str, str]
"""Those that are not empty, of: board, ns, ew, contract, declarer, tricks, lead, score_ns, score_ew, adjusted,
vulnerable, version, round, table, points_ns, points_ew, percent_ns, percent_ew, names_ns, names_ew."""


class Loaded(NamedTuple):
    """A line that could not be read is among the `problems`, and not in the event."""

    event: Event
    problems: tuple[Problem, ...]
    published: Mapping[Key, Published]


@dataclass
class Draft:
    notation: Notation = "en"
    method: Method = "matchpoints"
    winners: Literal[1, 2] | None = None
    title: str = ""
    club: str = ""
    date: str = ""
    lines: list[tuple[Line, int | None, Published | None]] = field(default_factory=list)
    entrants: list[tuple[str, Entrant]] = field(default_factory=list)
    penalties: dict[str, Fraction] = field(default_factory=dict)
    percentages: dict[str, Fraction] = field(default_factory=dict)
    boards: dict[int, Board] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def add(self, cells: Cells, at: int | None, vulnerability: Vulnerability | None = None) -> None:
        try:
            line = self._line(cells, at, vulnerability)
        except SmazzataError as error:
            self.fault(error.message, cells, at)
            return
        self.lines.append((line, at, _published(cells)))
        for side, pair in zip(("NS", "EW"), line.pairs, strict=True):
            if names := cells.get(f"names_{side.lower()}"):
                self.entrants.append((pair, Entrant(split_names(names), side)))

    def fault(self, what: Message, cells: Cells, at: int | None) -> None:
        where = {name: cells.get(name, "?")[:40] for name in ("board", "ns", "ew")}
        self.problems.append(Problem(Message("tournament.file.at", what=what, **where), at))

    def _line(self, cells: Cells, at: int | None, vulnerability: Vulnerability | None) -> Line:
        if not {"board", "ns", "ew"} <= cells.keys():
            raise Unreadable("tournament.file.no_pairs")
        version, round = (
            int(cells[name]) if re.fullmatch("[0-9]{1,9}", cells.get(name, "")) else None
            for name in ("version", "round")
        )
        ns, ew = (cells[side] if cells[side].strip("?") else UNNAMED for side in ("ns", "ew"))
        line = Line(board_number(cells["board"]), ns, ew, version=version or 0, round=round)
        if "vulnerable" in cells:
            vulnerability = Vulnerability.parse(cells["vulnerable"], self.notation)
        awards = _awards(cells)
        stated = (
            None if awards and ("adjusted" not in cells or parse_awards(cells.get("score_ns", ""))) else _stated(cells)
        )
        try:
            line = self._played(replace(line, table=cells.get("table")), cells, vulnerability)
        except SmazzataError as error:
            if awards is None and stated is None:
                awards = _given_percentages(cells, error)
            elif awards is None and re.match(r"\d", cells.get("contract", "")):
                self.fault(error.message, cells, at)
        if awards or stated is None:
            return replace(line, awards=awards, score_ns=stated if line.score_ns is None else line.score_ns)
        if line.score_ns not in (None, stated):
            self.fault(Message("tournament.file.score_differs", stated=stated, score=line.score_ns), cells, at)
        return replace(line, score_ns=stated)

    def _played(self, line: Line, cells: Cells, vulnerability: Vulnerability | None) -> Line:
        written = cells.get("contract", "")
        if is_passed_out(written):
            return line.played(Result())
        if not written:
            raise Unreadable("tournament.file.no_result")
        if "declarer" not in cells:  # All in one cell, such as 4SN+1.
            return filled(line, f"{written} {cells.get('tricks', '')}", self.notation, vulnerability)
        bid, *attached = re.split(r"(?=[-+=−–])", written, maxsplit=1)
        contract = Contract.parse(bid, self.notation)
        tricks = contract.parse_tricks(cells.get("tricks") or "".join(attached))
        result = Result(contract, Seat.parse(cells["declarer"], self.notation), tricks)
        return line.played(result, vulnerability, self._lead(cells.get("lead", "")))

    def _lead(self, text: str) -> Card | None:
        """A lead changes no score, and travellers often have only its suit, or a small card as x."""
        try:
            return parse_lead(text, self.notation) if text else None
        except Unreadable:
            return None

    def finish(self) -> Loaded:
        lines = [line for line, _, _ in self.lines]
        if len({line.board for line in lines}) > MAX_BOARDS:
            raise Impossible("tournament.limit.boards", limit=MAX_BOARDS)
        if max(Counter(line.board for line in lines).values(), default=0) > MAX_TABLES:
            raise Impossible("tournament.limit.tables", limit=MAX_TABLES)
        teams = Settings(self.method).is_teams
        by_direction = not teams and _numbered_by_direction(lines)
        entrants = self._entrants(lines, by_direction)
        kept, published, seen = [], {}, set[tuple[int, str, int]]()
        for line, at, points in self.lines:
            if by_direction:
                line = replace(line, ns=_sitting(line.ns, "NS"), ew=_sitting(line.ew, "EW"))
            awards = line.awards or (line.score_ns,) * 2
            places = {(line.board, line.pairs[side], side * teams) for side in (0, 1) if awards[side] is not None}
            places = {place for place in places if teams or place[1] != UNNAMED}
            if places & seen or line.ns == line.ew != UNNAMED:
                where = {"board": str(line.board), "ns": line.ns, "ew": line.ew}
                self.fault(Message("tournament.file.twice"), where, at)
                continue
            seen |= places
            kept.append(line)
            if points and line.ns != UNNAMED:
                published[line.board, line.ns] = points
        settings = Settings(self.method, self.winners or (2 if by_direction or _named_by_direction(lines) else 1))
        facts = {"title": self.title, "club": self.club, "date": self.date}
        event = Event(tuple(kept), settings, entrants, {}, self.penalties, self.boards, **facts)
        problems = sorted(self.problems, key=lambda problem: problem.line or 0)
        return Loaded(as_published(event, published, self.percentages), tuple(problems), published)

    def _entrants(self, lines: list[Line], by_direction: bool) -> dict[str, Entrant]:
        if not by_direction:
            stated = self.winners == 2  # Otherwise a direction is only where a pair once sat.
            return {pair: entrant if stated else entrant._replace(direction="") for pair, entrant in self.entrants}
        known = {(pair, entrant.direction): entrant for pair, entrant in self.entrants}
        return {
            f"{pair} {side}": known.get((pair, side), Entrant())._replace(direction=side, label=pair)
            for line in lines
            for pair, side in zip(line.pairs, ("NS", "EW"), strict=True)
        }


def _sitting(pair: str, side: str) -> str:
    return pair if pair == UNNAMED else f"{pair} {side}"


def number(text: str) -> Fraction | None:
    found = re.fullmatch(r"([-+]?[0-9]{1,9}(?:\.[0-9]{1,20})?) ?%?", text.strip().replace("−", "-").replace(",", "."))
    return Fraction(found[1]) if found else None


def direction(text: str) -> str:
    """NS, EW or nothing."""
    letters = re.sub(r"\W", "", text.upper())
    return letters if letters in ("NS", "EW") else ""


def split_names(text: str) -> tuple[str, ...]:
    between = next((mark for mark in (" - ", ";") if mark in text), " & ")  # The others are then part of a name.
    return tuple(name.strip() for name in text.split(between) if name.strip())


def _awards(cells: Cells) -> tuple[Award, Award] | None:
    if "adjusted" in cells:
        if (awards := parse_awards(cells["adjusted"])) is None:
            raise Unreadable("tournament.unreadable.line", text=cells["adjusted"][:40])
        return awards
    ns, ew = cells.get("score_ns", ""), cells.get("score_ew", "")
    if ns and ew and not re.fullmatch(r"[-+−\d.,\s]+", ns + ew) and (both := parse_awards(f"{ns}/{ew}")):
        return both
    if from_east := parse_awards(ew):
        return from_east if re.search(r"\d.*\d\d\d|/", ew) else from_east[::-1]
    texts = (ns, cells.get("contract", ""), cells.get("tricks", ""))
    if awards := next(filter(None, map(parse_awards, texts)), None):
        return awards
    ours, theirs = _score(ns), _score(ew)
    if ours and theirs and ours != -theirs:  # A split score.
        return ((ours, Fraction(1)),), ((-theirs, Fraction(1)),)
    return None


def _score(text: str) -> int | None:
    """Every bridge score is a whole number of tens, so 1.430 can only have a thousands separator."""
    digits = re.sub(r"[.,]0{1,2}$|[\s.,'’]", "", re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", re.sub("[−–]", "-", text)))
    if re.fullmatch(r"[-+]?[0-9]{1,5}", digits):
        return int(digits)
    if text and not is_passed_out(text):
        raise Unreadable("tournament.unreadable.score", text=text[:40])
    return 0 if text else None


def _stated(cells: Cells) -> int | None:
    ours, theirs = _score(cells.get("score_ns", "")), _score(cells.get("score_ew", ""))
    if "score_ew" in cells and theirs and not ours:
        # Beside a column for North-South's plus scores, some write the others with their minus sign.
        return -abs(theirs) if "plus_columns" in cells else -theirs
    return theirs if ours is None else ours


def _given_percentages(cells: Cells, error: SmazzataError) -> tuple[Award, Award]:
    """A line with no contract and no score is a director's award if it has percentages, and else was not played."""
    if re.match(r"\d", cells.get("contract", "")):
        raise error
    points = _published(cells)
    if points and points.unit == "percent":
        return points.ns, points.ew
    if "contract" in cells:
        raise error
    return NOT_PLAYED


def _published(cells: Cells) -> Published | None:
    for unit in ("percent", "points"):
        ns, ew = number(cells.get(f"{unit}_ns", "")), number(cells.get(f"{unit}_ew", ""))
        if ns is not None and ew is not None:
            return Published(ns, ew, "percent" if unit == "percent" else "points")
    return None


def _numbered_by_direction(lines: list[Line]) -> bool:
    """In many Mitchells there is a pair 1 each way. A slip of the pen would not make so many play a board twice."""
    both_ways = {(line.board, line.ns) for line in lines} & {(line.board, line.ew) for line in lines}
    return 4 * sum(pair != UNNAMED for _, pair in both_ways) > len(lines)


def _named_by_direction(lines: list[Line]) -> bool:
    """Such as `1NS` and `(A) 7 EW`, with hardly anybody ever sitting the other way."""
    usual = sum("NS" in line.ns.upper() and bool(re.search("E[WO]", line.ew.upper())) for line in lines)
    return 20 * usual > 19 * len(lines)
