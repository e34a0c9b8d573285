"""The double-dummy solver beside DDS 2.9, through endplay, on deals that nothing was tuned on.

    uv run python benchmarks/solver.py [--deals 100] [--seed N]

The two take turns deal by deal, so that both meet the same machine, and every answer is compared. Times are CPU
time on one thread, through each one's Python interface, with the position already in its own form.
"""

import argparse
import random
import time
from collections.abc import Callable
from typing import Any

import endplay._dds
import endplay.dds
import endplay.types

from smazzata import Card, Deal
from smazzata.analysis import Position, card_values, solve, solve_all
from smazzata.analysis.batch import cores
from smazzata.cards import SEATS, Strain

DENOMINATIONS = {strain: endplay.types.Denom.find(str(strain)) for strain in Strain}


def timed(function: Callable[[Any], Any], argument: Any) -> tuple[Any, float]:
    start = time.process_time()
    return function(argument), time.process_time() - start


def tables(deal: Deal) -> tuple[float, float]:
    ours, our_time = timed(solve, deal)
    theirs, their_time = timed(endplay.dds.calc_dd_table, endplay.types.Deal(str(deal)))
    for strain, denomination in DENOMINATIONS.items():
        for seat in SEATS:
            if ours.tricks(seat, strain) != theirs[denomination, endplay.types.Player(seat.index)]:
                raise RuntimeError(f"the solvers disagree on {deal}")
    return our_time, their_time


def every_card(position: Position) -> tuple[float, float]:
    peer = endplay.types.Deal(str(position.layout))
    peer.first, peer.trump = endplay.types.Player(position.leader.index), DENOMINATIONS[position.strain]
    ours, our_time = timed(card_values, position)
    theirs, their_time = timed(endplay.dds.solve_board, peer)
    if ours != {Card.parse(card.suit.name[0] + card.rank.abbr): tricks for card, tricks in theirs}:
        raise RuntimeError(f"the solvers disagree on {position}")
    return our_time, their_time


def after_random_cards(cards: int, rng: random.Random) -> Position:
    position = Position(Deal.random(rng), rng.choice(list(Strain)), rng.choice(SEATS))
    for _ in range(cards):
        position = position.after(rng.choice(list(position.legal_cards)))
    return position


def report(work: str, times: list[tuple[float, float]]) -> None:
    ours, theirs = (1000 * sum(each) / len(times) for each in zip(*times, strict=True))
    print(f"{work:32}{len(times):6}{ours:11.3f} ms{theirs:11.3f} ms{theirs / ours:7.1f}×", flush=True)


def two_threads(deals: list[Deal]) -> float:
    """Wall time, the best of two rounds each."""
    best = {1: float("inf"), 2: float("inf")}
    for threads in (1, 2, 2, 1):
        start = time.perf_counter()
        list(solve_all(deals, threads=threads))
        best[threads] = min(best[threads], time.perf_counter() - start)
    return best[1] / best[2]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=random.randrange(1 << 32))
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)

    endplay._dds.SetMaxThreads(1)
    tables(Deal.random(rng))  # Both load their code and claim their memory.
    deals = [Deal.random(rng) for _ in range(arguments.deals)]
    print(f"{f'Seed {arguments.seed}':32}{'Deals':>6}{'Smazzata':>14}{'DDS':>14}")
    report("Full table", [tables(deal) for deal in deals])
    report("Every card, at the lead", [every_card(after_random_cards(0, rng)) for _ in deals * 2])
    report("Every card, after four tricks", [every_card(after_random_cards(16, rng)) for _ in deals * 10])
    if cores() > 1:
        print(f"Two threads against one: {two_threads(deals):.2f}×")
