"""A deal with its number, dealer and vulnerability (Law 2)."""

from dataclasses import dataclass
from enum import Enum

from smazzata.cards.deal import Deal
from smazzata.cards.drawn import Drawn
from smazzata.cards.errors import Impossible
from smazzata.cards.notation import Notation, by_notation, spelled
from smazzata.cards.seat import SEATS, Seat, Side
lazy from smazzata.cards.diagram import Diagram, caption, compass
lazy from smazzata.words import Language


class Vulnerability(Enum):
    """Which sides are vulnerable. Ask with `seat in vulnerability` or `side in vulnerability`."""

    NONE = "None"
    NS = "NS"
    EW = "EW"
    ALL = "All"

    @staticmethod
    def parse(text: str, notation: Notation = "en") -> Vulnerability:
        return spelled("vulnerability", _SPELLINGS, text, notation)

    @staticmethod
    def of(*sides: Side) -> Vulnerability:
        return _CYCLE[(Side.NS in sides) + 2 * (Side.EW in sides)]

    @staticmethod
    def of_board(number: int) -> Vulnerability:
        index = number - 1
        return _CYCLE[(index + index // 4) % 4]

    def __contains__(self, who: Seat | Side) -> bool:
        side = who.side if isinstance(who, Seat) else who
        return self._value_ in ("All", side._value_)

    def __str__(self) -> str:
        return self._value_

    def __repr__(self) -> str:
        return f"Vulnerability.{self.name}"


_CYCLE = tuple(Vulnerability)
_SPELLINGS = by_notation(
    dict(zip(_CYCLE, ("NONE -", "NS N/S N-S", "EW E/W E-W", "ALL"), strict=True)),
    en={Vulnerability.NONE: "LOVE NEITHER", Vulnerability.ALL: "BOTH"},
    it={Vulnerability.NONE: "NESSUNO", Vulnerability.EW: "EO E/O E-O", Vulnerability.ALL: "TUTTI ENTRAMBE"},
)


@dataclass(frozen=True, slots=True, init=False)
class Board(Drawn):
    """The dealer and the vulnerability follow from the number, unless they are given."""

    number: int
    deal: Deal
    dealer: Seat
    vulnerability: Vulnerability

    def __init__(
        self, number: int, deal: Deal, dealer: Seat | None = None, vulnerability: Vulnerability | None = None
    ) -> None:
        if number < 1:
            raise Impossible("cards.impossible.board", number=number)
        if not isinstance(deal, Deal):
            raise TypeError(f"a board holds a Deal, not a {type(deal).__name__}")
        object.__setattr__(self, "number", number)
        object.__setattr__(self, "deal", deal)
        object.__setattr__(self, "dealer", dealer or Board.dealer_of(number))
        object.__setattr__(self, "vulnerability", vulnerability or Vulnerability.of_board(number))

    @staticmethod
    def dealer_of(number: int) -> Seat:
        return SEATS[(number - 1) % 4]

    def _drawn(self, language: Language) -> Diagram:
        return Diagram([compass(self.deal, language, caption(self.number, self.dealer, self.vulnerability, language))])
