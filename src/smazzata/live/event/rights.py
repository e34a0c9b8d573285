"""Who may do what in an event, and who may see what."""

import time
from collections.abc import Set

from smazzata.live.errors import Forbidden, Stale
from smazzata.live.event import commands as c
from smazzata.live.event import online
from smazzata.live.event.book import Book, Pairs
from smazzata.live.event.repairs import blank_for
from smazzata.live.event.state import STAFF, Session
from smazzata.tournament.doubts import lead_doubt

_STAMP_SECONDS = 600


def check(session: Session, who: str, revision: int, command: c.Command, present: Set[str]) -> None:
    if isinstance(command, c.Online):
        online.check(session, who, revision, command, present)
        return
    if abs(command.at - time.time()) > _STAMP_SECONDS:
        raise Forbidden("live.not_now")
    if isinstance(command, c.Enter | c.Confirm):
        _check_entry(session, who, command)
    elif who not in (session.setup.director, STAFF):
        raise Forbidden("event.refused.director_only")
    else:
        _check_directing(session, command)


def _check_entry(session: Session, who: str, command: c.Enter | c.Confirm) -> None:
    role, book = session.role(who), session.book
    if who != STAFF and role.kind != "table":
        raise Forbidden("event.refused.other_table")
    blank = blank_for(book, command.slot)
    pairs = frozenset(blank.pairs)
    entry = book.entry(blank.board, pairs)
    if who != STAFF and role.of != blank.table:
        raise Forbidden("event.refused.other_table")
    if session.published:
        raise Forbidden("event.refused.published")
    if entry.confirmed and not is_queried(book, blank.board, pairs):
        raise Forbidden("event.refused.confirmed")


def is_queried(book: Book, board: int, pairs: Pairs) -> bool:
    """Only after confirmation, and only once: otherwise trying leads would show who holds which cards."""
    entry = book.entry(board, pairs)
    if entry.line is None or not entry.confirmed or entry.corrected or entry.settled or board not in book.boards:
        return False
    return lead_doubt(entry.line, book.boards[board].deal) is not None


def _check_directing(session: Session, command: c.Repair | c.Running) -> None:
    book = session.book
    match command:
        case c.OnResult(slot=slot, seen=seen) if book.entry(slot.board, frozenset((slot.ns, slot.ew))).revision != seen:
            raise Stale("event.refused.changed")
        case c.StartRound(round=round) if round > book.schedule.movement.rounds:
            raise Forbidden("live.not_now")
        case c.StartRound(round=round) if session.is_online and (round != session.round + 1 or session.published):
            raise Stale("live.not_now")
        case c.StartRound() if session.is_online and not book.boards.keys() >= set(book.schedule.movement.boards):
            raise Forbidden("live.not_now")
        case c.SetMovement() | c.SetBoards() if session.is_online and session.round:
            raise Forbidden("event.refused.started")
        case c.SetMovement(plan=plan):
            plan.check()
        case c.Register() | c.Remove() | c.WrongBoard() if session.is_online:
            raise Forbidden("live.not_now")


def closed_boards(session: Session) -> set[int]:
    """Those that nobody has yet to play. With real cards, a board that was skipped may still be played late."""
    book, over = session.book, session.round if session.is_online else 0
    if session.published:
        return set(book.lines)
    reached = session.current_round
    return {one for one in book.lines if book.last_due.get(one, -1) < over and book.last_entered.get(one, 0) <= reached}


def visible_boards(session: Session, who: str) -> tuple[set[int], set[int]]:
    """The boards whose travellers `who` may see, and those whose deals.

    A result that a table has sent for a round still to come shows nothing: its players have yet to hold those cards.
    """
    role, book, boards = session.role(who), session.book, closed_boards(session)
    boards |= session.played.get(who, frozenset())
    if role.kind == "pair":
        way = book.schedule.movement.pairs[role.of]
        meetings, reached = {frozenset(sitting.pairs) for sitting in way}, session.current_round
        boards |= {board for board in book.entries if any(_is_behind(book, board, met, reached) for met in meetings)}
    if role.kind == "director":
        return boards | (session.looked & book.lines.keys()), boards | session.looked_deals
    return boards, boards


def _is_behind(book: Book, board: int, pairs: Pairs, reached: int) -> bool:
    line = book.entry(board, pairs).line
    return line is not None and book.is_played(board, pairs) and (line.round or 0) <= reached
