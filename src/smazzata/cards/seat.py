"""The four seats and the two sides (Laws 3 and 4)."""

from enum import Enum

from smazzata.cards.notation import Notation, by_notation, spelled


class Side(Enum):
    NS = "NS"
    EW = "EW"

    index: int
    opponents: Side
    seats: tuple[Seat, Seat]

    __hash__ = object.__hash__  # Enum's own is written in Python, and slow.

    @staticmethod
    def parse(text: str, notation: Notation = "en") -> Side:
        return spelled("side", _SIDES, text, notation)

    def __str__(self) -> str:
        return str(self._value_)

    def __repr__(self) -> str:
        return f"Side.{self.name}"


class Seat(Enum):
    """In clockwise order. `lho` and `rho` are the left-hand and right-hand opponents."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    index: int
    side: Side
    lho: Seat
    partner: Seat
    rho: Seat

    __hash__ = object.__hash__

    @staticmethod
    def parse(text: str, notation: Notation = "en") -> Seat:
        return spelled("seat", _SEATS, text, notation)

    def after(self, turns: int) -> Seat:
        return SEATS[(self.index + turns) % 4]

    def clockwise(self) -> tuple[Seat, ...]:
        """The four seats, beginning with this one."""
        return self, self.lho, self.partner, self.rho

    def __str__(self) -> str:
        return str(self._value_)

    def __repr__(self) -> str:
        return f"Seat.{self.name}"


SEATS = tuple(Seat)

for _index, _seat in enumerate(SEATS):
    _seat.index = _index
    _seat.side = (Side.NS, Side.EW)[_index % 2]
    _seat.lho, _seat.partner, _seat.rho = _seat.after(1), _seat.after(2), _seat.after(3)
for _seat in SEATS[:2]:
    _seat.side.index, _seat.side.opponents, _seat.side.seats = _seat.index, _seat.lho.side, (_seat, _seat.partner)

_SEATS = by_notation(
    {Seat.NORTH: "N", Seat.EAST: "E", Seat.SOUTH: "S", Seat.WEST: "W"},
    en={seat: seat.name for seat in Seat},
    it={Seat.NORTH: "NORD", Seat.EAST: "EST", Seat.SOUTH: "SUD", Seat.WEST: "O OVEST"},
)
_SIDES = by_notation({Side.NS: "NS N/S N-S", Side.EW: "EW E/W E-W"}, en={}, it={Side.EW: "EO E/O E-O"})
