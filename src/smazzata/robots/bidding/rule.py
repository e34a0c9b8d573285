"""One agreement: a call, the hands that it shows, and what it asks of partner."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import NamedTuple, Protocol

from smazzata.cards import Call, Hand
from smazzata.robots.bidding.features import NUMBER, UNLIMITED, Feature, measure


class Force(IntEnum):
    NONE = 0
    NOT_FORCING = 1
    """Lifts an earlier force to game."""
    SIGN_OFF = 2
    INVITES = 3
    TAKEOUT = 4
    """Partner bids, unless long and strong in their suit."""
    ROUND = 5
    GAME = 6


class Limit(NamedTuple):
    """A feature's usual range. Judgement may stretch it by `slack` either way, and the explanation includes that."""

    feature: int
    low: int
    high: int
    slack: int = 0

    @property
    def stretched(self) -> Limit:
        return Limit(self.feature, self.low - self.slack, self.high + self.slack) if self.slack else self


Clause = tuple[Limit, ...]
"""Alternatives, of which one must hold."""


@cache
def limit(
    kind: str, suit: int | None, low: int, high: int = UNLIMITED, slack: int = 0, other: int | None = None
) -> Clause:
    return (Limit(NUMBER[Feature(kind, suit, other)], low, high, slack),)


JUDGED = limit("hcp", None, 0, slack=1)
"""Says nothing of the hand, and leaves the call to judgement."""


class Hands(Protocol):
    """Any number of hands. A set of them is a number, with a bit for each."""

    def within(self, limit: Limit) -> int: ...


class OneHand:
    def __init__(self, hand: Hand) -> None:
        self.values = measure(hand)

    def within(self, limit: Limit) -> int:
        return limit.low <= self.values[limit.feature] <= limit.high


@dataclass(slots=True, eq=False)
class Rule:
    """`name` is a key of the catalogue, or a system's own words in quotes.

    `suit` is the suit that the call is about, and `agrees` makes it trumps. An `otherwise` rule takes every hand
    that the rules before it leave, and its clauses say what those hands are. A `rare` rule is never the usual call, and
    only judgement chooses it.
    """

    call: Call
    name: str
    clauses: tuple[Clause, ...] = ()
    force: Force = Force.NONE
    alert: bool = False
    suit: int | None = None
    agrees: bool = False
    otherwise: bool = False
    rare: bool = False

    @property
    def is_judged(self) -> bool:
        return self.rare or any(limit.slack for clause in self.clauses for limit in clause)

    @property
    def takes_all(self) -> bool:
        return self.otherwise or not (self.clauses or self.rare)

    def select(self, hands: Hands, among: int = 1) -> int:
        """Those of the hands that are in the usual ranges."""
        if self.otherwise or self.rare:
            return among if self.otherwise else 0
        for clause in self.clauses:
            fitting = 0
            for limit in clause:
                fitting |= hands.within(limit)
            among &= fitting
            if not among:
                break
        return among

    def is_clear(self, hand: OneHand) -> bool:
        """Whether the hand is so far above the least that the rule asks that it has no thought of passing."""
        stretchable = [limit for clause in self.clauses for limit in clause if limit.slack and limit.low]
        return bool(stretchable) and all(hand.values[limit.feature] > limit.low + limit.slack for limit in stretchable)

    def allows(self, hand: OneHand) -> bool:
        """Whether the hand fits the explanation."""
        return all(any(hand.within(limit.stretched) for limit in clause) for clause in self.clauses)
