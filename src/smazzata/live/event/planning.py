"""The commands that the server makes for the director: a movement for these pairs, and boards for that movement."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count

from smazzata.cards import Board, Deal
from smazzata.live.errors import Forbidden
from smazzata.live.event import commands as c
from smazzata.live.event.state import Session
from smazzata.live.table.setup import GivenBoard
from smazzata.tournament import Plan
from smazzata.tournament.event import MAX_BOARDS
from smazzata.tournament.seating import continued, keeping_still
from smazzata.words import Message, SmazzataError

_USUAL_BOARDS = 36


def movement_for(session: Session, plan: Plan) -> c.SetMovement:
    """The rounds that have results stay as they were; and those that are over, whose results may be on paper."""
    book, schedule = session.book, session.book.schedule
    if (plan.kind == "teams") != book.settings.is_teams:
        raise Forbidden("live.not_now")
    movement = plan.movement()
    played = (entry.line.round or 0 for entries in book.entries.values() for entry in entries.values() if entry.line)
    if last := max(0, session.round - 1, *played):
        if last >= plan.rounds:
            raise Forbidden("event.refused.rounds_played", count=last)
        return c.SetMovement(plan=plan, movement=continued(schedule.movement, movement, last + 1))
    still = (id for id, entry in schedule.entries.items() if entry.stationary)
    return c.SetMovement(plan=plan, movement=keeping_still(movement, still))


def warnings(session: Session) -> Iterator[Message]:
    schedule = session.book.schedule
    movement = schedule.movement
    stationary = set(movement.stationary)
    if moving := [
        id for id, one in schedule.entries.items() if one.stationary and id in movement.pairs and id not in stationary
    ]:
        yield Message("event.warning.must_move", pairs=moving, count=len(moving))
    faults = list(movement.faults())
    for kind in ("board_twice", "meet_twice"):
        if times := sum(fault.code.endswith(kind) for fault in faults):
            yield Message(f"event.warning.{kind}", count=times)


def boards_needed(session: Session) -> int:
    return (
        max(session.book.schedule.movement.boards, default=0)
        if session.is_online
        else max([_USUAL_BOARDS, *session.book.schedule.movement.boards])
    )


def dealt(session: Session, deals: Iterable[Deal]) -> c.SetBoards:
    if session.book.has_results:
        raise Forbidden("event.refused.started")
    numbered = zip(range(1, boards_needed(session) + 1), deals, strict=False)
    return c.SetBoards(boards=tuple(GivenBoard.of(Board(number, deal)) for number, deal in numbered))


def imported(session: Session, boards: Sequence[Board]) -> c.SetBoards:
    """Real boards are marked as their numbers say. Online, they keep the file's order and markings."""
    if not boards:
        raise SmazzataError("event.refused.no_deals")
    if session.is_online:
        return topped_up(session, list({board.deal: board for board in boards}.values()))
    by_number: dict[int, Deal] = {}
    for board in boards:
        if by_number.setdefault(board.number, board.deal) != board.deal:
            raise SmazzataError("event.refused.two_deals", board=board.number)
    if max(by_number) > MAX_BOARDS:
        raise SmazzataError("tournament.limit.boards", limit=MAX_BOARDS)
    return c.SetBoards(boards=tuple(GivenBoard.of(Board(number, deal)) for number, deal in sorted(by_number.items())))


def topped_up(session: Session, boards: Sequence[Board]) -> c.SetBoards:
    """With random deals for whatever else the movement needs."""
    if len(boards) > MAX_BOARDS:
        raise SmazzataError("tournament.limit.boards", limit=MAX_BOARDS)
    source = chain(boards, (Board(number, Deal.random()) for number in count(len(boards) + 1)))
    numbered = zip(range(1, max(boards_needed(session), len(boards)) + 1), source, strict=False)
    return c.SetBoards(
        boards=tuple(GivenBoard.of(Board(at, one.deal, one.dealer, one.vulnerability)) for at, one in numbered)
    )
