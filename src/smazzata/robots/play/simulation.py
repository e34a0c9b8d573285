"""Solve each card in many likely layouts, spending the effort on the cards that are still in the running."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smazzata.analysis import Position
from smazzata.analysis.solver import Analyst
from smazzata.analysis.workspace import Workspace
from smazzata.cards import Card, Hand, Layout
from smazzata.robots.play.outlook import Outlook
from smazzata.robots.play.stakes import regrets
from smazzata.robots.play.worlds import World

_ROUND = 8  # Layouts between two looks at the standings.
_CONFIDENCE = 2.0  # Standard errors.


class Trial(NamedTuple):
    """The cards that lasted to the end, with the tricks that each took in each layout, and its mean regret."""

    cards: list[Card]
    tricks: NDArray[np.int64]
    regret: NDArray[np.float64]


def race(outlook: Outlook, cards: list[Card], worlds: Sequence[World], patience: int) -> Trial:
    """Stops when one card is left, or when `patience` layouts have shown no difference between those that are."""
    regret_of, solved = regrets(outlook), dict[World, list[int]]()
    rows: list[list[int]] = []
    running = list(range(len(cards)))
    with Workspace.borrowed(None) as workspace:
        analyst = Analyst(workspace, outlook.seat.side)
        for start in range(0, len(worlds), _ROUND):
            shortlist = Hand.of(cards[index] for index in running)
            for world in worlds[start : start + _ROUND]:
                if world not in solved:
                    values = analyst.values(position_in(outlook, world, shortlist))
                    solved[world] = [values.get(card, 0) for card in cards]
                rows.append(solved[world])
            tricks = np.array(rows)[:, running]
            regret = regret_of[tricks.max(axis=1, keepdims=True), tricks]
            stays = _is_in_the_running(regret)
            running = [index for index, stay in zip(running, stays, strict=True) if stay]
            tricks, regret = tricks[:, stays], regret[:, stays]
            if len(running) == 1 or (len(rows) >= patience and (tricks == tricks[:, :1]).all()):
                break
    return Trial([cards[index] for index in running], tricks, regret.mean(axis=0))


def _is_in_the_running(regret: NDArray[np.float64]) -> NDArray[np.bool_]:
    behind = regret - regret[:, [regret.sum(axis=0).argmin()]]
    # A layout in which the leader goes badly wrong may not have come up yet.
    spread = np.sqrt(len(regret) * behind.var(axis=0) + max(1.0, regret.max()) ** 2)
    return np.asarray(behind.sum(axis=0) <= _CONFIDENCE * spread)


@dataclass(frozen=True, slots=True)
class _Shortlist(Position):
    """A position in which only some of the legal cards are worth solving."""

    cards: Hand = field(default_factory=Hand)

    @property
    def legal_cards(self) -> Hand:
        return self.cards


def position_in(outlook: Outlook, world: World, cards: Hand) -> Position:
    trick = outlook.view.trick
    layout = Layout(tuple([Hand(hand & ~gone) for hand, gone in zip(world, outlook.gone, strict=True)]))
    leader = trick[0].seat if trick else outlook.seat
    return _Shortlist(layout, outlook.contract.strain, leader, tuple([made.card for made in trick]), cards)
