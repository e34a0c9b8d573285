"""A PBN table: a traveller, a ranking, a double-dummy table."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Table(NamedTuple):
    """`header` is as the file has it, with any widths: `Rank\\2R;PairId`. `cells` run row after row."""

    header: str
    cells: tuple[str, ...] = ()

    @staticmethod
    def of(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
        """A column's name may end in its width and alignment, as in `Result\\2R`."""
        return Table(";".join(columns), tuple(str(cell) for row in rows for cell in row))

    @property
    def headings(self) -> list[str]:
        """The columns as written. Some programs put spaces between them, instead of semicolons."""
        return self.header.rstrip(";").split(";") if ";" in self.header else self.header.split()

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(re.sub(r"^[+-]|\\.*", "", heading.strip()) for heading in self.headings)

    @property
    def rows(self) -> list[dict[str, str]]:
        """Each row's cells by column. `-` is an empty cell and `?` an unknown one."""
        columns = self.columns
        starts = range(0, len(self.cells), len(columns)) if columns else ()
        return [dict(zip(columns, self.cells[at : at + len(columns)], strict=False)) for at in starts]
