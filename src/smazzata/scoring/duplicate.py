"""A set of duplicate boards at one table: each is scored alone, and a pass-out scores zero (Laws 22 and 77)."""

from dataclasses import dataclass

from smazzata.cards import Board, Impossible, Seat, Vulnerability
from smazzata.scoring.sheet import Sheet, Tally

Markings = tuple[int, Seat, Vulnerability]


@dataclass(frozen=True)
class Duplicate(Sheet):
    """`boards` holds each board's number, dealer and vulnerability."""

    boards: tuple[Markings, ...]

    @staticmethod
    def numbered(count: int, first: int = 1) -> Duplicate:
        """Boards marked as Law 2 has them."""
        numbers = range(first, first + count)
        return Duplicate(tuple((n, Board.dealer_of(n), Vulnerability.of_board(n)) for n in numbers))

    @property
    def is_over(self) -> bool:
        return len(self.results) == len(self.boards)

    @property
    def number(self) -> int:
        return self._coming[0]

    @property
    def dealer(self) -> Seat:
        return self._coming[1]

    @property
    def vulnerability(self) -> Vulnerability:
        return self._coming[2]

    @property
    def _coming(self) -> Markings:
        if self.is_over:
            raise Impossible("scoring.error.over")
        return self.boards[len(self.results)]

    def _enter_all(self, tally: Tally) -> None:
        if len(self.results) > len(self.boards):
            raise Impossible("scoring.error.over")
        for tally.deal, result in enumerate(self.results):
            tally.enter_alone(result, self.boards[tally.deal][2])
