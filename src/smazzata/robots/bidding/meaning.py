"""What a call means, in words, and what it lets the other players infer."""

from dataclasses import dataclass
from functools import lru_cache

from smazzata.cards import Call, Hand, Vulnerability
from smazzata.game import Auction, Conditions
from smazzata.robots.bidding.explanation import explain
from smazzata.robots.bidding.position import Position, Systems, follow
from smazzata.robots.bidding.rule import Force, OneHand, Rule
from smazzata.words import Message


@dataclass(frozen=True, slots=True)
class Meaning:
    """The explanation of a call, and the rules that it comes from."""

    message: Message
    alert: bool
    rules: tuple[Rule, ...]

    @property
    def is_forcing(self) -> bool:
        return self.rules[0].force >= Force.ROUND

    def fits(self, hand: Hand) -> bool:
        """Whether the explanation is true of these thirteen cards."""
        measured = OneHand(hand)
        return any(rule.allows(measured) for rule in self.rules)


def meanings(
    auction: Auction, conditions: Conditions, vulnerability: Vulnerability, systems: Systems | None = None
) -> tuple[Meaning, ...]:
    """The meaning of each call made. The systems are those of the convention cards, unless others are given."""
    steps, _ = follow(auction, conditions, vulnerability, systems)
    return tuple(meaning_of(*step) for step in steps)


def options(
    auction: Auction, conditions: Conditions, vulnerability: Vulnerability, systems: Systems | None = None
) -> dict[Call, Meaning]:
    """What each call open to the player on turn would mean."""
    _, position = follow(auction, conditions, vulnerability, systems)
    return {call: meaning_of(position, call) for call in auction.legal_calls()}


@lru_cache(maxsize=1 << 12)
def meaning_of(position: Position, call: Call) -> Meaning:
    rules = position.meanings(call)
    return Meaning(explain(rules), any(rule.alert for rule in rules), rules)
