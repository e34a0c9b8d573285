"""Team matches: each board's two tables compared, and the WBF's continuous scale of victory points."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from math import ceil, sqrt
from typing import NamedTuple

from smazzata.cards import Side
from smazzata.scoring import Average, imps
from smazzata.tournament.event import Event
from smazzata.tournament.line import Line
from smazzata.tournament.traveller import Number, Scored, Traveller, artificial_imps, outcomes


class Match(NamedTuple):
    """Each pair of values is in the order of `teams`. After a split score the victory points need not add up to 20."""

    round: int | None
    teams: tuple[str, str]
    boards: int
    imps: tuple[Number, Number]
    victory_points: tuple[Fraction, Fraction]


def victory_points(margin: Number, boards: int) -> Fraction:
    """Out of 20, for the team that is `margin` IMPs ahead (or behind). A part of an IMP is rounded."""
    scale = _scale(boards)
    winner = Fraction(scale[min(int(abs(Fraction(margin)) + Fraction(1, 2)), len(scale) - 1)], 100)
    return winner if margin >= 0 else 20 - winner


@cache
def _scale(boards: int) -> tuple[int, ...]:
    """In hundredths, by margin. The WBF then mends the rounding, so that no IMP is worth more than the one before."""
    tau, blitz = (sqrt(5) - 1) / 2, 15 * sqrt(boards)
    exact = (10 + 10 * (1 - tau ** (3 * margin / blitz)) / (1 - tau**3) for margin in range(ceil(blitz) + 1))
    scale = [round(100 * min(20, points)) for points in exact]
    while at := next((m for m in range(1, len(scale) - 1) if 2 * scale[m] < scale[m - 1] + scale[m + 1]), 0):
        scale[at] += 1
    return tuple(scale)


def score_board(event: Event, board: int, lines: Sequence[Line]) -> Traveller:
    """A line's points are those of the teams that sat there, so every swing stands on the traveller twice."""
    at = {(event.entry_of(line.ns), event.entry_of(line.ew)): line for line in lines}
    board_a_match = event.settings.method == "board-a-match"

    def points(line: Line, side: Side) -> Number | None:
        other = at.get((event.entry_of(line.ew), event.entry_of(line.ns)))
        awards = (line.award(side), other.award(side.opponents) if other else None)
        given = [artificial_imps(award) for award in awards if isinstance(award, Average | Fraction)]
        if given:  # A team gets one artificial score on a board: the worse, if it was at fault at either table.
            swing = min(given) if min(given) < 0 else max(given)
            return 1 + swing / 15 if board_a_match else swing
        if other is None or None in awards:
            return None
        if line.version != other.version:  # Laws 86B and 87: the tables did not play the same cards.
            return Fraction(6, 5) if board_a_match else artificial_imps(Average.PLUS)
        return sum(
            weight * share * ((ours + theirs > 0) + (ours + theirs >= 0) if board_a_match else imps(ours + theirs))
            for ours, weight in outcomes(line, side)
            for theirs, share in outcomes(other, side.opponents)
        )

    scored = tuple(Scored(line, points(line, Side.NS), points(line, Side.EW)) for line in lines)
    return Traveller(board, scored, 2 if board_a_match else None)


def matches(event: Event, travellers: Sequence[Traveller]) -> Iterator[Match]:
    swings: dict[tuple[int | None, frozenset[str]], dict[str, dict[int, Number]]] = {}
    for traveller in travellers:
        for line, ns, ew in traveller.lines:
            teams = event.entry_of(line.ns), event.entry_of(line.ew)
            if ns is not None and ew is not None and teams[0] != teams[1]:
                match = swings.setdefault((line.round, frozenset(teams)), {team: {} for team in teams})
                match[teams[0]][line.board], match[teams[1]][line.board] = ns, ew
    for (round, _), match in sorted(swings.items(), key=lambda item: item[0][0] or 0):
        (home, ours), (away, theirs) = match.items()
        won = [sum(max(swing, 0) for swing in side.values()) for side in (ours, theirs)]
        points = [victory_points(sum(side.values()), len(side)) for side in (ours, theirs)]
        yield Match(round, (home, away), len(ours), (won[0], won[1]), (points[0], points[1]))
