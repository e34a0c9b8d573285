"""MiniBridge: the points decide who declares, and declarer picks the contract with dummy in sight."""

from random import Random

from smazzata.cards import PASS, SUITS, Board, Contract, Deal, Hand, Impossible, Seat, Side, Strain
from smazzata.game import Game
from smazzata.learn.score_table import lowest_game
from smazzata.words import Message

CONTRACTS = tuple(contract for strain in Strain for contract in (Contract(1, strain), lowest_game(strain)))
"""In each strain, a part-score of seven tricks, or game."""

_FIT = 8
_POINTS_FOR_GAME = 25


def declarer(deal: Deal, dealer: Seat) -> Seat | None:
    """The stronger hand of the stronger side, or the first of the two to speak. None at 20 all: a redeal."""
    points = {side: sum(deal[seat].hcp for seat in side.seats) for side in Side}
    if points[Side.NS] == points[Side.EW]:
        return None
    return max(dealer.clockwise(), key=lambda seat: (points[seat.side], deal[seat].hcp))


def deal_for(dealer: Seat, learner: Seat | None = None, rng: Random | None = None) -> Deal:
    """One that somebody declares: the `learner`, if one is named."""
    while True:
        deal = Deal.random(rng)
        if (seat := declarer(deal, dealer)) and learner in (None, seat):
            return deal


def advice(hand: Hand, dummy: Hand) -> tuple[Contract, Message]:
    """The teachers' rule: a major with eight cards, else notrump; game with 25 points. A minor is for a part-score."""
    both = hand | dummy
    is_game = both.hcp >= _POINTS_FOR_GAME
    fits = [suit for suit in SUITS if both.length(suit) >= _FIT and (suit.strain.is_major or not is_game)]
    trump = max(fits, key=lambda suit: (suit.strain.is_major, both.length(suit)), default=None)
    strain = trump.strain if trump else Strain.NOTRUMP
    where = Message("coach.mini.fit", suit=trump, count=both.length(trump)) if trump else Message("coach.mini.no_fit")
    kind = "game" if is_game else "part_score"
    reason = Message(f"coach.mini.advise_{kind}", where=where, points=both.hcp, needed=_POINTS_FOR_GAME)
    return lowest_game(strain) if is_game else Contract(1, strain), reason


def declarer_of(board: Board) -> Seat:
    seat = declarer(board.deal, board.dealer)
    if seat is None:
        raise Impossible("coach.mini.twenty_all")
    return seat


def contracted(game: Game, contract: Contract) -> Game:
    """The game ready for the lead. The engine knows only auctions, so declarer bids the contract and the rest pass."""
    if contract not in CONTRACTS:
        raise Impossible("coach.mini.no_such_contract", contract=contract)
    seat = declarer_of(game.board)
    while not game.auction.is_over:
        game = game.apply(contract.bid if game.turn is seat and game.auction.bid is None else PASS)
    return game
