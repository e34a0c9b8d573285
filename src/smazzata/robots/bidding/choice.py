"""Choose a call: the first rule that fits, unless the system leaves a judgement."""

from smazzata.cards import PASS, Call
from smazzata.game import SeatView
from smazzata.robots.bidding.meaning import explain
from smazzata.robots.bidding.position import Systems, follow
from smazzata.robots.bidding.rule import OneHand
from smazzata.words import Message


def choose_call(view: SeatView, systems: Systems, samples: int, seed: int) -> tuple[Call, Message]:
    """The call and its reason. With no `samples`, the rules alone decide."""
    _, position = follow(view.auction, view.conditions, view.vulnerability, systems)
    hand = OneHand(view.hand)
    # A ruling can forbid a call that the auction allows.
    rules = [rule for rule in position.rules if rule.call in view.legal_actions]
    usual = next((rule for rule in rules if rule.select(hand)), None) or position.meanings(PASS)[0]
    return usual.call, Message("bidding.hint.rule", call=usual.call, meaning=explain([usual]))
