# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = ["open-spiel==2.0.2"]
# ///
"""OpenSpiel's random deals a second. It has no build for our Python, so `uv run --script` gives it one of its own."""

import random
import time

import pyspiel

DEALS = 10_000
game, start = pyspiel.load_game("bridge(use_double_dummy_result=false)"), time.process_time()
for _ in range(DEALS):
    state = game.new_initial_state()
    for card in random.sample(range(52), 52):
        state.apply_action(card)
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
print(DEALS / (time.process_time() - start))
