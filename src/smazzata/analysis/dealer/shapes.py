"""Counts the ways to share out the cards that are left so that every hand still to come has a shape that it may."""

from collections.abc import Sequence
from random import Random

import numpy as np

from smazzata.analysis.dealer.chance import Numbers, below, locate
from smazzata.analysis.dealer.holdings import CHOOSE, LENGTH, nth_holding
from smazzata.analysis.dealer.vacancy import Vacancy

# Three lengths name a shape, since at each stage their sum is known. Taking cards away subtracts its name.
_DIGITS = np.array([14 * 14, 14, 1, 0])
_NAMES = 14**3


class Stage:
    """One hand's turn to take its cards. `left` lists what the hands before it may have left, as four lengths."""

    def __init__(self, left: Numbers, vacancies: Sequence[Vacancy]) -> None:
        self.vacancy, *later = vacancies
        self.shapes = np.flatnonzero(self.vacancy.ways)
        lengths = self.vacancy.lengths[self.shapes]
        self.next: Stage | None = None
        self.ways = np.zeros(_NAMES, np.int64)
        """By the name of what is left: the ways to deal this hand and all that follow."""
        if not later:
            self.ways[lengths @ _DIGITS] = 1
            self._row = np.zeros(_NAMES, np.int64)
            self._row[lengths @ _DIGITS] = self.shapes
            return
        taking = CHOOSE[:, lengths[:, 0]][left[:, 0]]
        for suit in range(1, 4):
            taking *= CHOOSE[:, lengths[:, suit]][left[:, suit]]
        after = (left @ _DIGITS)[:, None] - lengths @ _DIGITS  # Nonsense where `taking` is 0, and harmless.
        self.next = Stage(_distinct(after[taking > 0], left[0] - lengths[0]) if later[1:] else left[:0], later)
        taking *= self.next.ways[after]
        self._ends = taking.cumsum(axis=1)
        self.ways[left @ _DIGITS] = self._ends[:, -1]
        self._row = np.zeros(_NAMES, np.int64)
        self._row[left @ _DIGITS] = np.arange(len(left))

    def ways_with(self, left: Numbers) -> Numbers:
        names: Numbers = left @ _DIGITS
        return self.ways[names]

    def take(self, cards: Numbers, rng: Random) -> tuple[Numbers, Numbers]:
        """From each row of cards by suit, a hand, as likely as it has ways to go on; and its row of the vacancy."""
        left = LENGTH[cards]
        name = left @ _DIGITS
        if self.next is None:
            return cards, self._row[name]
        rows = self.shapes[locate(self._ends, self._row[name], below(self.ways[name], rng))]
        lengths = self.vacancy.lengths[rows]
        choices = CHOOSE[left, lengths]
        nth = below(choices.prod(axis=1), rng)
        for suit in range(4):
            nth, choices[:, suit] = np.divmod(nth, choices[:, suit])
        return nth_holding(cards, lengths, choices), rows


def _distinct(names: Numbers, like: Numbers) -> Numbers:
    """The lengths that these names stand for, each once. They have as many cards in all as `like`."""
    three = np.stack(np.unravel_index(np.flatnonzero(np.bincount(names)), (14, 14, 14)), axis=1)
    return np.column_stack([three, like.sum() - three.sum(axis=1)])
