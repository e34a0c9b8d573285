"""One line of a traveller: what two pairs did on one board, or what the director gave them instead."""

from dataclasses import dataclass, replace
from fractions import Fraction

from smazzata.cards import Card, Side, Vulnerability
from smazzata.scoring import Adjustment, Average, Result

Weighted = tuple[tuple[int, Fraction], ...]
"""Scores for North-South, with weights that add up to 1."""

Award = Average | Fraction | Weighted | None
"""What one side gets: an average (Law 12C2), a fixed percentage, an assigned score (Law 12C1), or no score at all."""

UNNAMED = "?"
"""Any pair whose number is not known. Its results are compared with the others', but it is not ranked."""

NOT_PLAYED: tuple[Award, Award] = (None, None)


@dataclass(frozen=True, slots=True)
class Line:
    """`score_ns` is the score at the table, and `awards` take its place. With neither, the board was not played.

    A fouled board has more than one `version`, and each is scored apart (Law 87B).
    """

    board: int
    ns: str
    ew: str
    score_ns: int | None = None
    result: Result | None = None
    lead: Card | None = None
    awards: tuple[Award, Award] | None = None
    version: int = 0
    round: int | None = None
    table: str | None = None

    def played(self, result: Result, vulnerability: Vulnerability | None = None, lead: Card | None = None) -> Line:
        """The same pairs and board, with this result."""
        vulnerability = vulnerability or Vulnerability.of_board(self.board)
        at_table = replace(result, adjustment=None) if result.adjustment else result
        line = replace(self, score_ns=at_table.score_ns(vulnerability), result=at_table, lead=lead, awards=None)
        return line.adjusted(result.adjustment, vulnerability) if result.adjustment else line

    def adjusted(self, adjustment: Adjustment, vulnerability: Vulnerability | None = None) -> Line:
        vulnerability = vulnerability or Vulnerability.of_board(self.board)
        ns, ew = (
            award
            if isinstance(award, Average)
            else weighted(*((got.score_ns(vulnerability), Fraction(part).limit_denominator()) for got, part in award))
            for award in adjustment
        )
        return replace(self, awards=(ns, ew))

    def swapped(self) -> Line:
        """The pairs sat the other way round."""
        return replace(self, ns=self.ew, ew=self.ns)

    @property
    def pairs(self) -> tuple[str, str]:
        return self.ns, self.ew

    def award(self, side: Side) -> Award | int:
        """What counts for a side. A plain number is North-South's score at the table."""
        return self.awards[side.index] if self.awards else self.score_ns


def weighted(*outcomes: tuple[int, Fraction | int]) -> Weighted:
    """From weights in any proportion."""
    total = sum(weight for _, weight in outcomes)
    return tuple((score, Fraction(weight) / total) for score, weight in outcomes)
