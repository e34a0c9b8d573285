"""Gather the examples from which `fit_weights.py` learns the solver's move order.

    uv run python scripts/sample_moves.py samples-1.npz --seed 1 --seconds 90

It runs the solver itself on random deals, and stops it now and then at a position that it is about to search. There
it follows one trick, and wherever the player in turn can succeed, counts the nodes that each card would take, with
the cache as it stands. Those costs teach far more than costs from an empty cache: they favour plays that transpose.
"""

import argparse
import time

import numpy as np
from numba import njit

from smazzata.analysis import warm_up
from smazzata.analysis.kernel import layout, ordering
from smazzata.analysis.kernel.bits import down_to, highest, sequence_tops, several, suit_of
from smazzata.analysis.kernel.bounds import losing_lead
from smazzata.analysis.kernel.layout import ARENA, INDEX, INDEX_SIZE, MADE, NODE_LIMITS, NODES, STOPPED, STOPPED_AT
from smazzata.analysis.kernel.machine import count, pointer
from smazzata.analysis.kernel.position import Trick, in_play, legal, position_of, rivals, with_card
from smazzata.analysis.workspace import Workspace

NEVER = 1 << 50
# By tricks left, the mean number of nodes between stops. Early positions matter most, but cost most to price.
GAPS = np.array([NEVER, NEVER, 3000, 600, 160, 70, 50, 50, 70, 130, 350, 1300, 8000, NEVER])
MOST_FROM_A_DEAL = 5000

kernel = warm_up().result()
forget, most_tricks, search = kernel.forget, kernel.most_tricks, kernel.search


@njit
def ask(work, position, given, limit):
    """The result, and the nodes that it took."""
    (first, second, third, fourth), shape, tricks, need, trumps = position
    before = work[NODES]
    work[NODE_LIMITS : NODE_LIMITS + 14] = before + limit
    return search(work.ctypes.data, first, second, third, fourth, shape, tricks, need, trumps, given), work[
        NODES
    ] - before


@njit
def copy(target, source, size):
    for word in range(np.uint64(size)):  # Many times faster than Numba's assignment to a slice.
        target[word] = source[word]


@njit
def rewind(work, saved):
    """Patterns are appended to their lists, so putting back the index is enough to forget the new ones."""
    copy(work, saved, layout.SCORES)
    copy(work[layout.KILLERS :], saved[layout.KILLERS :], layout.REPLIES - layout.KILLERS)
    copy(work[work[INDEX] :], saved[ARENA:], 2 * work[INDEX_SIZE])


@njit
def price(work, saved, position, seat, trick, moves, limit, prices):
    """For each move, its nodes (negative if it fails or is too dear) and how many ranks mattered."""
    succeeding = 0
    for place in range(count(moves)):
        card = highest(moves)
        moves ^= card
        result, nodes = ask(work, position, trick.played | card, limit)
        if nodes > 1:
            rewind(work, saved)
        succeeds = result != STOPPED and (result & MADE != 0) == (seat % 2 == 0)
        succeeding |= card if succeeds else 0
        prices[0, place] = min(nodes, 30000) * (1 if succeeds else -1)
        prices[1, place] = count(down_to(result & layout.DECK) & in_play(position.hands))
    return succeeding


@njit
def follow_a_trick(work, saved, position, winning, nodes, choices, prices, taken):
    """The side that succeeds plays as the network would, and the other at random, since the search tries everything."""
    trick = Trick(0, 0, 0)
    for seat in range(4):
        hand = position.hands[seat]
        moves = sequence_tops(legal(hand, suit_of(trick.lead)) if seat else hand, rivals(position.hands, seat, trick))
        if winning and several(moves):
            hints = ordering.hints(pointer((saved if seat else work).ctypes.data), position, seat, trick)
            card = ordering.score_moves(pointer(work.ctypes.data), position, seat, trick, moves)
            choices[taken] = (*position.hands, position.need, position.trumps, seat, *trick[:], *hints)
            winning = card & price(work, saved, position, seat, trick, moves, 3 * nodes + 12, prices[taken]) != 0
            taken += 1
        else:
            for _ in range(np.random.randint(count(moves))):
                moves &= moves - 1
            card = highest(moves)
        trick, winning = with_card(trick, seat, card, position.trumps), not winning
        if seat == 0 and losing_lead(position, suit_of(card)) != layout.UNKNOWN:
            break
    return taken


@njit
def sample_position(work, saved, position, choices, prices, taken):
    copy(saved, work, ARENA)
    copy(saved[ARENA:], work[work[INDEX] :], 2 * work[INDEX_SIZE])
    result, nodes = ask(work, position, 0, NEVER)
    rewind(work, saved)
    for _ in range(1 if result & MADE else 2):  # A leader who fails tries many leads, which makes many more choices.
        taken = follow_a_trick(work, saved, position, result & MADE != 0, nodes, choices, prices, taken)
    copy(work, saved, ARENA)
    return taken


@njit
def sample_deal(work, saved, hands, trumps, seed, choices, prices, taken):
    """Solve for each leader, as for a table. A search that was stopped soon finds its place again from the cache."""
    np.random.seed(seed)
    forget(work.ctypes.data)
    limits = work[NODES] + (GAPS * np.random.exponential(1.0, 14)).astype(np.int64)
    start, north_south = taken, 7
    for leader in (0, 2, 1, 3):
        first, second, third, fourth = np.roll(hands, -leader)
        guess = 13 - north_south if leader % 2 else north_south
        while taken - start < MOST_FROM_A_DEAL:
            work[NODE_LIMITS : NODE_LIMITS + 14] = limits
            tricks = most_tricks(work.ctypes.data, first, second, third, fourth, trumps, 0, guess)
            if tricks != STOPPED:
                north_south = 13 - tricks if leader % 2 else tricks
                break
            there = work[STOPPED_AT:]
            position = position_of((there[0], there[1], there[2], there[3]), there[4], trumps)
            taken = sample_position(work, saved, position, choices, prices, taken)
            limits += 13 - position.tricks  # Finding the place again is not progress.
            gap = GAPS[position.tricks] * (1 + (taken - start) / 800)  # No deal should swamp the others.
            limits[position.tricks] = work[NODES] + 15 + int(np.random.exponential(gap))
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("output")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=90)
    arguments = parser.parse_args()

    workspace, rng = Workspace(), np.random.default_rng(arguments.seed)
    work = np.asarray(workspace.words)
    saved = np.zeros_like(work)
    room = int(arguments.seconds * 50_000) + 2 * MOST_FROM_A_DEAL
    choices, prices = np.zeros((room, 12), np.int64), np.zeros((room, 2, 13), np.int16)
    pack = np.array([1 << lane + rank for lane in range(0, 64, 16) for rank in range(13)])
    taken, deadline = 0, np.inf
    while time.process_time() < deadline and taken < room - 2 * MOST_FROM_A_DEAL:
        hands, trumps = rng.permutation(pack).reshape(4, 13).sum(axis=1), layout.SUIT if rng.random() < 0.75 else 0
        taken = sample_deal(work, saved, hands, trumps, rng.integers(1 << 31), choices, prices, taken)
        deadline = min(deadline, time.process_time() + arguments.seconds)  # The first deal compiles all this.
    np.savez(arguments.output, choices=choices[:taken], prices=prices[:taken])
    print(f"{taken:,} choices")


if __name__ == "__main__":
    main()
