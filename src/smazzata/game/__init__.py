"""One deal as it unfolds: the auction, the play, claims, and what each seat may know of it."""

from smazzata.game.auction import Auction
from smazzata.game.claim import Claim
from smazzata.game.conditions import Conditions, ConventionCard, Scoring
from smazzata.game.game import Action, Game
from smazzata.game.log import Asked, Called, Event, Explained, Incident, Played
from smazzata.game.play import Trick
from smazzata.game.view import SeatView

__all__ = [
    "Action",
    "Asked",
    "Auction",
    "Called",
    "Claim",
    "Conditions",
    "ConventionCard",
    "Event",
    "Explained",
    "Game",
    "Incident",
    "Played",
    "Scoring",
    "SeatView",
    "Trick",
]
