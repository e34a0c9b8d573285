"""Compare scores made on the same board (Law 78)."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

_IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


def imps(difference: float) -> int:
    """Law 78B, with the sign of the difference."""
    won = bisect_right(_IMP_STEPS, abs(difference))
    return won if difference >= 0 else -won


def matchpoints(scores: Sequence[int]) -> list[int]:
    """Law 78A: each score earns 2 for every other that it beats, and 1 for every tie."""
    ranked = sorted(scores)
    return [bisect_left(ranked, score) + bisect_right(ranked, score) - 1 for score in scores]
