"""A scored line as the cells that every format writes."""

from smazzata.tournament import Results, Scored, Traveller, rounded
from smazzata.tournament.notation import spell_awards
from smazzata.tournament.traveller import Number


def figure(number: Number | None) -> str:
    return "" if number is None else str(rounded(number))


def cells_of(results: Results, traveller: Traveller, scored: Scored) -> dict[str, str]:
    line, event = scored.line, results.event
    result = line.result
    contract = result.contract if result else None
    return {
        "board": str(line.board),
        "round": str(line.round or ""),
        "table": line.table or "",
        "ns": event.entry_of(line.ns),
        "ew": event.entry_of(line.ew),
        "contract": str(contract or "Pass") if result else "",
        "declarer": str(result.declarer) if result and contract else "",
        "tricks": str(result.tricks) if result and contract else "",
        "lead": str(line.lead or ""),
        "score_ns": "" if line.score_ns is None else str(line.score_ns),
        "adjusted": spell_awards(line.awards) if line.awards else "",
        "version": str(line.version or ""),
        "points_ns": figure(scored.ns),
        "points_ew": figure(scored.ew),
        "percent_ns": figure(traveller.percent(scored.ns)),
        "percent_ew": figure(traveller.percent(scored.ew)),
    }
