"""What each of the director's repairs does to the book. Every one can be previewed, and undone."""

from dataclasses import replace
from fractions import Fraction
from itertools import filterfalse

from smazzata.cards import Board
from smazzata.live.errors import Forbidden, Stale
from smazzata.live.event import commands as c
from smazzata.live.event.book import Book, Registration, Schedule, entry_of
from smazzata.live.event.page import Entry, Pairs
from smazzata.live.event.state import Session
from smazzata.live.event.trail import act_between
from smazzata.live.table.directing import award_of
from smazzata.scoring import Adjustment, Result
from smazzata.tournament import Line
from smazzata.tournament.notation import filled
from smazzata.tournament.plans import check_entries
from smazzata.words import Message


def repaired(session: Session, command: c.Repair) -> Session:
    before, trail = session.book, session.trail
    if isinstance(command, c.Undo):
        book, what = _undone(session, command.number), Message("event.did.undo", number=command.number)
        trail = replace(trail, undone=trail.undone | {command.number})
    elif isinstance(command, c.Correction):
        book, what = _corrected(before, command)
    else:
        book, what = _arranged(before, command)
    note = command.note if isinstance(command, c.OnResult | c.Penalise) else ""
    book = replace(book, revision=book.revision + 1)
    return replace(session, book=book, trail=trail.noting(act_between(before, book, command.at, what, note)))


def may_undo(session: Session, number: int) -> bool:
    """Only while all that it changed is as it left it; and never so as to leave play without its movement or cards."""
    book, act = session.book, session.trail.act(number)
    schedule, _ = act.parts.get("schedule", (None, None))
    if session.is_online and act.parts.keys() & {"schedule", "boards"}:
        return False
    if isinstance(schedule, Schedule) and schedule.plan is None and book.has_results:
        return False
    return (
        bool(act.changes or act.parts)
        and number not in session.trail.undone
        and all(book.entry(change.board, change.pairs).line == change.after.line for change in act.changes)
        and all(getattr(book, name) == after for name, (_, after) in act.parts.items())
    )


def _undone(session: Session, number: int) -> Book:
    if number > len(session.trail) or not may_undo(session, number):
        raise Stale("event.refused.cannot_undo")
    act = session.trail.act(number)
    book = replace(session.book, **{name: before for name, (before, _) in act.parts.items()})  # type: ignore[arg-type]
    for change in act.changes:
        book = book.with_entry(change.board, change.pairs, change.before)
    if any(change.before.was_played and _played_before(book, change.board, change.pairs) for change in act.changes):
        raise Stale("event.refused.cannot_undo")
    return book


def _played_before(book: Book, board: int, pairs: Pairs) -> str | None:
    """One of these pairs, if it has played the board against somebody else."""
    entries = book.entries.get(board, {})
    others = (met for met in filterfalse(pairs.isdisjoint, entries) if met != pairs and entries[met].was_played)
    return next((min(met & pairs) for met in others), None)


def with_line(book: Book, line: Line, entry: Entry) -> Book:
    """Law 15B1: nobody plays a board twice."""
    pairs = frozenset(line.pairs)
    is_new = line.score_ns is not None and not book.entry(line.board, pairs).was_played
    if is_new and (again := _played_before(book, line.board, pairs)):
        raise Forbidden("event.refused.played_already", pair=again, board=line.board)
    return book.with_entry(line.board, pairs, entry._replace(line=line))


def blank_for(book: Book, slot: c.Slot) -> Line:
    if (blank := book.blank(slot.board, frozenset((slot.ns, slot.ew)))) is None:
        raise Stale("event.refused.no_such_meeting", board=slot.board, ns=slot.ns, ew=slot.ew)
    return blank


def described(code: str, line: Line, **fields: object) -> Message:
    where = Message("event.where", board=line.board, table=line.table, round=line.round)
    return Message(f"event.did.{code}", where=where, **fields)


def _corrected(book: Book, command: c.Correction) -> tuple[Book, Message]:
    blank = blank_for(book, command.slot)
    pairs, vulnerability = frozenset(blank.pairs), book.vulnerability(blank.board)
    entry, what = book.entry(blank.board, pairs), described(command.type, blank)
    settled = entry._replace(confirmed=True, settled=True)
    match command, entry.line:
        case c.Write(text=text, notation=notation), line:
            written = filled(blank, text, notation, vulnerability)
            if written.awards and line:  # The table's result stays on record.
                return with_line(book, replace(line, awards=written.awards), settled), what
            return with_line(book, written, Entry(confirmed=True, corrected=True, by_director=True)), what
        case c.Adjust(ns=ns, ew=ew), line:
            adjustment = Adjustment.of(award_of(ns), None if ew is None else award_of(ew))
            return with_line(book, (line or blank).adjusted(adjustment, vulnerability), settled), what
        case c.WrongBoard(), _:
            return _wrong_board(book, command, blank), described("wrong_board", blank, board=command.board)
        case c.Foul(), _:
            return _fouled(book, command, blank), described("foul", blank, version=command.version + 1)
        case c.Swap(), Line() as line:
            return with_line(book, line.swapped(), entry), what
        case c.Erase(), Line():
            return book.with_entry(blank.board, pairs, Entry()), what
        case c.Accept(), Line() as line:
            return with_line(book, line, settled), what
        case c.Rule(tricks=tricks), Line(result=Result(contract=contract) as result, lead=lead) if contract:
            return with_line(book, blank.played(replace(result, tricks=tricks), vulnerability, lead), settled), what
    raise Forbidden("event.refused.no_result")


def _wrong_board(book: Book, command: c.WrongBoard, blank: Line) -> Book:
    pairs, board = frozenset(blank.pairs), command.board
    if board not in book.schedule.due or book.blank(board, pairs):
        raise Forbidden("event.refused.not_a_wrong_board", board=board)
    moved, entered = replace(blank, board=board, version=0), book.entry(blank.board, pairs).line
    if command.text:
        line = filled(moved, command.text, vulnerability=book.vulnerability(board))
    elif entered and entered.result:
        line = moved.played(entered.result, book.vulnerability(board), entered.lead)
        book = book.with_entry(blank.board, pairs, Entry())
    else:
        raise Forbidden("event.refused.no_result")
    return with_line(book, line, Entry(confirmed=True, corrected=True))


def _fouled(book: Book, command: c.Foul, blank: Line) -> Book:
    """A fouled board stays so until somebody notices; but its other copies are as they were."""
    board, pairs, due = blank.board, frozenset(blank.pairs), book.schedule.due.get(blank.board, {})
    affected: list[Pairs] = [pairs]
    if command.onward and (first := due.get(pairs)):
        affected = [met for met, one in due.items() if one.copy == first.copy and one.round >= first.round]
        book = replace(book, fouls={**book.fouls, (board, first.copy): (first.round, command.version)})
    elif book.entry(board, pairs).line is None:
        raise Forbidden("event.refused.no_result")
    for met in affected:
        if line := (entry := book.entry(board, met)).line:
            book = book.with_entry(board, met, entry._replace(line=replace(line, version=command.version)))
    return book


def _arranged(
    book: Book, command: c.Penalise | c.Register | c.Remove | c.SetMovement | c.SetBoards | c.Regulate
) -> tuple[Book, Message]:
    schedule = book.schedule
    named = command.entry if isinstance(command, c.Penalise | c.Register | c.Remove) else None
    if named is not None and named not in schedule.entries:
        raise Stale("event.refused.no_such_entry", entry=named)
    match command:
        case c.Penalise(entry=entry, amount=amount):
            penalties = {**book.penalties, entry: book.penalties.get(entry, Fraction(0)) + Fraction(amount)}
            return replace(book, penalties=penalties), Message("event.did.penalise", entry=entry, amount=amount)
        case c.Register():
            entry = command.entry or str(len(schedule.entries) + 1)
            what = Message(f"event.did.{'amend' if command.entry else 'register'}", entry=entry)
            return replace(book, schedule=_registered(book, entry, command)), what
        case c.Remove(entry=entry):
            if book.has_results or book.penalties:
                raise Forbidden("event.refused.has_results")
            kept = (one for id, one in schedule.entries.items() if id != entry)
            entries = {str(number): one for number, one in enumerate(kept, 1)}
            return replace(book, schedule=Schedule(entries)), Message("event.did.remove", entry=entry)
        case c.SetMovement():
            return _moved(book, command), Message("event.did.movement", plan=command.plan.description)
        case c.SetBoards(boards=given):
            boards = {one.number: Board(one.number, one.deal, one.dealer, one.vulnerability) for one in given}
            return replace(book, boards=boards), Message("event.did.boards", count=len(boards))
        case c.Regulate(settings=settings):
            if settings.is_teams != book.settings.is_teams or (settings.datum_drops or 0) < 0:
                raise Forbidden("live.not_now")
            return replace(book, settings=settings), Message("event.did.regulate")


def _registered(book: Book, entry: str, command: c.Register) -> Schedule:
    """A late pair takes the phantom's place."""
    schedule = book.schedule
    check_entries(int(entry), book.settings.is_teams)
    entries = {**schedule.entries, entry: Registration(command.names, command.stationary, command.first, command.last)}
    if entry in schedule.movement.phantoms and schedule.plan:
        return Schedule(entries, replace(schedule.plan, entries=len(entries)), replace(schedule.movement, phantoms=()))
    return replace(schedule, entries=entries)


def _moved(book: Book, command: c.SetMovement) -> Book:
    """Places for pairs that have not come yet get their names later."""
    movement, entries = command.movement, dict(book.schedule.entries)
    placed = {entry_of(pair) for pair in movement.pairs if pair not in movement.phantoms}
    if entries.keys() - placed:
        raise Forbidden("event.refused.too_small", count=len(entries))
    entries |= {str(number): Registration() for number in range(len(entries) + 1, len(placed) + 1)}
    settings = replace(book.settings, winners=2 if movement.winners == 2 and not book.settings.is_teams else 1)
    return replace(book, schedule=Schedule(entries, command.plan, movement), settings=settings)
