"""The play of the cards (Laws 41 and 44)."""

from typing import NamedTuple

from smazzata.cards import Card, Contract, Deal, Hand, IllegalAction, Seat, Side, Suit
from smazzata.game.log import Played


class Trick(NamedTuple):
    """A finished trick, its cards in the order played."""

    cards: tuple[Played, ...]
    winner: Seat


class Declaration(NamedTuple):
    """What stays the same throughout the play. `dealt` is each seat's thirteen cards, as bit sets."""

    contract: Contract
    declarer: Seat
    trump: Suit | None
    dealt: tuple[int, ...]


class Play(NamedTuple):
    """`unplayed` and `playable` are bit sets: the cards in all four hands, and those that may be played now."""

    declaration: Declaration
    unplayed: int
    tricks: tuple[Trick, ...]
    trick: tuple[Played, ...]
    turn: Seat | None
    playable: int

    @staticmethod
    def start(deal: Deal, contract: Contract, declarer: Seat) -> Play:
        dealt = tuple([hand.bits for hand in deal.hands])
        declaration = Declaration(contract, declarer, contract.strain.suit, dealt)
        return Play(declaration, sum(dealt), (), (), declarer.lho, dealt[declarer.lho.index])  # Law 41A

    def after(self, made: Played) -> Play:
        """The play once this card stands, whether or not it was legal."""
        declaration, unplayed, tricks, trick, _, _ = self
        unplayed ^= made.card.bit
        trick += (made,)
        if len(trick) < 4:
            turn = made.seat.lho
            hand = declaration.dealt[turn.index] & unplayed
            return Play(declaration, unplayed, tricks, trick, turn, _following(hand, trick))
        turn = winning(trick, declaration.trump).seat  # Law 44G
        tricks += (Trick(trick, turn),)
        hand = declaration.dealt[turn.index] & unplayed
        return Play(declaration, unplayed, tricks, (), turn if hand else None, hand)

    def resumed(self) -> Play:
        """The same play after a stop, with the cards that may be played worked out again."""
        hand = self.hand(self.turn).bits if self.turn else 0
        return self._replace(playable=_following(hand, self.trick) if self.trick else hand)

    def refusal(self, seat: Seat, card: Card) -> IllegalAction:
        """Why a card that is not playable is refused. It never says where a card that `seat` lacks is."""
        if card not in self.hand(seat):
            return IllegalAction("game.not_held", law="44B" if self.trick else "44A", seat=seat, card=card)
        return IllegalAction("game.follow_suit", law="44C", seat=seat, suit=self.trick[0].card.suit)

    def hand(self, seat: Seat) -> Hand:
        return Hand(self.declaration.dealt[seat.index] & self.unplayed)

    def won(self, side: Side) -> int:
        return [trick.winner.side for trick in self.tricks].count(side)

    @property
    def has_begun(self) -> bool:
        """The opening lead is faced, and so dummy is on the table (Law 41D)."""
        return bool(self.tricks or self.trick)


def winning(trick: tuple[Played, ...], trump: Suit | None) -> Played:
    """The highest trump so far, or else the highest card of the suit led (Laws 44E and 44F)."""
    best = trick[0]
    for made in trick:
        card = made.card
        if card.index > best.card.index if card.suit is best.card.suit else card.suit is trump:
            best = made
    return best


def _following(hand: int, trick: tuple[Played, ...]) -> int:
    """Laws 44C and 44D: the cards of the suit led, or failing those any card."""
    return hand & trick[0].card.suit.bits or hand
