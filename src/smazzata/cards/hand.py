"""A set of cards held by one player."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from smazzata.cards.card import PACK, RANK_SPELLINGS, Card, Rank
from smazzata.cards.errors import Impossible, Unreadable
from smazzata.cards.notation import Notation, tidy
from smazzata.cards.suit import SUITS, Suit

_SPADES, _HEARTS, _DIAMONDS, _CLUBS = (suit.bits for suit in SUITS)
_JACKS = sum(Card(suit, Rank.JACK).bit for suit in SUITS)
_LONGEST = 200  # Characters: room for the whole pack with spaces, and a bound on what the cache of holdings keeps.


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    """Any number of cards, as a bit set of `Card.bit`. It iterates as it is written: spades first, from the top."""

    bits: int = 0

    def __post_init__(self) -> None:
        if self.bits >> 52:
            raise Impossible("cards.impossible.bits", bits=self.bits)

    @staticmethod
    def of(cards: Iterable[Card]) -> Hand:
        bits = 0
        for card in cards:
            bits |= card.bit
        return Hand(bits)

    @staticmethod
    def parse(text: str, notation: Notation = "en") -> Hand:
        """Spades, hearts, diamonds and clubs, between dots: `AKQ743.QJ62.A2.6`."""
        holdings = text.split(".")
        if len(holdings) != 4 or len(text) > _LONGEST:
            raise Unreadable("cards.unreadable.hand", text=text[:40])
        spades, hearts, diamonds, clubs = holdings
        return Hand(
            _parse_holding(spades, 0, notation)
            | _parse_holding(hearts, 13, notation)
            | _parse_holding(diamonds, 26, notation)
            | _parse_holding(clubs, 39, notation)
        )

    def suit(self, suit: Suit) -> tuple[Card, ...]:
        """The cards of one suit, from the top."""
        return _holding(self.bits & suit.bits)

    def length(self, suit: Suit) -> int:
        return (self.bits & suit.bits).bit_count()

    @property
    def shape(self) -> tuple[int, ...]:
        """The lengths in spades, hearts, diamonds and clubs."""
        return tuple(self.length(suit) for suit in SUITS)

    @property
    def hcp(self) -> int:
        """High-card points: 4 for an ace, down to 1 for a jack."""
        return sum((above + 1) * (self.bits & _JACKS << above).bit_count() for above in range(4))

    @property
    def is_balanced(self) -> bool:
        """4333, 4432 or 5332."""
        return sorted(self.shape) in ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])

    def __contains__(self, card: Card) -> bool:
        return bool(self.bits & card.bit)

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_in(self.bits))

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __or__(self, other: Hand) -> Hand:
        return Hand(self.bits | other.bits)

    def __and__(self, other: Hand) -> Hand:
        return Hand(self.bits & other.bits)

    def __sub__(self, other: Hand) -> Hand:
        return Hand(self.bits & ~other.bits)

    def __str__(self) -> str:
        bits = self.bits
        return f"{_ranks(bits & 8191)}.{_ranks(bits >> 13 & 8191)}.{_ranks(bits >> 26 & 8191)}.{_ranks(bits >> 39)}"

    def __repr__(self) -> str:
        return f"Hand.parse('{self}')"


def cards_in(bits: int) -> tuple[Card, ...]:
    """The cards of a bit set, in the order of a hand."""
    return _holding(bits & _SPADES) + _holding(bits & _HEARTS) + _holding(bits & _DIAMONDS) + _holding(bits & _CLUBS)


@cache
def _holding(bits: int) -> tuple[Card, ...]:
    """Only ever asked about cards of one suit, which bounds the cache."""
    if not bits:
        return ()
    top = PACK[bits.bit_length() - 1]
    return (top, *_holding(bits ^ top.bit))


@cache
def _ranks(bits: int) -> str:
    return "".join(str(card.rank) for card in _holding(bits))


@lru_cache(maxsize=1 << 15)
def _parse_holding(text: str, shift: int, notation: Notation) -> int:
    """`shift` is the index of the suit's two."""
    bits, ranks = 0, RANK_SPELLINGS.get(notation, {})
    for letter in tidy(text).replace("10", "T").strip("-—"):
        card = PACK[shift - 2 + (ranks.get(letter) or Rank.parse(letter, notation))]
        if bits & card.bit:
            raise Impossible("cards.impossible.twice_in_hand", card=card)
        bits |= card.bit
    return bits
