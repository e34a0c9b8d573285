"""What a call means, in words, and what it lets the other players infer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from smazzata.cards import SUITS, Call, Hand, Vulnerability
from smazzata.game import Auction, Conditions
from smazzata.robots.bidding.features import FEATURES
from smazzata.robots.bidding.position import Position, Systems, follow
from smazzata.robots.bidding.rule import Clause, Force, Limit, OneHand, Rule
from smazzata.words import Message

# The greatest value that each count can have, above which a range is open.
_MOST = {"length": 13, "honours": 5, "keycards": 5, "aces": 4, "kings": 4}
_COUNTS = ("hcp", "points", "support", "length")
_SHAPES = {(0, 0): "flat", (0, 1): "balanced", (0, 2): "semibalanced"}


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


def explain(rules: Sequence[Rule]) -> Message:
    """Rules of one name share it: "Opening: 12–21 HCP; or 10–11 HCP and unbalanced"."""
    by_name: dict[str, list[Rule]] = {}
    for rule in rules:
        by_name.setdefault(rule.name, []).append(rule)
    message = _either("or_else", [_named(same) for same in by_name.values()])
    force = rules[0].force
    return Message(f"bidding.force.{force.name.lower()}", meaning=message)


def _named(rules: list[Rule]) -> Message:
    first = rules[0]
    if first.name[0] == '"':
        name = Message("bidding.own_words", text=first.name.strip('"'))
    elif first.suit is None:
        name = Message(f"bidding.name.{first.name}")
    else:
        name = Message(f"bidding.name.{first.name}", suit=SUITS[first.suit])
    hands = [_phrases(rule.clauses) for rule in rules]
    if not all(hands):
        return name
    shown = [Message("bidding.shows.all", items=phrases) for phrases in dict.fromkeys(hands)]
    return Message("bidding.shows.named", name=name, shows=_either("or_else", shown))


def _either(kind: str, messages: list[Message]) -> Message:
    first, *rest = messages
    return Message(f"bidding.shows.{kind}", first=first, second=_either(kind, rest)) if rest else first


def _phrases(clauses: tuple[Clause, ...]) -> tuple[Message, ...]:
    # A suit at least as long as each of the other three is simply the longest.
    at_least = [FEATURES[c[0].feature] for c in clauses if len(c) == 1 and c[0].stretched.low == 0]
    compared = [feature.suit for feature in at_least if feature.kind == "longer"]
    phrases = []
    for clause in clauses:
        kind, suit, _ = FEATURES[clause[0].feature]
        if kind == "longer" and suit is not None and compared.count(suit) == 3 and clause[0].low == 0:
            phrases.append(Message("bidding.shows.longest", suit=SUITS[suit]))
            continue
        alternatives = [_with_usual_range(limit) for limit in clause]
        if all(alternatives):
            phrases.append(_either("or", [each for each in alternatives if each]))
    return tuple(dict.fromkeys(phrases))


def _with_usual_range(limit: Limit) -> Message | None:
    """The limits that are promised, and where judgement may have stretched a count, the usual ones too."""
    promised, kind = _phrase(limit.stretched), FEATURES[limit.feature].kind
    usual = _range(kind, limit.low, limit.high) if limit.slack and kind in _COUNTS else None
    if usual and promised is None:
        return Message("bidding.shows.only_usually", shows=_phrase(limit))
    return Message("bidding.shows.usually", shows=promised, range=usual) if usual else promised


def _range(kind: str, low: int, high: int) -> str | None:
    if high >= _MOST.get(kind, 37):
        return f"{low}+" if low else None
    return str(low) if low == high else f"{low}–{high}"


def _phrase(limit: Limit) -> Message | None:
    """None for a limit that every hand meets."""
    kind, suit, other = FEATURES[limit.feature]
    suits = {name: SUITS[each] for name, each in (("suit", suit), ("other", other)) if each is not None}
    low, high = max(0, limit.low), limit.high
    if kind == "longer":
        key = "longer" if limit.low > 0 else "not_shorter" if limit.low == 0 else "nearly_as_long"
        return Message(f"bidding.shows.{key}", count=abs(limit.low), **suits)
    if kind == "imbalance":
        shape = "shapely" if low >= 3 else "unbalanced" if low == 2 else _SHAPES.get((low, high))
        return Message(f"bidding.shows.{shape}") if shape else None
    if kind in ("stopper", "control", "queen"):
        return Message(f"bidding.shows.{'' if low else 'no_'}{kind}", **suits)
    written = _range(kind, low, high)
    return Message(f"bidding.shows.{kind}", range=written, count=int(written == "1"), **suits) if written else None
