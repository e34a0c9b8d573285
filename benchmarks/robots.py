"""The tricks that the robots give away on a file's contracts, beside the file's own players; and the robots' CPU time.

uv run python benchmarks/robots.py FILE --boards 500 --timed 30
"""

import argparse
import statistics
from itertools import islice

from smazzata import formats
from smazzata.robots import LEVELS, SYSTEMS, Robot
from smazzata.robots.match import Estimate, Fixture, GivenAway, play_board, random_fixtures


def report(name: str, games: list[GivenAway]) -> None:
    estimates = {role: Estimate.of([getattr(game, role) for game in games]) for role in GivenAway._fields}
    figures = [f"{role} {each.mean:.2f} ± {each.error or 0:.2f}" for role, each in estimates.items() if each]
    print(f"{name:10}{len(games):5} boards   " + "   ".join(figures))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", help="records with auction and play")
    parser.add_argument("--boards", type=int, default=500, help="how many of them to replay")
    parser.add_argument("--timed", type=int, default=30, help="how many new boards to bid and play, for the times")
    parser.add_argument("--system", choices=SYSTEMS, default="sayc")
    parser.add_argument("--level", choices=LEVELS, default="expert")
    arguments = parser.parse_args()
    robot = Robot(arguments.system, seed=1, level=arguments.level)

    if arguments.file:
        usable = (record for record in formats.read(arguments.file) if record.contract and record.game)
        records = list(islice(usable, arguments.boards))
        report("the file", [GivenAway.in_game(record.game) for record in records])
        report(arguments.level, [play_board(Fixture.of(record), robot).rooms[0].given_away for record in records])

    if arguments.timed:
        # The first board loads the compiled code.
        _, *rooms = (play_board(fixture, robot).rooms[0] for fixture in random_fixtures(arguments.timed + 1, seed=1))
        decisions = [seconds for room in rooms for seconds in room.seconds]
        board = statistics.median(sum(room.seconds) for room in rooms)
        slow = statistics.quantiles(decisions, n=100)[-1]
        print(f"Four robots bid and play a board: median {board:.2f} s")
        print(f"One decision: 99th percentile {slow:.2f} s, slowest {max(decisions):.2f} s")
