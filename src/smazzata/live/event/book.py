"""The director's book: who plays, by which movement, and every result so far. All of it can be repaired."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from smazzata.cards import Board, Side, Vulnerability
from smazzata.scoring import Average
from smazzata.tournament import Entrant, Event, Line, Movement, Plan, Results, Settings, Sitting, score
from smazzata.tournament.doubts import Doubt, doubts
from smazzata.tournament.event import MAX_BOARDS

Pairs = frozenset[str]
Status = Literal["missing", "pending", "entered", "adjusted", "not_played", "deprived"]


class Registration(NamedTuple):
    """A pair or a team, which plays from round `first` to round `last`."""

    names: tuple[str, ...] = ()
    stationary: bool = False
    first: int = 1
    last: int = MAX_BOARDS


class Entry(NamedTuple):
    """A result, or the place of one that was erased. A `settled` one is no longer doubted or queried."""

    line: Line | None = None
    revision: int = 0
    confirmed: bool = False
    settled: bool = False
    corrected: bool = False
    by_director: bool = False


def entry_of(pair: str) -> str:
    """At teams, 3NS and 3EW are the pairs of team 3."""
    return pair.rstrip("NSEW")


@dataclass(frozen=True)
class Schedule:
    """Pairs and teams are numbered from 1, as they register."""

    entries: Mapping[str, Registration] = field(default_factory=dict)
    plan: Plan | None = None
    movement: Movement = field(default_factory=lambda: Movement(()))

    def plays(self, pair: str, round: int) -> bool:
        entry = self.entries.get(entry_of(pair))
        return entry is not None and entry.first <= round <= entry.last

    @cached_property
    def sittings(self) -> list[Sitting]:
        """Those at which both pairs are there."""
        return [one for one in self.movement.sittings if all(self.plays(pair, one.round) for pair in one.pairs)]

    @cached_property
    def due(self) -> Mapping[int, Mapping[Pairs, Sitting]]:
        """Who is to play each board."""
        found: dict[int, dict[Pairs, Sitting]] = {}
        for sitting in self.sittings:
            for board in sitting.boards:
                found.setdefault(board, {}).setdefault(frozenset(sitting.pairs), sitting)
        return found


def blank_line(sitting: Sitting, board: int) -> Line:
    return Line(board, sitting.ns, sitting.ew, round=sitting.round, table=sitting.table)


@dataclass(frozen=True)
class Book:
    """`revision` grows with every change. `fouls` are the rounds from which a board is in another version."""

    settings: Settings
    schedule: Schedule = field(default_factory=Schedule)
    boards: Mapping[int, Board] = field(default_factory=dict)
    entries: Mapping[int, Mapping[Pairs, Entry]] = field(default_factory=dict)
    penalties: Mapping[str, Fraction] = field(default_factory=dict)
    fouls: Mapping[tuple[int, int], tuple[int, int]] = field(default_factory=dict)
    revision: int = 0

    def entry(self, board: int, pairs: Pairs) -> Entry:
        return self.entries.get(board, {}).get(pairs, _NO_ENTRY)

    def with_entry(self, board: int, pairs: Pairs, entry: Entry) -> "Book":
        revision = self.revision + 1
        on_board = {**self.entries.get(board, {}), pairs: entry._replace(revision=revision)}
        return replace(self, entries={**self.entries, board: on_board}, revision=revision)

    def vulnerability(self, board: int) -> Vulnerability:
        return self.boards[board].vulnerability if board in self.boards else Vulnerability.of_board(board)

    def blank(self, board: int, pairs: Pairs) -> Line | None:
        """The line for these pairs, with no result on it. None if they have nothing to do with the board."""
        if line := self.entry(board, pairs).line:
            return replace(line, score_ns=None, result=None, lead=None, awards=None)
        sitting = self.schedule.due.get(board, {}).get(pairs)
        if sitting is None:
            return None
        since, version = self.fouls.get((board, sitting.copy), (0, 0))
        return replace(blank_line(sitting, board), version=version if sitting.round >= since else 0)

    def have_played(self, board: int) -> Mapping[str, Pairs]:
        """The pairs that have held its cards, and at which meeting."""
        played = self.entries.get(board, {}).items()
        return {pair: pairs for pairs, one in played if one.line and one.line.score_ns is not None for pair in pairs}

    @property
    def has_results(self) -> bool:
        return any(entry.line for on_board in self.entries.values() for entry in on_board.values())

    def _lines(self, board: int) -> Iterator[tuple[Pairs, Line]]:
        """Law 15B3: a pair whose opponents have already played a board gets average plus, and they no second score."""
        entries, played = self.entries.get(board, {}), self.have_played(board)
        due = self.schedule.due.get(board, {})
        for pairs in {**due, **entries}:
            line = entries.get(pairs, _NO_ENTRY).line
            if line and line.score_ns is not None:
                yield pairs, line
            elif played.keys() & pairs and (line := line or (self.blank(board, pairs) if pairs in due else None)):
                awards = line.awards or (Average.PLUS, Average.PLUS)
                ns, ew = (None if line.pairs[side.index] in played else awards[side.index] for side in Side)
                yield pairs, replace(line, awards=(ns, ew))
            elif line:
                yield pairs, line

    @cached_property
    def lines(self) -> Mapping[int, Mapping[Pairs, Line]]:
        return {board: dict(self._lines(board)) for board in sorted({*self.schedule.due, *self.entries})}

    def status(self, board: int, pairs: Pairs) -> Status:
        line, entry = self.lines.get(board, {}).get(pairs), self.entry(board, pairs)
        if line is None or entry.line is None:
            return "deprived" if line else "missing"
        if line.awards:
            return "adjusted" if line.awards != (None, None) else "not_played"
        return "entered" if entry.confirmed else "pending"

    @cached_property
    def missing(self) -> list[tuple[Sitting, int]]:
        """In the order of the rounds."""
        boards = ((sitting, board) for sitting in self.schedule.sittings for board in sitting.boards)
        return [(sitting, board) for sitting, board in boards if frozenset(sitting.pairs) not in self.lines[board]]

    @cached_property
    def round_reached(self) -> int:
        """The first that is not finished; or a later one, once most tables have a result in it."""
        tables = Counter(sitting.round for sitting in self.schedule.sittings)
        unstarted = Counter(sitting.round for sitting, board in self.missing if board == sitting.boards[0])
        begun = (round for round in tables if 2 * unstarted[round] < tables[round])
        return (
            max(min(sitting.round for sitting, _ in self.missing), *begun, 0)
            if self.missing
            else max(tables, default=0)
        )

    def is_played(self, board: int, pairs: Pairs) -> bool:
        entry = self.entry(board, pairs)
        return entry.confirmed and entry.line is not None and entry.line.score_ns is not None

    @cached_property
    def last_due(self) -> Mapping[int, int]:
        """For each board that somebody may yet play, the last such round: a phantom's place may still be filled."""
        sittings = self.schedule.movement.sittings
        return {
            board: one.round
            for one in sittings
            for board in one.boards
            if not self.is_played(board, frozenset(one.pairs))
        }

    @cached_property
    def last_entered(self) -> Mapping[int, int]:
        """For each board, the latest round for which a table has sent a result."""
        return {
            board: max((one.line.round or 0 for one in entries.values() if one.line and not one.by_director), default=0)
            for board, entries in self.entries.items()
        }

    @cached_property
    def doubtful(self) -> Mapping[tuple[int, Pairs], Doubt]:
        found = {}
        for board, lines in self.lines.items():
            deal = self.boards[board].deal if board in self.boards else None
            for pairs, doubt in zip(lines, doubts(list(lines.values()), deal), strict=True):
                if doubt and (entry := self.entry(board, pairs)).confirmed and not entry.settled:
                    found[board, pairs] = doubt
        return found

    @cached_property
    def results(self) -> Results:
        ways = self.schedule.movement.pairs
        two_lists = self.settings.winners == 2
        directions = {pair: "NS" if way[0].ns == pair else "EW" for pair, way in ways.items() if two_lists}
        entrants = {id: Entrant(entry.names, directions.get(id, "")) for id, entry in self.schedule.entries.items()}
        lines = tuple(line for on_board in self.lines.values() for line in on_board.values())
        teams = {pair: entry_of(pair) for pair in ways if self.settings.is_teams}
        return score(Event(lines, self.settings, entrants, teams, self.penalties, self.boards))


_NO_ENTRY = Entry()
