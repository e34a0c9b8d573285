"""The cards as they lie in the four hands, and how they come to lie there (Law 6)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Self
lazy import random
lazy from random import Random

from smazzata.cards.card import PACK, Card
from smazzata.cards.drawn import Drawn
from smazzata.cards.errors import Impossible, Unreadable
from smazzata.cards.hand import Hand
from smazzata.cards.notation import Notation
from smazzata.cards.seat import SEATS, Seat
lazy from smazzata.cards.diagram import Diagram, compass
lazy from smazzata.words import Language

_WHOLE_PACK = (1 << 52) - 1
_BITS = [card.bit for card in PACK]


@dataclass(frozen=True, slots=True, repr=False)
class Layout(Drawn):
    """Four hands of any size, from North clockwise: an ending, or a deal of which only a part is known."""

    hands: tuple[Hand, ...]

    def __post_init__(self) -> None:
        if len(self.hands) != 4:
            raise Impossible("cards.impossible.hands", count=len(self.hands))
        north, east, south, west = self.hands
        if north.bits | east.bits | south.bits | west.bits != north.bits + east.bits + south.bits + west.bits:
            one, other = next((one, other) for one, other in combinations(SEATS, 2) if self[one] & self[other])
            card = next(iter(self[one] & self[other]))
            raise Impossible("cards.impossible.in_two_hands", card=card, seats=(one, other))

    @classmethod
    def parse(cls, text: str, notation: Notation = "en") -> Self:
        """As in PBN: a seat and a colon, then the hands clockwise from that seat, with `-` for an unknown one."""
        first, colon, rest = text.partition(":")
        written = rest.split()
        if not colon or len(written) != 4:
            raise Unreadable("cards.unreadable.deal", text=text[:90])
        hands = [Hand() if hand == "-" else Hand.parse(hand, notation) for hand in written]
        north = -Seat.parse(first, notation).index
        return cls(tuple(hands[north:] + hands[:north]))

    def pbn(self, first: Seat = Seat.NORTH) -> str:
        """The hands clockwise from `first`, as `parse` reads them."""
        hands = self.hands[first.index :] + self.hands[: first.index]
        return f"{first}:" + " ".join([str(hand) if hand.bits else "-" for hand in hands])

    def holder(self, card: Card) -> Seat | None:
        return next((seat for seat in SEATS if card in self[seat]), None)

    def completed(self) -> Deal:
        """The whole deal, where these hands are all of it or three of its hands."""
        if sorted(map(len, self.hands)) != [0, 13, 13, 13]:
            return Deal(self.hands)
        rest = Hand(_WHOLE_PACK - sum(hand.bits for hand in self.hands))
        return Deal(tuple(hand or rest for hand in self.hands))

    def _drawn(self, language: Language) -> Diagram:
        return Diagram([compass(self, language)])

    def __getitem__(self, seat: Seat) -> Hand:
        return self.hands[seat.index]

    def __iter__(self) -> Iterator[Hand]:
        return iter(self.hands)

    def __str__(self) -> str:
        return self.pbn()

    def __repr__(self) -> str:
        return f"{type(self).__name__}.parse('{self}')"


class Deal(Layout):
    """All 52 cards, thirteen to a hand."""

    __slots__ = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        for hand in self.hands:
            if hand.bits.bit_count() != 13:
                seat = SEATS[self.hands.index(hand)]
                raise Impossible("cards.impossible.hand_size", seat=seat, count=len(hand))

    @staticmethod
    def random(seed: int | str | Random | None = None) -> Deal:
        """Every deal is equally likely. Without a seed or a generator, it comes from the operating system."""
        pack = _BITS.copy()
        generator(seed).shuffle(pack)
        return Deal(tuple([Hand(sum(pack[first::4])) for first in range(4)]))


def cut_for_deal(seed: int | str | Random | None = None) -> tuple[Seat, dict[Seat, Card]]:
    """The first dealer, and the card that each seat drew. The highest deals; the suit's rank breaks a tie."""
    drawn = dict(zip(SEATS, generator(seed).sample(PACK, 4), strict=True))
    return max(SEATS, key=drawn.__getitem__), drawn


def generator(seed: int | str | Random | None) -> Random:
    if seed is None:
        return random.SystemRandom()
    return seed if isinstance(seed, random.Random) else random.Random(seed)
