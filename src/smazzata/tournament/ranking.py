"""From an event's lines to its ranking. Nothing is rounded until it is shown."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from math import lcm
from typing import Literal, NamedTuple, cast

from smazzata.cards import Side
from smazzata.scoring import Average
from smazzata.tournament import teams
from smazzata.tournament.event import Event, Settings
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

    def cards(self, entries: Iterable[str]) -> dict[str, list[tuple[Traveller, Scored, Side]]]:
        """For each of these pairs or teams, the lines on which it has a score, board by board."""
        cards: dict[str, list[tuple[Traveller, Scored, Side]]] = {entry: [] for entry in entries}
        of_pair = cards | {pair: cards[team] for pair, team in self.event.teams.items() if team in cards}
        for traveller in self.travellers.values():
            for scored in traveller.lines:
                if scored.line.ns in of_pair and scored.ns is not None:
                    of_pair[scored.line.ns].append((traveller, scored, Side.NS))
                if scored.line.ew in of_pair and scored.ew is not None:
                    of_pair[scored.line.ew].append((traveller, scored, Side.EW))
        return cards


def rounded(number: Number, places: int = 2) -> Decimal:
    """For display, with a half rounded away from zero."""
    whole = (2 * abs(number.numerator) * 10**places + number.denominator) // (2 * number.denominator)
    return Decimal(whole if number >= 0 else -whole).scaleb(-places)


def score(
    event: Event, score_board: Callable[[int, Sequence[Line], Settings, int], Traveller] = score_board
) -> Results:
    """A running event gives a `score_board` that remembers the boards which have not changed."""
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
        ranking = score(replace(event, settings=replace(event.settings, neuberg="all")), score_board).ranking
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


def _sums(travellers: Iterable[Traveller]) -> dict[str, _Sum]:
    earned: dict[str, list[Number]] = defaultdict(list)
    available: dict[str, int] = defaultdict(int)
    for traveller in travellers:
        top = 1 if traveller.top is None else traveller.top
        for line, ns, ew in traveller.lines:
            for pair, points in ((line.ns, ns), (line.ew, ew)):
                if points is not None:
                    earned[pair].append(points)
                    available[pair] += top
    return {pair: _Sum(_added(points), available[pair], len(points)) for pair, points in earned.items()}


def _added(numbers: Sequence[Number]) -> Fraction:
    """Over one denominator: adding fractions one by one would be most of the work of ranking."""
    ratios = [number.as_integer_ratio() for number in numbers]
    common = lcm(*{below for _, below in ratios})
    return Fraction(sum([above * (common // below) for above, below in ratios]), common)


def _with_own_averages(travellers: list[Traveller]) -> list[Traveller]:
    """Law 12C2c."""
    averages = [
        (traveller, at, side)
        for traveller in travellers
        for at, scored in enumerate(traveller.lines)
        if scored.line.awards
        for side in Side
        if isinstance(scored.line.award(side), Average)
    ]
    if not averages:
        return travellers
    lines = {traveller.board: list(traveller.lines) for traveller in travellers}

    def give(traveller: Traveller, at: int, side: Side, points: Number | None) -> None:
        scored = lines[traveller.board][at]
        lines[traveller.board][at] = scored._replace(ew=points) if side.index else scored._replace(ns=points)

    def as_given() -> list[Traveller]:
        return [traveller._replace(lines=tuple(lines[traveller.board])) for traveller in travellers]

    for average in averages:
        give(*average, None)
    others = _sums(as_given())
    for traveller, at, side in averages:
        line, own = traveller.lines[at].line, None
        if (rest := others.get(line.pairs[side.index])) and rest.available:
            own = rest.share / traveller.unit if traveller.top is None else 100 * rest.share
        give(traveller, at, side, traveller.artificial(cast(Average, line.award(side)), own))
    return as_given()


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
    most = max(full.values(), default=0)
    for pair, total in sums.items():
        penalty = event.penalties.get(pair, 0)
        total.points -= Fraction(penalty * top, 100) if by_matchpoints else penalty
        basis = {"list": full[directions[pair]], "event": most, "none": total.available}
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
