"""What tests of several packages share."""

import random
import subprocess
import sys
from pathlib import Path

from hypothesis import strategies as st

from smazzata import Board, Call, Card, Deal, Game

SHARED = Path(__file__).parents[2] / "shared"
"""Files from other programs, which are not ours to ship. Tests that read them skip where the folder is absent."""

# North has the spades, South the diamonds...
ONE_SUIT_EACH = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
ORDINARY = Deal.parse("N:AKQ743.QJ62.A2.6 6.A83.Q873.QJT85 T92.T4.KT54.9742 J85.K975.J96.AK3")


def game_after(calls="", cards="", deal=ORDINARY, number=1):
    """Board 1, unless another is named: North deals and nobody is vulnerable."""
    game = Game.start(Board(number, deal))
    for action in (*map(Call.parse, calls.split()), *map(Card.parse, cards.split())):
        game = game.apply(action)
    return game


def random_action(game, rng):
    """Passes often and bids low, so that auctions look like auctions."""
    legal = game.legal_actions()
    if game.auction.is_over:
        return rng.choice(legal)
    return legal[0] if rng.random() < 0.55 else rng.choice(legal[:8])


def random_game(rng, actions=1000):
    game = Game.start(Board(rng.randint(1, 16), Deal.random(rng)))
    while actions and not game.is_over:
        game, actions = game.apply(random_action(game, rng)), actions - 1
    return game


def generators():
    return st.integers(0, 2**32).map(random.Random)


def games():
    """Regular games, stopped anywhere from the first call to the end."""
    return st.builds(random_game, generators(), st.integers(0, 70))


def smazzata(*arguments, **options):
    """Run the command as a user would."""
    command = [sys.executable, "-m", "smazzata", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
