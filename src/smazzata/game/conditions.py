"""What all four players know before the cards are dealt."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Scoring(StrEnum):
    """What the players are trying to win. A Chicago with each deal scored alone is played for total points."""

    IMPS = "imps"
    MATCHPOINTS = "matchpoints"
    TOTAL_POINTS = "total-points"
    RUBBER = "rubber"
    CHICAGO = "chicago"


class ConventionCard(NamedTuple):
    """A pair's agreements: the name of a system, and anything that they add in their own words (Law 40)."""

    system: str = "two-over-one"
    notes: str = ""


@dataclass(frozen=True, slots=True)
class Conditions:
    """Each pair of values is North-South's and then East-West's, so `Side.index` picks one."""

    scoring: Scoring = Scoring.IMPS
    part_scores: tuple[int, int] = (0, 0)
    cards: tuple[ConventionCard, ConventionCard] = (ConventionCard(), ConventionCard())
