"""Deal the three hidden hands so that they fit the auction.

A call is evidence, never proof: people stray. So each hand has a cost, which grows as it leaves what its calls
showed and when it holds what they denied. A random walk swaps cards between hands and visits each deal in proportion
to exp(-cost). It always finds deals, however rare or contradictory the hands shown.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from smazzata.cards import Hand
from smazzata.robots.bidding.features import FEATURES, SUIT_NUMBERS, contributions
from smazzata.robots.bidding.inference import Evidence
from smazzata.robots.bidding.position import Step
from smazzata.robots.bidding.tricks import Numbers, holdings_of

_SAMPLES_A_WALK, _WARM_UP, _STRIDE = 8, 400, 90

# The cost of each unit outside the usual range: within the stretch that judgement allows, and beyond it.
_POINTS, _CARDS, _ACES = (1.4, 2.2), (2.4, 4.5), (1.6, 7.0)
_COSTS = {"hcp": _POINTS, "points": _POINTS, "support": _POINTS, "imbalance": (0.7, 1.5), "honours": (1.0, 1.5)}
_COSTS |= {"stopper": (1.0, 2.0), "keycards": _ACES, "aces": _ACES}
# The cost of holding a hand for a call that was passed over: one left to judgement, and one that is not.
_DENIED = (2.0, 4.0)
_TRUST_IN_OPPONENTS = 0.9


def _compiled[F: Callable[..., object]](function: F) -> F:
    """These functions allocate nothing, and counting references would take most of their time."""
    jit = partial(njit, function, nogil=True, error_model="numpy", _nrt=False)
    try:
        return cast(F, jit(cache=True))
    except RuntimeError:  # Neither the package's folder nor the user's cache can be written: compile each time.
        return cast(F, jit())


class _Program(NamedTuple):
    """The evidence in flat arrays, each row of which ends a run of rows in the next."""

    seats: Numbers  # first call, end
    calls: Numbers  # first rule shown, first rule denied, end
    rules: Numbers  # first limit, end
    denials: NDArray[np.float64]
    limits: Numbers  # feature, low, high, slack, whether it ends its clause
    costs: NDArray[np.float64]


class _Walker(NamedTuple):
    """The unseen cards, thirteen to each hidden seat; the same as holdings; and what each hand costs."""

    pack: Numbers
    holdings: Numbers
    costs: NDArray[np.float64]
    values: NDArray[np.int8]
    table: NDArray[np.int8]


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


def warm_up() -> None:
    """Compile the walk, which takes a few seconds the first time on a machine."""
    sample((), 0, Hand((1 << 13) - 1), 1, np.random.default_rng(0))


def sample(steps: Sequence[Step], seat: int, hand: Hand, count: int, rng: np.random.Generator) -> Numbers:
    """Holdings by deal, seat and suit, with `hand` in `seat`."""
    walks = -(-count // _SAMPLES_A_WALK)
    unseen = np.array([card for card in range(52) if not hand.bits >> card & 1])
    packs = rng.permuted(np.tile(unseen, (walks, 1)), axis=1)
    starts = holdings_of((1 << packs).reshape(walks, 3, 13).sum(axis=2))
    length = _WARM_UP + _STRIDE * (_SAMPLES_A_WALK - 1)
    swaps = rng.integers(39 * 26, size=(walks, length))
    # The costs weigh little at first, so that no deal traps a walk.
    allowances = rng.exponential(size=(walks, length)) / np.minimum(1, 0.3 + np.arange(length) / _WARM_UP)
    deals = np.zeros((walks, _SAMPLES_A_WALK, 4, 4), np.int64)
    program = _program(steps, seat)
    for walk in range(walks):
        walker = _Walker(packs[walk], starts[walk], np.full(3, 1e9), np.zeros(len(FEATURES), np.int8), _table())
        _walk(walker, program, swaps[walk], allowances[walk], deals[walk])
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


@_compiled
def _distance(walker: _Walker, program: _Program, rule: int, enough: float) -> float:
    """What it costs to say that the hand just measured fits a rule. Counting stops once it passes `enough`."""
    limits, costs = program.limits, program.costs
    total, nearest = 0.0, np.inf
    for at in range(program.rules[rule, 0], program.rules[rule, 1]):
        value, slack = walker.values[limits[at, 0]], limits[at, 3]
        outside = max(limits[at, 1] - value, value - limits[at, 2], 0)
        nearest = min(nearest, min(outside, slack) * costs[at, 0] + max(outside - slack, 0) * costs[at, 1])
        if limits[at, 4]:
            total, nearest = total + nearest, np.inf
            if total > enough:
                break
    return total


@_compiled
def _cost(walker: _Walker, program: _Program, seat: int, enough: float) -> float:
    hand, table = walker.holdings[seat], walker.table
    spades, hearts, diamonds, clubs = table[0, hand[0]], table[1, hand[1]], table[2, hand[2]], table[3, hand[3]]
    for at in range(len(spades)):
        walker.values[at] = spades[at] + hearts[at] + diamonds[at] + clubs[at]
    total = 0.0
    for call in range(program.seats[seat, 0], program.seats[seat, 1]):
        shown, denied = np.inf, 0.0
        for rule in range(program.calls[call, 0], program.calls[call, 1]):
            shown = min(shown, _distance(walker, program, rule, shown))
        if total + shown > enough:
            return np.inf
        for rule in range(program.calls[call, 1], program.calls[call, 2]):
            if program.denials[rule] > denied and _distance(walker, program, rule, 0.0) == 0:
                denied = program.denials[rule]
        total += shown + denied
    return total


@_compiled
def _swap(walker: _Walker, here: int, there: int) -> None:
    pack, holdings = walker.pack, walker.holdings
    for card in (pack[here], pack[there]):
        holdings[here // 13, card // 13] ^= 1 << card % 13
        holdings[there // 13, card // 13] ^= 1 << card % 13
    pack[here], pack[there] = pack[there], pack[here]


@_compiled
def _walk(walker: _Walker, program: _Program, swaps: Numbers, allowances: NDArray[np.float64], found: Numbers) -> None:
    """Metropolis steps: a swap stands if it raises the cost by no more than that step's allowance."""
    costs = walker.costs
    for step in range(len(swaps)):
        here = swaps[step] % 39
        there = (here // 13 * 13 + 13 + swaps[step] // 39) % 39
        _swap(walker, here, there)
        enough = costs[here // 13] + costs[there // 13] + allowances[step]
        first = _cost(walker, program, here // 13, enough)
        second = _cost(walker, program, there // 13, enough - first) if first <= enough else np.inf
        if first + second <= enough:
            costs[here // 13], costs[there // 13] = first, second
        else:
            _swap(walker, here, there)
        since = step + 1 - _WARM_UP
        if since >= 0 and since % _STRIDE == 0:
            for at in range(12):
                found[since // _STRIDE, at // 4, at % 4] = walker.holdings[at // 4, at % 4]
