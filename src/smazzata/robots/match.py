"""Robots against robots: the IMPs that they win, and the tricks that they give away against double dummy."""

import statistics
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from smazzata.analysis import Position, trace
from smazzata.analysis.position import cards_played
from smazzata.cards import Board, Call, Deal, IllegalAction, Seat, Side
from smazzata.formats import Record
from smazzata.formats.replay import shortest_auction
from smazzata.game import Auction, Conditions, ConventionCard, Game, Scoring
from smazzata.robots.robot import Robot
from smazzata.scoring import imps


class Estimate(NamedTuple):
    """A mean and its standard error, which is None for fewer than two figures."""

    mean: float
    error: float | None
    figures: int

    @staticmethod
    def of(figures: Sequence[float]) -> Estimate | None:
        if not figures:
            return None
        error = statistics.stdev(figures) / len(figures) ** 0.5 if len(figures) > 1 else None
        return Estimate(statistics.fmean(figures), error, len(figures))


class GivenAway(NamedTuple):
    """Tricks, card by card, against the best play with all four hands in sight. `defence` is after the lead."""

    declarer: int
    defence: int
    lead: int

    @staticmethod
    def in_game(game: Game) -> GivenAway | None:
        if game.contract is None or game.declarer is None:
            return None
        play, side = cards_played(game), game.declarer.side
        start = Position(game.board.deal, game.contract.strain, game.declarer.lho)
        totals = trace(start, [made.card for made in play], side)
        changes = [after - before for before, after in pairwise(totals)]
        return GivenAway(-sum(min(0, change) for change in changes), sum(max(0, c) for c in changes[1:]), changes[0])


class Room(NamedTuple):
    """A board played at one table. `home` is where the first robot sat, and `seconds` the CPU time of each choice."""

    game: Game
    home: Side
    given_away: GivenAway | None
    seconds: tuple[float, ...]

    def record(self, names: Sequence[str]) -> Record:
        """`names` are those of the first robot and of the second, if there is one."""
        players = {seat: names[0 if seat.side is self.home else -1] for seat in Seat}
        room = {"Room": "Open" if self.home is Side.NS else "Closed"} if names[1:] else {}
        return Record.of(self.game, players=players, tags=room)


class Fixture(NamedTuple):
    """A board to play. If `calls` are given they are the auction; `score_ns` is a result to compare with."""

    board: Board
    calls: tuple[Call, ...] = ()
    score_ns: int | None = None

    @staticmethod
    def of(record: Record) -> Fixture | None:
        """The record's auction, or failing that its contract. None if it has no whole deal, or was passed out."""
        board = record.board
        if board is None or record.passed_out:
            return None
        if record.contract is None or record.declarer is None:
            return Fixture(board)
        auction, told = record.auction, (board.dealer, record.contract, record.declarer)
        is_whole = auction and auction.is_over and (auction.dealer, auction.contract, auction.declarer) == told
        calls = tuple(auction) if auction and is_whole and _is_regular(auction) else shortest_auction(*told)
        return Fixture(board, calls, record.score_ns)


class Outcome(NamedTuple):
    """`imps` go to the first robot; with one room, to the declaring side, against the fixture's own score."""

    rooms: tuple[Room, ...]
    imps: int | None


def random_fixtures(count: int, seed: int | None = None) -> Iterator[Fixture]:
    rng = None if seed is None else Random(seed)
    return (Fixture(Board(number, Deal.random(rng))) for number in range(1, count + 1))


def play_board(fixture: Fixture, home: Robot, away: Robot | None = None, scoring: Scoring = Scoring.IMPS) -> Outcome:
    """In two rooms, with the robots changing sides; or, if there is no `away`, with `home` in all four seats."""
    if away is not None:
        rooms = tuple(_play_room(fixture, side, home, away, scoring) for side in Side)
        return Outcome(rooms, imps((rooms[0].game.score_ns or 0) - (rooms[1].game.score_ns or 0)))
    room = _play_room(fixture, Side.NS, home, home, scoring)
    if fixture.score_ns is None or room.game.declarer is None:
        return Outcome((room,), None)
    gain = (room.game.score_ns or 0) - fixture.score_ns
    return Outcome((room,), imps(gain if room.game.declarer.side is Side.NS else -gain))


def _play_room(fixture: Fixture, side: Side, home: Robot, away: Robot, scoring: Scoring) -> Room:
    home, away = home.against(away.system), away.against(home.system)
    north_south, east_west = robots = (home, away) if side is Side.NS else (away, home)
    cards = ConventionCard(north_south.system.name), ConventionCard(east_west.system.name)
    game, seconds = Game.start(fixture.board, Conditions(scoring, cards=cards)), []
    for call in fixture.calls:
        game = game.apply(call)
    while game.actor and not game.is_over:
        start = time.process_time()
        action = robots[game.actor.side.index].choose(game.view(game.actor))
        seconds.append(time.process_time() - start)
        game = game.apply(action)
    return Room(game, side, GivenAway.in_game(game), tuple(seconds))


class Tally:
    """A match so far. Each list of tricks given away is the first robot's, and then the second's."""

    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        self.boards = 0
        self.imps: list[int] = []
        self.seconds: list[float] = []
        self.given_away: dict[str, tuple[list[int], list[int]]] = {role: ([], []) for role in GivenAway._fields}
        for outcome in outcomes:
            self.add(outcome)

    def add(self, outcome: Outcome) -> None:
        self.boards += 1
        self.imps += [] if outcome.imps is None else [outcome.imps]
        for game, home, given_away, seconds in outcome.rooms:
            self.seconds.append(sum(seconds))
            if given_away is None or game.declarer is None:
                continue
            for role, tricks in given_away._asdict().items():
                side = game.declarer.side if role == "declarer" else game.declarer.side.opponents
                self.given_away[role][len(outcome.rooms) > 1 and side is not home].append(tricks)


def _is_regular(auction: Auction) -> bool:
    """One with an irregularity in it cannot be replayed call by call."""
    try:
        return auction == Auction.start(auction.dealer, auction)
    except IllegalAction:
        return False
