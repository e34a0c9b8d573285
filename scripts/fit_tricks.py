"""Fit the bidding's trick estimator to the solver's results on random deals.

    python scripts/fit_tricks.py tables.npz

The deals are solved once and kept in the file named. One in twenty is held out, to measure the error.
"""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np

from smazzata import Deal
from smazzata.analysis import solve
from smazzata.cards import SEATS
from smazzata.robots.bidding.tricks import (
    AVERAGE_TRICKS,
    INPUTS,
    WEIGHTS,
    Floats,
    Numbers,
    activations,
    encode,
    holdings_of,
)

WIDTHS = (INPUTS, 96, 64, 64, 64)
BATCH, LEARNING_RATE, DECAY = 256, 2e-3, 0.1


def solved(path: Path, count: int) -> tuple[Numbers, Numbers]:
    """Each deal's hands, and its tricks by strain and declarer."""
    if not path.exists():
        deals = [Deal.random(f"tricks {number}") for number in range(count)]
        strains = ("S", "H", "D", "C", "NT")
        tricks = [[[table.tricks(seat, strain) for seat in SEATS] for strain in strains] for table in map(solve, deals)]
        np.savez(path, hands=[[hand.bits for hand in deal] for deal in deals], tricks=tricks)
    with np.load(path) as stored:
        return holdings_of(stored["hands"][:count]), stored["tricks"][:count]


def batches(holdings: Numbers, tricks: Numbers, rng: np.random.Generator) -> Iterator[tuple[Floats, Floats]]:
    """Every strain and declarer of every deal, shuffled."""
    for cells in np.array_split(rng.permutation(tricks.size), tricks.size // BATCH):
        deals, strains, declarers = np.unravel_index(cells, tricks.shape)
        both = np.stack([tricks[deals, strains, declarers], tricks[deals, strains, declarers ^ 2]], axis=1)
        yield encode(holdings[deals], strains, declarers), (both - AVERAGE_TRICKS).astype(np.float32)


def gradients(weights: list[Floats], inputs: Floats, wanted: Floats) -> list[Floats]:
    """Of the squared errors. The third answer learns the size of the first one's error."""
    *layers, answers = activations(weights, inputs)
    errors = answers[:, :2] - wanted
    slope = np.column_stack([errors, answers[:, 2] - abs(errors[:, 0])]) / len(wanted)
    found = [layers[-1].sum(0).T @ slope]
    slope = slope @ weights[-1].T
    for depth in reversed(range(len(layers) - 1)):
        own, shared, below = weights[3 * depth], weights[3 * depth + 1], layers[depth]
        slope = slope * (layers[depth + 1] > 0)
        flat, summed = slope.reshape(-1, own.shape[1]), slope.sum(0)
        found[:0] = [below.reshape(-1, len(own)).T @ flat, below.sum(0).T @ summed, summed.sum(0)]
        if depth:
            slope = (flat @ own.T).reshape(below.shape) + summed @ shared.T
    return found


def fit(holdings: Numbers, tricks: Numbers, epochs: int, rng: np.random.Generator) -> Iterator[list[Floats]]:
    """The weights after each epoch of Adam, with weight decay and a rate that falls to nothing."""
    drawn = []
    for below, above in pairwise(WIDTHS):
        own, shared = rng.normal(0, below**-0.5, (2, below, above))
        drawn += [own, shared / 4, np.zeros(above)]
    weights = [each.astype(np.float32) for each in (*drawn, rng.normal(0, 0.02, (WIDTHS[-1], 3)))]
    means, squares = [0 * each for each in weights], [0 * each for each in weights]
    step, steps = 0, epochs * (tricks.size // BATCH)
    for _ in range(epochs):
        for batch in batches(holdings, tricks, rng):
            step += 1
            rate = LEARNING_RATE * min(step / 500, 1 - step / steps)
            for each, slope, mean, square in zip(weights, gradients(weights, *batch), means, squares, strict=True):
                slope += 1e-12  # Keeps the averages of an idle neuron out of the slow subnormal range.
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                each -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * each)
        yield weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", type=Path)
    parser.add_argument("--deals", type=int, default=22_000)
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()

    holdings, tricks = solved(options.tables, options.deals)
    held_out, rng = len(tricks) // 20, np.random.default_rng(1)
    for epoch, weights in enumerate(fit(holdings[held_out:], tricks[held_out:], options.epochs, rng), 1):
        unseen = batches(holdings[:held_out], tricks[:held_out], rng)
        errors = np.concatenate([activations(weights, inputs)[-1][:, 0] - wanted[:, 0] for inputs, wanted in unseen])
        print(f"epoch {epoch}: error {errors.std():.3f} tricks, exact {np.mean(abs(errors) < 0.5):.1%}", flush=True)
    np.savez(options.output, *(each.astype(np.float16) for each in weights))


if __name__ == "__main__":
    main()
