"""Estimate double-dummy tricks, thousands of times faster than solving.

A small network reads the four suits side by side. Each layer sees its own suit and the sum of all four, so the
order of the suits cannot matter. scripts/fit_tricks.py fits it to the solver's results.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from smazzata.robots.bidding.features import NOTRUMP

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]

WEIGHTS = Path(__file__).with_name("tricks.npz")
AVERAGE_TRICKS = 6.5
_TOP_CARDS, _LENGTHS = 7, 8
_HOLDING = _TOP_CARDS + _LENGTHS
INPUTS = 8 * _HOLDING + 4 * _LENGTHS + 1


def holdings_of(deals: Numbers) -> Numbers:
    """From the bit set of each hand to the thirteen bits of each of its suits."""
    return deals[..., None] >> 13 * np.arange(4) & 0x1FFF


@cache
def _descriptions() -> Floats:
    """For each holding: which of the top cards it has, and which lengths it reaches."""
    holdings = np.arange(1 << 13)[:, None]
    top_cards = holdings >> 12 - np.arange(_TOP_CARDS) & 1
    return np.hstack([top_cards, np.bitwise_count(holdings) > np.arange(_LENGTHS)]).astype(np.float32)


def encode(holdings: Numbers, strains: Numbers, declarers: Numbers) -> Floats:
    """The network's input, by suit and then by deal. Seats are counted from declarer."""
    deals = np.arange(len(holdings))
    seats = (declarers[:, None] + np.arange(4)) % 4
    suits = _descriptions()[holdings[deals[:, None], seats].transpose(2, 0, 1)]
    inputs = np.zeros((4, len(deals), INPUTS), np.float32)
    inputs[:, :, : 4 * _HOLDING] = suits.reshape(4, len(deals), -1)
    inputs[:, :, -1] = strains == NOTRUMP
    ruffing = deals[strains != NOTRUMP]
    trumps = suits[strains[ruffing], ruffing]
    # Every suit is told how the trumps lie, and the trump suit moves to inputs of its own.
    inputs[:, ruffing, 8 * _HOLDING : -1] = trumps[:, :, _TOP_CARDS:].reshape(-1, 4 * _LENGTHS)
    inputs[strains[ruffing], ruffing, : 4 * _HOLDING] = 0
    inputs[strains[ruffing], ruffing, 4 * _HOLDING : 8 * _HOLDING] = trumps.reshape(-1, 4 * _HOLDING)
    return inputs


def activations(weights: Sequence[Floats], inputs: Floats) -> list[Floats]:
    """The input, each hidden layer, and last the answers: declarer's tricks, dummy's as declarer, the likely error."""
    layers = [inputs]
    for own, shared, bias in zip(weights[:-1:3], weights[1:-1:3], weights[2:-1:3], strict=True):
        below = layers[-1]
        layer = (below.reshape(-1, len(own)) @ own).reshape(4, -1, len(bias))
        layer += below.sum(0) @ shared + bias
        layers.append(np.maximum(layer, 0, out=layer))
    return [*layers, layers[-1].sum(0) @ weights[-1]]


@cache
def _fitted() -> list[Floats]:
    with np.load(WEIGHTS) as stored:
        return [stored[name].astype(np.float32) for name in stored.files]


def estimate(holdings: Numbers, strains: Numbers, declarers: Numbers) -> tuple[Floats, Floats]:
    """Declarer's tricks on each deal, and the standard error of each."""
    answers = activations(_fitted(), encode(holdings, strains, declarers))[-1]
    return answers[:, 0] + np.float32(AVERAGE_TRICKS), np.clip(1.25 * answers[:, 2], 0.2, 1.2)
