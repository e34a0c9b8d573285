"""What each command does to an event."""

from dataclasses import replace

from smazzata.cards import Unreadable
from smazzata.live.errors import Stale
from smazzata.live.event import commands as c
from smazzata.live.event import online
from smazzata.live.event.page import Entry
from smazzata.live.event.repairs import blank_for, described, repaired, with_line
from smazzata.live.event.state import STAFF, Session
from smazzata.live.event.trail import Act, act_between
from smazzata.tournament.event import MAX_BOARDS
from smazzata.tournament.notation import filled
from smazzata.words import Message


def after(session: Session, who: str, command: c.Command) -> Session:
    if isinstance(command, c.Enter | c.Confirm):
        return _entered(session, who, command)
    if isinstance(command, c.Online):
        return online.after(session, who, command)
    if isinstance(command, c.Repair):
        return repaired(session, command)
    session = _running(session, command)
    return replace(session, book=replace(session.book, revision=session.book.revision + 1))


def _entered(session: Session, who: str, command: c.Enter | c.Confirm) -> Session:
    book, blank = session.book, blank_for(session.book, command.slot)
    line = filled(blank, command.text, vulnerability=book.vulnerability(blank.board))
    if line.result is None:
        raise Unreadable("event.refused.only_results")
    entry = book.entry(blank.board, frozenset(blank.pairs))
    if who == STAFF:  # Robots have taken over, so nobody can sit down again to these boards.
        tables = {name: table for name, table in session.tables.items() if name != blank.table}
        return replace(session, book=with_line(book, line, Entry(confirmed=True, settled=True)), tables=tables)
    if isinstance(command, c.Confirm):
        if entry.line != line:
            raise Stale("event.refused.changed")
        # To confirm a queried result again is to stand by it.
        return replace(
            session,
            book=with_line(book, line, entry._replace(confirmed=True, corrected=entry.corrected or entry.confirmed)),
        )
    changed = with_line(book, line, Entry(corrected=entry.corrected or entry.confirmed))
    session = replace(session, book=changed)
    return (
        session.noting(act_between(book, changed, command.at, described("table", line))) if entry.confirmed else session
    )


def _running(session: Session, command: c.Running) -> Session:
    clock = session.clock
    match command:
        case c.Look():
            return _looked(session, command)
        case c.LookAway():
            return replace(session, looked=frozenset(), looked_deals=frozenset(), watched=None)
        case c.StartRound(round=round):
            clock = clock._replace(ends=command.at + 60 * session.minutes, left=None)
            session = replace(session, round=round, clock=clock)
            return online.seated(session) if session.is_online else session
        case c.SetClock(running=running, seconds=seconds, minutes=minutes):
            left = seconds + (clock.ends - command.at if clock.ends else clock.left or 0)
            clock = clock._replace(ends=command.at + left if running else None, left=None if running else left)
            return replace(session, clock=clock._replace(minutes=minutes) if minutes else clock)
        case c.Publish(published=published):
            what = Message("event.did.publish" if published else "event.did.reopen")
            return replace(session, published=published).noting(Act(command.at, what))


def _looked(session: Session, command: c.Look) -> Session:
    if command.table is not None:
        return replace(session, watched=command.table).noting(
            Act(command.at, Message("event.did.watch", table=command.table))
        )
    boards = {command.board} if command.board else set(range(1, MAX_BOARDS + 1))
    code = f"event.did.look.{'deal' if command.deal else 'results'}{'' if command.board else '_all'}"
    deals = session.looked_deals | boards if command.deal else session.looked_deals
    session = replace(session, looked=session.looked | boards, looked_deals=deals)
    return session.noting(Act(command.at, Message(code, board=command.board or 0)))
