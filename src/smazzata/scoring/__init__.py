"""Results in, points out: rubber, Chicago, duplicate boards, matchpoints and IMPs."""

from smazzata.scoring.adjusted import Adjustment, Average
from smazzata.scoring.chicago import Chicago
from smazzata.scoring.comparison import imps, matchpoints
from smazzata.scoring.duplicate import Duplicate
from smazzata.scoring.result import Honours, Result, outcome
from smazzata.scoring.rubber import Rubber
from smazzata.scoring.sheet import Entry, Sheet

__all__ = [
    "Adjustment",
    "Average",
    "Chicago",
    "Duplicate",
    "Entry",
    "Honours",
    "Result",
    "Rubber",
    "Sheet",
    "imps",
    "matchpoints",
    "outcome",
]
