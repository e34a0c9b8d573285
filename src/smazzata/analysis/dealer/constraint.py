"""What is asked of one hand: its shape, its points, and cards that it must hold."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import product

import numpy as np
from numpy.typing import NDArray

from smazzata.analysis.dealer.chance import Numbers
from smazzata.analysis.dealer.holdings import HCP, LENGTH, SHIFTS
from smazzata.cards import Hand, Impossible, Suit

SHAPES = np.array([(*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13])
"""The 560 shapes: the lengths in spades, hearts, diamonds and clubs."""

POINTS = np.arange(41)

_PATTERNS = np.sort(SHAPES, axis=1)
_SHAPE_INDEX = np.zeros((14, 14, 14), np.int64)
_SHAPE_INDEX[*SHAPES.T[:3]] = np.arange(len(SHAPES))


@dataclass(frozen=True, slots=True, eq=False)
class Constraint:
    """Combine them with `&`, `|` and `~`, and test a hand with `in`.

    `allowed` has a row for each of `SHAPES` and a column for each of `POINTS`, the high-card points.
    """

    allowed: NDArray[np.bool_] = field(repr=False)
    cards: Hand = field(default_factory=Hand)

    def __post_init__(self) -> None:
        object.__setattr__(self, "allowed", np.broadcast_to(self.allowed, (len(SHAPES), len(POINTS))))

    @staticmethod
    def points(least: int = 0, most: int = 40) -> Constraint:
        return Constraint((least <= POINTS) & (most >= POINTS))

    @staticmethod
    def length(suit: Suit, least: int = 0, most: int = 13) -> Constraint:
        lengths = SHAPES[:, [suit.index]]
        return Constraint((least <= lengths) & (most >= lengths))

    @staticmethod
    def pattern(*lengths: int) -> Constraint:
        """These four lengths, in any order of the suits."""
        return Constraint(np.equal(_PATTERNS, sorted(lengths)).all(axis=1, keepdims=True))

    @staticmethod
    def balanced() -> Constraint:
        return Constraint.pattern(4, 3, 3, 3) | Constraint.pattern(4, 4, 3, 2) | Constraint.pattern(5, 3, 3, 2)

    @staticmethod
    def holding(cards: Hand) -> Constraint:
        return Constraint(np.array(True), cards)

    @staticmethod
    def where(test: Callable[..., NDArray[np.bool_]]) -> Constraint:
        """Any rule of shape and points. `test(spades, hearts, diamonds, clubs, points)` is given NumPy arrays."""
        return Constraint(np.asarray(test(*SHAPES.T[:, :, None], POINTS), dtype=np.bool_))

    def __and__(self, other: Constraint) -> Constraint:
        return Constraint(self.allowed & other.allowed, self.cards | other.cards)

    def __or__(self, other: Constraint) -> Constraint:
        if self.cards != other.cards:
            raise Impossible("dealer.cards_are_fixed")
        return Constraint(self.allowed | other.allowed, self.cards)

    def __invert__(self) -> Constraint:
        if self.cards:
            raise Impossible("dealer.cards_are_fixed")
        return Constraint(~self.allowed)

    def __contains__(self, hand: Hand) -> bool:
        return len(hand) == 13 and bool(self.fits(np.array([hand.bits]))[0])

    def fits(self, hands: Numbers) -> NDArray[np.bool_]:
        """Which of many hands of thirteen cards, given as `Hand.bits`, meet it."""
        spades, hearts, diamonds, clubs = (hands >> shift & 0x1FFF for shift in SHIFTS)
        shapes = _SHAPE_INDEX[LENGTH[spades], LENGTH[hearts], LENGTH[diamonds]]
        points = HCP[spades] + HCP[hearts] + HCP[diamonds] + HCP[clubs]
        return np.asarray(self.allowed[shapes, points] & (~hands & self.cards.bits == 0))


ANY_HAND = Constraint.points()
