"""What the auction says about each hand: what its calls showed, and what they denied."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from smazzata.cards import SEATS, Hand, Seat, Vulnerability
from smazzata.game import Auction, Conditions
from smazzata.robots.bidding.features import NUMBER, SUIT_NUMBERS, Feature
from smazzata.robots.bidding.picture import Picture
from smazzata.robots.bidding.position import Step, Systems, follow
from smazzata.robots.bidding.rule import OneHand, Rule


class Evidence(NamedTuple):
    """One call: the hand fits one of the rules that it `shows`, and usually none of those that it `denies`."""

    shows: tuple[Rule, ...]
    denies: tuple[Rule, ...]

    @staticmethod
    def of(step: Step) -> Evidence:
        rules, shows = step.position.rules, step.position.meanings(step.call)
        earlier = rules[: rules.index(shows[0])] if shows[0] in rules else ()
        return Evidence(shows, tuple(rule for rule in earlier if not (rule.takes_all or rule.rare)))


@dataclass(frozen=True, slots=True)
class Inference:
    """All that one seat's calls say. `hcp` and `lengths` are promised; `picture` has the usual ranges."""

    evidence: tuple[Evidence, ...]
    picture: Picture

    @property
    def hcp(self) -> tuple[int, int]:
        return self._promised(Feature("hcp"), 37)

    @property
    def lengths(self) -> tuple[tuple[int, int], ...]:
        """The least and the most cards in spades, hearts, diamonds and clubs."""
        return tuple(self._promised(Feature("length", suit), 13) for suit in SUIT_NUMBERS)

    def fits(self, hand: Hand) -> bool:
        """Whether every explanation is true of these thirteen cards."""
        measured = OneHand(hand)
        return all(any(rule.allows(measured) for rule in call.shows) for call in self.evidence)

    def surprises(self, hand: Hand) -> int:
        """How many of the calls the rules, without judgement, would not have made on these thirteen cards."""
        measured = OneHand(hand)
        return sum(
            not any(rule.select(measured) for rule in shows) or any(rule.select(measured) for rule in denies)
            for shows, denies in self.evidence
        )

    def _promised(self, feature: Feature, most: int) -> tuple[int, int]:
        def of_rule(rule: Rule) -> tuple[int, int]:
            limits = (clause[0].stretched for clause in rule.clauses if len(clause) == 1)
            return _overlap([(each.low, each.high) for each in limits if each.feature == NUMBER[feature]], most)

        calls = [[of_rule(rule) for rule in call.shows] for call in self.evidence]
        return _overlap([(min(low for low, _ in call), max(high for _, high in call)) for call in calls], most)


def _overlap(ranges: Iterable[tuple[int, int]], most: int) -> tuple[int, int]:
    """A range that contradicts those before it replaces them."""
    low, high = 0, most
    for start, end in ranges:
        low, high = (max(low, start), min(high, end)) if start <= high and end >= low else (start, min(end, most))
    return low, high


def inferences(
    auction: Auction, conditions: Conditions, vulnerability: Vulnerability, systems: Systems | None = None
) -> dict[Seat, Inference]:
    steps, position = follow(auction, conditions, vulnerability, systems)
    return {
        seat: Inference(
            tuple(Evidence.of(step) for step in steps if step.position.situation.turn == seat.index),
            position.situation.pictures[seat.index],
        )
        for seat in SEATS
    }
