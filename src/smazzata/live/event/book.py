"""The director's book: who plays, by which movement, and every result so far. All of it can be repaired."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from smazzata.cards import Board, Vulnerability
from smazzata.live.event.memory import Memory
from smazzata.live.event.page import NO_ENTRY, Entry, Page, Pairs
from smazzata.tournament import Entrant, Event, Line, Movement, Plan, Results, Settings, Sitting, Traveller, score
from smazzata.tournament.event import MAX_BOARDS
from smazzata.tournament.traveller import score_board


class Registration(NamedTuple):
    """A pair or a team, which plays from round `first` to round `last`."""

    names: tuple[str, ...] = ()
    stationary: bool = False
    first: int = 1
    last: int = MAX_BOARDS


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

    def absent(self, sitting: Sitting) -> list[str]:
        return [pair for pair in sitting.pairs if not self.plays(pair, sitting.round)]

    def names(self, pair: str) -> tuple[str, ...]:
        return self.entries.get(entry_of(pair), Registration()).names

    @cached_property
    def sittings(self) -> list[Sitting]:
        """Those at which both pairs are there."""
        return [sitting for sitting in self.movement.sittings if not self.absent(sitting)]

    @cached_property
    def tables_in_play(self) -> Mapping[int, int]:
        """In each round."""
        return Counter(sitting.round for sitting in self.sittings)

    @cached_property
    def due(self) -> Mapping[int, Mapping[Pairs, Sitting]]:
        """Who is to play each board."""
        found: dict[int, dict[Pairs, Sitting]] = defaultdict(dict)
        for sitting in self.sittings:
            pairs = frozenset(sitting.pairs)
            for board in sitting.boards:
                found[board].setdefault(pairs, sitting)
        return dict(found)

    @cached_property
    def registered_at(self) -> Mapping[str, Sequence[Registration | None]]:
        """Those who come to each table."""
        return {
            table: [self.entries.get(entry_of(pair)) for sitting in sittings for pair in sitting.pairs]
            for table, sittings in self.movement.tables.items()
        }

    @cached_property
    def due_at(self) -> Mapping[str, Sequence[tuple[Pairs, tuple[int, ...]]]]:
        """Who is to play which boards at each table."""
        found = defaultdict(list)
        for sitting in self.sittings:
            found[sitting.table].append((frozenset(sitting.pairs), sitting.boards))
        return dict(found)


@dataclass(frozen=True)
class Book:
    """`revision` grows with every change. A board's `entries` are in the order in which they were last changed."""

    settings: Settings
    schedule: Schedule = field(default_factory=Schedule)
    boards: Mapping[int, Board] = field(default_factory=dict)
    entries: Mapping[int, dict[Pairs, Entry]] = field(default_factory=dict)
    penalties: Mapping[str, Fraction] = field(default_factory=dict)
    fouls: Mapping[tuple[int, int], tuple[int, int]] = field(default_factory=dict)
    revision: int = 0
    memory: Memory = field(default_factory=Memory, compare=False, repr=False)

    def entry(self, board: int, pairs: Pairs) -> Entry:
        return self.entries.get(board, {}).get(pairs, NO_ENTRY)

    def with_entry(self, board: int, pairs: Pairs, entry: Entry) -> Book:
        revision, on_board = self.revision + 1, self.entries.get(board, {}).copy()
        on_board.pop(pairs, None)
        on_board[pairs] = entry._replace(revision=revision)
        return replace(self, entries={**self.entries, board: on_board}, revision=revision)

    def vulnerability(self, board: int) -> Vulnerability:
        return self.boards[board].vulnerability if board in self.boards else Vulnerability.of_board(board)

    def blank(self, board: int, pairs: Pairs) -> Line | None:
        return self._new_page(board).blank(pairs)

    @cached_property
    def pages(self) -> Mapping[int, Page]:
        """Of the boards in play, in order."""

        def page(board: int) -> Page:
            new = self._new_page(board)
            return self.memory.answer(("page", board), new, lambda: new)

        return {board: page(board) for board in sorted({*self.schedule.due, *self.entries})}

    def _new_page(self, board: int) -> Page:
        planned, due = self.schedule.movement.on_board.get(board, ()), self.schedule.due.get(board, {})
        return Page(board, self.boards.get(board), planned, due, self.entries.get(board, {}), self.fouls)

    @property
    def deals_in_play(self) -> Mapping[int, Board]:
        """Without the spare boards, once a movement tells which those are."""
        return {number: board for number, board in self.boards.items() if number in self.pages or not self.pages}

    @cached_property
    def has_results(self) -> bool:
        return any(entry.line for on_board in self.entries.values() for entry in on_board.values())

    @cached_property
    def missing(self) -> Mapping[int, int]:
        """How many results each unfinished round lacks."""
        counts = Counter[int]()
        for page in self.pages.values():
            for round, sittings in page.missing.items():
                counts[round] += len(sittings)
        return counts

    def missing_in(self, round: int) -> Iterator[tuple[Sitting, int]]:
        return ((sitting, board) for board, page in self.pages.items() for sitting in page.missing.get(round, ()))

    @cached_property
    def round_reached(self) -> int:
        """The first that is not finished; or a later one, once most tables have a result in it."""
        tables, unstarted = self.schedule.tables_in_play, Counter[int]()
        for page in self.pages.values():
            unstarted.update(page.unstarted)
        begun = (round for round in tables if 2 * unstarted[round] < tables[round])
        return max(min(self.missing), *begun, 0) if self.missing else max(tables, default=0)

    @property
    def results(self) -> Results:
        lines = [tuple(page.lines.values()) for page in self.pages.values()]
        facts = (lines, self.settings, self.schedule, self.penalties, self.boards)
        return self.memory.answer("results", facts, lambda: score(self._event(), self._traveller))

    def _event(self) -> Event:
        ways = self.schedule.movement.pairs
        two_lists = self.settings.winners == 2
        directions = {pair: "NS" if way[0].ns == pair else "EW" for pair, way in ways.items() if two_lists}
        entrants = {id: Entrant(entry.names, directions.get(id, "")) for id, entry in self.schedule.entries.items()}
        lines = tuple(line for page in self.pages.values() for line in page.lines.values())
        teams = {pair: entry_of(pair) for pair in ways if self.settings.is_teams}
        return Event(lines, self.settings, entrants, teams, self.penalties, self.deals_in_play)

    def _traveller(self, board: int, lines: Sequence[Line], settings: Settings, most: int) -> Traveller:
        facts = (lines, settings, most)
        return self.memory.answer(("traveller", board, settings.neuberg), facts, lambda: score_board(board, *facts))
