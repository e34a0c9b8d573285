"""What each number of tricks is worth, under the scoring in force."""

import numpy as np
from numpy.typing import NDArray

from smazzata.game import Scoring
from smazzata.robots.play.outlook import Outlook
from smazzata.robots.worth import worth
from smazzata.scoring import imps

_POINTS_AN_IMP = 35
_TRICK = 1.0
"""In IMPs, on top of the score. Against opponents who cannot see the cards, a trick in hand is a chance to come."""


def regrets(outlook: Outlook) -> NDArray[np.float64]:
    """By the tricks that the side to play could take from here, and those that it does: the loss, one per overtrick."""
    won = outlook.view.won(outlook.seat.side)
    totals = [min(won + tricks, 13) for tricks in range(outlook.tricks_left + 1)]
    scores = [_score(outlook, total) if outlook.declaring else -_score(outlook, 13 - total) for total in totals]
    tricks = np.subtract.outer(totals, totals)
    points = np.subtract.outer(scores, scores)
    match outlook.view.conditions.scoring:
        case Scoring.MATCHPOINTS:
            # Every trick beats somebody, and the one that makes or breaks the contract beats more of the field.
            loss = tricks + np.sign(np.subtract.outer(np.sign(scores), np.sign(scores)))
        case Scoring.IMPS:
            loss = np.array([[imps(difference) for difference in row] for row in points.tolist()])
        case _:
            loss = points / _POINTS_AN_IMP
    return np.asarray((loss + _TRICK * tricks) / (1 + _TRICK), np.float64)


def _score(outlook: Outlook, tricks: int) -> int:
    view, side = outlook.view, outlook.declarer.side
    return worth(outlook.contract, tricks, side in view.vulnerability, view.conditions.part_scores[side.index])
