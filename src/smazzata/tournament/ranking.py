"""From an event's lines to its ranking. Nothing is rounded until it is shown."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple

from smazzata.cards import Side
from smazzata.scoring import Average
from smazzata.tournament import teams
from smazzata.tournament.event import Event
from smazzata.tournament.line import UNNAMED, Line
from smazzata.tournament.teams import Match
from smazzata.tournament.traveller import Number, Scored, Traveller, score_board, times_scored


class Standing(NamedTuple):
    """Those who tie share the best of their places. With two winners, `direction` names the list."""

    pair: str
    total: Fraction
    percent: Fraction | None
    boards: int
    direction: str = ""
    rank: int = 0
    tied: bool = False


class Results(NamedTuple):
    event: Event
    ranking: tuple[Standing, ...]
    travellers: Mapping[int, Traveller]
    matches: tuple[Match, ...] = ()

    @property
    def unit(self) -> Literal["matchpoints", "imps", "victory_points"]:
        """Of the totals. One match is decided by IMPs, and a round robin by victory points."""
        method = self.event.settings.method
        if method in ("matchpoints", "board-a-match"):
            return "matchpoints"
        return "victory_points" if method == "teams" and len(self.ranking) > 2 else "imps"

    def card(self, entry: str) -> Iterator[tuple[Traveller, Scored, Side]]:
        """A pair's or a team's own lines, board by board."""
        for traveller in self.travellers.values():
            for scored in traveller.lines:
                for side in Side:
                    if self.event.entry_of(scored.line.pairs[side.index]) == entry:
                        yield traveller, scored, side


def rounded(number: Number, places: int = 2) -> Decimal:
    """For display, with a half rounded away from zero."""
    whole = (2 * abs(number.numerator) * 10**places + number.denominator) // (2 * number.denominator)
    return Decimal(whole if number >= 0 else -whole).scaleb(-places)


def score(event: Event) -> Results:
    by_board: dict[int, list[Line]] = defaultdict(list)
    for line in event.lines:
        by_board[line.board].append(line)
    boards = sorted(by_board.items())
    if event.settings.is_teams:
        return _teams(event, [teams.score_board(event, board, lines) for board, lines in boards])
    most = max((times_scored(lines) for _, lines in boards), default=0)
    travellers = [score_board(board, lines, event.settings, most) for board, lines in boards]
    if event.settings.averages == "law":
        travellers = _with_own_averages(travellers)
    if event.settings.neuberg == "totals":
        ranking = score(replace(event, settings=replace(event.settings, neuberg="all"))).ranking
    else:
        ranking = _ranked(_pairs(event, travellers))
    return Results(event, ranking, {found.board: found for found in travellers})


@dataclass(slots=True)
class _Sum:
    points: Number = 0
    available: int = 0
    """Matchpoints; or at IMPs, boards."""
    boards: int = 0

    @property
    def share(self) -> Fraction:
        return Fraction(self.points, self.available) if self.available else Fraction(1, 2)


def _sums(travellers: Iterable[Traveller], of_averages: bool = True) -> dict[str, _Sum]:
    sums: dict[str, _Sum] = defaultdict(_Sum)
    for traveller in travellers:
        available = 1 if traveller.top is None else traveller.top
        for line, *both in traveller.lines:
            for index, points in enumerate(both):
                if points is not None and (of_averages or not _is_average(line, index)):
                    total = sums[line.pairs[index]]
                    total.points += points
                    total.available += available
                    total.boards += 1
    return sums


def _is_average(line: Line, index: int) -> bool:
    return line.awards is not None and isinstance(line.awards[index], Average)


def _with_own_averages(travellers: list[Traveller]) -> list[Traveller]:
    """Law 12C2c."""
    if not any(scored.line.awards for traveller in travellers for scored in traveller.lines):
        return travellers
    others = _sums(travellers, of_averages=False)

    def points(traveller: Traveller, scored: Scored, side: Side) -> Number | None:
        award, rest = scored.line.award(side), others.get(scored.line.pairs[side.index])
        if not (isinstance(award, Average) and rest and rest.available):
            return scored.points(side)
        return traveller.artificial(award, rest.share / traveller.unit if traveller.top is None else 100 * rest.share)

    def mended(traveller: Traveller, scored: Scored) -> Scored:
        return (
            Scored(scored.line, *(points(traveller, scored, side) for side in Side)) if scored.line.awards else scored
        )

    return [found._replace(lines=tuple(mended(found, scored) for scored in found.lines)) for found in travellers]


def _pairs(event: Event, travellers: Sequence[Traveller]) -> Iterator[tuple[Fraction, Standing]]:
    """Pairs are ranked by percentage, or by IMPs a board, so that a sit-out neither earns nor costs anything."""
    sums, settings = _sums(travellers), event.settings
    sums.pop(UNNAMED, None)
    top = max((traveller.top or 0 for traveller in travellers), default=0)
    by_matchpoints = settings.method == "matchpoints"
    directions = _directions(event) if settings.winners == 2 else dict.fromkeys(sums, "")
    full: dict[str, int] = defaultdict(int)
    for pair, total in sums.items():
        full[directions[pair]] = max(full[directions[pair]], total.available)
    for pair, total in sums.items():
        penalty = event.penalties.get(pair, 0)
        total.points -= Fraction(penalty * top, 100) if by_matchpoints else penalty
        basis = {"list": full[directions[pair]], "event": max(full.values()), "none": total.available}
        points = total.share * basis[settings.factor]
        percent = 100 * total.share if by_matchpoints else None
        yield total.share if by_matchpoints else points, Standing(pair, points, percent, total.boards, directions[pair])


def _directions(event: Event) -> dict[str, str]:
    """A pair that sat the wrong way on a board stays in its own list."""
    lean = Counter(line.ns for line in event.lines)
    lean.subtract(line.ew for line in event.lines)
    return {pair: event.entrant(pair).direction or ("NS" if times >= 0 else "EW") for pair, times in lean.items()}


def _teams(event: Event, travellers: Sequence[Traveller]) -> Results:
    played = tuple(teams.matches(event, travellers))
    entries = [event.entry_of(pair) for line in event.lines for pair in line.pairs]
    # A team that has had only a bye so far still makes it a round robin.
    sums = {team: _Sum() for team in (*event.entrants, *entries) if entries}
    board_a_match = event.settings.method == "board-a-match"
    for match in played:
        won = match.imps if board_a_match or len(sums) == 2 else match.victory_points
        for team, points in zip(match.teams, won, strict=True):
            sums[team].points += points
            sums[team].boards += match.boards
    standings = []
    for team, earned in sums.items():
        total = Fraction(earned.points + event.entrant(team).carry_over - event.penalties.get(team, 0))
        percent = Fraction(50 * earned.points, earned.boards) if board_a_match and earned.boards else None
        standings.append((total, Standing(team, total, percent, earned.boards)))
    return Results(event, _ranked(standings), {found.board: found for found in travellers}, played)


def _ranked(merits: Iterable[tuple[Fraction, Standing]]) -> tuple[Standing, ...]:
    lists: dict[str, dict[Fraction, list[Standing]]] = defaultdict(lambda: defaultdict(list))
    for merit, standing in merits:
        lists[standing.direction][merit].append(standing)
    ranking: list[Standing] = []
    for direction in sorted(lists, reverse=True):
        rank = 1
        for merit in sorted(lists[direction], reverse=True):
            level = sorted(lists[direction][merit], key=lambda standing: (len(standing.pair), standing.pair))
            ranking += [standing._replace(rank=rank, tied=len(level) > 1) for standing in level]
            rank += len(level)
    return tuple(ranking)
