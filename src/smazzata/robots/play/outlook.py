"""What a player can work out about the cards from one seat's view, without guessing."""

from typing import NamedTuple

from smazzata.cards import SEATS, SUITS, Card, Impossible, Seat, Suit, cards_in
from smazzata.game import SeatView
from smazzata.robots.bidding.position import Systems, systems_of
from smazzata.words import Message

Holding = tuple[Card, ...]
"""Cards of one suit, from the top."""

_PACK = (1 << 52) - 1


class Advice(NamedTuple):
    card: Card
    reason: Message


def advise(card: Card, reason: str, **fields: object) -> Advice:
    return Advice(card, Message(f"play.{reason}", card=card, suit=card.suit, **fields))


class Outlook:
    """`seat` is the hand that plays next, which is dummy when declarer chooses dummy's card.

    `unseen` is the bit set of the cards in the hidden hands, and `may_hold` has one for each seat: the hand itself
    where it is in sight, or else the unseen cards of the suits in which it has not shown out.
    """

    def __init__(self, view: SeatView, systems: Systems | None = None) -> None:
        if view.contract is None or view.declarer is None or view.turn is None:
            raise Impossible("play.not_in_play")
        self.view, self.systems = view, systems or systems_of(view.conditions)
        self.carding = [system.carding for system in self.systems]
        self.contract, self.declarer, self.seat = view.contract, view.declarer, view.turn
        self.dummy = view.declarer.partner
        self.trump = view.contract.strain.suit
        self.declaring = self.seat.side is self.declarer.side
        self.legal = tuple(action for action in view.legal_actions if isinstance(action, Card))
        self.tricks_left = 13 - len(view.tricks)
        self.rounds = [cards for cards in (*(trick.cards for trick in view.tricks), view.trick) if cards]
        self.gone, shown_out = [0] * 4, [0] * 4
        for cards in self.rounds:
            led = cards[0].card.suit
            for made in cards:
                index = made.seat.index
                self.gone[index] |= made.card.bit
                shown_out[index] &= ~made.card.suit.bits  # After a revoke, the suit turns up again.
                if made.card.suit is not led:
                    shown_out[index] |= led.bits
        self.hidden = tuple(seat for seat in SEATS if view.hands[seat.index] is None)
        self.unseen = _PACK & ~sum(self.gone) & ~sum(hand.bits for hand in view.hands if hand)
        self.unseen &= ~sum(made.card.bit for made in view.extra_cards)
        self.may_hold = [
            self.unseen & ~out if hand is None else hand.bits for hand, out in zip(view.hands, shown_out, strict=True)
        ]

    @property
    def tricks_needed(self) -> int:
        """What the side to play still needs, to make the contract or to beat it."""
        target = self.contract.target if self.declaring else 14 - self.contract.target
        return target - self.view.won(self.seat.side)

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """Who plays to this trick after the hand whose turn it is."""
        done = [made.seat for made in self.view.trick]
        return tuple(seat for seat in self.seat.clockwise()[1:] if seat not in done)

    @property
    def is_regular(self) -> bool:
        """Whether the cards so far have come four to a trick and in rotation, as the solver needs them to."""
        seats = [made.seat for made in self.view.trick] + [self.seat]
        in_rotation = tuple(seats) == seats[0].clockwise()[: len(seats)]
        return (
            in_rotation
            and not self.view.extra_cards
            and all(self.gone[seat.index].bit_count() == len(self.view.tricks) + (seat in seats[:-1]) for seat in SEATS)
        )

    def dealt(self, seat: Seat) -> int:
        """The cards known to have been dealt to a seat."""
        exposed = sum(made.card.bit for made in self.view.exposed if made.seat is seat)
        return self.gone[seat.index] | (self.may_hold[seat.index] if self.sees(seat) else exposed)

    def sees(self, seat: Seat) -> bool:
        return seat not in self.hidden

    def holding(self, seat: Seat, suit: Suit | None) -> Holding:
        """The cards that a seat holds, or if it is hidden may hold."""
        return cards_in(self.may_hold[seat.index] & suit.bits) if suit else ()

    def mine(self, suit: Suit | None) -> Holding:
        return self.holding(self.seat, suit)

    def partners(self, suit: Suit | None) -> Holding:
        """Only what is in sight."""
        return self.holding(self.seat.partner, suit) if self.sees(self.seat.partner) else ()

    def against(self, suit: Suit | None) -> Holding:
        """The cards that the opponents may hold."""
        theirs = self.may_hold[self.seat.lho.index] | self.may_hold[self.seat.rho.index]
        return cards_in(theirs & suit.bits) if suit else ()

    def above(self, card: Card) -> int:
        """How many higher cards of its suit the opponents may hold."""
        return sum(other.rank > card.rank for other in self.against(card.suit))

    def is_master(self, card: Card) -> bool:
        return self.above(card) == 0

    def ruffs(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat is known to be out of a suit, and may still have a trump."""
        return suit is not self.trump and not self.holding(seat, suit) and bool(self.holding(seat, self.trump))

    def equals(self, card: Card) -> Holding:
        """The cards of this hand that touch this one, once those of finished tricks are set aside."""
        others = sum(made.card.bit for made in self.view.trick)
        for seat in self.seat.clockwise()[1:]:
            others |= self.may_hold[seat.index]
        return tuple(own for own in self.mine(card.suit) if not others & between(own, card))

    def playable_suits(self) -> list[Suit]:
        return [suit for suit in SUITS if any(card.suit is suit for card in self.legal)]

    def suits_bid(self, seat: Seat) -> list[Suit]:
        bids = (made.call.strain for made in self.view.auction.calls if made.seat is seat)
        return [strain.suit for strain in bids if strain and strain.suit]

    def suits_led(self, seat: Seat | None = None) -> list[Suit]:
        """By that seat, or else by anybody."""
        return [cards[0].card.suit for cards in self.rounds if seat in (None, cards[0].seat)]


def between(one: Card, other: Card) -> int:
    """The cards strictly between two of one suit, as a bit set."""
    low, high = sorted((one.bit, other.bit))
    return (high - 1) & ~(2 * low - 1)
