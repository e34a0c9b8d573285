"""All that one person is told about an event. A result or a card comes into it only where `rights` allows.

A view is made again for everybody after every command, so the ranking is not in it: a page asks for that.
"""

from collections.abc import Set
from dataclasses import asdict
from itertools import chain, islice

from smazzata.cards import SEATS
from smazzata.formats.events.report import where_next
from smazzata.formats.events.summary import plain
from smazzata.live.event import online, rights
from smazzata.live.event.book import Book, entry_of
from smazzata.live.event.details import act_view, result_view, slot_view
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
    if role.kind == "table":  # With no revision, the other tables' results change nothing in it, and it is not sent.
        return view | {"revision": 0, "table": role.of, "sittings": _table_card(book, role.of)}
    travellers, _ = rights.visible_boards(session, who)
    view |= {"boards": list(book.pages), "open": sorted(travellers)}
    if role.kind == "pair":
        view |= {"pair": role.of, "entry": entry_of(role.of), "next": _next_sitting(session, role.of)}
    if role.kind == "director" or session.is_online:
        view["entries"] = {id: entry._asdict() for id, entry in book.schedule.entries.items()}
    if role.kind == "director":
        view["director"] = _directing(session, travellers, present)
    return view | ({"online": _online(session, who, present)} if session.is_online else {})


def _table_card(book: Book, table: str) -> list[Json]:
    schedule, pages = book.schedule, book.pages
    own = [pages[board].editions.get(pairs) for pairs, boards in schedule.due_at.get(table, ()) for board in boards]
    sittings = schedule.movement.tables[table]
    facts = (own, schedule.movement, schedule.registered_at[table], book.boards)
    return book.memory.answer(("table", table), facts, lambda: [_at_table(book, sitting) for sitting in sittings])


def _at_table(book: Book, sitting: Sitting) -> Json:
    """With no result in it: the link outlives the round, in the phones of pairs who have yet to play later boards."""
    schedule, pairs = book.schedule, frozenset(sitting.pairs)
    absent = schedule.absent(sitting)
    pages = [book.pages[board] for board in sitting.boards if not absent]
    onward = (where_next(schedule.movement, pair, sitting.round) for pair in sitting.pairs)
    return sitting._asdict() | {
        "absent": absent,
        "statuses": ["queried" if page.is_queried(pairs) else page.status(pairs) for page in pages],
        "names": [schedule.names(pair) for pair in sitting.pairs],
        "next": [where.to_json() if where else None for where in onward],
    }


def _next_sitting(session: Session, pair: str) -> Json | None:
    """Where a pair has boards to play, or sits out now."""
    book, round = session.book, session.current_round
    for sitting in (sitting for sitting in book.schedule.movement.pairs[pair] if sitting.round >= round):
        absent, pairs = book.schedule.absent(sitting), frozenset(sitting.pairs)
        if sitting.round == round if absent else any(pairs not in book.pages[one].lines for one in sitting.boards):
            return sitting._asdict() | {"absent": absent}
    return None


def _directing(session: Session, travellers: Set[int], present: Set[str]) -> Json:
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
        "sees_all": rights.sees_all(session, session.setup.director),
        "has_looked": bool(session.looked or session.watched),
        "has_results": book.has_results,
        "missing": sum(book.missing.values()),
        "attention": _attention(book, round),
        "penalties": {id: plain(amount) for id, amount in book.penalties.items() if amount},
        "last_act": act_view(session, len(session.trail), travellers) if session.trail else None,
        "watched": _watched(watched, present) | {"name": session.watched} if watched else None,
    }


def _attention(book: Book, round: int) -> list[Json]:
    """Doubtful results, and those that should be in by now."""
    pages, last = book.pages.values(), round + (not book.missing)
    doubtful = ((page, pairs) for page in pages for pairs in page.doubtful)
    late = (one for over in sorted(book.missing) if over < round for one in book.missing_in(over))
    missing = ((book.pages[board], frozenset(sitting.pairs)) for sitting, board in late)
    unconfirmed = ((page, pairs) for page in pages for pairs, at in page.unconfirmed.items() if at < last)
    slots = (slot_view(*slot) for slot in islice(chain(doubtful, missing, unconfirmed), _LISTED))
    return [slot | {"why": slot["doubt"] or slot["status"]} for slot in slots]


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
