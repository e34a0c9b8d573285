"""Double-dummy questions: what happens when all four players see every card and make no mistake.

Each function releases the GIL while it searches, may be called from any number of threads, and raises `Stopped`
if its `stop` is set.
"""

from collections.abc import Iterable

from smazzata.analysis.position import Position
from smazzata.analysis.stop import Stop
from smazzata.analysis.table import Table
from smazzata.analysis.workspace import Workspace
from smazzata.cards import SEATS, Card, Layout, Seat, Side, Strain


def solve(deal: Layout, *, stop: Stop | None = None) -> Table:
    """Declarer's tricks for every declarer and strain."""
    with Workspace.borrowed(stop) as workspace:
        return Table(tuple(tricks for strain in Strain for tricks in _column(workspace, deal, strain)))


def most_tricks(position: Position, side: Side | None = None, *, stop: Stop | None = None) -> int:
    """How many of the tricks left, the current one included, a side takes: by default the side that is to play."""
    with Workspace.borrowed(stop) as workspace:
        return Analyst(workspace, side or position.turn.side).tricks(position)


def card_values(position: Position, side: Side | None = None, *, stop: Stop | None = None) -> dict[Card, int]:
    """What `most_tricks` would be after each legal card, counting the current trick. In the order of a hand."""
    with Workspace.borrowed(stop) as workspace:
        return Analyst(workspace, side or position.turn.side).values(position)


def trace(position: Position, cards: Iterable[Card], side: Side, *, stop: Stop | None = None) -> list[int]:
    """A side's tricks before a play and after each of its cards, including those that it wins on the way."""
    with Workspace.borrowed(stop) as workspace:
        analyst, won = Analyst(workspace, side), 0
        totals = [analyst.tricks(position)]
        for card in cards:
            position = position.after(card)
            won += not position.trick and position.leader.side is side
            totals.append(won + analyst.tricks(position))
        return totals


class Analyst:
    """Follows one play for one side. Each answer is the guess for the next, and the proofs carry over."""

    def __init__(self, workspace: Workspace, side: Side) -> None:
        if not isinstance(side, Side):
            raise TypeError(f"tricks are counted for a Side, not for {side!r}")
        self._workspace, self._side = workspace, side
        self._latest: int | None = None

    def tricks(self, position: Position) -> int:
        self._latest = self._convert(position, self._workspace.most_tricks(position, self._guess(position)))
        return self._latest

    def values(self, position: Position) -> dict[Card, int]:
        for_leader = self._workspace.card_values(position, self._guess(position))
        values = {card: self._convert(position, tricks) for card, tricks in for_leader.items()}
        self._latest = (max if position.turn.side is self._side else min)(values.values(), default=0)
        return values

    def _guess(self, position: Position) -> int:
        if self._latest is None:
            return _estimate(position.layout, position.strain, position.leader.side)
        return self._convert(position, self._latest)

    def _convert(self, position: Position, tricks: int) -> int:
        """From this side's tricks to those of the side on lead, or back."""
        return tricks if position.leader.side is self._side else position.tricks_left - tricks


def _column(workspace: Workspace, deal: Layout, strain: Strain) -> list[int]:
    """Partners are taken one after the other: their plays transpose, and they mostly make the same tricks."""
    analyst, tricks = Analyst(workspace, Side.NS), {}
    for leader in (Seat.NORTH, Seat.SOUTH, Seat.EAST, Seat.WEST):
        position = Position(deal, strain, leader)
        north_south = analyst.tricks(position)
        tricks[leader.rho] = north_south if leader.side is Side.EW else position.tricks_left - north_south
    return [tricks[declarer] for declarer in SEATS]


def _estimate(layout: Layout, strain: Strain, side: Side) -> int:
    """A side's tricks, roughly, from its lead in high-card points and in trumps."""
    north, east, south, west = layout.hands
    ours, theirs = (north | south, east | west) if side is Side.NS else (east | west, north | south)
    points = ours.hcp - theirs.hcp
    if strain.suit is None:
        return round(len(ours) / 4 + 0.24 * points)
    return round(len(ours) / 4 + 0.19 * points + 0.47 * (ours.length(strain.suit) - theirs.length(strain.suit)))
