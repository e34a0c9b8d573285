"""The reasons for what the engine has decided, in a learner's words."""

from collections.abc import Sequence

from smazzata.cards import Suit
from smazzata.game import Auction, Played
from smazzata.game.play import winning
from smazzata.words import Message


def why_it_wins(trick: Sequence[Played], trump: Suit | None) -> Message:
    best, led = winning(tuple(trick), trump), trick[0].card.suit
    trumps = sum(made.card.suit is trump for made in trick)
    kind = "highest" if best.card.suit is led else "only_trump" if trumps == 1 else "highest_trump"
    return Message(f"learn.wins.{kind}", seat=best.seat, card=best.card, suit=led)


def why_declarer(auction: Auction) -> Message:
    contract, declarer = auction.contract, auction.declarer
    if contract is None or declarer is None:
        return Message("learn.auction.passed_out")
    return Message("learn.auction.declarer", contract=contract, seat=declarer, strain=contract.strain)


def how_it_stands(auction: Auction) -> Message:
    """Whether the auction is over, and why."""
    if auction.turn is None:
        return Message("learn.auction.over", contract=auction.contract) if auction.bid else why_declarer(auction)
    if auction.bid is None:
        return Message("learn.auction.no_bid_yet", seat=auction.turn)
    passes = next(at for at, made in enumerate(reversed(auction.calls)) if made in (auction.bid, auction.double))
    return Message("learn.auction.goes_on", seat=auction.turn, count=3 - passes)
