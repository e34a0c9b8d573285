"""The score sheet, as the browser takes it. It tells only of deals that are over."""

from smazzata.cards import Side, Vulnerability
from smazzata.live.room import Json
from smazzata.live.table.setup import Setup
from smazzata.live.table.state import Table
from smazzata.live.values import spelling
from smazzata.scoring import Adjustment, Entry, Result, imps, matchpoints, outcome


def sheet_view(table: Table) -> Json | None:
    sheet = table.sheet
    if sheet is None:
        return None
    first = len(table.finished) - len(sheet.results)
    deals = [_deal(table, first + at, result) for at, result in enumerate(sheet.results)]
    compared = [deal["compared"] for deal in deals if deal["compared"]]
    points = {str(side): round(sum(board["points"][str(side)] for board in compared), 1) for side in Side}
    return {
        "deals": deals,
        "length": _length(table),
        "entries": [entry_view(entry) for entry in sheet.entries],
        "totals": {str(side): sheet.total(side) for side in Side},
        "part_scores": {str(side): sheet.part_scores[side.index] for side in Side},
        "games": list(map(str, sheet.games)),
        "points": points if table.setup.form == "duplicate" else None,
        "leader": _leader(points) if table.setup.form == "duplicate" else spelling(sheet.leader),
    }


def _length(table: Table) -> int | None:
    return {"rubber": None, "chicago": 4, "duplicate": len(table.setup.given) or table.setup.boards}[table.setup.form]


def _leader(points: dict[str, int]) -> str | None:
    return None if points["NS"] == points["EW"] else max(points, key=points.__getitem__)


def entry_view(entry: Entry) -> Json:
    return {
        "side": str(entry.side),
        "points": entry.part.points,
        "reason": entry.part.reason.to_json(),
        "deal": entry.deal,
        "game": entry.game,
        "below": entry.below_the_line,
    }


def _deal(table: Table, index: int, result: Result) -> Json:
    board = table.finished[index].game.board
    here = _result(result, board.vulnerability)
    if index not in table.other_table:
        return here | {"index": index, "number": board.number, "compared": None}
    there = _result(table.other_table[index], board.vulnerability)
    if adjusted := result.adjustment:
        ns, ew = (_compared(adjusted, side, board.vulnerability, there["score_ns"], table.setup) for side in Side)
    elif table.setup.comparison == "imps":
        swing = imps(here["score_ns"] - there["score_ns"])
        ns, ew = max(swing, 0), max(-swing, 0)
    else:
        ns, ew = matchpoints([here["score_ns"], there["score_ns"]])
    return here | {"index": index, "number": board.number, "compared": there | {"points": {"NS": ns, "EW": ew}}}


def _compared(adjusted: Adjustment, side: Side, vulnerability: Vulnerability, other_ns: int, setup: Setup) -> float:
    if setup.comparison == "imps":
        return round(max(adjusted.imps(side, vulnerability, other_ns), 0), 1)
    return round(adjusted.percent(side, vulnerability, [other_ns]) / 50, 1)


def _result(result: Result, vulnerability: Vulnerability) -> Json:
    contract = result.contract
    return {
        "contract": spelling(contract),
        "declarer": spelling(result.declarer),
        "tricks": result.tricks,
        "over": result.tricks - contract.target if contract else 0,
        "outcome": outcome(contract, result.tricks).to_json() if contract else None,
        "adjusted": result.adjustment is not None,
        "score_ns": result.score_ns(vulnerability),
    }
