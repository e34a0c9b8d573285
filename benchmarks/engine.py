"""Whole deals of random legal actions through the public API, beside RLCard and OpenSpiel; and the import time.

uv run --group bench python benchmarks/engine.py
"""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from rlcard.games.bridge.game import BridgeGame

from smazzata import Board, Deal, Game

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The import is timed as installed, with its bytecode.

ROUNDS, DEALS = 15, 300
rng = random.Random()
rlcard_game = BridgeGame()


def smazzata() -> None:
    game = Game.start(Board(1, Deal.random(rng)))
    while not game.is_over:
        game = game.apply(rng.choice(game.legal_actions()))


def rlcard() -> None:
    rlcard_game.init_game()
    while not rlcard_game.is_over():
        rlcard_game.step(rng.choice(rlcard_game.judger.get_legal_actions()))


def open_spiel_rate() -> float:
    return float(
        subprocess.check_output(["uv", "run", "--quiet", "--script", Path(__file__).with_name("openspiel.py")])
    )


def rate(play: Callable[[], None]) -> float:
    start = time.process_time()
    for _ in range(DEALS):
        play()
    return DEALS / (time.process_time() - start)


def import_ms() -> float:
    code = "import time; start = time.perf_counter(); from smazzata import Game; print(time.perf_counter() - start)"
    return 1000 * float(subprocess.check_output([sys.executable, "-c", code]))


if __name__ == "__main__":
    engines = (smazzata, rlcard)
    rounds = [[rate(engine) for engine in engines] for _ in range(ROUNDS)]  # Interleaved, so drift hits all alike.
    rates = [statistics.median(column) for column in zip(*rounds, strict=True)]
    for name, deals in zip(("smazzata", "RLCard", "OpenSpiel"), (*rates, open_spiel_rate()), strict=True):
        print(f"{name:12}{deals:8,.0f} deals/s   {deals / rates[1]:.2f}× RLCard")
    print(f"import smazzata, and its lazy Game: {statistics.median(import_ms() for _ in range(11)):.0f} ms")
