"""Results that were probably entered wrongly."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from smazzata.cards import Deal
from smazzata.tournament.line import Line

Doubt = Literal["lead", "declarer", "side"]


def lead_doubt(line: Line, deal: Deal | None) -> Doubt | None:
    """A lead from the other defender's hand suggests that dummy was entered as declarer."""
    declarer = line.result.declarer if line.result else None
    if deal is None or declarer is None or line.lead is None or line.version or line.awards:
        return None
    holder = deal.holder(line.lead)
    return None if holder is declarer.lho else "declarer" if holder is declarer.rho else "lead"


def doubts(lines: Sequence[Line], deal: Deal | None) -> list[Doubt | None]:
    """For each line of one board. `side` is a contract in what is plainly the other side's strain."""
    played = [
        (line.version, line.result.contract.strain, line.result.declarer.side)
        if line.result and line.result.contract and line.result.declarer and not line.awards
        else None
        for line in lines
    ]
    declared = Counter(played)
    found: list[Doubt | None] = []
    for line, key in zip(lines, played, strict=True):
        alone = short = False
        if key:
            version, strain, side = key
            alone = declared[key] == 1 and declared[version, strain, side.opponents] >= 3
            if deal and strain.suit and not version:
                short = sum(deal[seat].length(strain.suit) for seat in side.seats) <= 5
        found.append("side" if alone or short else lead_doubt(line, deal))
    return found
