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

import pyspiel
from rlcard.games.bridge.game import BridgeGame

from smazzata import Board, Deal, Game

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The import is timed as installed, with its bytecode.

ROUNDS, DEALS = 15, 300
rng = random.Random()
rlcard_game = BridgeGame()
open_spiel_game = pyspiel.load_game("bridge(use_double_dummy_result=false)")


def smazzata() -> None:
    game = Game.start(Board(1, Deal.random(rng)))
    while not game.is_over:
        game = game.apply(rng.choice(game.legal_actions()))


def rlcard() -> None:
    rlcard_game.init_game()
    while not rlcard_game.is_over():
        rlcard_game.step(rng.choice(rlcard_game.judger.get_legal_actions()))


def open_spiel() -> None:
    state = open_spiel_game.new_initial_state()
    for card in rng.sample(range(52), 52):
        state.apply_action(card)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))


def rate(play: Callable[[], None]) -> float:
    start = time.process_time()
    for _ in range(DEALS):
        play()
    return DEALS / (time.process_time() - start)


def import_ms() -> float:
    code = "import time; start = time.perf_counter(); import smazzata; print(time.perf_counter() - start)"
    return 1000 * float(subprocess.check_output([sys.executable, "-c", code]))


if __name__ == "__main__":
    engines = (smazzata, rlcard, open_spiel)
    rounds = [[rate(engine) for engine in engines] for _ in range(ROUNDS)]  # Interleaved, so drift hits all alike.
    rates = [statistics.median(column) for column in zip(*rounds, strict=True)]
    for engine, deals in zip(engines, rates, strict=True):
        print(f"{engine.__name__:12}{deals:8,.0f} deals/s   {deals / rates[1]:.2f}× RLCard")
    print(f"import smazzata: {statistics.median(import_ms() for _ in range(11)):.0f} ms")
