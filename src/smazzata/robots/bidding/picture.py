"""What a player's calls add up to, as the others would sum it up at the table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from smazzata.robots.bidding.features import FEATURES, SUIT_NUMBERS
from smazzata.robots.bidding.rule import Clause, Rule

MOST_POINTS = 37
# How much of each count is usually distribution.
_DISTRIBUTION = {"hcp": 0, "points": 1, "support": 2}


class Picture(NamedTuple):
    """The usual ranges: `low` to `high` points with distribution, at least `hcp` in high cards, and each length."""

    low: int = 0
    high: int = MOST_POINTS
    hcp: int = 0
    shortest: tuple[int, ...] = (0, 0, 0, 0)
    longest: tuple[int, ...] = (13, 13, 13, 13)
    stoppers: int = 0
    """A bit for each suit."""

    def then(self, new: "Picture") -> "Picture":
        """Where a later call contradicts an earlier one, the later is believed."""
        return _then(self, new)


@lru_cache(maxsize=1 << 14)
def _then(old: Picture, new: Picture) -> Picture:
    low = min(max(old.low, new.low), new.high)
    high = max(min(old.high, new.high), low)
    shortest = tuple(map(min, map(max, old.shortest, new.shortest), new.longest))
    room = 13 - sum(shortest)
    longest = tuple(
        max(least, min(before, now, least + room))
        for least, before, now in zip(shortest, old.longest, new.longest, strict=True)
    )
    return Picture(low, high, min(high, max(old.hcp, new.hcp)), shortest, longest, old.stoppers | new.stoppers)


def picture_of(rules: Sequence[Rule]) -> Picture:
    """What all the meanings of a call have in common. A last resort is too rare to count."""
    return _either([_all(rule.clauses) for rule in rules if rule.clauses] or [Picture()])


def _either(pictures: list[Picture]) -> Picture:
    if len(pictures) == 1:
        return pictures[0]
    low, high, hcp, shortest, longest, stoppers = zip(*pictures, strict=True)
    stopped = sum(1 << suit for suit in SUIT_NUMBERS if all(each >> suit & 1 for each in stoppers))
    return Picture(min(low), max(high), min(hcp), tuple(map(min, *shortest)), tuple(map(max, *longest)), stopped)


@lru_cache(maxsize=1 << 14)
def _all(clauses: tuple[Clause, ...]) -> Picture:
    picture = Picture()
    for clause in clauses:
        picture = picture.then(_either([_one(limit.feature, limit.low, limit.high) for limit in clause]))
    return picture


def _one(feature: int, low: int, high: int) -> Picture:
    kind, suit, _ = FEATURES[feature]
    if kind in _DISTRIBUTION:
        return Picture(max(0, low), min(high, MOST_POINTS), max(0, low - _DISTRIBUTION[kind]))
    if kind == "imbalance" and high <= 2:
        return Picture(shortest=(2,) * 4, longest=(4 + high,) * 4)
    if kind == "length":
        return Picture(
            shortest=tuple(low if each == suit else 0 for each in SUIT_NUMBERS),
            longest=tuple(min(high, 13) if each == suit else 13 for each in SUIT_NUMBERS),
        )
    if kind == "stopper" and low and suit is not None:
        return Picture(stoppers=1 << suit)
    return Picture()
