# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = ["open-spiel==2.0.2"]
# ///
"""Replay games in OpenSpiel. It has no build for our Python, so `uv run --script` gives it one of its own."""

import json
import sys

import pyspiel


def replayed(marks, cards, actions):
    state, turns = pyspiel.load_game("bridge", {"use_double_dummy_result": False} | marks).new_initial_state(), []
    for card in cards:
        state.apply_action(card)
    for action in actions:
        turns.append([state.current_player(), state.legal_actions()])
        state.apply_action(action)
    return turns, state.is_terminal(), state.returns()[0]


json.dump([replayed(*game) for game in json.load(sys.stdin)], sys.stdout)
