"""What rubber, Chicago and duplicate have in common: a list of results, from which everything else follows."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from smazzata.cards import Impossible, Points, Seat, Side, Vulnerability
from smazzata.scoring.result import Result


class Entry(NamedTuple):
    """One figure on the sheet. `deal` is the index of its result, and `game` counts the games won before it."""

    side: Side
    part: Points
    deal: int
    game: int

    @property
    def below_the_line(self) -> bool:
        return self.part.kind == "tricks"


class Tally:
    """The running state while a sheet's results are entered one after another."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.part_scores = dict.fromkeys(Side, 0)
        self.games: list[Side] = []
        self.deal = 0

    def credit(self, side: Side, part: Points) -> None:
        """Undertricks, which are negative for declarer, go to the defenders."""
        if part.points < 0:
            side, part = side.opponents, part._replace(points=-part.points)
        self.entries.append(Entry(side, part, self.deal, len(self.games)))

    def enter_alone(self, result: Result, vulnerability: Vulnerability) -> None:
        """Score a deal by Law 77, with nothing carried over."""
        if result.adjustment:
            if points := result.score_ns(vulnerability):
                self.credit(Side.NS, Points("adjusted", points))
        elif result.contract and result.declarer:
            for part in result.contract.score_parts(result.tricks, result.declarer in vulnerability):
                self.credit(result.declarer.side, part)

    def enter_carrying(self, result: Result, vulnerability: Vulnerability) -> Side | None:
        """Score a deal whose trick points add to the part-score. Returns the side that it gives a game, if any."""
        if result.adjustment:  # No one contract was made, so nothing goes below the line.
            self.enter_alone(result, vulnerability)
            return None
        if result.contract is None or result.declarer is None:
            return None
        side = result.declarer.side
        for part in result.contract.score_parts(result.tricks, side in vulnerability, bonus=False):
            self.credit(side, part)
        if result.honours:
            self.credit(result.honours.side, Points("honours", result.honours.points))
        if result.tricks >= result.contract.target:
            self.part_scores[side] += result.contract.trick_points
        if self.part_scores[side] < 100:
            return None
        self.games.append(side)
        self.part_scores = dict.fromkeys(Side, 0)
        return side


@dataclass(frozen=True)
class Sheet(ABC):
    """An immutable score sheet. To correct a deal, `dataclasses.replace` its `results`: the rest follows."""

    results: tuple[Result, ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        _ = self._tally  # A result after the end is refused now, not when somebody asks for the total.

    def after(self, result: Result) -> Self:
        if self.is_over:
            raise Impossible("scoring.error.over")
        return replace(self, results=(*self.results, result))

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def number(self) -> int:
        """The number of the coming deal."""

    @property
    @abstractmethod
    def dealer(self) -> Seat:
        """Who deals the coming deal."""

    @property
    @abstractmethod
    def vulnerability(self) -> Vulnerability:
        """Who is vulnerable on the coming deal."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self._tally.entries)

    @property
    def part_scores(self) -> tuple[int, int]:
        """The points that North-South and East-West have towards the current game."""
        return self._tally.part_scores[Side.NS], self._tally.part_scores[Side.EW]

    @property
    def games(self) -> tuple[Side, ...]:
        """Who won each game, where part-scores are carried."""
        return tuple(self._tally.games)

    def total(self, side: Side) -> int:
        return sum(entry.part.points for entry in self._tally.entries if entry.side is side)

    @property
    def leader(self) -> Side | None:
        """The side with the higher total, which wins even if the other side earned the rubber bonus."""
        margin = self.total(Side.NS) - self.total(Side.EW)
        return None if margin == 0 else Side.NS if margin > 0 else Side.EW

    @cached_property
    def _tally(self) -> Tally:
        tally = Tally()
        self._enter_all(tally)
        return tally

    @abstractmethod
    def _enter_all(self, tally: Tally) -> None: ...
