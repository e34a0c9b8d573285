"""How well each of many possible hands explains what a player has called and played. Nothing is ever ruled out."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from smazzata.analysis.dealer.chance import Numbers
from smazzata.cards import SUITS, Seat, cards_in
from smazzata.robots.bidding.features import FEATURES, contributions
from smazzata.robots.bidding.inference import Inference
from smazzata.robots.bidding.rule import Limit, Rule
from smazzata.robots.play.habits import appeals
from smazzata.robots.play.outlook import Outlook
from smazzata.robots.play.scene import scenes

Chances = NDArray[np.float64]
Margins = NDArray[np.int8]

# A hand that misses a call's meaning loses so many steps of likelihood for each point, card or honour that it is off.
_STEPS = {"hcp": 2, "points": 2, "support": 2, "length": 5, "longer": 4, "imbalance": 2, "aces": 6, "keycards": 6}
_OTHER_STEPS = 3
_STEP = 0.45
_DENIAL, _DEEPER = 3, 1  # For a hand that would have made another call; and for each point that it had to spare.
_STRAY = 0.002
_SLIP = 0.08  # How often a card is played for no reason that the model of habits knows.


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
        by_hand = sum(_contributions(suit)[hands >> 13 * suit & 0x1FFF] for suit in range(4))
        self._values = np.ascontiguousarray(np.transpose(by_hand))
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


@cache
def _contributions(suit: int) -> NDArray[np.int8]:
    return np.array([contributions(suit, holding) for holding in range(1 << 13)], np.int8)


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
