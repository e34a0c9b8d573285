"""The sections of a system as they are written, with letters for suits, and how they meet a real auction."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from smazzata.cards import Call
from smazzata.robots.bidding.features import MAJORS, MINORS, NOTRUMP, SUIT_NUMBERS, UNLIMITED
from smazzata.robots.bidding.rule import Clause, Force, Rule, limit
from smazzata.robots.bidding.situation import Situation, bid, strain_of

STRAINS = {"S": 0, "H": 1, "D": 2, "C": 3, "NT": NOTRUMP}
LETTERS = {"M": MAJORS, "m": MINORS} | dict.fromkeys("xyzw", tuple(SUIT_NUMBERS))
OTHERS = {"OM": "M", "om": "m"}
GROUPS = ("majors", "minors", "theirs", "unbid", "unbid-majors", "partners", "others")
JUMPS = {"=": 0, "+": 1, "++": 2}

Group = tuple[int, ...]
Suits = Mapping[str, int]
"""The suit that each letter stands for. Suits named outright are there too, so that no letter takes them."""


class CallPattern(NamedTuple):
    """A plain `call`; or a `level` (a digit, a jump or `?`) and a `strain`; or the `name` of a meaning."""

    call: Call | None = None
    level: str = ""
    strain: str = ""
    name: str = ""

    def match(self, before: Situation, call: Call, rule: Rule, suits: Suits) -> Suits | None:
        if self.call:
            return suits if call is self.call else None
        if self.name:
            if self.name not in ("any", rule.name) and (self.name != "bid" or not call.level):
                return None
            return _bind(self.strain, rule.suit, suits) if self.strain else suits
        if not call.level or (self.level != "?" and call.level != self._level(before, strain_of(call))):
            return None
        return _bind(self.strain, strain_of(call), suits)

    def resolve(self, situation: Situation, suits: Suits) -> Call | None:
        if self.call:
            return self.call
        strain = _suit(self.strain, suits)
        level = self._level(situation, strain)
        return bid(level, strain) if level <= 7 else None

    def _level(self, situation: Situation, strain: int) -> int:
        return situation.cheapest(strain) + JUMPS[self.level] if self.level in JUMPS else int(self.level)


def _suit(letter: str, suits: Suits) -> int:
    if letter in OTHERS:
        return suits[OTHERS[letter]] ^ 1
    return STRAINS[letter] if letter in STRAINS else suits[letter]


def _bind(letter: str, strain: int | None, suits: Suits) -> Suits | None:
    if strain is None:
        return None
    if letter in LETTERS and letter not in suits:
        is_free = strain in LETTERS[letter] and strain not in suits.values()
        return {**suits, letter: strain} if is_free else None
    return {**suits, letter: strain} if _suit(letter, suits) == strain else None


class Term(NamedTuple):
    """A limit on a feature, with its suits still as letters."""

    kind: str
    suit: str
    low: int
    high: int = UNLIMITED
    slack: int = 0
    other: str = ""
    some: bool = False
    """One suit of the group is enough."""


class Fact(NamedTuple):
    """Something public that a rule depends on: `if level 2`, `if not vulnerable`, `if y above x`."""

    kind: str
    wanted: bool = True
    low: int = 0
    high: int = 0
    suits: tuple[str, ...] = ()

    def holds(self, situation: Situation, suits: Suits, call: Call) -> bool:
        named = [_suit(letter, suits) for letter in self.suits]
        match self.kind:
            case "above":
                is_so = named[0] < named[1]
            case "major":
                is_so = named[0] in MAJORS
            case "unbid":
                is_so = named[0] in situation.unbid_suits
            case "last":
                is_so = named[0] == situation.strain
            case "agreed":
                is_so = named[0] == situation.we.trumps
            case "partners":
                is_so = named[0] in situation.partners_suits
            case "two-unbid":
                is_so = len(situation.unbid_suits) == 2
            case "over":
                is_so = self.low <= situation.level <= self.high
            case "level":
                is_so = self.low <= (call.level or situation.level) <= self.high
            case "seat":
                is_so = self.low <= situation.passes + 1 <= self.high
            case "passed":
                is_so = bool(situation.passed_hands >> situation.turn & 1)
            case "partner-passed":
                is_so = bool(situation.passed_hands >> (situation.turn ^ 2) & 1)
            case _:
                is_so = situation.we.vulnerable
        return is_so == self.wanted


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """A rule as written. It stands for one rule for each suit that its `free` letters can be."""

    call: CallPattern
    name: str
    terms: tuple[tuple[Term, ...], ...]
    facts: tuple[Fact, ...]
    free: tuple[str, ...]
    force: Force
    alert: bool
    suit: str
    agrees: bool
    otherwise: bool
    rare: bool

    def rules(self, situation: Situation, suits: Suits) -> Iterator[Rule]:
        theirs = situation.their_suits
        choices = [suits]
        for letter in self.free:
            open_suits = [suit for suit in LETTERS[letter] if suit not in theirs]
            choices = [more for so_far in choices for suit in open_suits if (more := _bind(letter, suit, so_far))]
        for choice in choices:
            call = self.call.resolve(situation, choice)
            if call and situation.is_legal(call) and all(fact.holds(situation, choice, call) for fact in self.facts):
                yield _rule(self, call, tuple(choice.items()), theirs, situation.unbid_suits, situation.partners_suits)


@lru_cache(maxsize=1 << 14)
def _rule(
    line: Line, call: Call, letters: tuple[tuple[str, int], ...], theirs: Group, unbid: Group, partners: Group
) -> Rule:
    suits = dict(letters)
    about = _suit(line.suit, suits) if line.suit else strain_of(call) if call.level else NOTRUMP
    groups = {"majors": MAJORS, "minors": MINORS, "theirs": theirs, "unbid": unbid, "partners": partners}
    groups["unbid-majors"] = tuple(suit for suit in unbid if suit in MAJORS)
    groups["others"] = tuple(suit for suit in SUIT_NUMBERS if suit != about)
    clauses: list[Clause] = []
    for terms in line.terms:
        clauses += [sum(choice, ()) for choice in product(*(_clauses(term, suits, groups) for term in terms))]
    suit = None if about == NOTRUMP else about
    return Rule(call, line.name, tuple(clauses), line.force, line.alert, suit, line.agrees, line.otherwise, line.rare)


def _clauses(term: Term, suits: Suits, groups: Mapping[str, tuple[int, ...]]) -> list[Clause]:
    def named(word: str) -> tuple[int | None, ...]:
        return groups[word] if word in groups else (_suit(word, suits),) if word else (None,)

    others = tuple(SUIT_NUMBERS) if term.other == "all" else named(term.other)
    each = [
        limit(term.kind, suit, term.low, term.high, term.slack, other)
        for suit in named(term.suit)
        for other in others
        if other is None or other != suit
    ]
    return [sum(each, ())] if term.some and each else each


@dataclass(frozen=True, slots=True, eq=False)
class Section:
    """The rules for the player who follows `calls`. Each place in `calls` lists its alternatives."""

    order: int
    calls: tuple[tuple[CallPattern, ...], ...]
    lines: list[Line]


class Progress(NamedTuple):
    """A section whose first `matched` calls are the last calls of the auction."""

    section: Section
    matched: int
    suits: Suits

    @property
    def is_complete(self) -> bool:
        return self.matched == len(self.section.calls)

    def after(self, before: Situation, call: Call, rule: Rule) -> Progress | None:
        for pattern in () if self.is_complete else self.section.calls[self.matched]:
            suits = pattern.match(before, call, rule, self.suits)
            if suits is not None:
                return Progress(self.section, self.matched + 1, suits)
        return None
