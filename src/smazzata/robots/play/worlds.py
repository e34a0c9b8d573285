"""Layouts of the hidden cards, each as often as it is likely given the auction and the play."""

from contextlib import suppress
from random import Random

import numpy as np

from smazzata.analysis.dealer import Constraint, Dealer
from smazzata.analysis.dealer.chance import Numbers
from smazzata.analysis.dealer.holdings import HCP, LENGTH, SHIFTS
from smazzata.cards import SEATS, SUITS, Hand, Impossible, Seat
from smazzata.robots.bidding.inference import Inference, inferences
from smazzata.robots.play.evidence import Chances, chance_of_calls, chance_of_cards, chance_of_contract
from smazzata.robots.play.outlook import Outlook

World = tuple[int, ...]
"""The four hands as they were dealt, as bit sets."""

_TAIL = 0.02  # How much of each end of a range is left out when the search closes in.


def likely_worlds(outlook: Outlook, count: int, rng: Random) -> list[World]:
    """In random order, with repeats. None at all if a revoke has left the cards in a state that no deal has."""
    pool = Pool(outlook, rng)
    pool.fill(count)
    if not len(pool.deals):
        return []
    # Evenly spaced picks from sorted deals spread the sample over the layouts better than chance would.
    order = np.argsort(pool.deals[:, (outlook.hidden or SEATS)[0].index], kind="stable")
    ends = np.cumsum(pool.chances[order])
    picks = np.searchsorted(ends, (np.arange(count) + rng.random()) / count * ends[-1])
    worlds = list(map(tuple, pool.deals[order[np.minimum(picks, len(ends) - 1)]].tolist()))
    rng.shuffle(worlds)
    return worlds


class Pool:
    """Deals that fit the cards seen, drawn under looser and tighter requests, and weighed by the evidence.

    Some are drawn with no regard for the auction. When a player has strayed from the system, and the play shows it,
    it is those that come to carry the weight.
    """

    def __init__(self, outlook: Outlook, rng: Random) -> None:
        view = outlook.view
        self._outlook, self._rng = outlook, rng
        self._shown = inferences(view.auction, view.conditions, view.vulnerability, outlook.systems)
        self._certain = [_certain(outlook, seat) for seat in SEATS]
        self._sources: list[tuple[Dealer, float]] = []
        self.deals: Numbers = np.zeros((0, 4), np.int64)
        self._likelihoods = self.chances = np.zeros(0)

    def fill(self, count: int) -> None:
        """Until the deals are worth about `count` that are equally likely, or that proves too costly."""
        hidden, tries = self._outlook.hidden, 200 + 2 * count
        self._draw(({}, tries), ({seat: _promised(self._shown[seat]) for seat in hidden}, 2 * tries))
        for effort in (6, 12) if self._outlook.tricks_left > 10 else (4,):
            if len(self.deals) and self.worth < 0.6 * count:
                self._draw(({seat: self._usual(seat) for seat in hidden}, effort * tries))

    @property
    def worth(self) -> float:
        return float(1 / np.square(self.chances).sum())

    def _draw(self, *requests: tuple[dict[Seat, Constraint], int]) -> None:
        found = []
        for guesses, tries in requests:
            with suppress(Impossible):  # The cards played can prove a promise false.
                asked = [sure & guesses.get(seat, sure) for seat, sure in zip(SEATS, self._certain, strict=True)]
                dealer = Dealer(*asked)
                deals, density = dealer.survey(tries, self._rng)
                found.append(deals)
                self._sources.append((dealer, density))
        if not sum(map(len, found)):
            return
        deals = np.concatenate(found)
        self.deals = np.concatenate([self.deals, deals])
        self._likelihoods = np.concatenate([self._likelihoods, self._likelihood(deals)])
        # A deal that several requests could have produced is in the pool that much more often.
        chances = self._likelihoods / sum(density * dealer.fits(self.deals) for dealer, density in self._sources)
        self.chances = chances / chances.sum()

    def _likelihood(self, deals: Numbers) -> Chances:
        chances = chance_of_contract(self._outlook, deals)
        for seat in self._outlook.hidden:
            hands = deals[:, seat.index]
            chances *= chance_of_calls(self._shown[seat], hands) * chance_of_cards(self._outlook, seat, hands)
        return chances

    def _usual(self, seat: Seat) -> Constraint:
        """The ranges in which nearly all of the weight lies so far."""

        def usual(values: Numbers) -> tuple[int, int]:
            least, most = np.searchsorted(np.bincount(values, self.chances).cumsum(), (_TAIL, 1 - _TAIL))
            return int(least), int(most)

        holdings = self.deals[:, [seat.index]] >> SHIFTS & 0x1FFF
        return _within(usual(HCP[holdings].sum(axis=1)), [usual(lengths) for lengths in LENGTH[holdings].T])


def _certain(outlook: Outlook, seat: Seat) -> Constraint:
    known = Hand(outlook.dealt(seat))
    constraint = Constraint.holding(known)
    for suit in SUITS:
        if not outlook.holding(seat, suit) and not outlook.sees(seat):
            constraint &= Constraint.length(suit, most=known.length(suit))
    return constraint


def _promised(inference: Inference) -> Constraint:
    (least, most), picture = inference.hcp, inference.picture
    return _within((max(least, picture.hcp - 1), min(most, picture.high + 1)), list(inference.lengths))


def _within(points: tuple[int, int], lengths: list[tuple[int, int]]) -> Constraint:
    constraint = Constraint.points(*points)
    for suit, limits in zip(SUITS, lengths, strict=True):
        constraint &= Constraint.length(suit, *limits)
    return constraint
