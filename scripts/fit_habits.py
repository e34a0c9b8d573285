"""Fit the model by which the robots read cards already played, to games that the robots play among themselves.

    python scripts/fit_habits.py games.pbn --boards 600

The games are played once and kept in the file named. One in ten is held out, to measure the fit.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from smazzata import Board, Conditions, ConventionCard, Deal, Game, formats
from smazzata.cards import SUITS
from smazzata.robots import SYSTEMS, Robot
from smazzata.robots.play.habits import WEIGHTS, card_traits, suit_traits
from smazzata.robots.play.outlook import Outlook
from smazzata.robots.play.scene import scenes_now

Decision = tuple[list[list[str]], int]
"""The traits of each legal card, and which card was played."""

RAREST, SHRINKAGE, STEPS = 6, 1.0, 300


def start(board: Board) -> Game:
    card = ConventionCard(SYSTEMS[(board.number - 1) % len(SYSTEMS)])
    return Game.start(board, Conditions(cards=(card, card)))


def self_play(number: int) -> Game:
    game = start(Board(number, Deal.random(f"habits {number - 1}")))
    bidder, player = (Robot(game.conditions.cards[0].system, number, level) for level in ("quick", "club"))
    while not game.is_over:
        game = game.apply((player if game.contract else bidder).choose(game.view(game.actor)))
    return game


def decisions(record: formats.Record) -> Iterator[Decision]:
    """Dummy's cards are left out: nobody needs to infer what dummy holds."""
    game = start(record.board)
    for move in (*record.calls, *record.cards):
        legal = game.legal_actions()
        if game.contract and game.turn is not game.dummy and len(legal) > 1:
            outlook, traits = Outlook(game.view(game.actor)), []
            for suit, scene in zip(SUITS, scenes_now(outlook), strict=True):
                holding = tuple(card for card in legal if card.suit is suit)
                traits += [suit_traits(scene, holding) + own for own in card_traits(scene, holding)]
            yield traits, legal.index(move.action)
        game = game.apply(move.action)


class Choices:
    """Decisions in flat arrays: each entry pairs a card with one of its traits."""

    def __init__(self, made: list[Decision], names: dict[str, int]) -> None:
        cards = [traits for options, _ in made for traits in options]
        entries = [(card, names[trait]) for card, traits in enumerate(cards) for trait in traits if trait in names]
        self.card, self.trait = np.array(entries).T
        sizes = np.array([len(options) for options, _ in made])
        self.decision = np.repeat(np.arange(len(made)), sizes)
        self.chosen = np.cumsum(sizes) - sizes + [index for _, index in made]

    def chances(self, weights: np.ndarray) -> np.ndarray:
        appeal = np.exp(np.bincount(self.card, weights[self.trait], len(self.decision)))
        return appeal / np.bincount(self.decision, appeal)[self.decision]

    def bits(self, weights: np.ndarray) -> float:
        return -np.log2(self.chances(weights)[self.chosen]).mean()


def fit(choices: Choices, size: int) -> np.ndarray:
    """Penalised maximum likelihood, by Adam."""
    weights, momentum, scale = np.zeros((3, size))
    for step in range(STEPS):
        surprise = choices.chances(weights)
        surprise[choices.chosen] -= 1
        slope = np.bincount(choices.trait, surprise[choices.card], size) + SHRINKAGE * weights
        momentum, scale = 0.9 * momentum + 0.1 * slope, 0.99 * scale + 0.01 * slope**2
        weights -= 0.05 * (1 - step / STEPS) * momentum / (np.sqrt(scale) + 1e-9)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--boards", type=int, default=600)
    arguments = parser.parse_args()
    if not arguments.games.exists():
        formats.write(arguments.games, map(self_play, range(1, arguments.boards + 1)))
    games = [list(decisions(record)) for record in formats.read(arguments.games)]
    training = [decision for at, game in enumerate(games) if at % 10 for decision in game]
    seen = Counter(trait for options, _ in training for traits in options for trait in traits)
    names = {name: at for at, name in enumerate(sorted(name for name, times in seen.items() if times >= RAREST))}
    weights = fit(Choices(training, names), len(names))
    held_out = Choices([decision for game in games[::10] for decision in game], names)
    print(f"{len(games)} games, {len(names)} traits.")
    print(f"Held out: {held_out.bits(weights):.2f} bits a card, against {held_out.bits(0 * weights):.2f} by chance.")
    kept = {name: round(weight, 2) for name, weight in zip(names, weights.tolist(), strict=True) if abs(weight) > 0.04}
    WEIGHTS.write_text(json.dumps(kept, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
