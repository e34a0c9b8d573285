"""All that one person is told about an event. A result or a card comes into it only where `rights` allows."""

from collections.abc import Set
from dataclasses import asdict

from smazzata.cards import SEATS
from smazzata.formats.events.report import where_next
from smazzata.formats.events.summary import line_summary, match_summary, plain, standing_summary
from smazzata.live.event import online, rights
from smazzata.live.event.book import Book, entry_of
from smazzata.live.event.details import act_view, result_view, sitting_view, slot_view
from smazzata.live.event.state import Session
from smazzata.live.room import Json
from smazzata.live.table import TABLE, Table
from smazzata.tournament import Sitting

_LISTED = 200


def event_view(session: Session, who: str, present: Set[str]) -> Json:
    role, book = session.role(who), session.book
    view: Json = {
        "revision": book.revision,
        "role": role.kind,
        "title": session.setup.title,
        "date": session.setup.date,
        "venue": session.setup.venue,
        "alone": session.setup.alone,
        "method": book.settings.method,
        "published": session.published,
        "round": session.current_round,
        "rounds": book.schedule.movement.rounds,
        "clock": session.clock._asdict() | {"minutes": session.minutes},
    }
    if role.kind == "table":
        sittings = [_at_table(session, sitting) for sitting in book.schedule.movement.tables[role.of]]
        return view | {"table": role.of, "sittings": sittings}
    results, (travellers, deals) = book.results, rights.visible_boards(session, who)
    view |= {
        "unit": results.unit,
        "ranking": [standing_summary(results, standing) for standing in results.ranking],
        "matches": [match_summary(match) for match in results.matches],
        "entries": {
            id: entry._asdict() if role.kind == "director" else {"names": entry.names}
            for id, entry in book.schedule.entries.items()
        },
        "boards": list(book.lines),
        "open": sorted(travellers),
    }
    if role.kind == "pair":
        way = book.schedule.movement.pairs[role.of]
        view |= {"pair": role.of, "entry": entry_of(role.of), "way": [sitting_view(book, sitting) for sitting in way]}
    if role.kind == "director":
        view["director"] = _directing(session, travellers, deals, present)
    return view | ({"online": _online(session, who, present)} if session.is_online else {})


def _at_table(session: Session, sitting: Sitting) -> Json:
    """The link outlives the round, in the phones of pairs that have moved on: so it never shows a confirmed result."""
    book, pairs = session.book, frozenset(sitting.pairs)
    view = sitting_view(book, sitting)
    for slot in view["slots"]:
        board = slot["board"]
        entry = book.entry(board, pairs)
        slot["queried"] = rights.is_queried(book, board, pairs)
        slot["as_entered"] = not (entry.by_director or entry.settled)
        if (line := entry.line) and slot["status"] == "pending":
            slot["result"] = line_summary(line)
    onward = (where_next(book.schedule.movement, pair, sitting.round) for pair in sitting.pairs)
    names = [
        book.schedule.entries[entry_of(pair)].names if entry_of(pair) in book.schedule.entries else ()
        for pair in sitting.pairs
    ]
    return view | {"names": names, "next": [where.to_json() if where else None for where in onward]}


def _directing(session: Session, travellers: Set[int], deals: Set[int], present: Set[str]) -> Json:
    book, schedule, round = session.book, session.book.schedule, session.current_round
    plan, movement = schedule.plan, schedule.movement
    placed = {entry_of(pair) for pair in movement.pairs}
    watched = session.tables.get(session.watched or "")
    return {
        "settings": asdict(book.settings),
        "plan": asdict(plan) | {"description": plan.description.to_json()} if plan else None,
        "phantom": bool(movement.phantoms),
        "unplaced": [id for id in schedule.entries if plan and id not in placed],
        "starts": {pair: [way[0].table, "NS" if way[0].ns == pair else "EW"] for pair, way in movement.pairs.items()},
        "dealt": len(book.boards),
        "undealt": len(set(movement.boards) - book.boards.keys()),
        "sees_all": book.lines.keys() <= travellers and book.boards.keys() & (book.lines or book.boards) <= deals,
        "has_looked": bool(session.looked or session.watched),
        "has_results": book.has_results,
        "missing": len(book.missing),
        "attention": _attention(book, round)[:_LISTED],
        "penalties": {id: plain(amount) for id, amount in book.penalties.items() if amount},
        "last_act": act_view(session, len(session.trail), travellers) if session.trail else None,
        "watched": _watched(watched, present) | {"name": session.watched} if watched else None,
    }


def _attention(book: Book, round: int) -> list[Json]:
    """Doubtful results, and those that should be in by now."""
    found = [slot_view(book, board, pairs) | {"why": doubt} for (board, pairs), doubt in book.doubtful.items()]
    late = [(board, frozenset(sitting.pairs)) for sitting, board in book.missing if sitting.round < round]
    last = round + (not book.missing)
    for board, entries in book.entries.items():
        late += [
            (board, pairs)
            for pairs, one in entries.items()
            if one.line and not one.confirmed and (one.line.round or 0) < last
        ]
    return found + [slot_view(book, *slot) | {"why": book.status(*slot)} for slot in late[:_LISTED]]


def _table_view(table: Table, who: str, present: Set[str]) -> Json:
    """The event compares the boards and seats the players."""
    view = TABLE.view(table, who, present)
    view["you"] |= {"in_charge": False, "may_hint": False}
    if view["sheet"]:
        view["sheet"] |= {"points": None, "leader": None}
    for seat in view["seats"].values():
        seat["may_sit"] = False
    return view


def _watched(table: Table, present: Set[str]) -> Json:
    view = _table_view(table, "", present)
    if table.game and not table.game.is_over:
        view["deal"]["hands"] = {str(seat): list(map(str, table.game.hand(seat))) for seat in SEATS}
    return view


def _online(session: Session, who: str, present: Set[str]) -> Json:
    place, found = session.people.get(who), online.seat_of(session, who)
    view: Json = {
        "place": place,
        "taken": [[*taken, person in present] for person, taken in session.people.items()],
        "tables": sorted(session.tables),
        "playing": len({sitting.table for sitting, _ in online.unplayed(session)}),
        "moving_on": who in session.moving_on,
        "table": None,
    }
    table = session.tables.get(found[0].table) if found else None
    if found is None or table is None or who not in table.names:
        return view
    sitting, seat = found
    if table.seat_of(who) is None:  # A robot has the seat meanwhile.
        return view | {"vacated": {"table": sitting.table, "seat": str(seat)}}
    last = table.finished[-1].game.board.number if table.finished else None
    scored = result_view(session.book, last, frozenset(sitting.pairs), seat.side) if last else None
    return view | {"table": _table_view(table, who, present), "name": sitting.table, "last": scored}
