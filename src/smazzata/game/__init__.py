"""One deal as it unfolds: the auction, the play, claims, and what each seat may know of it."""

lazy from smazzata.game.auction import Auction
lazy from smazzata.game.claim import Claim
lazy from smazzata.game.conditions import Conditions, ConventionCard, Scoring
lazy from smazzata.game.game import Action, Game
lazy from smazzata.game.log import Asked, Called, Event, Explained, Incident, Played
lazy from smazzata.game.play import Trick
lazy from smazzata.game.view import SeatView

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
