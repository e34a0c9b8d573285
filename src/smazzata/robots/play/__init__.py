"""The robots' card play. The rules of thumb are plain Python; only the stronger levels load NumPy and the solver."""

from random import Random

from smazzata.game import SeatView
from smazzata.robots.bidding.position import Systems
from smazzata.robots.play.claims import agrees_to_claim, sure_tricks, tricks_to_claim
from smazzata.robots.play.outlook import Advice
from smazzata.robots.play.thumb import rule_of_thumb
lazy from smazzata.robots.play.thought import EFFORTS, think

__all__ = ["Advice", "agrees_to_claim", "choose", "rule_of_thumb", "sure_tricks", "tricks_to_claim"]


def choose(view: SeatView, level: str, seed: int, systems: Systems | None = None) -> Advice:
    if level == "quick":
        return rule_of_thumb(view, systems)
    return think(view, EFFORTS[level], Random(f"{seed} {len(view.played)}"), systems)
