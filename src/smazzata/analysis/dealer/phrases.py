"""Reads a hand's description in a teacher's words, English or Italian: `15-17 balanced`, `5+ picche, 8+`.

The words of both languages are always understood. Only the letters of suits and ranks depend on the notation.
"""

import re
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import permutations
from operator import and_, or_

from smazzata.analysis.dealer.constraint import ANY_HAND, Constraint
from smazzata.cards import SUITS, Card, Hand, Impossible, Notation, Rank, Suit, Unreadable
from smazzata.cards.suit import SUIT_SPELLINGS

_LONGEST = 500  # Characters.
_SUIT_WORDS = {
    "spades?|picche": SUITS[:1],
    "hearts?|cuori": SUITS[1:2],
    "diamonds?|quadri": SUITS[2:3],
    "clubs?|fiori": SUITS[3:],
    "major|nobile|maggiore": SUITS[:2],
    "minor|minore": SUITS[2:],
    "suit|seme|colore": SUITS,
}
_HONOURS = {"ace|asso": Rank.ACE, "king|re": Rank.KING, "queen|donna": Rank.QUEEN, "jack|fante": Rank.JACK}
_SHORTAGES = {"void|vuoto|chicane": 0, "singleton|singolo": 1, "doubleton": 2}
_ORDINALS = {"terz[aoe]": 3, "quart[aoe]": 4, "quint[aoe]": 5, "sest[aoe]": 6, "settim[aoe]": 7, "ottav[aoe]": 8}
_NUMBER_WORDS = "one|uno two|due three|tre four|quattro five|cinque six|sei seven|sette eight|otto nine|nove".split()  # noqa: SIM905
_NO = "no|not|without|non|senza|niente|nessun[ao]?"
_SHORT = "|".join(_SHORTAGES)

# Each way of giving an amount is first rewritten as 5, 5+ or 0-5.
_REWRITES = (
    (r"[–—−]", "-"),
    (r"[\ufe0e\ufe0f]", ""),
    *((rf"\b(?:{words})\b", str(number)) for number, words in enumerate(_NUMBER_WORDS, 1)),
    (r"(?<=\d)/(?=\d)", "-"),
    (r"(?<=[\d+])([♠♥♦♣])(?=\d+\+?[♠♥♦♣])", r"\1 "),
    (r"\b(?:between|tra|fra) (\d+) (?:and|e) (\d+)", r"\1-\2"),
    (r"\b(?:(?:from|da) )?(\d+) (?:to|a|-) (\d+)", r"\1-\2"),
    (r"\b(?:at most|no more than|up to|max|al massimo|al più|non più di|fino a) (\d+)", r"0-\1"),
    (r"\b(\d+) (\w+ )?(?:or fewer|or less|o meno)\b", r"0-\1 \2"),
    (r"\b(?:at least|min|almeno) (\d+)", r"\1+"),
    (r"\b(\d+) (\w+ )?(?:or more|o più)\b", r"\1+ \2"),
    (r"\b(?:less than|fewer than|meno di) (\d+)", r"not \1+"),
    (r"\b(?:more than|più di) (\d+)", r"not 0-\1"),
    (r"\b(?:both|entrambi i) (majors|minors|nobili|minori)\b", r"4-4 \1"),
    (r"\b(?:exactly|esattamente|mano) | hand\b", ""),
    (r"\b(\d+)\+?[- ]card\b", r"\1+"),
    *((rf"(?<![\d+-]){first}, ?(?={first + 1}(?:,| or| o) \d)", f"{first} or ") for first in range(12)),
    (r"(?<=\d) (?:or|o) (?=\d+(?: (?:or|o) \d+)* [^\W\d])", "|"),
    (rf"\b({_NO}) ({_SHORT}) (?:or|nor|o|né) ({_SHORT})\b", r"\1 \2 \1 \3"),
    (rf"\b({_SHORT}) ({'|'.join(_HONOURS)}) ((?:of|di) \S+?)(?=[ ,;]|$)", r"\1 \3 \2 \3"),
)
_AMOUNT = r"(\d{1,2}(?:\+|-\d{1,2}|(?:\|\d{1,2})+)?)"
_LINK = r"(?: (?:cards|carte))?(?: (?:in|of|di|a))?(?: (?:a|un))? ?"
_FILLER = r"(?:and|with|an?|the|e|con|una?|il|la)\b|l'"


def parse_constraint(text: str, notation: Notation = "en") -> Constraint:
    """Words side by side must all hold; `or` joins such runs; a comma begins another requirement."""
    if len(text) > _LONGEST:
        raise Unreadable("dealer.too_long", limit=_LONGEST)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, " ".join(text.split()), flags=re.IGNORECASE)
    reader = _Reader(notation)
    return _all(reader.clause(clause.strip()) for clause in re.split("[,;]", text) if clause.strip())


class _Reader:
    def __init__(self, notation: Notation) -> None:
        if notation not in SUIT_SPELLINGS:
            raise Unreadable("cards.unreadable.notation", text=notation)
        self.notation = notation
        letter = f"[{''.join(word for word in SUIT_SPELLINGS[notation] if len(word) == 1)}]"
        rank = "(?:10|[2-9TJQKA])" if notation == "en" else "(?:10|[2-9TJQKAFDR])"
        suit = f"(?:{'|'.join(_SUIT_WORDS)}|{letter})(?!\\w)"
        suits = f"({suit}(?: (?:or|o) {suit})*)"
        ordinal = f"({'|'.join(_ORDINALS)})"
        self.terms: dict[str, Callable[..., Constraint]] = {
            rf"((?:(?:{rank}*|-)\.){{3}}(?:{rank}+|-)?)": lambda hand: Constraint.holding(Hand.parse(hand, notation)),
            r"(\d{1,2})=(\d{1,2})=(\d{1,2})=(\d{1,2})": _exact_shape,
            r"(\d{1,2})-(\d{1,2})-(\d{1,2})-(\d{1,2})|(\d)(\d)(\d)(\d)": _pattern,
            r"(\d)-(\d) (?:in the |nei )?(majors|minors|nobili|minori)": _two_suiter,
            _AMOUNT + _LINK + suits: self.length,
            r"(4-4|5-[45]|6-[4-6]|7-[4-6])(?! ?(?:h|p))": lambda lengths: _two_suiter(*lengths.split("-")),
            _AMOUNT + r"(?: ?(?:high[- ]card points|points?|hcp|pts|punti onori|punt[oi]|po))?": _points,
            f"({'|'.join(_SHORTAGES)})(?:{_LINK}{suits})?": self.shortage,
            f"{suits} ({'|'.join(_SHORTAGES)})": lambda named, word: self.shortage(word, named),
            f"{ordinal}(?:{_LINK}{suits})?": self.ordinal,
            f"{suits} {ordinal}": lambda named, word: self.ordinal(word, named),
            f"({'|'.join(_HONOURS)}) (?:of|di) ({suit})": self.honour,
            f"({letter}) ?({rank}+)": self.cards,
            "balanced|bilanciat[ao]": Constraint.balanced,
            "unbalanced|sbilanciat[ao]": lambda: ~Constraint.balanced(),
            "semi-? ?(?:balanced|bilanciat[ao])": _semi_balanced,
            "any|anything|qualsiasi|qualunque": lambda: ANY_HAND,
        }

    def clause(self, text: str) -> Constraint:
        alternatives: list[list[Constraint]] = [[]]
        rest = text
        while rest := rest.lstrip():
            if joint := re.match(r"(?:or|o|oppure)\b", rest, re.IGNORECASE):
                alternatives.append([])
                rest = rest[joint.end() :]
            else:
                term, rest = self.term(rest, text)
                alternatives[-1].append(term)
        if not all(alternatives):
            raise self.unreadable(text)
        return reduce(or_, map(_all, alternatives))

    def term(self, text: str, clause: str) -> tuple[Constraint, str]:
        """The first requirement in the text, and what follows it."""
        for pattern, meaning in self.terms.items():
            if found := re.match(f"(?:{pattern})(?= |$)", text, re.IGNORECASE):
                return meaning(*(group for group in found.groups() if group)), text[found.end() :]
        if found := re.match(f"(?:{_NO}) ", text, re.IGNORECASE):
            term, rest = self.term(text[found.end() :], clause)
            if re.match(r" (?:or|o|oppure)\b", rest, re.IGNORECASE):
                raise Unreadable("dealer.no_or", text=clause[:60])
            return ~term, rest
        if found := re.match(_FILLER, text, re.IGNORECASE):
            return self.term(text[found.end() :].lstrip(), clause)
        raise self.unreadable(text or clause)

    def unreadable(self, text: str) -> Unreadable:
        return Unreadable("dealer.unreadable", text=text[:40])

    def suits(self, text: str) -> list[Suit]:
        named: list[Suit] = []
        for word in text.split()[::2]:
            meant = [suits for words, suits in _SUIT_WORDS.items() if re.fullmatch(words, word, re.IGNORECASE)]
            named += meant[0] if meant else [Suit.parse(word, self.notation)]
        return named

    def length(self, amount: str, named: str) -> Constraint:
        ranges = _ranges(amount, 13, "dealer.length_range")
        if amount.startswith("0-") and len(self.suits(named)) > len(named.split()[::2]):
            raise Unreadable("dealer.each_or_one", text=f"{amount} {named}")
        return reduce(or_, (Constraint.length(suit, *limits) for suit in self.suits(named) for limits in ranges))

    def shortage(self, word: str, named: str = "suit") -> Constraint:
        return self.length(str(_meaning(word, _SHORTAGES)), named)

    def ordinal(self, word: str, named: str = "suit") -> Constraint:
        return self.length(f"{_meaning(word, _ORDINALS)}+", named)

    def honour(self, word: str, named: str) -> Constraint:
        suit, *others = self.suits(named)
        if others:
            raise Impossible("dealer.cards_are_fixed")
        return Constraint.holding(Hand.of([Card(suit, Rank(_meaning(word, _HONOURS)))]))

    def cards(self, letter: str, ranks: str) -> Constraint:
        before = Suit.parse(letter, self.notation).index
        return Constraint.holding(Hand.parse("." * before + ranks + "." * (3 - before), self.notation))


def _meaning(word: str, meanings: dict[str, int] | dict[str, Rank]) -> int:
    return next(meaning for words, meaning in meanings.items() if re.fullmatch(words, word, re.IGNORECASE))


def _ranges(amount: str, most: int, error: str) -> list[tuple[int, int]]:
    numbers = [int(number) for number in re.findall(r"\d+", amount)]
    if max(numbers) > most:
        raise Impossible(error, text=amount)
    if "|" in amount:
        return [(number, number) for number in numbers]
    if numbers[0] > numbers[-1]:
        raise Unreadable("dealer.backwards", text=amount)
    return [(numbers[0], most if amount.endswith("+") else numbers[-1])]


def _points(amount: str) -> Constraint:
    return reduce(or_, (Constraint.points(*limits) for limits in _ranges(amount, 40, "dealer.points_range")))


def _lengths(written: tuple[str, ...]) -> list[int]:
    lengths = [int(length) for length in written]
    if sum(lengths) != 13:
        raise Impossible("dealer.not_thirteen", text="-".join(written), count=sum(lengths))
    return lengths


def _pattern(*written: str) -> Constraint:
    return Constraint.pattern(*_lengths(written))


def _exact_shape(*written: str) -> Constraint:
    return _all(Constraint.length(suit, length, length) for suit, length in zip(SUITS, _lengths(written), strict=True))


def _two_suiter(one: str, other: str, named: str = "") -> Constraint:
    """At least those lengths, either way round."""
    ways = permutations(SUITS[2:] if named.lower().startswith("min") else SUITS[:2] if named else SUITS, 2)
    return reduce(or_, (Constraint.length(a, int(one)) & Constraint.length(b, int(other)) for a, b in ways))


def _semi_balanced() -> Constraint:
    return Constraint.balanced() | Constraint.pattern(5, 4, 2, 2) | Constraint.pattern(6, 3, 2, 2)


def _all(constraints: Iterable[Constraint]) -> Constraint:
    return reduce(and_, constraints, ANY_HAND)
