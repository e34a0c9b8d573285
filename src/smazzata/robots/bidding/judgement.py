"""Judge between calls: on deals that fit the auction, bid each one out by the rules and score where it ends."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smazzata.cards import REDOUBLE, Call, Contract, Doubling
from smazzata.game import Scoring
from smazzata.robots.bidding.position import Position
from smazzata.robots.bidding.rule import Limit
from smazzata.robots.bidding.sampler import measure_all
from smazzata.robots.bidding.situation import Partnership, Situation
from smazzata.robots.bidding.tricks import Numbers, estimate
from smazzata.robots.worth import worth
from smazzata.scoring import imps

Values = NDArray[np.float64]

# Each deal is scored several times, with the estimate's error at evenly spaced points of its distribution.
_LUCK = np.array([-1.38, -0.67, -0.21, 0.21, 0.67, 1.38]) * 1.1
_THEIR_LUCK = _LUCK[[4, 2, 5, 0, 3, 1]]
_POINTS_AN_IMP = 40
_INSIGHT = 0.2
"""The tricks by which the opponents' contracts beat the estimate, as they know more of their hands than rules say."""
_LOYALTY = 0.3
"""The IMPs by which another call must beat the usual one, which is the call that partner understands best."""
_DOUBT = 2.0
"""The standard errors by which a call must trail to drop out."""
_DOUBLED = 0.35
"""How often a game bid in competition is doubled when it is two down, beyond what the rules see."""


class _Seat:
    """One seat's hand in each of the sampled deals."""

    def __init__(self, values: NDArray[np.int8]) -> None:
        self.values = values.T
        self.known: dict[Limit, int] = {}

    def within(self, limit: Limit) -> int:
        if limit not in self.known:
            values = self.values[limit.feature]
            fitting = np.packbits((limit.low <= values) & (values <= limit.high), bitorder="little")
            self.known[limit] = int.from_bytes(fitting.tobytes(), "little")
        return self.known[limit]


class _Ending(NamedTuple):
    contract: Contract
    strain: int
    declarer: int
    is_contested: bool


def judge(position: Position, calls: Sequence[Call], rounds: Iterable[Numbers], scoring: Scoring) -> Call:
    """The best call. The first is the usual one, and keeps its place unless another is clearly better.

    Each round brings more deals, and a call drops out once it is well behind.
    """
    running, scores = np.arange(len(calls)), np.zeros((len(calls), 0, len(_LUCK)), np.int64)
    best = 0
    for deals in rounds:
        scores = np.hstack(
            [scores, _bid_and_score(position, [calls[each] for each in running.tolist()], deals, scoring)]
        )
        # By call and deal: the gain against a field that makes each of the calls as often.
        gains = _gains(scores[:, None] - scores, scoring).mean(axis=(1, 3))
        gains[running == 0] += _LOYALTY
        leader = gains.mean(axis=1).argmax()
        behind, best = gains[leader] - gains, running[leader]
        is_close = behind.mean(axis=1) <= _DOUBT * behind.std(axis=1) / gains.shape[1] ** 0.5
        running, scores = running[is_close], scores[is_close]
        if len(running) == 1:
            break
    return calls[best]


def _bid_and_score(position: Position, calls: Sequence[Call], deals: Numbers, scoring: Scoring) -> Numbers:
    """The side's score, by call, deal and luck."""
    features, count = measure_all(deals), len(deals)
    seats = [_Seat(features[:, seat]) for seat in range(4)]
    endings: list[dict[_Ending, int]] = [{} for _ in calls]
    for call, reached in zip(calls, endings, strict=True):
        for situation, among in _bid_out(position.after(call), seats, (1 << count) - 1):
            if ending := _ending(situation):
                reached[ending] = reached.get(ending, 0) | among
    situation = position.situation
    tricks = _tricks(endings, deals, situation.turn)
    scores = np.zeros((len(calls), count, len(_LUCK)), np.int64)
    for row, reached in zip(scores, endings, strict=True):
        for ending, among in reached.items():
            members = _members(among, count)
            taken = tricks[ending.strain, ending.declarer][members]
            sign = -1 if (ending.declarer ^ situation.turn) & 1 else 1
            row[members] = sign * _score(ending, situation.sides[ending.declarer & 1], taken, members, scoring)
    return scores


def _bid_out(start: Position, seats: Sequence[_Seat], deals: int) -> Iterator[tuple[Situation, int]]:
    """Each way in which the auction ends, with the set of deals that end so."""
    pending = [(start, deals)]
    while pending:
        position, left = pending.pop()
        situation = position.situation
        if situation.is_over:
            yield situation, left
            continue
        chosen: dict[Call, int] = {}
        for rule in position.rules:
            if among := rule.select(seats[situation.turn], left):
                chosen[rule.call] = chosen.get(rule.call, 0) | among
                left ^= among
                if not left:
                    break
        pending += [(position.after(call), among) for call, among in chosen.items()]


def _ending(situation: Situation) -> _Ending | None:
    said, double = situation.bid, situation.double
    if said is None or said.call.strain is None or said.call.level > 7:
        return None
    doubling = Doubling.UNDOUBLED if not double else Doubling.REDOUBLED if double.call is REDOUBLE else Doubling.DOUBLED
    namer = situation.sides[said.seat & 1].namers[situation.strain]
    contract = Contract(said.call.level, said.call.strain, doubling)
    is_contested = situation.sides[~said.seat & 1].has_acted
    return _Ending(contract, situation.strain, said.seat if namer is None else namer, is_contested)


def _members(among: int, count: int) -> Numbers:
    bits = np.frombuffer(among.to_bytes(count // 8 + 1, "little"), np.uint8)
    return np.flatnonzero(np.unpackbits(bits, bitorder="little"))


def _tricks(endings: Sequence[dict[_Ending, int]], deals: Numbers, seat: int) -> dict[tuple[int, int], Numbers]:
    """By strain and declarer, then by deal and luck. Only the deals that end there are estimated."""
    needed: dict[tuple[int, int], int] = {}
    for reached in endings:
        for (_, strain, declarer, _), among in reached.items():
            needed[strain, declarer] = needed.get((strain, declarer), 0) | among
    tricks = {}
    for (strain, declarer), among in needed.items():
        members = _members(among, len(deals))
        means, errors = estimate(deals[members], np.full(len(members), strain), np.full(len(members), declarer))
        is_theirs = (declarer ^ seat) & 1
        luck, means = (_THEIR_LUCK, means + _INSIGHT) if is_theirs else (_LUCK, means)
        tricks[strain, declarer] = np.zeros((len(deals), len(luck)), np.int64)
        tricks[strain, declarer][members] = np.rint(means[:, None] + errors[:, None] * luck).clip(0, 13)
    return tricks


def _score(ending: _Ending, side: Partnership, tricks: Numbers, members: Numbers, scoring: Scoring) -> Numbers:
    """For declarer. Players double more failing contracts than any rule foresees, so some of those are doubled here."""
    contract, terms = ending.contract, (side.vulnerable, side.part_score, scoring)
    scores = _scores(contract, *terms)[tricks]
    if contract.doubling is not Doubling.UNDOUBLED or contract.level < 2 or not ending.is_contested:
        return scores
    doubled = _scores(Contract(contract.level, contract.strain, Doubling.DOUBLED), *terms)[tricks]
    chance = _DOUBLED * min(contract.level - 1, 3) / 3
    is_doubled = (tricks.mean(axis=1) < contract.target - 1.3) & (members * 0.618 % 1 < chance)
    return np.where(is_doubled[:, None], doubled, scores)


@cache
def _scores(contract: Contract, vulnerable: bool, part_score: int, scoring: Scoring) -> Numbers:
    """By declarer's tricks. Where part-scores are carried, starting one is worth more than at duplicate."""
    scores = np.array([worth(contract, tricks, vulnerable, part_score) for tricks in range(14)])
    if contract.trick_points + part_score < 100 and scoring in (Scoring.RUBBER, Scoring.CHICAGO):
        scores[contract.target :] += 50 * (contract.trick_points >= 40)
    return scores


@cache
def _imps_by_ten() -> Numbers:
    return np.array([imps(points) for points in range(0, 4010, 10)])


def _gains(differences: Numbers, scoring: Scoring) -> Values:
    if scoring is Scoring.MATCHPOINTS:
        return 4.0 * np.sign(differences)
    if scoring is Scoring.IMPS:
        return np.asarray(np.sign(differences) * _imps_by_ten()[np.minimum(abs(differences), 4000) // 10], np.float64)
    return differences / _POINTS_AN_IMP
