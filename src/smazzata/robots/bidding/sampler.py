"""Deal the three hidden hands so that they fit the auction.

A call is evidence, never proof: people stray. So each hand has a cost, which grows as it leaves what its calls
showed and when it holds what they denied. A random walk swaps cards between hands and visits each deal in proportion
to exp(-cost). It always finds deals, however rare or contradictory the hands shown.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from smazzata.cards import Hand
from smazzata.robots.bidding.features import FEATURES, SUIT_NUMBERS, contributions
from smazzata.robots.bidding.inference import Evidence
from smazzata.robots.bidding.position import Step
from smazzata.robots.bidding.tricks import Numbers

_SAMPLES_A_WALK, _WARM_UP, _STRIDE = 8, 280, 70

# The cost of each unit outside the usual range: within the stretch that judgement allows, and beyond it.
_POINTS, _CARDS, _ACES = (0.7, 2.0), (1.6, 4.0), (1.6, 7.0)
_COSTS = {"hcp": _POINTS, "points": _POINTS, "support": _POINTS, "imbalance": (0.7, 1.5), "honours": (1.0, 1.5)}
_COSTS |= {"stopper": (1.0, 2.0), "keycards": _ACES, "aces": _ACES}
# The cost of holding a hand for a call that was passed over: one left to judgement, and one that is not.
_DENIED = (1.8, 4.0)
_TRUST_IN_OPPONENTS = 0.65


class _Program(NamedTuple):
    """The evidence in flat arrays, each row of which ends a run of rows in the next."""

    seats: Numbers  # first call, end
    calls: Numbers  # first rule shown, first rule denied, end
    rules: Numbers  # first limit, end
    denials: NDArray[np.float64]
    limits: Numbers  # feature, low, high, slack, whether it ends its clause
    costs: NDArray[np.float64]


@cache
def _table() -> NDArray[np.int8]:
    """What each holding of each suit adds to each feature."""
    holdings = np.arange(1 << 13)
    kinds = (holdings >> 8) * 9 + np.bitwise_count(holdings & 0xFF)
    examples = [honours << 8 | (1 << small) - 1 for honours in range(32) for small in range(9)]
    table = np.array([[contributions(suit, holding) for holding in examples] for suit in SUIT_NUMBERS], np.int8)
    return np.ascontiguousarray(table[:, kinds])


def measure_all(holdings: Numbers) -> NDArray[np.int8]:
    """The features of any array of hands, each given by its four holdings."""
    return np.asarray(_table()[np.arange(4), holdings].sum(axis=-2, dtype=np.int8))


def sample(steps: Sequence[Step], seat: int, hand: Hand, count: int, rng: np.random.Generator) -> Numbers:
    """Holdings by deal, seat and suit, with `hand` in `seat`."""
    walks = -(-count // _SAMPLES_A_WALK)
    unseen = np.array([card for card in range(52) if not hand.bits >> card & 1])
    packs = rng.permuted(np.tile(unseen, (walks, 1)), axis=1)
    chances = rng.random((walks, _WARM_UP + _STRIDE * (_SAMPLES_A_WALK - 1), 3))
    deals = np.zeros((walks, _SAMPLES_A_WALK, 4, 4), np.int64)
    program = _program(steps, seat)
    for pack, luck, found in zip(packs, chances, deals, strict=True):
        _walk(pack, luck, found, _table(), program)
    deals[:, :, 3] = [hand.bits >> 13 * suit & 0x1FFF for suit in SUIT_NUMBERS]
    return np.roll(deals.reshape(-1, 4, 4)[:count], seat + 1, axis=1)


def _program(steps: Sequence[Step], seat: int) -> _Program:
    """The hidden seats are numbered from the left-hand opponent."""
    seats: list[tuple[int, int]] = []
    calls: list[tuple[int, int, int]] = []
    rules: list[tuple[int, int]] = []
    denials: list[float] = []
    limits: list[tuple[int, ...]] = []
    costs: list[tuple[float, float]] = []
    for hidden, trust in enumerate((_TRUST_IN_OPPONENTS, 1, _TRUST_IN_OPPONENTS), seat + 1):
        made = [Evidence.of(step) for step in steps if step.position.situation.turn == hidden % 4]
        seats.append((len(calls), len(calls) + len(made)))
        for shows, denies in made:
            calls.append((len(rules), len(rules) + len(shows), len(rules) + len(shows) + len(denies)))
            for rule in (*shows, *denies):
                first = len(limits)
                for clause in rule.clauses:
                    for limit in clause:
                        stretch, stray = _COSTS.get(FEATURES[limit.feature].kind, _CARDS)
                        limits.append((*limit, limit is clause[-1]))
                        costs.append((stretch * trust, stray * trust))
                rules.append((first, len(limits)))
                denials.append(_DENIED[not rule.is_judged] * trust)

    def rows(values: Sequence[Sequence[int]], width: int) -> Numbers:
        return np.array(values, np.int64).reshape(-1, width)

    return _Program(
        rows(seats, 2),
        rows(calls, 3),
        rows(rules, 2),
        np.array(denials),
        rows(limits, 5),
        np.array(costs).reshape(-1, 2),
    )


@njit(cache=True, nogil=True, inline="always")  # type: ignore[untyped-decorator]
def _distance(values: Numbers, program: _Program, rule: int, enough: float) -> float:
    """What it costs to say that this hand fits a rule. Counting stops once it passes `enough`."""
    total, nearest = 0.0, np.inf
    for at in range(program.rules[rule, 0], program.rules[rule, 1]):
        value, slack = values[program.limits[at, 0]], program.limits[at, 3]
        outside = max(program.limits[at, 1] - value, value - program.limits[at, 2], 0)
        nearest = min(
            nearest, min(outside, slack) * program.costs[at, 0] + max(outside - slack, 0) * program.costs[at, 1]
        )
        if program.limits[at, 4]:
            total, nearest = total + nearest, np.inf
            if total > enough:
                break
    return total


@njit(cache=True, nogil=True, inline="always")  # type: ignore[untyped-decorator]
def _cost(holdings: Numbers, seat: int, values: Numbers, table: Numbers, program: _Program) -> float:
    spades, hearts, diamonds, clubs = holdings[seat, 0], holdings[seat, 1], holdings[seat, 2], holdings[seat, 3]
    for at in range(len(values)):
        values[at] = table[0, spades, at] + table[1, hearts, at] + table[2, diamonds, at] + table[3, clubs, at]
    total = 0.0
    for call in range(program.seats[seat, 0], program.seats[seat, 1]):
        shown, denied = np.inf, 0.0
        for rule in range(program.calls[call, 0], program.calls[call, 1]):
            shown = min(shown, _distance(values, program, rule, shown))
        for rule in range(program.calls[call, 1], program.calls[call, 2]):
            if program.denials[rule] > denied and _distance(values, program, rule, 0.0) == 0:
                denied = program.denials[rule]
        total += shown + denied
    return total


@njit(cache=True, nogil=True, inline="always")  # type: ignore[untyped-decorator]
def _swap(pack: Numbers, holdings: Numbers, here: int, there: int) -> None:
    for card in (pack[here], pack[there]):
        holdings[here // 13, card // 13] ^= 1 << card % 13
        holdings[there // 13, card // 13] ^= 1 << card % 13
    pack[here], pack[there] = pack[there], pack[here]


@njit(cache=True, nogil=True)  # type: ignore[untyped-decorator]
def _walk(pack: Numbers, luck: NDArray[np.float64], found: Numbers, table: Numbers, program: _Program) -> None:
    """Metropolis steps from a shuffled pack. The costs weigh little at first, so that no deal traps the walk."""
    holdings, values, costs = np.zeros((3, 4), np.int64), np.zeros(table.shape[2], np.int8), np.zeros(3)
    for at in range(39):
        holdings[at // 13, pack[at] // 13] |= 1 << pack[at] % 13
    costs += 1e9
    for step in range(len(luck)):
        here = int(luck[step, 0] * 39)
        there = (here // 13 * 13 + 13 + int(luck[step, 1] * 26)) % 39
        _swap(pack, holdings, here, there)
        first = _cost(holdings, here // 13, values, table, program)
        second = _cost(holdings, there // 13, values, table, program)
        rise = first + second - costs[here // 13] - costs[there // 13]
        if rise <= 0 or luck[step, 2] < np.exp(-rise * min(1.0, 0.4 + step / _WARM_UP)):
            costs[here // 13], costs[there // 13] = first, second
        else:
            _swap(pack, holdings, here, there)
        since = step + 1 - _WARM_UP
        if since >= 0 and since % _STRIDE == 0:
            for at in range(12):
                found[since // _STRIDE, at // 4, at % 4] = holdings[at // 4, at % 4]
