"""What a player's calls add up to, as the others would sum it up at the table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from smazzata.robots.bidding.features import FEATURES, SUIT_NUMBERS
from smazzata.robots.bidding.rule import Clause, Rule

MOST_POINTS = 37
# What to add to the ends of a range of each count, for the usual range of support points and then of high cards.
_CONVERSIONS = {"hcp": (1, 3, 0, 0), "points": (1, 2, -1, 0), "support": (0, 0, -2, -1)}


class Picture(NamedTuple):
    """The usual ranges: `low` to `high` support points, `hcp` to `most_hcp` in high cards, and each length."""

    low: int = 0
    high: int = MOST_POINTS
    hcp: int = 0
    most_hcp: int = MOST_POINTS
    shortest: tuple[int, ...] = (0, 0, 0, 0)
    longest: tuple[int, ...] = (13, 13, 13, 13)
    stoppers: int = 0
    """A bit for each suit."""

    def then(self, new: Picture) -> Picture:
        """Where a later call contradicts an earlier one, the later is believed."""
        return _then(self, new)


@lru_cache(maxsize=1 << 14)
def _then(old: Picture, new: Picture) -> Picture:
    hcp = min(max(old.hcp, new.hcp), new.most_hcp)
    shortest = tuple(map(min, map(max, old.shortest, new.shortest, strict=False), new.longest, strict=False))
    room = 13 - sum(shortest)
    longest = tuple(
        max(least, min(before, now, least + room))
        for least, before, now in zip(shortest, old.longest, new.longest, strict=True)
    )
    shape = sum(2 * length - 9 for length in shortest if length > 4)
    low = min(max(old.low, new.low, hcp + 1 + shape if hcp else 0), new.high)
    high, most_hcp = max(min(old.high, new.high), low), max(min(old.most_hcp, new.most_hcp), hcp)
    return Picture(low, high, hcp, most_hcp, shortest, longest, old.stoppers | new.stoppers)


def picture_of(rules: Sequence[Rule]) -> Picture:
    """What all the meanings of a call have in common. A last resort is too rare to count."""
    return _either(
        [_all(rule.clauses) for rule in rules if rule.clauses and (rule is rules[0] or not rule.rare)] or [Picture()]
    )


def _either(pictures: list[Picture]) -> Picture:
    if len(pictures) == 1:
        return pictures[0]
    low, high, hcp, most_hcp, shortest, longest, stoppers = zip(*pictures, strict=True)
    stopped = sum(1 << suit for suit in SUIT_NUMBERS if all(each >> suit & 1 for each in stoppers))
    lengths = tuple(map(min, *shortest, strict=False)), tuple(map(max, *longest, strict=False))
    return Picture(min(low), max(high), min(hcp), max(most_hcp), *lengths, stopped)


@lru_cache(maxsize=1 << 14)
def _all(clauses: tuple[Clause, ...]) -> Picture:
    picture = Picture()
    for clause in clauses:
        picture = picture.then(_either([_one(limit.feature, limit.low, limit.high) for limit in clause]))
    return picture


def _one(feature: int, low: int, high: int) -> Picture:
    kind, suit, _ = FEATURES[feature]
    if kind in _CONVERSIONS:
        ends = zip((low, high) * 2, _CONVERSIONS[kind], strict=True)
        low, high, hcp, most_hcp = (max(0, min(end + more, MOST_POINTS)) if end else 0 for end, more in ends)
        return Picture(low, high, hcp, most_hcp)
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
