"""The examples to try among the rules: an auction to continue, and a trick to win."""

from collections.abc import Sequence
from random import Random
from typing import Any

from smazzata.cards import Call, Card, Seat, cards_in
from smazzata.game import Auction, Played
from smazzata.game.play import Play
from smazzata.learn.explain import how_it_stands, why_declarer, why_it_wins
from smazzata.learn.questions.question import Exhibit
from smazzata.learn.questions.scenes import some_play, turn_of
from smazzata.words import Message


def auction_so_far(calls: Sequence[Call]) -> dict[str, Any]:
    """North deals. A call that the Laws do not allow raises `IllegalAction`."""
    auction = Auction.start(Seat.NORTH, calls)
    said = [how_it_stands(auction)]
    if auction.is_over and auction.declarer:
        said += [why_declarer(auction), Message("learn.auction.leader", seat=auction.declarer.lho)]
    return {
        "exhibit": Exhibit(auction, shows_turn=True).to_json(),
        "legal": list(map(str, auction.legal_calls())),
        "said": [message.to_json() for message in said],
    }


def trick_to_win(seed: int | str) -> dict[str, Any]:
    """The last hand to play can take the trick from an opponent, but not with every card. Each has its verdict."""
    rng = Random(f"trick {seed}")
    while True:
        play = some_play(rng, 4 * 6 + 3)
        seat = turn_of(play)
        winners = {play.after(Played(seat, card)).tricks[-1].winner for card in cards_in(play.playable)}
        if seat in winners and winners - set(seat.side.seats):
            break
    exhibit = Exhibit(contract=play.declaration.contract, trick=play.trick, hand=play.hand(seat), seat=seat)
    verdicts = {str(card): _verdict(play, seat, card) for card in play.hand(seat)}
    return {"exhibit": exhibit.to_json(), "verdicts": verdicts}


def _verdict(play: Play, seat: Seat, card: Card) -> dict[str, Any]:
    if not card.bit & play.playable:
        return {"winner": None, "said": play.refusal(seat, card).message.to_json()}
    trick, winner = play.after(Played(seat, card)).tricks[-1]
    return {"winner": str(winner), "said": why_it_wins(trick, play.declaration.trump).to_json()}
