"""Auctions and tricks, made up to ask about. They are legal, and look like what learners meet."""

from random import Random

from smazzata.cards import BIDS, DOUBLE, PASS, REDOUBLE, SEATS, Call, Contract, Deal, Seat, Strain, cards_in
from smazzata.game import Auction
from smazzata.game.log import played
from smazzata.game.play import Play


def some_calls(rng: Random, count: int) -> Auction:
    """An auction that has a bid and is not over, of about so many calls."""
    auction = Auction.start(rng.choice(SEATS))
    while len(auction) < count or auction.bid is None:
        longer = auction.apply(_likely_call(rng, auction))
        auction = auction if longer.is_over else longer
    return auction


def closed(auction: Auction) -> Auction:
    while not auction.is_over:
        auction = auction.apply(PASS)
    return auction


def _likely_call(rng: Random, auction: Auction) -> Call:
    legal = auction.legal_calls()
    bids = [call for call in legal if call.is_bid][:5]
    ours = {made.call.strain for made in auction.calls if auction.turn and made.seat is auction.turn.partner}
    raises = [call for call in bids if call.strain in ours]
    doubles = [call for call in legal if call in (DOUBLE, REDOUBLE)]
    kinds = [(calls, weight) for calls, weight in (([PASS], 4), (bids[:4], 4), (raises, 6), (doubles, 1)) if calls]
    return rng.choice(rng.choices([calls for calls, _ in kinds], [weight for _, weight in kinds])[0])


def some_contract(rng: Random) -> Contract:
    """Undoubled, from 1♣ to 4♠."""
    bid = rng.choice(BIDS[:19])
    return Contract(bid.level, bid.strain or Strain.NOTRUMP)


def some_play(rng: Random, cards: int) -> Play:
    """A deal after so many cards, each chosen by chance among those allowed."""
    play = Play.start(Deal.random(rng), some_contract(rng), rng.choice(SEATS))
    for _ in range(cards):
        play = play.after(played(turn_of(play), rng.choice(cards_in(play.playable))))
    return play


def turn_of(play: Play) -> Seat:
    assert play.turn is not None, "a scene stops before the last card"
    return play.turn
