"""One board's page of the director's book. A result changes one page, and what the others have worked out stays."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from smazzata.cards import Board, Side
from smazzata.scoring import Average
from smazzata.tournament import Line, Sitting
from smazzata.tournament.doubts import Doubt, doubts, lead_doubt

Pairs = frozenset[str]
Status = Literal["missing", "pending", "entered", "adjusted", "not_played", "deprived"]


class Entry(NamedTuple):
    """A result, or the place of one that was erased. A `settled` one is no longer doubted or queried."""

    line: Line | None = None
    revision: int = 0
    confirmed: bool = False
    settled: bool = False
    corrected: bool = False
    by_director: bool = False

    @property
    def was_played(self) -> bool:
        return self.line is not None and self.line.score_ns is not None


NO_ENTRY = Entry()


@dataclass(frozen=True)
class Page:
    """`planned` are all the sittings that the movement has for the board, and `due` those with both pairs there.

    `fouls` give, for a board and its copy, the round from which it is in another version, and that version.
    """

    board: int
    dealt: Board | None
    planned: Sequence[Sitting]
    due: Mapping[Pairs, Sitting]
    entries: Mapping[Pairs, Entry]
    fouls: Mapping[tuple[int, int], tuple[int, int]]

    def entry(self, pairs: Pairs) -> Entry:
        return self.entries.get(pairs, NO_ENTRY)

    def blank(self, pairs: Pairs) -> Line | None:
        """The line for these pairs, with no result on it. None if they have nothing to do with the board."""
        if line := self.entry(pairs).line:
            return Line(self.board, *line.pairs, version=line.version, round=line.round, table=line.table)
        sitting = self.due.get(pairs)
        if sitting is None:
            return None
        since, version = self.fouls.get((self.board, sitting.copy), (0, 0))
        version = version if sitting.round >= since else 0
        return Line(self.board, *sitting.pairs, version=version, round=sitting.round, table=sitting.table)

    @cached_property
    def lines(self) -> Mapping[Pairs, Line]:
        """Law 15B3: a pair whose opponents have already played a board gets average plus, and they no second score."""
        played = {pair for pairs, entry in self.entries.items() if entry.was_played for pair in pairs}
        lines = {}
        for pairs in {**self.due, **self.entries}:
            entry = self.entry(pairs)
            if entry.was_played or played.isdisjoint(pairs):
                line = entry.line
            elif line := entry.line or self.blank(pairs):
                awards = line.awards or (Average.PLUS, Average.PLUS)
                ns, ew = (None if line.pairs[side.index] in played else awards[side.index] for side in Side)
                line = replace(line, awards=(ns, ew))
            if line:
                lines[pairs] = line
        return lines

    @cached_property
    def editions(self) -> Mapping[Pairs, object]:
        """To tell cheaply whether a line has changed. Under Law 15B3, another table's result can change its awards."""
        return {pairs: (self.entry(pairs).revision, line.awards) for pairs, line in self.lines.items()}

    def status(self, pairs: Pairs) -> Status:
        line, entry = self.lines.get(pairs), self.entry(pairs)
        if line is None or entry.line is None:
            return "deprived" if line else "missing"
        if line.awards:
            return "adjusted" if line.awards != (None, None) else "not_played"
        return "entered" if entry.confirmed else "pending"

    def is_queried(self, pairs: Pairs) -> bool:
        """Only after confirmation, and only once: otherwise trying leads would show who holds which cards."""
        entry = self.entry(pairs)
        if entry.line is None or not entry.confirmed or entry.corrected or entry.settled or self.dealt is None:
            return False
        return lead_doubt(entry.line, self.dealt.deal) is not None

    @cached_property
    def missing(self) -> Mapping[int, Sequence[Sitting]]:
        """By round."""
        found = defaultdict(list)
        for pairs, sitting in self.due.items():
            if pairs not in self.lines:
                found[sitting.round].append(sitting)
        return dict(found)

    @cached_property
    def unstarted(self) -> Mapping[int, int]:
        """For each round, how many tables lack a result for this board and begin the round with it."""
        return Counter(one.round for late in self.missing.values() for one in late if one.boards[0] == self.board)

    @cached_property
    def unconfirmed(self) -> Mapping[Pairs, int]:
        """With their rounds."""
        return {pairs: one.line.round or 0 for pairs, one in self.entries.items() if one.line and not one.confirmed}

    @cached_property
    def played_in(self) -> Mapping[str, int]:
        """The round of each pair's confirmed result."""
        lines = (entry.line for entry in self.entries.values() if entry.confirmed and entry.was_played)
        return {pair: line.round or 0 for line in lines if line for pair in line.pairs}

    @cached_property
    def last_due(self) -> int | None:
        """The last round in which somebody may yet play it: a phantom's place may still be filled."""
        entries = ((sitting.round, self.entry(frozenset(sitting.pairs))) for sitting in self.planned)
        return max((round for round, entry in entries if not (entry.confirmed and entry.was_played)), default=None)

    @cached_property
    def last_entered(self) -> int:
        """The latest round for which a table has sent a result."""
        sent = (entry.line for entry in self.entries.values() if not entry.by_director)
        return max((line.round or 0 for line in sent if line), default=0)

    @cached_property
    def doubtful(self) -> Mapping[Pairs, Doubt]:
        deal = self.dealt.deal if self.dealt else None
        found = zip(self.lines, doubts(list(self.lines.values()), deal), strict=True)
        return {
            pairs: doubt for pairs, doubt in found if doubt and (one := self.entry(pairs)).confirmed and not one.settled
        }
