"""The robots' card play. What is named here is plain Python, and does not wait for the solver to compile."""

from smazzata.robots.play.carding import STANDARD, Carding
from smazzata.robots.play.claims import agrees_to_claim, sure_tricks
from smazzata.robots.play.outlook import Advice
from smazzata.robots.play.thumb import choose_card, rule_of_thumb

__all__ = ["STANDARD", "Advice", "Carding", "agrees_to_claim", "choose_card", "rule_of_thumb", "sure_tricks"]
