"""Layouts of the hidden cards, each as often as it is likely given the auction and the play."""

from random import Random

import numpy as np

from smazzata.analysis.dealer import Constraint, Dealer, NoSuchDeal
from smazzata.analysis.dealer.chance import Numbers
from smazzata.cards import SEATS, SUITS, Hand, Impossible, Seat
from smazzata.robots.bidding.inference import Inference, inferences
from smazzata.robots.play.evidence import Chances, chance_of_calls, chance_of_cards
from smazzata.robots.play.outlook import Outlook

World = tuple[int, ...]
"""The four hands as they were dealt, as bit sets."""


def likely_worlds(outlook: Outlook, count: int, rng: Random) -> list[World]:
    """In random order, with repeats. None at all if irregular play has left the cards in a state that no deal has."""
    deals, chances = weighed_deals(outlook, 300 + 5 * count, rng)
    if not len(deals):
        return []
    # Evenly spaced picks from sorted deals spread the sample over the layouts better than chance would.
    order = np.argsort(deals[:, outlook.hidden[0].index], kind="stable") if outlook.hidden else np.arange(len(deals))
    ends = np.cumsum(chances[order])
    picks = np.searchsorted(ends, (np.arange(count) + rng.random()) / count * ends[-1])
    worlds = list(map(tuple, deals[order[np.minimum(picks, len(ends) - 1)]].tolist()))
    rng.shuffle(worlds)
    return worlds


def weighed_deals(outlook: Outlook, count: int, rng: Random) -> tuple[Numbers, Chances]:
    """Deals that fit the cards seen. Not all keep the promises of the auction, because people stray."""
    view = outlook.view
    shown = inferences(view.auction, view.conditions, view.vulnerability, outlook.systems)
    certain = [_certain(outlook, seat) for seat in SEATS]
    sources: list[tuple[Dealer, Numbers, float]] = []
    for slack in (None, 0):
        requests = list(certain)
        for seat in outlook.hidden if slack is not None else ():
            requests[seat.index] &= _promised(shown[seat], slack or 0)
        try:
            dealer = Dealer(*requests)
        except (NoSuchDeal, Impossible):
            continue
        sources.append((dealer, *dealer.survey(count * (1 if slack is None else 2), rng)))
    if not sources:
        return np.zeros((0, 4), np.int64), np.zeros(0)
    deals = np.concatenate([found for _, found, _ in sources])
    chances = 1 / np.sum([density * dealer.fits(deals) for dealer, _, density in sources], axis=0)
    for seat in outlook.hidden:
        hands = deals[:, seat.index]
        chances *= chance_of_calls(shown[seat], hands) * chance_of_cards(outlook, seat, hands)
    return deals, chances


def _certain(outlook: Outlook, seat: Seat) -> Constraint:
    known = Hand(outlook.dealt(seat))
    constraint = Constraint.holding(known)
    for suit in SUITS:
        if not outlook.holding(seat, suit) and not outlook.sees(seat):
            constraint &= Constraint.length(suit, most=known.length(suit))
    return constraint


def _promised(inference: Inference, slack: int) -> Constraint:
    least, most = inference.hcp
    constraint = Constraint.points(max(least, inference.picture.hcp - 1) - slack, min(most, inference.picture.high + 1))
    for suit, lengths in zip(SUITS, inference.lengths, strict=True):
        constraint &= Constraint.length(suit, *lengths)
    return constraint
