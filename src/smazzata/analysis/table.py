"""The double-dummy table of a hand record."""

from dataclasses import dataclass

from smazzata.cards import SEATS, Impossible, Seat, Side, Strain
from smazzata.cards.contract import check_tricks
from smazzata.words import Language, say

# In the order of a hand record.
DECLARERS = (*Side.NS.seats, *Side.EW.seats)
STRAINS = tuple(reversed(Strain))


@dataclass(frozen=True, slots=True)
class Table:
    """Declarer's tricks with best play all round. `cells` runs from clubs to notrump, in each from North to West."""

    cells: tuple[int, ...]

    def __post_init__(self) -> None:
        if len(self.cells) != 20:
            raise Impossible("analysis.impossible.table", count=len(self.cells))
        for tricks in self.cells:
            check_tricks(tricks)

    def tricks(self, declarer: Seat | str, strain: Strain | str) -> int:
        declarer = Seat.parse(declarer) if isinstance(declarer, str) else declarer
        return self.cells[4 * (Strain.parse(strain) if isinstance(strain, str) else strain).index + declarer.index]

    def diagram(self, language: Language = "en") -> str:
        rows = ["  " + "".join(f"{say(f'cards.symbol.{strain}', language):>3}" for strain in STRAINS)]
        for seat in DECLARERS:
            tricks = "".join(f"{self.tricks(seat, strain):3}" for strain in STRAINS)
            rows.append(f"{say(f'cards.initial.{seat}', language):2}{tricks}")
        return "\n".join(rows)

    def __str__(self) -> str:
        return self.diagram()

    def row(self) -> dict[str, int]:
        """Twenty columns for a data frame, from `N_NT` to `W_C`."""
        return {f"{seat}_{strain}": self.tricks(seat, strain) for seat in DECLARERS for strain in STRAINS}

    def to_json(self) -> dict[str, dict[str, int]]:
        """By declarer, then strain."""
        return {str(seat): {str(strain): self.tricks(seat, strain) for strain in Strain} for seat in SEATS}
