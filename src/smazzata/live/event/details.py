"""What a page asks for when it needs it: the ranking, a round, a traveller, a pair's card, the audit trail."""

from collections.abc import Iterator, Set
from dataclasses import replace

from smazzata.cards import SEATS, Side
from smazzata.formats.events.summary import line_summary, match_summary, plain, scored_summary, standing_summary
from smazzata.live.event import rights
from smazzata.live.event.book import Book
from smazzata.live.event.page import Page, Pairs
from smazzata.live.event.repairs import may_undo
from smazzata.live.event.state import Session
from smazzata.live.room import Json
from smazzata.tournament import Line, Traveller
from smazzata.tournament.notation import describe_awards, describe_result


def line_view(line: Line) -> Json:
    """With the words for it."""
    return line_summary(line) | {
        "ns": line.ns,
        "ew": line.ew,
        "played": describe_result(line.result).to_json() if line.result else None,
        "awarded": describe_awards(line.awards).to_json() if line.awards else None,
    }


def slot_view(page: Page, pairs: Pairs) -> Json:
    """How far a result has got, with nothing of what it is."""
    blank = page.blank(pairs)
    assert blank is not None
    where = {"board": page.board, "ns": blank.ns, "ew": blank.ew, "round": blank.round, "table": blank.table}
    state = {"status": page.status(pairs), "seen": page.entry(pairs).revision, "doubt": page.doubtful.get(pairs)}
    return where | state | {"version": blank.version}


def standings_view(session: Session) -> Json:
    """The same for everybody."""
    results = session.book.results
    return {
        "unit": results.unit,
        "ranking": [standing_summary(results, standing) for standing in results.ranking],
        "matches": [match_summary(match) for match in results.matches],
        "entries": {id: {"names": entry.names} for id, entry in session.book.schedule.entries.items()},
    }


def result_view(book: Book, board: int, pairs: Pairs, side: Side) -> Json | None:
    """How one side's result compares so far."""
    traveller = book.results.travellers.get(board)
    scored = next((one for one in traveller.lines if frozenset(one.line.pairs) == pairs), None) if traveller else None
    if traveller is None or scored is None:
        return None
    points = {"points": plain(scored.points(side)), "percent": plain(traveller.percent(scored.points(side)))}
    return points | {"board": board, "results": len(traveller.lines), "due": len(book.schedule.due.get(board, ()))}


def round_view(session: Session, round: int) -> Json:
    """Each table's boards, and after them any that it played by mistake."""
    schedule, pages, tables = session.book.schedule, session.book.pages, dict[str, Json]()
    for sitting in (sitting for sitting in schedule.movement.sittings if sitting.round == round):
        absent = schedule.absent(sitting)
        slots = [slot_view(pages[board], frozenset(sitting.pairs)) for board in sitting.boards if not absent]
        tables[sitting.table] = sitting._asdict() | {"absent": absent, "slots": slots}
    for page in pages.values():
        for pairs in page.entries.keys() - page.due.keys():
            if (line := page.entry(pairs).line) and line.round == round and line.table in tables:
                tables[line.table]["slots"].append(slot_view(page, pairs))
    return {"round": round, "sittings": list(tables.values())}


def board_view(session: Session, who: str, board: int) -> Json:
    book, (travellers, deals) = session.book, rights.visible_boards(session, who)
    view: Json = {"board": board, "vulnerability": str(book.vulnerability(board)), "has_deal": board in book.boards}
    view |= {"lines": None, "hands": None, "datum": None}
    if board in travellers:
        results = book.results
        traveller = results.travellers.get(board, Traveller(board, ()))
        view["lines"] = [scored_summary(results, traveller, one) | line_view(one.line) for one in traveller.best_first]
        view["datum"] = plain(traveller.datum)
    if board in deals and (dealt := book.boards.get(board)):
        view |= {"hands": {str(seat): list(map(str, dealt.deal[seat])) for seat in SEATS}, "dealer": str(dealt.dealer)}
    if who == session.setup.director:
        slots = _slots(book.pages[board], board in travellers) if board in book.pages else ()
        view["slots"] = sorted(slots, key=lambda slot: (len(slot["ns"]), slot["ns"]))
    return view


def _slots(page: Page, shown: bool) -> Iterator[Json]:
    for pairs in {**page.due, **page.lines}:
        line = page.lines.get(pairs)
        yield slot_view(page, pairs) | {"line": line and _as_seen(line, shown or page.entry(pairs).by_director)}


def _as_seen(line: Line, in_sight: bool) -> Json | None:
    """Without asking, the director sees only what the director wrote: a line, or the award on a table's result."""
    if in_sight:
        return line_view(line)
    return line_view(replace(line, score_ns=None, result=None, lead=None)) if line.awards else None


def card_view(session: Session, who: str, entry: str) -> Json:
    results, (travellers, _) = session.book.results, rights.visible_boards(session, who)
    rows = [
        scored_summary(results, traveller, scored)
        | line_view(scored.line)
        | {"board": traveller.board, "side": str(side)}
        for traveller, scored, side in results.cards({entry})[entry]
        if traveller.board in travellers
    ]
    return {"entry": entry, "lines": rows}


def act_view(session: Session, number: int, travellers: Set[int]) -> Json:
    act = session.trail.act(number)

    def shown(line: Line | None, by_director: bool) -> Json | str | None:
        return None if line is None else _as_seen(line, by_director or line.board in travellers) or "hidden"

    changes = [
        {"board": one.board}
        | {name: shown(entry.line, entry.by_director) for name, entry in (("before", one.before), ("after", one.after))}
        for one in act.changes
    ]
    return {
        "number": number,
        "at": act.at,
        "what": act.what.to_json(),
        "note": act.note,
        "changes": changes,
        "undone": number in session.trail.undone,
        "may_undo": may_undo(session, number),
    }


def trail_view(session: Session, count: int) -> Json:
    """The latest first."""
    travellers, _ = rights.visible_boards(session, session.setup.director)
    return {"acts": [act_view(session, number, travellers) for number in range(len(session.trail), 0, -1)[:count]]}
