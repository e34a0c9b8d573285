"""Robots that bid by a written system and play from what their seat can see.

Importing this loads neither NumPy nor Numba: a robot does that when it first samples deals.
"""

from smazzata.robots.bidding.card import convention_card
from smazzata.robots.bidding.inference import Inference, inferences
from smazzata.robots.bidding.meaning import Meaning, meanings, options
from smazzata.robots.bidding.system import SYSTEMS, Carding, System
from smazzata.robots.robot import LEVELS, Hint, Level, Robot, warm_up

__all__ = [
    "LEVELS",
    "SYSTEMS",
    "Carding",
    "Hint",
    "Inference",
    "Level",
    "Meaning",
    "Robot",
    "System",
    "convention_card",
    "inferences",
    "meanings",
    "options",
    "warm_up",
]
