"""Reading and checking PBN and LIN, beside endplay's bare read of the same file; and memory as a file grows.

uv run python benchmarks/formats.py [FILE...]     without files, on games made up for the run
uv run python benchmarks/formats.py --memory      `smazzata check` on 5,000 and 500,000 records
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from smazzata import Board, Deal, Game, Seat
from smazzata.formats import Record, dumps, read, write

ROUNDS, GAMES = 9, 400


def games(count: int) -> Iterator[Record]:
    """Auctions of an ordinary length, and all 52 cards."""
    rng = random.Random()
    players = {seat: f"Player {seat}" for seat in Seat}
    while count:
        game = Game.start(Board(rng.randint(1, 32), Deal.random(rng)))
        while not game.is_over:
            legal = game.legal_actions()
            game = game.apply(rng.choice(legal if game.auction.is_over else legal[:1] * 7 + legal[:6]))
        if game.contract:
            count -= 1
            yield Record.of(game, players=players, tags={"Event": "Benchmark", "Date": "2027.01.02"})


def endplay(path: Path) -> int:
    from endplay.parsers import lin, pbn

    with path.open(encoding="utf-8") as stream:
        return len((lin if path.suffix.lower() == ".lin" else pbn).load(stream))


def reading(path: Path) -> int:
    return sum(1 for _ in read(path))


def checking(path: Path) -> int:
    return len([(record.problems, record.score_ns) for record in read(path)])


def rate(work: Callable[[Path], int], path: Path) -> float:
    start = time.process_time()
    return work(path) / (time.process_time() - start)


def compare(path: Path) -> None:
    works = (endplay, reading, checking)
    rounds = [[rate(work, path) for work in works] for _ in range(ROUNDS)]  # Interleaved, so drift hits all alike.
    peer, *ours = [statistics.median(column) for column in zip(*rounds, strict=True)]
    print(f"{path.name}\n  endplay {peer:10,.0f} records/s")
    for name, records in zip(("read", "check"), ours, strict=True):
        print(f"  {name:8}{records:10,.0f} records/s   {records / peer:.2f}× endplay")


def peak_memory(sample: bytes, times: int) -> float:
    """In MB, of the command reading a pipe."""
    command = [sys.executable, "-m", "smazzata", "check", "--json", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        for _ in range(times):
            process.stdin.write(sample)
        process.stdin.close()
        usage = os.wait4(process.pid, 0)[2]
    return usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))


def main(arguments: list[str]) -> None:
    if arguments == ["--memory"]:
        sample = (dumps(games(5000)) + "\r\n").encode()
        for times in (1, 100):
            print(f"{5000 * times:8,} records: {peak_memory(sample, times):.0f} MB at the peak", flush=True)
        return
    with tempfile.TemporaryDirectory() as folder:
        made = [] if arguments else [Path(folder, "games.pbn"), Path(folder, "games.lin")]
        for path in made:
            write(path, games(GAMES))
        for path in made or map(Path, arguments):
            compare(path)


if __name__ == "__main__":
    main(sys.argv[1:])
