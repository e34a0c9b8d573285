"""How well each of many possible hands explains what a player has called and played. Nothing is ever ruled out."""

import numpy as np
from numpy.typing import NDArray

from smazzata.analysis.dealer.chance import Numbers
from smazzata.analysis.dealer.holdings import HCP, LENGTH, SHIFTS
from smazzata.cards import SUITS, Doubling, Seat, cards_in
from smazzata.robots.bidding.features import FEATURES
from smazzata.robots.bidding.inference import Inference
from smazzata.robots.bidding.rule import Limit, Rule
from smazzata.robots.bidding.sampler import measure_all
from smazzata.robots.play.habits import appeals
from smazzata.robots.play.outlook import Outlook
from smazzata.robots.play.scene import scenes

Chances = NDArray[np.float64]
Margins = NDArray[np.int8]

# A hand that misses a call's meaning loses so many steps of likelihood for each point, card or honour that it is off.
_STEPS = {"hcp": 2, "points": 2, "support": 2, "length": 5, "longer": 4, "imbalance": 2, "aces": 6, "keycards": 6}
_OTHER_STEPS = 3
_STEP = 0.45
_DENIAL, _DEEPER = 3, 0.6  # For a hand that would have made another call; and for each point that it had to spare.
_NO_FIT, _TOO_WEAK = 1.5, 0.5  # For each trump and each point.
_STRAY = 0.002
_SLIP = 0.1  # How often a card is played for no reason that the model of habits knows.


def chance_of_calls(inference: Inference, hands: Numbers) -> Chances:
    measured = _Measured(hands)
    chances = np.ones(len(hands))
    for shows, denies in inference.evidence:
        steps = np.min([measured.shortfall(rule) for rule in shows], axis=0)
        if denies:
            spare = np.max([measured.spare(rule) for rule in denies], axis=0)
            steps = steps + np.where(spare >= 0, _DENIAL + _DEEPER * np.minimum(spare, 6), 0)
        chances *= _STRAY + np.exp(-_STEP * steps)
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
    steps = np.zeros(len(deals))
    if outlook.trump:
        steps += _NO_FIT * np.maximum(0, 8 - LENGTH[pair >> SHIFTS[outlook.trump.index] & 0x1FFF])
    if outlook.contract.doubling is Doubling.UNDOUBLED and outlook.contract.trick_points >= 100:
        due = (29 if outlook.contract.level > 5 else 23) + 2 * (outlook.trump is None)
        steps += _TOO_WEAK * np.maximum(0, due - HCP[pair[:, None] >> SHIFTS & 0x1FFF].sum(axis=1))
    return np.exp(-_STEP * steps)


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
