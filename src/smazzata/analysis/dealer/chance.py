"""Whole numbers drawn many at a time, with no rounding and so no bias, from any generator's bytes."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]

_LARGEST = np.iinfo(np.int64).max


def below(limits: Numbers, rng: Random) -> Numbers:
    """For each limit, a number from 0 up to it."""
    raw = np.frombuffer(rng.randbytes(8 * len(limits)), "<i8") & _LARGEST
    drawn: Numbers = raw % limits
    # The last run of multiples is cut short, and would favour the small remainders.
    again = np.flatnonzero(raw - drawn > _LARGEST - limits)
    if len(again):
        drawn[again] = below(limits[again], rng)
    return drawn


class Lottery:
    """Draws indices in proportion to weights too large for 64 bits: there are about 2^95 deals."""

    def __init__(self, weights: Sequence[int]) -> None:
        scale = (2**128 - 1) // sum(weights)
        # Big-endian numbers sort as their bytes do.
        self._ends = np.array([(end * scale).to_bytes(16) for end in accumulate(weights)], "S16")

    def draw(self, tries: int, rng: Random) -> Numbers:
        """Once in billions of tries a ticket lies past the last weight, and is left out."""
        drawn = np.searchsorted(self._ends, np.frombuffer(rng.randbytes(16 * tries), "S16"), side="right")
        return drawn[drawn < len(self._ends)]


def locate(ends: Numbers, rows: Numbers, numbers: Numbers) -> Numbers:
    """For each number, the first column of its row of running totals that exceeds it."""
    width = ends.shape[1]
    flat, first = ends.ravel(), rows * width
    found: Numbers = first.copy()
    while width > 1:
        half = width // 2
        found += half * (flat[found + half - 1] <= numbers)
        width -= half
    found -= first
    return found
