"""Duplicate events: movements, travellers and rankings, in exact arithmetic."""

from smazzata.tournament.event import Entrant, Event, Method, Settings
from smazzata.tournament.line import Award, Line
from smazzata.tournament.movement import Movement, Sitting
from smazzata.tournament.plans import Plan, suggest
from smazzata.tournament.ranking import Results, Standing, rounded, score
from smazzata.tournament.teams import Match, victory_points
from smazzata.tournament.traveller import Scored, Traveller

__all__ = [
    "Award",
    "Entrant",
    "Event",
    "Line",
    "Match",
    "Method",
    "Movement",
    "Plan",
    "Results",
    "Scored",
    "Settings",
    "Sitting",
    "Standing",
    "Traveller",
    "rounded",
    "score",
    "suggest",
    "victory_points",
]
