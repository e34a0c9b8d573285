"""The holdings of one suit, as 13-bit sets: how many there are of each kind, and which is the n-th."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from smazzata.analysis.dealer.chance import Numbers

_ALL = np.arange(1 << 13)
LENGTH: Numbers = np.bitwise_count(_ALL).astype(np.int64)
HCP: Numbers = np.sum([(_ALL >> 8 + points & 1) * points for points in range(1, 5)], axis=0)
CHOOSE: Numbers = np.array([[comb(cards, taken) for taken in range(14)] for cards in range(14)])
SHIFTS = 13 * np.arange(4)

# In rising order, the sets of k bits begin with all of those that fit in the lowest n bits, for every n.
_BY_LENGTH = np.argsort(LENGTH, kind="stable")
_FIRST_OF_LENGTH = np.cumsum(CHOOSE[13]) - CHOOSE[13]


def _spreads() -> Numbers:
    """For each 7-bit mask and value, the value's bits moved to the places of the mask's."""
    masks, values = np.arange(128)[:, None], np.arange(128)
    return np.sum([(masks >> at & values >> LENGTH[masks & (1 << at) - 1] & 1) << at for at in range(7)], axis=0)


_SPREAD = _spreads().ravel()


def nth_holding(cards: Numbers, length: Numbers, nth: Numbers) -> Numbers:
    """The n-th way to take `length` of `cards`."""
    chosen, low = _BY_LENGTH[_FIRST_OF_LENGTH[length] + nth], cards & 127
    return _SPREAD[low << 7 | chosen & 127] | _SPREAD[cards & ~127 | chosen >> LENGTH[low] & 127] << 7  # type: ignore[no-any-return]


class Census(NamedTuple):
    """All the holdings that some cards allow. `number` and `first`, an index of `holdings`, go by length and points."""

    holdings: Numbers
    number: Numbers
    first: Numbers


@lru_cache(maxsize=256)
def census(cards: int) -> Census:
    holdings = np.flatnonzero(_ALL & ~cards == 0)
    kinds = 11 * LENGTH[holdings] + HCP[holdings]
    count = np.bincount(kinds, minlength=14 * 11)
    first = np.cumsum(count) - count
    return Census(holdings[np.argsort(kinds, kind="stable")], count.reshape(14, 11), first.reshape(14, 11))


def by_suit(bits: int) -> Numbers:
    return bits >> SHIFTS & 0x1FFF
