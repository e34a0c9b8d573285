"""Put rules into words, leaving out nothing that they promise."""

from collections.abc import Sequence
from dataclasses import replace

from smazzata.cards import SUITS, Contract
from smazzata.robots.bidding.features import FEATURES, MAJORS, MINORS, NUMBER, SUIT_NUMBERS, UNLIMITED, Feature
from smazzata.robots.bidding.rule import Clause, Limit, Rule
from smazzata.words import Message

# The greatest value that each count can have, above which a range is open.
_MOST = {"length": 13, "honours": 5, "keycards": 5, "aces": 4, "kings": 4}
_COUNTS = ("hcp", "points", "support", "length")
_SHAPES = {(0, 0): "flat", (0, 1): "balanced", (0, 2): "semibalanced"}
_PAIRS = {"majors": MAJORS, "minors": MINORS}
# Two clauses that together allow five cards in a major only with four in the other, as Stayman does.
_FIVE_WITH_FOUR = {
    frozenset({Limit(NUMBER[Feature("length", suit)], 4, UNLIMITED), Limit(NUMBER[Feature("length", suit ^ 1)], 0, 4)})
    for suit in MAJORS
}


def explain(rules: Sequence[Rule]) -> Message:
    """The meanings of one call. Rules of one name are told together, and one that another covers is left out."""
    kept: list[Rule] = []
    for rule in map(_as_called, rules):
        if not any(_covers(other, rule) for other in kept):
            kept = [other for other in kept if other.name != rule.name or not _covers(rule, other)] + [rule]
    names = dict.fromkeys(rule.name for rule in kept)
    message = _either("or_named", [_named([rule for rule in kept if rule.name == name]) for name in names])
    return Message(f"bidding.force.{rules[0].force.name.lower()}", meaning=message)


def _as_called(rule: Rule) -> Rule:
    """No player says "game" of 2♥, even when it completes one."""
    call = rule.call
    is_below_game = rule.name == "game" and call.strain and Contract(call.level, call.strain).trick_points < 100
    return replace(rule, name="part_score") if is_below_game else rule


def _covers(wide: Rule, narrow: Rule) -> bool:
    def follows(wanted: Clause, known: Clause) -> bool:
        return all(any(_is_within(each.stretched, limit.stretched) for limit in wanted) for each in known)

    wanted = [clause for clause in wide.clauses if all(_phrase(limit.stretched) for limit in clause)]
    return all(any(follows(clause, known) for known in narrow.clauses) for clause in wanted)


def _is_within(narrow: Limit, wide: Limit) -> bool:
    return narrow.feature == wide.feature and wide.low <= narrow.low and narrow.high <= wide.high


def _named(rules: list[Rule]) -> Message:
    first = rules[0]
    if first.name[0] == '"':
        name = Message("bidding.own_words", text=first.name.strip('"'))
    else:
        name = Message(f"bidding.name.{first.name}", **_suits(first.suit))
    hands = [_phrases(rule.clauses) for rule in rules]
    if not all(hands):
        return name
    common = [phrase for phrase in hands[0] if all(phrase in hand for hand in hands)]
    rests = [[phrase for phrase in hand if phrase not in common] for hand in hands]
    if not all(rests):
        shows = Message("bidding.shows.all", items=common)
    else:
        shows = _either("or_else", [Message("bidding.shows.all", items=rest) for rest in rests])
        shows = Message("bidding.shows.common", items=common, cases=shows) if common else shows
    return Message("bidding.shows.named", name=name, shows=shows)


def _suits(suit: int | None, other: int | None = None) -> dict[str, object]:
    return {name: SUITS[each] for name, each in (("suit", suit), ("other", other)) if each is not None}


def _either(kind: str, messages: list[Message]) -> Message:
    first, *rest = messages
    return Message(f"bidding.shows.{kind}", first=first, second=_either(kind, rest)) if rest else first


def _phrases(clauses: tuple[Clause, ...]) -> list[Message]:
    clauses = _without_implied(clauses)
    single = [clause[0] for clause in clauses if len(clause) == 1]
    five_with_four = _FIVE_WITH_FOUR if set(map(frozenset, clauses)) >= _FIVE_WITH_FOUR else set()
    phrases = []
    for clause in clauses:
        alternatives = [_with_usual_range(limit) for limit in clause]
        if len(clause) == 1:
            phrases.append(_of_several_suits(clause[0], single) or alternatives[0])
        elif frozenset(clause) in five_with_four:
            phrases.append(Message("bidding.shows.five_with_four"))
        elif all(alternatives) and (phrase := _of_some_suit(clause)):
            phrases.append(phrase)
        elif all(alternatives):
            either = _either("or", [each for each in alternatives if each])
            phrases.append(Message("bidding.shows.one_of", cases=either) if len(clauses) > 1 else either)
    return [phrase for phrase in dict.fromkeys(phrases) if phrase]


def _without_implied(clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
    """With four spades promised, there is no need to promise three as well."""
    single = {clause[0] for clause in clauses if len(clause) == 1}

    def is_implied(wide: Limit, clause: Clause) -> bool:
        others = (narrow for narrow in single if (narrow,) != clause)
        return any(_is_within(narrow, wide) and _is_within(narrow.stretched, wide.stretched) for narrow in others)

    return tuple(clause for clause in clauses if not any(is_implied(wide, clause) for wide in clause))


def _of_some_suit(clause: Clause) -> Message | None:
    """One length, in any of several suits."""
    first = clause[0]
    if first.slack or any(FEATURES[each.feature].kind != "length" or each[1:] != first[1:] for each in clause):
        return None
    suits, written = {FEATURES[each.feature].suit for each in clause}, _range("length", first.low, first.high)
    match [suit for suit in SUIT_NUMBERS if suit not in suits]:
        case [] if (first.low, first.high) == (0, 2):
            return Message("bidding.shows.not_flat")
        case [other]:
            return Message("bidding.shows.some_side_suit", range=written, **_suits(other))
    name = next((name for name, pair in _PAIRS.items() if suits == set(pair)), None)
    return Message(f"bidding.shows.some_{name}", range=written) if name else None


def _of_several_suits(limit: Limit, limits: list[Limit]) -> Message | None:
    """What players say in one breath: the longest suit, or a length in both majors or both minors."""
    kind, suit, _ = FEATURES[limit.feature]
    alike = [FEATURES[each.feature] for each in limits if each[1:] == limit[1:] and not each.slack]
    suits = [feature.suit for feature in alike if feature.kind == kind]
    if kind == "longer" and limit.low == 0 and suits.count(suit) == 3:
        return Message("bidding.shows.longest", **_suits(suit))
    for name, pair in _PAIRS.items():
        written = _range(kind, limit.low, limit.high)
        if kind == "length" and written and suit in pair and all(each in suits for each in pair):
            if limit.low == 0 and limit.high >= 3:
                return Message(f"bidding.shows.no_{name}", count=limit.high + 1)
            return Message(f"bidding.shows.{name}", range=written)
    return None


def _with_usual_range(limit: Limit) -> Message | None:
    """The limits that are promised, and where judgement may have stretched a count, the usual ones too."""
    promised, kind = _phrase(limit.stretched), FEATURES[limit.feature].kind
    usual = _range(kind, limit.low, limit.high) if limit.slack and kind in _COUNTS else None
    if usual and promised is None:
        return Message("bidding.shows.only_usually", shows=_phrase(limit)) if limit.low > 2 else None
    return Message("bidding.shows.usually", shows=promised, range=usual) if usual else promised


def _range(kind: str, low: int, high: int) -> str | None:
    if high >= _MOST.get(kind, 37):
        return f"{low}+" if low else None
    return str(low) if low == high else f"{low}–{high}"


def _phrase(limit: Limit) -> Message | None:
    """None for a limit that every hand meets."""
    kind, suit, other = FEATURES[limit.feature]
    suits = _suits(suit, other)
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
