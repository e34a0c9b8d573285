"""The four suits, and the five strains in which a contract is played (Laws 1 and 18E)."""

from enum import Enum

from smazzata.cards.notation import Notation, by_notation, spelled


class Suit(Enum):
    """In the order in which a hand is written. `bits` is the suit's thirteen cards as a bit set."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    index: int
    bits: int
    strain: Strain

    __hash__ = object.__hash__  # Enum's own is written in Python, and slow.

    @staticmethod
    def parse(text: str, notation: Notation = "en") -> Suit:
        return spelled("suit", SUIT_SPELLINGS, text, notation)

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self.index]

    def __str__(self) -> str:
        return str(self._value_)

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


class Strain(Enum):
    """From the lowest in rank to the highest. `suit` is the trump suit: None at notrump."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    NOTRUMP = "NT"

    index: int
    suit: Suit | None

    __hash__ = object.__hash__

    @staticmethod
    def parse(text: str, notation: Notation = "en") -> Strain:
        return spelled("strain", STRAIN_SPELLINGS, text, notation)

    @property
    def is_minor(self) -> bool:
        return self.index < 2

    @property
    def is_major(self) -> bool:
        return self.index in (2, 3)

    def __str__(self) -> str:
        return str(self._value_)

    def __repr__(self) -> str:
        return f"Strain.{self.name}"


SUITS = tuple(Suit)

for _index, _strain in enumerate(Strain):
    _strain.index, _strain.suit = _index, Suit.__members__.get(_strain.name)
for _index, _suit in enumerate(SUITS):
    _suit.index, _suit.bits, _suit.strain = _index, 0x1FFF << 13 * _index, Strain[_suit.name]

SUIT_SPELLINGS = by_notation(
    dict(zip(SUITS, ("♠ ♤", "♥ ♡", "♦ ♢", "♣ ♧"), strict=True)),
    en={suit: f"{suit} {suit.name}" for suit in SUITS},
    it=dict(zip(SUITS, ("P PICCHE", "C CUORI", "Q QUADRI", "F FIORI"), strict=True)),
)
STRAIN_SPELLINGS = {
    notation: {word: suit.strain for word, suit in SUIT_SPELLINGS[notation].items()} | notrump
    for notation, notrump in by_notation(
        {Strain.NOTRUMP: "NT N"}, en={Strain.NOTRUMP: "NOTRUMP"}, it={Strain.NOTRUMP: "SA SENZA SENZAATOUT"}
    ).items()
}
