"""The double-dummy table of a hand record."""

from dataclasses import dataclass

from smazzata.cards import SEATS, Impossible, Seat, Strain
from smazzata.cards.contract import check_tricks


@dataclass(frozen=True, slots=True)
class Table:
    """Declarer's tricks with best play all round. `cells` runs from clubs to notrump, in each from North to West."""

    cells: tuple[int, ...]

    def __post_init__(self) -> None:
        if len(self.cells) != 20:
            raise Impossible("analysis.impossible.table", count=len(self.cells))
        for tricks in self.cells:
            check_tricks(tricks)

    def tricks(self, declarer: Seat, strain: Strain | str) -> int:
        return self.cells[4 * (Strain.parse(strain) if isinstance(strain, str) else strain).index + declarer.index]

    def to_json(self) -> dict[str, dict[str, int]]:
        """By declarer, then strain."""
        return {str(seat): {str(strain): self.tricks(seat, strain) for strain in Strain} for seat in SEATS}
