"""A pad, as the browser takes it. Everybody sees the same."""

from collections.abc import Set

from smazzata.cards import SEATS, Side
from smazzata.live.pad.state import Match, Pad
from smazzata.live.room import Json
from smazzata.live.table.sheet_view import entry_view
from smazzata.live.values import spelling
from smazzata.scoring import Result, Sheet


def pad_view(pad: Pad, who: str, present: Set[str]) -> Json:
    won = [[match.won_by(player) for match in pad.matches] for player in range(len(pad.names))]
    return {
        "revision": pad.revision,
        "names": list(pad.names),
        "matches": [_match(match) for match in pad.matches],
        "may_rejoin": pad.may_rejoin,
        "players": [{"won": each, "total": sum(each)} for each in won],
    }


def _match(match: Match) -> Json:
    sheet, terms = match.sheet, match.terms
    return {
        "terms": terms.model_dump(mode="json"),
        "edition": match.edition,
        "over": match.is_over,
        "finished": match.sheets[-1].is_over,
        "coming": None if match.is_over else _markings(sheet),
        "next_dealer": str(match.next_dealer),
        "deals": [_deal(match, at, result) for at, result in enumerate(match.results)],
        "entries": [entry_view(entry) for entry in sheet.entries],
        "totals": {str(side): sheet.total(side) for side in Side},
        "part_scores": {str(side): sheet.part_scores[side.index] for side in Side},
        "games": list(map(str, sheet.games)),
        "leader": spelling(sheet.leader),
        "players": {str(seat): terms.seating[seat.index] for seat in SEATS},
    }


def _markings(sheet: Sheet) -> Json:
    return {"number": sheet.number, "dealer": str(sheet.dealer), "vulnerability": str(sheet.vulnerability)}


def _deal(match: Match, at: int, result: Result) -> Json:
    counts, honours = at < len(match.sheet.results), result.honours
    before, after = match.sheets[at : at + 2] if counts else (match.sheet, match.sheet)
    return {
        "contract": spelling(result.contract),
        "declarer": spelling(result.declarer),
        "tricks": result.tricks,
        "over": result.tricks - result.contract.target if result.contract else 0,
        "honours": {"side": str(honours.side), "points": honours.points} if honours else None,
        "markings": _markings(before) if counts else None,
        "points": {str(side): after.total(side) - before.total(side) for side in Side},
    }
