"""Fit the weights of the solver's move-ordering network to the examples that `sample_moves.py` gathers.

    uv run python scripts/fit_weights.py samples-*.npz

It carries on from the weights in the package, and replaces them. After a change to the features, start with
`--fresh`. Examples reflect the order that they were gathered under, so alternate the two scripts for a few rounds.
The weights affect only speed: judge them by `benchmarks/solver.py`.
"""

import argparse
from pathlib import Path

import numpy as np
from numba import njit

from smazzata.analysis import kernel
from smazzata.analysis.kernel.bits import highest, sequence_from, sequence_tops, suit_of
from smazzata.analysis.kernel.features import ROWS, card_rows, position_rows, suit_rows
from smazzata.analysis.kernel.layout import NEURONS
from smazzata.analysis.kernel.position import Trick, legal, position_of, rivals

WEIGHTS = Path(kernel.__file__).with_name("weights.npy")
SCALE = 128  # A weight is stored as a signed byte.
SIGNS = np.repeat(np.float32([1, -1]), NEURONS // 2)
SHARED_ROWS, OWN_ROWS = 7, 7  # How many features a position has, and how many a move adds.

RATE = 0.06
PER_RANK = 0.05  # Each rank that matters makes a proof this much less use to other positions.
OVERHEAD = 1  # What any move costs beyond its nodes.
KEENNESS = 1.5  # A move's merit falls with this power of its cost.


@njit
def find_rows(choice, shared, own):
    """Fill in the features that the kernel would see, and return the number of moves."""
    first, second, third, fourth, need, trumps, seat, lead, winning, played, similar, killer = choice
    position, trick = position_of((first, second, third, fourth), need, trumps), Trick(lead, winning, played)
    hand, others = position.hands[seat], rivals(position.hands, seat, trick)
    for place, row in enumerate(position_rows(position, seat, trick)):
        shared[place] = seat * ROWS + row
    moves, move = sequence_tops(legal(hand, suit_of(lead)) if seat else hand, others), 0
    while moves:
        card = highest(moves)
        suit, sequence = suit_of(card), sequence_from(card, hand, others)
        rows = suit_rows(position, trick, suit) + card_rows(
            position, seat, trick, suit, card, sequence, similar, killer
        )
        for place, row in enumerate(rows):
            own[move, place] = seat * ROWS + row
        moves, move = moves ^ card, move + 1
    return move


@njit(fastmath=True, error_model="numpy")
def find_merits(prices, merits):
    """1 for the cheapest move that succeeds, and less for the others. False if none succeeded."""
    nodes, ranks = prices[0], prices[1]
    fewest_ranks, cheapest = 52, 1e9
    for move in range(len(merits)):
        fewest_ranks = min(fewest_ranks, ranks[move]) if nodes[move] > 0 else fewest_ranks
    for move in range(len(merits)):
        if nodes[move] > 0:
            merits[move] = (nodes[move] + OVERHEAD) * np.exp(PER_RANK * (ranks[move] - fewest_ranks))
            cheapest = min(cheapest, merits[move])
    for move in range(len(merits)):
        # After a move that fails, one that succeeds has still to be searched.
        cost = merits[move] if nodes[move] > 0 else OVERHEAD - nodes[move] + cheapest
        merits[move] = (cheapest / cost) ** KEENNESS
    return cheapest < 1e9


@njit(fastmath=True)
def add_rows(layer, weights, rows):
    for row in rows:
        for neuron in range(NEURONS):
            layer[neuron] += weights[row, neuron]


@njit(fastmath=True, error_model="numpy")
def descend(weights, history, rows, gradient, rate):
    """AdaGrad, with one history for each row: rare features take longer steps."""
    square = np.float32(0)
    for neuron in range(NEURONS):
        square += gradient[neuron] ** 2
    for row in rows:
        history[row] += square / NEURONS
        step = np.float32(rate) / np.sqrt(history[row])
        for neuron in range(NEURONS):
            weights[row, neuron] -= step * gradient[neuron]


@njit(fastmath=True, error_model="numpy")
def learn(choices, prices, weights, history, rates):
    """Raise the log of the merit of a move drawn by softmax. Returns the mean merit of the network's first choice."""
    shared, own = np.zeros(SHARED_ROWS, np.uint32), np.zeros((13, OWN_ROWS), np.uint32)
    layers, chances, merits = np.zeros((13, NEURONS), np.float32), np.zeros(13), np.zeros(13)
    base, gradient = np.zeros(NEURONS, np.float32), np.zeros(NEURONS, np.float32)
    achieved = 0.0
    for example, rate in enumerate(rates):
        moves = find_rows(choices[example], shared, own)
        if not find_merits(prices[example], merits[:moves]):
            continue
        base[:] = 0
        add_rows(base, weights, shared)
        for move in range(moves):
            chances[move] = score(layers[move], base, weights, own[move])
        first = np.argmax(chances[:moves])
        achieved += merits[first]
        top, total, expected = chances[first], 0.0, 0.0
        for move in range(moves):
            chances[move] = np.exp(chances[move] - top) + 1e-9
            total, expected = total + chances[move], expected + chances[move] * merits[move]
        base[:] = 0  # From here on, it is the gradient of the shared rows.
        for move in range(moves):
            slope = np.float32(chances[move] * (1 / total - merits[move] / expected))
            if abs(slope) > 1e-3:
                for neuron in range(NEURONS):
                    gradient[neuron] = slope * SIGNS[neuron] * (layers[move, neuron] > 0)
                    base[neuron] += gradient[neuron]
                descend(weights, history, own[move], gradient, rate)
        descend(weights, history, shared, base, rate)
    return achieved / len(rates)


@njit(fastmath=True)
def score(layer, base, weights, rows):
    for neuron in range(NEURONS):
        layer[neuron] = base[neuron]
    add_rows(layer, weights, rows)
    total = np.float32(0)
    for neuron in range(NEURONS):
        total += max(layer[neuron], np.float32(0)) * SIGNS[neuron]
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("samples", nargs="+")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    parser.add_argument("--output", default=WEIGHTS)
    arguments = parser.parse_args()

    rng, files = np.random.default_rng(0), [np.load(name) for name in arguments.samples]
    choices, prices = (np.concatenate([file[name] for file in files]) for name in ("choices", "prices"))
    order = rng.permutation(len(choices))
    choices, prices = choices[order], prices[order]
    start = rng.normal(0, 0.01, (4, ROWS, NEURONS)) if arguments.fresh else np.load(WEIGHTS) / SCALE
    weights = start.reshape(-1, NEURONS).astype(np.float32)
    history = np.full(len(weights), 1 if arguments.fresh else 30, np.float32)
    for rates in np.split(np.linspace(RATE, RATE / 20, arguments.epochs * len(choices)), arguments.epochs):
        print(f"merit of the first choice: {learn(choices, prices, weights, history, rates):.4f}", flush=True)
    np.save(arguments.output, (weights * SCALE).round().clip(-127, 127).astype(np.int8).reshape(4, ROWS, NEURONS))


if __name__ == "__main__":
    main()
