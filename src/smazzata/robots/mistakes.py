"""The odd deliberate mistake, for a learner to catch."""

from random import Random

from smazzata.cards import Call, Card
from smazzata.game import SeatView

# Each is the chance at one opportunity. Together they come to a mistake in most deals, for a pair of robots.
_UNDERBID, _REVOKE, _WRONG_LEADER = 0.2, 0.025, 0.25


def mistake(view: SeatView, meant: Call | Card, rng: Random) -> Call | Card:
    """Now and then a bid one level too low, or a revoke, in place of what was meant."""
    if isinstance(meant, Call):
        last = view.auction.bid
        lower = Call(meant.level - 1, meant.strain) if meant.strain and meant.level > 1 else None
        return lower if lower and last and lower.index <= last.call.index and rng.random() < _UNDERBID else meant
    follows = view.trick and meant.suit is view.trick[0].card.suit and view.turn is view.seat
    others = [card for card in view.hand if card.suit is not meant.suit]
    return min(others) if follows and others and len(view.tricks) < 10 and rng.random() < _REVOKE else meant


def lead_out_of_turn(view: SeatView, rng: Random) -> Card | None:
    """Now and then, for the partner of the opening leader, the card that it leads instead."""
    if view.declarer is None or view.seat is not view.declarer.rho or view.played or rng.random() >= _WRONG_LEADER:
        return None
    longest = max((view.hand.suit(card.suit) for card in view.hand), key=len)
    return longest[3]
