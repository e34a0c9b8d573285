"""How well each of many possible hands explains what a player has called and played. Nothing is ever ruled out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smazzata.analysis.dealer.chance import Numbers
from smazzata.analysis.dealer.holdings import HCP, LENGTH, SHIFTS
from smazzata.cards import PASS, SUITS, Doubling, Seat, cards_in
from smazzata.robots.bidding.features import FEATURES
from smazzata.robots.bidding.inference import Inference
from smazzata.robots.bidding.rule import Limit, Rule
from smazzata.robots.bidding.sampler import measure_all
from smazzata.robots.play.habits import appeals
from smazzata.robots.play.outlook import Outlook
from smazzata.robots.play.scene import scenes

Chances = NDArray[np.float64]
Margins = NDArray[np.int8]

# How many steps a hand is from a call's meaning, for each point, card or honour by which it misses it.
_STEPS = {"hcp": 2, "points": 2, "support": 2, "length": 5, "longer": 4, "imbalance": 2, "aces": 6, "keycards": 6}
_OTHER_STEPS = 3
_NO_FIT, _TOO_WEAK = 0.7, 0.22  # The surprise of each trump and each point that the declaring side is short.
_SLIP = 0.1  # How often a card is played for no reason that the model of habits knows.


class _Trust(NamedTuple):
    """Surprises, as logarithms: of each `step`; of a hand for another call; and of each point that it had to `spare`.

    `stray` is the chance that is left however great the surprise.
    """

    step: float
    denial: float
    spare: float
    stray: float


# Everybody opens and overcalls in much the same way. Later calls are more a matter of style.
_FIRST_PASS, _LATER_PASS = _Trust(0.3, 2.2, 0.7, 0.01), _Trust(0.1, 1.1, 0.27, 0.01)
_FIRST_BID, _LATER_BID = _Trust(0.6, 2.2, 0.17, 0.03), _Trust(0.45, 0.9, 0.17, 0.15)


def chance_of_calls(inference: Inference, hands: Numbers) -> Chances:
    measured, chances, has_bid = _Measured(hands), np.ones(len(hands)), False
    for turn, (shows, denies) in enumerate(inference.evidence):
        if shows[0].call is PASS:
            trust = _LATER_PASS if turn else _FIRST_PASS
        else:
            trust, has_bid = _LATER_BID if has_bid else _FIRST_BID, True
        surprise = trust.step * np.min([measured.shortfall(rule) for rule in shows], axis=0)
        if denies:
            spare = np.max([measured.spare(rule) for rule in denies], axis=0)
            surprise += np.where(spare >= 0, trust.denial + trust.spare * np.minimum(spare, 6), 0)
        chances *= np.exp(-surprise) + trust.stray / (1 + surprise / 2) ** 2
    return chances


class _Measured:
    """Many hands, with every feature that a rule can name."""

    def __init__(self, hands: Numbers) -> None:
        self._values = np.ascontiguousarray(measure_all(hands[:, None] >> SHIFTS & 0x1FFF).T)
        self._margins: dict[Limit, Margins] = {}

    def shortfall(self, rule: Rule) -> NDArray[np.int16]:
        steps = np.zeros(self._values.shape[1], np.int16)
        for clause in () if rule.otherwise else rule.clauses:
            steps += np.min([self._steps_off(limit) for limit in clause], axis=0)
        return steps

    def spare(self, rule: Rule) -> Margins:
        """How many points inside the rule's range each hand is, or a negative number for those outside the rule."""
        spare = np.full(self._values.shape[1], 9, np.int8)
        for first, *others in rule.clauses:
            best = self._margin(first)
            for limit in others:
                best = np.maximum(best, self._margin(limit))
            np.minimum(spare, best, out=spare)
        return spare

    def _steps_off(self, limit: Limit) -> NDArray[np.int16]:
        off = np.maximum(-self._margin(limit), 0).astype(np.int16)
        return off * _STEPS.get(FEATURES[limit.feature].kind, _OTHER_STEPS) - np.minimum(off, limit.slack)

    def _margin(self, limit: Limit) -> Margins:
        if limit not in self._margins:
            values = self._values[limit.feature]
            is_points = FEATURES[limit.feature].kind in ("hcp", "points", "support")
            margin = np.minimum(values - limit.low, limit.high - values)
            if not is_points:
                margin += np.int8(9) * (margin >= 0)
            self._margins[limit] = margin
        return self._margins[limit]


def chance_of_contract(outlook: Outlook, deals: Numbers) -> Chances:
    """Whatever their calls meant, a pair tends to end in a fit, and to have the points for a game that it bids."""
    pair = deals[:, outlook.declarer.index] | deals[:, outlook.dummy.index]
    surprise = np.zeros(len(deals))
    if outlook.trump:
        surprise += _NO_FIT * np.maximum(0, 8 - LENGTH[pair >> SHIFTS[outlook.trump.index] & 0x1FFF])
    if outlook.contract.doubling is Doubling.UNDOUBLED and outlook.contract.trick_points >= 100:
        due = (29 if outlook.contract.level > 5 else 23) + 2 * (outlook.trump is None)
        surprise += _TOO_WEAK * np.maximum(0, due - HCP[pair[:, None] >> SHIFTS & 0x1FFF].sum(axis=1))
    return np.exp(-surprise)


def chance_of_cards(outlook: Outlook, seat: Seat, hands: Numbers) -> Chances:
    """`hands` are as they were dealt."""
    distinct = [np.unique(hands & suit.bits, return_inverse=True) for suit in SUITS] if outlook.gone[seat.index] else []
    chances, gone = np.ones(len(hands)), 0
    for number, cards in enumerate(outlook.rounds):
        for place, made in enumerate(cards):
            if made.seat is not seat:
                continue
            card, faced = made.card, scenes(outlook, number, cards[:place], seat)
            total, choices, chosen = np.zeros(len(hands)), np.zeros(len(hands)), np.zeros(len(hands))
            for suit in (card.suit,) if place and card.suit is cards[0].card.suit else SUITS:
                dealt, which = distinct[suit.index]
                holdings = [cards_in(bits & ~gone) for bits in dealt.tolist()]
                appeal = [appeals(faced[suit.index], holding) for holding in holdings]
                total += np.array(list(map(sum, appeal)))[which]
                choices += np.array(list(map(len, appeal)))[which]
                if suit is card.suit:
                    chosen = np.array([of[held.index(card)] for of, held in zip(appeal, holdings, strict=True)])[which]
            chances *= (1 - _SLIP) * chosen / total + _SLIP / choices
            gone |= card.bit
    return chances
