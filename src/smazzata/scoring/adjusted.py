"""Adjusted scores (Law 12C): assigned, weighted, split and artificial."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from math import isfinite
from typing import NamedTuple

from smazzata.cards import Impossible, Side, Vulnerability
from smazzata.scoring.comparison import imps, matchpoints
from smazzata.scoring.result import Result


class Average(StrEnum):
    """An artificial score: for a side in no way at fault, partly at fault, or directly at fault (Law 12C2)."""

    PLUS = "plus"
    EVEN = "even"
    MINUS = "minus"

    def percent(self, other_boards: float | None = None) -> float:
        """`other_boards` is the pair's percentage on the rest of the session (Law 12C2c)."""
        return self._bounded(50, 10, other_boards)

    def imps(self, other_boards: float | None = None) -> float:
        """`other_boards` is the side's IMPs a board on the rest of the session."""
        return self._bounded(0, 3, other_boards)

    def _bounded(self, middle: int, step: int, other_boards: float | None) -> float:
        own = middle if other_boards is None else other_boards
        if self is Average.EVEN:
            return middle
        return max(middle + step, own) if self is Average.PLUS else min(middle - step, own)


Weighted = tuple[tuple[Result, float], ...]
Award = Result | Average | Iterable[tuple[Result, float]]


class Adjustment(NamedTuple):
    """What each side is awarded: an average, or results with weights that add up to 1. Begin with `of`."""

    ns: Average | Weighted
    ew: Average | Weighted

    @staticmethod
    def of(ns: Award, ew: Award | None = None) -> Adjustment:
        """Without `ew` the score is the same for both sides, or for an average its complement.

        Weights are in any proportion: 60 and 40, or 3 and 2.
        """
        first = _award(ns)
        if ew is not None:
            return Adjustment(first, _award(ew))
        if isinstance(first, Average):
            return Adjustment(first, {Average.PLUS: Average.MINUS, Average.MINUS: Average.PLUS}.get(first, first))
        return Adjustment(first, first)

    @property
    def assigned(self) -> Result | None:
        """The one result that both sides get, if it is that simple."""
        return self.ns[0][0] if self.ns == self.ew and not isinstance(self.ns, Average) and len(self.ns) == 1 else None

    def points(self, side: Side, vulnerability: Vulnerability) -> float | None:
        """The side's score at total points. An average has none."""
        award = self[side.index]
        return None if isinstance(award, Average) else _weigh(award, side, vulnerability, float)

    def imps(self, side: Side, vulnerability: Vulnerability, other_table_ns: int) -> float:
        """Each result is turned into IMPs before it is weighted."""
        award, other = self[side.index], _for(side, other_table_ns)
        if isinstance(award, Average):
            return award.imps()
        return _weigh(award, side, vulnerability, lambda score: imps(score - other))

    def percent(self, side: Side, vulnerability: Vulnerability, other_tables_ns: Sequence[int]) -> float:
        """Each result is matchpointed against the other tables before it is weighted."""
        award, others = self[side.index], [_for(side, score) for score in other_tables_ns]
        if isinstance(award, Average):
            return award.percent()
        if not others:
            return Average.EVEN.percent()
        return _weigh(award, side, vulnerability, lambda score: 50 * matchpoints([score, *others])[0] / len(others))

    def balanced_ns(self, vulnerability: Vulnerability) -> int:
        """One figure, for a sheet with two sides only: the mean of their scores (Law 12C4). An average is 0."""
        ns, ew = (self.points(side, vulnerability) or 0 for side in Side)
        return round((ns - ew) / 2)


def _award(award: Award) -> Average | Weighted:
    if isinstance(award, Average):
        return award
    outcomes = [(award, 1.0)] if isinstance(award, Result) else list(award)
    if not outcomes or not all(isfinite(weight) and weight > 0 for _, weight in outcomes):
        raise Impossible("scoring.error.weights")
    total = sum(weight for _, weight in outcomes)
    return tuple((result, weight / total) for result, weight in outcomes)


def _weigh(award: Weighted, side: Side, vulnerability: Vulnerability, convert: Callable[[int], float]) -> float:
    return round(sum(weight * convert(_for(side, result.score_ns(vulnerability))) for result, weight in award), 9)


def _for(side: Side, score_ns: int) -> int:
    return score_ns if side is Side.NS else -score_ns
