"""What a repair would change, before it is made."""

from collections.abc import Iterator

from smazzata.cards import Side
from smazzata.formats.events.summary import plain
from smazzata.live.errors import Forbidden
from smazzata.live.event import commands as c
from smazzata.live.event import planning, rights
from smazzata.live.event.book import Book
from smazzata.live.event.details import act_view
from smazzata.live.event.repairs import repaired
from smazzata.live.event.state import Session
from smazzata.live.room import Json


def preview(session: Session, who: str, command: c.Command) -> Json:
    """The results, who would be deprived of a board, and the ranking.

    Nothing is logged, and by trying scores against the ranking a director could find out the others on a board. So the
    ranking is left out while any board that would be scored again is `hidden`.
    """
    rights.check(session, who, 0, command, frozenset())
    if not isinstance(command, c.Repair):
        raise Forbidden("live.not_now")
    travellers, _ = rights.visible_boards(session, who)
    if isinstance(command, c.Rule) and (slot := command.slot).board not in travellers:
        entry = session.book.entry(slot.board, frozenset((slot.ns, slot.ew)))
        if entry.was_played and not entry.by_director:  # Its refusal would tell that the board was passed out.
            raise Forbidden("event.refused.not_yet")
    after = repaired(session, command)
    changed = _scored_again(session.book, after.book)
    hidden = [board for board in changed if board not in travellers and _has_hidden_results(session.book, board)]
    view = {
        "act": act_view(after, len(after.trail), travellers),
        "hidden": hidden,
        "moves": [] if hidden else list(_moves(session.book, after.book)),
        "deprived": [pair for board in changed for pair in _deprived(session.book, after.book, board)],
    }
    if isinstance(command, c.SetMovement):
        view["notes"] = [note.to_json() for note in command.plan.notes(command.plan.movement())]
        view["warnings"] = [warning.to_json() for warning in planning.warnings(after)]
    return view


def _scored_again(before: Book, after: Book) -> list[int]:
    """A result that is written as it already stands counts too, or the preview would confirm a guess at it."""
    was = {board: page.editions for board, page in before.pages.items() if before.settings == after.settings}
    return [board for board, page in after.pages.items() if page.editions != was.get(board)]


def _has_hidden_results(book: Book, board: int) -> bool:
    return any(entry.was_played and not entry.by_director for entry in book.entries.get(board, {}).values())


def _deprived(before: Book, after: Book, board: int) -> Iterator[Json]:
    old, new = before.pages.get(board), after.pages[board]
    for pairs, line in new.lines.items():
        if new.status(pairs) == "deprived" and not (old and old.status(pairs) == "deprived"):
            awarded = (line.pairs[side.index] for side in Side if line.award(side) is not None)
            yield from ({"board": board, "pair": pair, "round": line.round} for pair in awarded)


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
