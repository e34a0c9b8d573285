"""Solve each card in many likely layouts, spending the effort on the cards that are still in the running."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smazzata.analysis import Position
from smazzata.analysis.kernel.layout import NODES
from smazzata.analysis.solver import Analyst
from smazzata.analysis.workspace import Workspace
from smazzata.cards import Card, Hand, Layout
from smazzata.robots.play.outlook import Outlook
from smazzata.robots.play.stakes import regrets
from smazzata.robots.play.worlds import World

_ROUND = 8  # Layouts between two looks at the standings.
_CONFIDENCE = 2.0  # Standard errors.
_TRICKS_RECALLED = 4
_MISPLAY = 0.3  # How much less likely a layout is for each trick in which declarer would have gone wrong in it.


class Effort(NamedTuple):
    """The most layouts, and the most of the solver's nodes, to spend on one card. Nodes are counted, never seconds."""

    layouts: int
    nodes: int


class Trial(NamedTuple):
    """The cards that lasted to the end, with the tricks that each took in each layout, and its mean regret."""

    cards: list[Card]
    tricks: NDArray[np.int64]
    regret: NDArray[np.float64]


def race(outlook: Outlook, cards: list[Card], worlds: Sequence[World], effort: Effort) -> Trial:
    """Stops early when one card is left, or when a part of the effort has shown no difference between those left."""
    regret_of, solved = regrets(outlook), dict[World, tuple[list[int], float]]()
    running = list(range(len(cards)))
    with Workspace.borrowed(None) as workspace:
        analyst, nodes = Analyst(workspace, outlook.seat.side), workspace.words[NODES]
        for end in range(_ROUND, len(worlds) + _ROUND, _ROUND):
            shortlist = Hand.of(cards[index] for index in running)
            for world in worlds[end - _ROUND : end]:
                if world not in solved:
                    values = analyst.values(_position_now(outlook, world, shortlist))
                    solved[world] = [values.get(card, 0) for card in cards], _credence(outlook, analyst, world, values)
            rows, credences = zip(*(solved[world] for world in worlds[:end]), strict=True)
            tricks = np.array(rows)[:, running]
            regret = regret_of[tricks.max(axis=1, keepdims=True), tricks] * np.array(credences)[:, None]
            stays = _is_in_the_running(regret)
            running = [index for index, stay in zip(running, stays, strict=True) if stay]
            tricks, regret = tricks[:, stays], regret[:, stays]
            spent = max(end / effort.layouts, (workspace.words[NODES] - nodes) / effort.nodes)
            differences = int((tricks != tricks[:, :1]).any(axis=1).sum())
            if len(running) == 1 or spent >= (min(1, (1 + differences) / 4) if end > _ROUND else 1):
                break
    return Trial([cards[index] for index in running], tricks, regret.mean(axis=0))


def _is_in_the_running(regret: NDArray[np.float64]) -> NDArray[np.bool_]:
    behind = regret - regret[:, [regret.sum(axis=0).argmin()]]
    # A layout in which the leader goes badly wrong may not have come up yet.
    spread = np.sqrt(len(regret) * behind.var(axis=0) + max(1.0, regret.max()) ** 2)
    return np.asarray(behind.sum(axis=0) <= _CONFIDENCE * spread)


def _credence(outlook: Outlook, analyst: Analyst, world: World, values: dict[Card, int]) -> float:
    """A defender trusts declarer: a layout in which the line chosen makes no sense is unlikely to be the real one.

    Where all the cards come to the same, the weight of the layout decides nothing, and is not worked out.
    """
    tricks = outlook.view.tricks
    if outlook.declaring or len(set(values.values())) == 1 or len(tricks) < 2:
        return 1.0
    won = [trick.winner.side is outlook.seat.side for trick in tricks]
    totals = [max(values.values()) + sum(won)]
    hands = [hand & ~gone for hand, gone in zip(world, outlook.gone, strict=True)]
    for number in range(len(outlook.rounds) - 1, max(0, len(tricks) - _TRICKS_RECALLED - 1), -1):
        cards = outlook.rounds[number]
        for made in cards:
            hands[made.seat.index] |= made.card.bit
        before = Position(Layout(tuple(map(Hand, hands))), outlook.contract.strain, cards[0].seat)
        totals.append(analyst.tricks(before) + sum(won[:number]))
    return _MISPLAY ** sum(later > earlier for later, earlier in pairwise(totals))


@dataclass(frozen=True, slots=True)
class _Shortlist(Position):
    """A position in which only some of the legal cards are worth solving."""

    cards: Hand = field(default_factory=Hand)

    @property
    def legal_cards(self) -> Hand:
        return self.cards


def _position_now(outlook: Outlook, world: World, cards: Hand) -> Position:
    trick = outlook.view.trick
    layout = Layout(tuple([Hand(hand & ~gone) for hand, gone in zip(world, outlook.gone, strict=True)]))
    leader = trick[0].seat if trick else outlook.seat
    return _Shortlist(layout, outlook.contract.strain, leader, tuple([made.card for made in trick]), cards)
