"""The 52 cards (Law 1)."""

from dataclasses import dataclass
from enum import IntEnum

from smazzata.cards.notation import Notation, by_notation, spelled
from smazzata.cards.suit import SUIT_SPELLINGS, SUITS, Suit


class Rank(IntEnum):
    TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE = 2, 3, 4, 5, 6, 7, 8, 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @staticmethod
    def parse(text: str, notation: Notation = "en") -> Rank:
        return spelled("rank", RANK_SPELLINGS, text, notation)

    @property
    def is_honour(self) -> bool:
        """The Laws count the ten."""
        return self >= Rank.TEN

    def __str__(self) -> str:
        return "23456789TJQKA"[self - 2]

    def __repr__(self) -> str:
        return f"Rank.{self.name}"


@dataclass(frozen=True, slots=True, init=False, eq=False, repr=False)
class Card:
    """Each card exists once, so `is` compares them. `index` is its place in `PACK`, and `bit` is `1 << index`."""

    suit: Suit
    rank: Rank
    index: int
    bit: int

    def __new__(cls, suit: Suit, rank: Rank) -> Card:
        return PACK[13 * suit.index + Rank(rank) - 2]

    @staticmethod
    def parse(text: str, notation: Notation = "en") -> Card:
        """The suit comes first: `SA`, `h10`, `♦Q`."""
        return spelled("card", _SPELLINGS, text, notation)

    def __lt__(self, other: Card) -> bool:
        """By rank, then by suit, as in the cut for deal."""
        return (self.rank, other.suit.index) < (other.rank, self.suit.index)

    def __reduce__(self) -> tuple[type[Card], tuple[Suit, Rank]]:
        return Card, (self.suit, self.rank)

    def __str__(self) -> str:
        return _NAMES[self.index]

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


def _make(index: int) -> Card:
    card = object.__new__(Card)
    fields = {"suit": SUITS[index // 13], "rank": Rank(index % 13 + 2), "index": index, "bit": 1 << index}
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


PACK = tuple(map(_make, range(52)))
"""From the two of spades up to the ace, and then the hearts, diamonds and clubs."""

_NAMES = tuple(f"{card.suit}{card.rank!s}" for card in PACK)

RANK_SPELLINGS = by_notation(
    {rank: str(rank) for rank in Rank} | {Rank.TEN: "T 10"},
    en={},
    it={Rank.KING: "R", Rank.QUEEN: "D", Rank.JACK: "F"},
)
_SPELLINGS = {
    notation: {
        letter + name: PACK[13 * suit.index + rank - 2]
        for letter, suit in SUIT_SPELLINGS[notation].items()
        if len(letter) == 1
        for name, rank in ranks.items()
    }
    for notation, ranks in RANK_SPELLINGS.items()
}
