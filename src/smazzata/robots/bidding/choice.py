"""Choose a call: the first rule that fits, unless the system leaves a judgement."""

from collections.abc import Sequence

lazy from numpy.random import default_rng

from smazzata.cards import PASS, Call
from smazzata.game import SeatView
from smazzata.robots.bidding.explanation import explain
from smazzata.robots.bidding.meaning import meaning_of
from smazzata.robots.bidding.position import Position, Step, Systems, follow
from smazzata.robots.bidding.rule import OneHand, Rule
from smazzata.words import Message
lazy from smazzata.robots.bidding.judgement import judge
lazy from smazzata.robots.bidding.sampler import sample

_MOST_CANDIDATES = 6
_FIRST_ROUND = 48


def choose_call(view: SeatView, systems: Systems, samples: int, seed: int) -> tuple[Call, Message]:
    """The call and its reason. With no `samples`, the rules alone decide."""
    if len(view.legal_actions) == 1 and isinstance(only := view.legal_actions[0], Call):
        return only, Message("bidding.hint.only", call=only)
    steps, position = follow(view.auction, view.conditions, view.vulnerability, systems)
    # A ruling can forbid a call that the auction allows.
    open_rules = [rule for rule in position.rules if rule.call in view.legal_actions]
    hand = OneHand(view.hand)
    rules = candidates(open_rules, hand) or [position.meanings(PASS)[0]]
    best = _judged(view, steps, position, rules, samples, seed) if samples and rules[1:] else rules[0]
    own_calls = (step for step in steps if step.position.situation.turn == position.situation.turn)
    if not (best.allows(hand) and all(meaning_of(*step).fits(view.hand) for step in own_calls)):
        # A rule builds on what the player has shown, so its words need not be true of a hand that is something else.
        return best.call, Message("bidding.hint.strayed", call=best.call, meaning=explain([best]))
    if not (samples and rules[1:]):
        return best.call, Message("bidding.hint.rule", call=best.call, meaning=explain([best]))
    others = [rule.call for rule in rules if rule is not best]
    return best.call, Message("bidding.hint.judged", call=best.call, meaning=explain([best]), others=others)


def candidates(rules: Sequence[Rule], hand: OneHand) -> list[Rule]:
    """The first rule that fits; then, if that leaves room for judgement, one for each other call that it may make."""
    usual = next((rule for rule in rules if rule.select(hand)), None)
    if usual is None or not (usual.is_judged or usual.takes_all):
        return [usual] if usual else []
    found = {usual.call: usual}
    may_pass = not usual.is_clear(hand)
    open_to_judgement = [
        rule for rule in rules if rule.is_judged or (may_pass and rule.takes_all and rule.call is PASS)
    ]
    for rule in sorted(open_to_judgement, key=lambda rule: not rule.select(hand)):
        if rule.allows(hand):
            found.setdefault(rule.call, rule)
    return list(found.values())[:_MOST_CANDIDATES]


def _judged(
    view: SeatView, steps: Sequence[Step], position: Position, rules: Sequence[Rule], samples: int, seed: int
) -> Rule:
    rng = default_rng([seed % 2**64, view.hand.bits, len(steps)])
    sizes = [min(samples, _FIRST_ROUND)]
    while sum(sizes) < samples:
        sizes.append(min(sum(sizes), samples - sum(sizes)))
    rounds = (sample(steps, position.situation.turn, view.hand, size, rng) for size in sizes)
    calls = [rule.call for rule in rules]
    return rules[calls.index(judge(position, calls, rounds, view.conditions.scoring))]
