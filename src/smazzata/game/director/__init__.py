"""The Laws at a game's table: it reads facts off the calls and cards, and carries out what `smazzata.laws` rules.

A `Game` loads this only when something irregular happens.
"""

from smazzata.game.director.hearing import settle
from smazzata.game.director.incidents import happen
from smazzata.game.director.notes import Irregularity
from smazzata.game.director.obligations import Bar, PenaltyCard, Restriction
from smazzata.game.director.table import Table

__all__ = ["Bar", "Irregularity", "PenaltyCard", "Restriction", "Table", "happen", "settle"]
