"""Who may do what in an event, and who may see what."""

import time
from collections.abc import Set

from smazzata.live.errors import Forbidden, Stale
from smazzata.live.event import commands as c
from smazzata.live.event import online
from smazzata.live.event.repairs import blank_for
from smazzata.live.event.state import STAFF, Session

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
    if entry.confirmed and not book.pages[blank.board].is_queried(pairs):
        raise Forbidden("event.refused.confirmed")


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


def visible_boards(session: Session, who: str) -> tuple[Set[int], Set[int]]:
    """The boards whose travellers `who` may see, and those whose deals.

    A result that a table has sent for a round still to come shows nothing: its players have yet to hold those cards.
    """
    role, pages = session.role(who), session.book.pages
    boards = session.closed_boards | session.played.get(who, frozenset())
    if role.kind == "pair":
        pair, to_come = role.of, session.current_round + 1
        boards |= {board for board, page in pages.items() if page.played_in.get(pair, to_come) < to_come}
    if role.kind == "director":
        return boards | (session.looked & pages.keys()), boards | session.looked_deals
    return boards, boards


def sees_all(session: Session, who: str) -> bool:
    """Every traveller, and every deal but the spare ones."""
    book, (travellers, deals) = session.book, visible_boards(session, who)
    return book.pages.keys() <= travellers and book.deals_in_play.keys() <= deals
