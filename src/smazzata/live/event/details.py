"""What a page asks for when it needs it: a round, a traveller, a pair's card, the audit trail, a preview."""

from collections.abc import Iterator, Set

from smazzata.cards import SEATS, Side
from smazzata.formats.events.summary import line_summary, plain, scored_summary
from smazzata.live.errors import Forbidden, NotFound
from smazzata.live.event import commands as c
from smazzata.live.event import planning, rights
from smazzata.live.event.book import Book, Pairs
from smazzata.live.event.repairs import may_undo, repaired
from smazzata.live.event.state import Session
from smazzata.live.room import Json
from smazzata.tournament import Line, Sitting
from smazzata.tournament.notation import describe_awards, describe_result


def line_view(line: Line) -> Json:
    """With the words for it."""
    return line_summary(line) | {
        "ns": line.ns,
        "ew": line.ew,
        "played": describe_result(line.result).to_json() if line.result else None,
        "awarded": describe_awards(line.awards).to_json() if line.awards else None,
    }


def slot_view(book: Book, board: int, pairs: Pairs) -> Json:
    """How far a result has got, with nothing of what it is."""
    blank = book.blank(board, pairs)
    if blank is None:
        raise NotFound("live.not_found")
    where = {"board": board, "ns": blank.ns, "ew": blank.ew, "round": blank.round, "table": blank.table}
    return where | {
        "status": book.status(board, pairs),
        "seen": book.entry(board, pairs).revision,
        "version": blank.version,
    }


def sitting_view(book: Book, sitting: Sitting) -> Json:
    pairs = frozenset(sitting.pairs)
    is_played = all(book.schedule.plays(pair, sitting.round) for pair in pairs)
    absent = [pair for pair in sitting.pairs if not book.schedule.plays(pair, sitting.round)]
    slots = [slot_view(book, board, pairs) for board in sitting.boards if is_played]
    return sitting._asdict() | {"absent": absent, "slots": slots}


def result_view(book: Book, board: int, pairs: Pairs, side: Side) -> Json | None:
    """How one side's result compares so far."""
    traveller = book.results.travellers.get(board)
    scored = next((one for one in traveller.lines if frozenset(one.line.pairs) == pairs), None) if traveller else None
    if traveller is None or scored is None:
        return None
    points = {"points": plain(scored.points(side)), "percent": plain(traveller.percent(scored.points(side)))}
    return points | {"board": board, "results": len(traveller.lines), "due": len(book.schedule.due.get(board, ()))}


def round_view(session: Session, round: int) -> Json:
    book = session.book
    sittings = [sitting_view(book, sitting) for sitting in book.schedule.movement.sittings if sitting.round == round]
    by_table = {sitting["table"]: sitting for sitting in sittings}
    for board, entries in book.entries.items():
        for pairs, entry in entries.items():
            line = entry.line
            if (
                line
                and line.round == round
                and pairs not in book.schedule.due.get(board, ())
                and line.table in by_table
            ):
                by_table[line.table]["slots"].append(slot_view(book, board, pairs))
    for slot in (slot for sitting in sittings for slot in sitting["slots"]):
        slot["doubt"] = book.doubtful.get((slot["board"], frozenset((slot["ns"], slot["ew"]))))
    return {"round": round, "sittings": sittings}


def board_view(session: Session, who: str, board: int) -> Json:
    book, (travellers, deals) = session.book, rights.visible_boards(session, who)
    view: Json = {"board": board, "vulnerability": str(book.vulnerability(board)), "has_deal": board in book.boards}
    view |= {"lines": None, "hands": None, "datum": None}
    if board in travellers:
        traveller = book.results.travellers.get(board)
        lines = sorted(traveller.lines, key=lambda one: (one.line.version, -(one.ns or 0))) if traveller else []
        view["lines"] = [
            scored_summary(book.results, traveller, one) | line_view(one.line) for one in lines if traveller
        ]
        view["datum"] = plain(traveller.datum) if traveller else None
    if board in deals and (dealt := book.boards.get(board)):
        view |= {"hands": {str(seat): list(map(str, dealt.deal[seat])) for seat in SEATS}, "dealer": str(dealt.dealer)}
    if who == session.setup.director:
        view["slots"] = sorted(_slots(book, board, board in travellers), key=lambda slot: (len(slot["ns"]), slot["ns"]))
    return view


def _slots(book: Book, board: int, shown: bool) -> Iterator[Json]:
    """Without asking, the director sees only what the director wrote."""
    lines = book.lines.get(board, {})
    for pairs in {**book.schedule.due.get(board, {}), **lines}:
        line = lines.get(pairs)
        may_see = line and (shown or book.entry(board, pairs).by_director or line.score_ns is None)
        doubt = book.doubtful.get((board, pairs))
        yield slot_view(book, board, pairs) | {"line": line_view(line) if line and may_see else None, "doubt": doubt}


def card_view(session: Session, who: str, entry: str) -> Json:
    results, (travellers, _) = session.book.results, rights.visible_boards(session, who)
    rows = [
        scored_summary(results, traveller, scored)
        | line_view(scored.line)
        | {"board": traveller.board, "side": str(side)}
        for traveller, scored, side in results.card(entry)
        if traveller.board in travellers and scored.points(side) is not None
    ]
    return {"entry": entry, "lines": rows}


def act_view(session: Session, number: int, travellers: Set[int]) -> Json:
    act = session.trail[number - 1]

    def shown(line: Line | None, by_director: bool) -> Json | str | None:
        if line is None:
            return None
        return line_view(line) if line.board in travellers or by_director or line.score_ns is None else "hidden"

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
        "undone": act.undone,
        "may_undo": may_undo(session, act),
    }


def trail_view(session: Session, count: int) -> Json:
    """The latest first."""
    travellers, _ = rights.visible_boards(session, session.setup.director)
    return {"acts": [act_view(session, number, travellers) for number in range(len(session.trail), 0, -1)[:count]]}


def _moves(before: Book, after: Book) -> Iterator[Json]:
    """Each place in the ranking that changes, with its percentage or else its total."""
    was, now = (
        {one.pair: (one.rank, plain(one.total if one.percent is None else one.percent)) for one in book.results.ranking}
        for book in (before, after)
    )
    for pair, (rank, figure) in now.items():
        old_rank, old_figure = was.get(pair, (None, None))
        if (old_rank, old_figure) != (rank, figure):
            yield {"pair": pair, "rank": [old_rank, rank], "figure": [old_figure, figure]}


def preview(session: Session, who: str, command: c.Command) -> Json:
    """What a repair would change: the results, who would be deprived of a board, and the ranking."""
    rights.check(session, who, 0, command, frozenset())
    if not isinstance(command, c.Repair):
        raise Forbidden("live.not_now")
    after = repaired(session, command)
    deprived = [
        {"board": board, "pair": line.pairs[side.index], "round": line.round}
        for board, lines in after.book.lines.items()
        for pairs, line in lines.items()
        if after.book.status(board, pairs) == "deprived" != session.book.status(board, pairs)
        for side in Side
        if line.award(side) is not None
    ]
    travellers, _ = rights.visible_boards(session, who)
    view = {
        "act": act_view(after, len(after.trail), travellers),
        "moves": list(_moves(session.book, after.book)),
        "deprived": deprived,
    }
    if isinstance(command, c.SetMovement):
        view["notes"] = [note.to_json() for note in command.plan.notes(command.plan.movement())]
        view["warnings"] = [warning.to_json() for warning in planning.warnings(after)]
    return view
