"""Deals to order, by counting rather than by shuffling until a deal fits.

The shapes of all four hands, and the points of the hand whose points are rarest, are drawn in exact proportion to
the number of deals that have them. Only the other hands' points are left to trial. Every candidate is as likely as
any other, so the deals that pass are too.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from smazzata.analysis.dealer.chance import Lottery, Numbers
from smazzata.analysis.dealer.constraint import ANY_HAND, Constraint
from smazzata.analysis.dealer.holdings import HCP, LENGTH, SHIFTS, by_suit
from smazzata.analysis.dealer.phrases import parse_constraint
from smazzata.analysis.dealer.shapes import Stage
from smazzata.analysis.dealer.vacancy import Vacancy
from smazzata.cards import SEATS, Deal, Hand, Impossible, Layout, Notation
from smazzata.cards.deal import generator

Seed = int | str | Random | None
Request = Constraint | Hand | str

PATIENCE = 3_000_000
"""How many candidates in a row may fail before a request is given up."""

_FIRST_BATCH, _LARGEST_BATCH = 256, 4096


class NoSuchDeal(Impossible):
    """No deal fits the request, or so few do that none was found."""


class Dealer:
    """Each seat's request is a description in words, a `Constraint`, or cards that the seat must hold."""

    def __init__(
        self,
        north: Request = ANY_HAND,
        east: Request = ANY_HAND,
        south: Request = ANY_HAND,
        west: Request = ANY_HAND,
        *,
        notation: Notation = "en",
    ) -> None:
        self.constraints = tuple(_constraint(request, notation) for request in (north, east, south, west))
        fixed = Layout(tuple(constraint.cards for constraint in self.constraints))
        self._fixed = np.array([hand.bits for hand in fixed])
        self._free = by_suit((1 << 52) - 1 - int(self._fixed.sum()))
        self._first, *others = self._vacancies()
        self._rest = Stage(LENGTH[self._free] - self._first.lengths, others)
        completions = self._rest.ways_with(LENGTH[self._free] - self._first.lengths)
        if not completions.any():
            raise NoSuchDeal("dealer.shapes_clash")
        weights = [ways * rest for ways, rest in zip(self._first.ways.tolist(), completions.tolist(), strict=True)]
        self._lottery, self._candidates = Lottery(weights), sum(weights)

    def deal(self, seed: Seed = None) -> Deal:
        """Without a seed or a generator, the deal comes from the operating system's randomness."""
        return next(self.deals(1, seed))

    def deals(self, count: int, seed: Seed = None, where: Callable[[Deal], bool] | None = None) -> Iterator[Deal]:
        """`where` is any further test. With the same seed, a longer run begins with the deals of a shorter one."""
        if count < 0:
            raise Impossible("dealer.count", count=count)
        return islice(self._stream(generator(seed), where), count)

    def sample(self, count: int, seed: Seed = None, patience: int = 20_000) -> Numbers:
        """For simulations: a row for each deal, of four `Hand.bits`. Fewer than `count` once `patience` tries fail."""
        if count < 0:
            raise Impossible("dealer.count", count=count)
        found, missing = [np.zeros((0, 4), np.int64)], count
        for tries, batch in self._batches(generator(seed)):
            found.append(batch[:missing])
            missing, patience = missing - len(batch), patience - (tries - len(batch))
            if missing <= 0 or patience <= 0:
                break
        return np.concatenate(found)

    def survey(self, tries: int, seed: Seed = None) -> tuple[Numbers, float]:
        """The rows that so many tries give, and how often any one deal that fits is expected among them."""
        return self._attempt(tries, generator(seed)), tries / self._candidates

    def fits(self, deals: Numbers) -> NDArray[np.bool_]:
        """Which rows of four `Hand.bits` meet the request."""
        met = [asked.fits(hands) for asked, hands in zip(self.constraints, deals.T, strict=True)]
        return np.asarray(np.all(met, axis=0))

    def _stream(self, rng: Random, where: Callable[[Deal], bool] | None) -> Iterator[Deal]:
        failed = 0
        for tries, batch in self._batches(rng):
            failed += tries
            for north, east, south, west in batch.tolist():
                deal = Deal((Hand(north), Hand(east), Hand(south), Hand(west)))
                if where is None or where(deal):
                    failed = 0
                    yield deal
            if failed > PATIENCE:
                raise NoSuchDeal("dealer.too_rare")

    def _batches(self, rng: Random) -> Iterator[tuple[int, Numbers]]:
        tries = _FIRST_BATCH
        while True:
            yield tries, self._attempt(tries, rng)
            tries = min(2 * tries, _LARGEST_BATCH)

    def _attempt(self, tries: int, rng: Random) -> Numbers:
        hand = self._first.fill(self._lottery.draw(tries, rng), rng)
        deals = np.tile(self._fixed, (len(hand), 1))
        deals[:, self._first.seat.index] |= hand @ (1 << SHIFTS)
        cards = self._free ^ hand
        stage: Stage | None = self._rest
        while stage:
            hand, rows = stage.take(cards, rng)
            deals[:, stage.vacancy.seat.index] |= hand @ (1 << SHIFTS)
            fits = stage.vacancy.allowed[rows, HCP[hand].sum(axis=1)]
            deals, cards, stage = deals[fits], (cards ^ hand)[fits], stage.next
        return deals

    def _vacancies(self) -> list[Vacancy]:
        """The hands to fill, first those whose points are the least likely to come by chance."""
        vacancies = []
        for seat, constraint in zip(SEATS, self.constraints, strict=True):
            if len(constraint.cards) > 13:
                raise NoSuchDeal("cards.impossible.hand_size", seat=seat, count=len(constraint.cards))
            vacancies.append(Vacancy.of(seat, constraint, self._free))
            if not vacancies[-1].ways.any():
                raise NoSuchDeal("dealer.no_such_hand", seat=seat)
        # A full hand has nothing to take, but the counting needs two hands.
        vacancies.sort(key=lambda vacancy: not vacancy.lengths.any())
        vacancies = vacancies[: max(2, sum(bool(vacancy.lengths.any()) for vacancy in vacancies))]
        return sorted(_sharing(int(HCP[self._free].sum()), vacancies), key=_chance_of_points)


def _sharing(points: int, vacancies: list[Vacancy]) -> list[Vacancy]:
    """Each hand has the points that the others leave it."""
    spare = points - sum(vacancy.points[0] for vacancy in vacancies)
    excess = sum(vacancy.points[-1] for vacancy in vacancies) - points
    narrowed = [vacancy.within(vacancy.points[-1] - excess, vacancy.points[0] + spare) for vacancy in vacancies]
    if not all(vacancy.ways.any() for vacancy in narrowed):
        raise NoSuchDeal("dealer.points_clash")
    return narrowed


def _chance_of_points(vacancy: Vacancy) -> float:
    return float(vacancy.ways.sum() / vacancy.of_shape[vacancy.ways > 0].sum())


def _constraint(request: Request, notation: Notation) -> Constraint:
    if isinstance(request, str):
        return parse_constraint(request, notation)
    return Constraint.holding(request) if isinstance(request, Hand) else request
