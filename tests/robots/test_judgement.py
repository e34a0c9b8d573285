"""The sampler and the trick estimator, on which judgement rests."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np

import smazzata
from smazzata import Deal, Seat
from smazzata.analysis import solve
from smazzata.cards import SEATS, Hand, Vulnerability
from smazzata.game import Auction, Conditions
from smazzata.robots import inferences
from smazzata.robots.bidding.features import measure
from smazzata.robots.bidding.position import follow
from smazzata.robots.bidding.sampler import measure_all, sample
from smazzata.robots.bidding.tricks import estimate, holdings_of

HAND = Hand.parse("K932.Q65.K742.83")


def sampled(calls, count=400):
    """South holds the hand, and North deals."""
    public = Auction.parse(Seat.NORTH, calls), Conditions(), Vulnerability.NONE
    holdings = sample(follow(*public)[0], Seat.SOUTH.index, HAND, count, np.random.default_rng(1))
    hands = (holdings << 13 * np.arange(4)).sum(axis=2).tolist()
    return [Deal(tuple(map(Hand, deal))) for deal in hands], inferences(*public)


def test_tabulated_features_are_those_of_the_hand():
    hands = [hand for seed in range(50) for hand in Deal.random(seed)]
    table = measure_all(holdings_of(np.array([hand.bits for hand in hands])))
    assert [tuple(row) for row in table.tolist()] == [measure(hand) for hand in hands]


def test_with_no_calls_the_unseen_cards_fall_evenly():
    deals, _ = sampled("", 2000)
    assert all(deal[Seat.SOUTH] == HAND for deal in deals)
    for seat in (Seat.NORTH, Seat.EAST, Seat.WEST):
        assert abs(np.mean([deal[seat].hcp for deal in deals]) - (40 - HAND.hcp) / 3) < 0.3


def test_samples_fit_rare_hands():
    deals, shown = sampled("2NT 3C")
    for seat in (Seat.NORTH, Seat.EAST):
        assert np.mean([shown[seat].fits(deal[seat]) for deal in deals]) > 0.6
    assert 19.5 < np.mean([deal[Seat.NORTH].hcp for deal in deals]) < 21


def test_the_sampler_loads_with_nowhere_to_keep_its_code(tmp_path):
    shutil.copytree(Path(smazzata.__file__).parent, tmp_path / "smazzata", ignore=shutil.ignore_patterns("__pycache__"))
    blocked = tmp_path / "smazzata/robots/bidding/__pycache__"
    blocked.touch()
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked / "home"))
    command = [sys.executable, "-c", "import smazzata.robots.bidding.sampler"]
    assert subprocess.run(command, env=os.environ | nowhere, cwd=tmp_path, check=False).returncode == 0


def test_an_impossible_auction_still_gives_deals():
    deals, _ = sampled("2C 2NT P 6NT 7NT X", 40)
    assert len(set(deals)) > 20


def test_estimates_are_near_the_solver():
    deals = [Deal.random(random.Random(seed)) for seed in range(20)]
    truth = [
        [table.tricks(seat, strain) for strain in ("S", "H", "D", "C", "NT") for seat in SEATS]
        for table in map(solve, deals)
    ]
    holdings = holdings_of(np.array([[hand.bits for hand in deal] for deal in deals])).repeat(20, axis=0)
    strains, declarers = np.divmod(np.arange(len(holdings)) % 20, 4)
    tricks, errors = estimate(holdings, strains, declarers)
    misses = tricks - np.ravel(truth)
    assert np.sqrt(np.mean(misses**2)) < 0.75
    assert 0.7 < np.std(misses / errors) < 1.4
