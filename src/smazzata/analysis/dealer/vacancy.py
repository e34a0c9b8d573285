"""The ways to fill the empty places of one hand from the cards that are free."""

from functools import cached_property
from random import Random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from smazzata.analysis.dealer.chance import Numbers, below
from smazzata.analysis.dealer.constraint import POINTS, SHAPES, Constraint
from smazzata.analysis.dealer.holdings import CHOOSE, HCP, LENGTH, by_suit, census
from smazzata.cards import Seat

_SUIT_POINTS = np.arange(11)


class Vacancy:
    """Each row of `lengths` is a number of cards to add in each suit, and that of `allowed` the points they may add."""

    def __init__(self, seat: Seat, lengths: Numbers, allowed: NDArray[np.bool_], free: Numbers) -> None:
        self.seat, self.lengths, self.allowed, self.free = seat, lengths, allowed, free

    @staticmethod
    def of(seat: Seat, constraint: Constraint, free: Numbers) -> Vacancy:
        lengths = SHAPES - LENGTH[by_suit(constraint.cards.bits)]
        held = constraint.cards.hcp
        allowed = constraint.allowed[:, held : held + HCP[free].sum() + 1]
        fits = ((lengths >= 0) & (lengths <= LENGTH[free])).all(axis=1) & allowed.any(axis=1)
        return Vacancy(seat, lengths[fits], allowed[fits], free)

    def within(self, least: int, most: int) -> Vacancy:
        """Those that add so many points."""
        points = POINTS[: self.allowed.shape[1]]
        allowed = self.allowed & (least <= points) & (points <= most)
        return self if np.array_equal(allowed, self.allowed) else Vacancy(self.seat, self.lengths, allowed, self.free)

    @cached_property
    def points(self) -> Numbers:
        """The totals that some row allows."""
        return np.flatnonzero(self.allowed.any(axis=0))

    @cached_property
    def of_shape(self) -> Numbers:
        """How many ways there are to add each row of `lengths`, whatever the points."""
        return CHOOSE[LENGTH[self.free], self.lengths].prod(axis=1)

    @cached_property
    def ways(self) -> Numbers:
        """How many of them have the right points."""
        return self.of_shape if self.allowed.all() else self._completions[0][:, 0]

    @cached_property
    def _completions(self) -> list[Numbers]:
        """For each suit: by row and by the points taken from the suits before it, the ways to finish the hand."""
        last = np.zeros((len(self.lengths), len(POINTS)), np.int64)
        last[:, : self.allowed.shape[1]] = self.allowed
        tables = [last]
        for suit in reversed(range(4)):
            count = census(int(self.free[suit])).number[self.lengths[:, suit]]
            tables.insert(0, np.einsum("rpx,rx->rp", sliding_window_view(tables[0], 11, axis=1), count))
        return tables

    def fill(self, rows: Numbers, rng: Random) -> Numbers:
        """For each row, one of the `ways`, as a holding in each suit."""
        nth, points = below(self.ways[rows], rng), np.zeros_like(rows)
        each, holdings = np.arange(len(rows)), []
        for suit in range(4):
            listed, length = census(int(self.free[suit])), self.lengths[rows, suit]
            later = self._completions[suit + 1][rows[:, None], points[:, None] + _SUIT_POINTS]
            ways = listed.number[length] * later
            ends = ways.cumsum(axis=1)
            taken = (ends > nth[:, None]).argmax(axis=1)
            nth, which = np.divmod(nth - (ends - ways)[each, taken], listed.number[length, taken])
            holdings.append(listed.holdings[listed.first[length, taken] + which])
            points += taken
        return np.stack(holdings, axis=1)
