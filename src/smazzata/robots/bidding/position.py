"""A point in an auction, with the rules that apply there: the system's first, and then natural bidding."""

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from smazzata.cards import PASS, Call, Side, Vulnerability
from smazzata.game import Auction, Conditions
from smazzata.robots.bidding.natural import guess, natural_rules
from smazzata.robots.bidding.pattern import Progress
from smazzata.robots.bidding.rule import JUDGED, Force, Rule
from smazzata.robots.bidding.situation import Partnership, Situation, bid, strain_of
from smazzata.robots.bidding.system import System, system_named

Systems = tuple[System, System]
"""North-South's and East-West's."""


class Position:
    """`progress` holds, for each side, the sections of its system that the auction may yet reach."""

    def __init__(self, systems: Systems, situation: Situation, progress: tuple[tuple[Progress, ...], ...]) -> None:
        self.systems = systems
        self.situation = situation
        self.progress = progress

    @cached_property
    def book(self) -> tuple[Rule, ...]:
        """The system's own rules. Where two sections give the same call a meaning, the earlier one counts."""
        situation = self.situation
        reached = [each for each in self.progress[situation.turn & 1] if each.is_complete]
        rules: list[Rule] = []
        for section, _, suits in sorted(reached, key=lambda each: each.section.order):
            taken = {rule.call for rule in rules}
            rules += [rule for line in section.lines for rule in line.rules(situation, suits) if rule.call not in taken]
        if situation.must_act and situation.partners_force is not Force.TAKEOUT:
            rules = [rule for rule in rules if rule.call is not PASS]
        return tuple(_with_part_score(rule, situation) for rule in rules) if situation.we.part_score else tuple(rules)

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """In order of priority. Every hand fits at least one."""
        if any(rule.takes_all for rule in self.book):
            return self.book
        # A game or a slam can always be bid to play, even where the system gives it a narrower meaning as well.
        taken = {rule.call for rule in self.book if rule.force or not self.situation.is_game(rule.call)}
        *natural, last_resort = natural_rules(self.situation)
        rules = (*self.book, *(rule for rule in natural if rule.call not in taken))
        is_complete = last_resort.call is not PASS and any(
            rule.clauses == (JUDGED,) and not rule.rare for rule in rules
        )
        return rules if is_complete else (*rules, last_resort)

    def meanings(self, call: Call) -> tuple[Rule, ...]:
        """The rules by which this call is made. A call that has none is taken as natural."""
        rules = tuple([rule for rule in self.rules if rule.call is call])
        if not rules and self.rules is self.book and self.situation.bid:
            rules = tuple([rule for rule in natural_rules(self.situation) if rule.call is call])
        return rules or (guess(self.situation, call),)

    def after(self, call: Call) -> Position:
        return _after(self, call)

    def with_turn(self, seat: int) -> Position:
        """A call out of turn breaks every sequence, unless nobody has yet bid."""
        if seat == self.situation.turn:
            return self
        progress = ((), ()) if self.situation.bid else self.progress
        return Position(self.systems, replace(self.situation, turn=seat), progress)


@lru_cache(maxsize=1 << 13)
def _after(position: Position, call: Call) -> Position:
    before, rules = position.situation, position.meanings(call)
    if call is PASS and before.bid is None:
        return Position(position.systems, before.after(call, rules), position.progress)
    progress = []
    for side, system in enumerate(position.systems):
        begun = [Progress(section, 0, {}) for section in system.sequels.get(rules[0].name, ())]
        # A section is this side's only if its last call will leave this side on turn.
        progress.append(
            tuple(
                further
                for each in (*position.progress[side], *begun)
                if (before.turn + len(each.section.calls) - each.matched) & 1 == side
                and (further := each.after(before, call, rules[0]))
            )
        )
    return Position(position.systems, before.after(call, rules), tuple(progress))


def _with_part_score(rule: Rule, situation: Situation) -> Rule:
    """With a part-score, a bid that only aims at game is made no higher than game now needs."""
    call = rule.call
    is_constructive = rule.name in ("game", "invitation") or not situation.they.has_acted
    if not (0 < call.level < 6 and is_constructive and situation.we.has_acted):
        return rule
    if rule.force >= Force.TAKEOUT or rule.alert or rule.name == "quantitative":
        return rule
    strain = strain_of(call)
    if situation.in_game and situation.strain == strain and not situation.must_act and call.level > 2:
        is_preempt = rule.name == "preemptive_raise"
        return rule if is_preempt else replace(rule, call=PASS, name="part_score", force=Force.NONE)
    level = max(situation.we.game_level(strain), situation.cheapest(strain))
    if level > call.level or (level == call.level and rule.force is not Force.INVITES):
        return rule
    return replace(rule, call=bid(level, strain), name="part_score", force=Force.NONE)


@lru_cache(maxsize=256)
def _start(systems: Systems, dealer: int, vulnerability: Vulnerability, part_scores: tuple[int, int]) -> Position:
    sides = tuple(
        Partnership(side in vulnerability, points, system.plays_key_card)
        for side, points, system in zip(Side, part_scores, systems, strict=True)
    )
    progress = tuple(tuple(Progress(section, 0, {}) for section in system.openings) for system in systems)
    return Position(systems, Situation(dealer, sides), progress)


class Step(NamedTuple):
    """A call, and the position in which it was made."""

    position: Position
    call: Call


def systems_of(conditions: Conditions) -> Systems:
    return system_named(conditions.cards[0].system), system_named(conditions.cards[1].system)


def follow(
    auction: Auction, conditions: Conditions, vulnerability: Vulnerability, systems: Systems | None = None
) -> tuple[tuple[Step, ...], Position]:
    """Each call with its position, and the position that they lead to."""
    north_south, east_west = conditions.part_scores
    position = _start(systems or systems_of(conditions), auction.dealer.index, vulnerability, (north_south, east_west))
    steps = []
    for made in auction.calls:
        position = position.with_turn(made.seat.index)
        steps.append(Step(position, made.call))
        position = position.after(made.call)
    return tuple(steps), position.with_turn(auction.turn.index) if auction.turn else position
