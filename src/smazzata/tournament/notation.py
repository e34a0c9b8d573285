"""A line of a traveller as people write it: `4SX N -1`, `3NTS9 H4`, `Pass`, `-620`, `A6040`, `A+/A-`, `NP`."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import lcm

from smazzata.cards import Card, Contract, Notation, Seat, Unreadable, Vulnerability
from smazzata.cards.notation import tidy
from smazzata.scoring import Average, Result
from smazzata.tournament.line import NOT_PLAYED, Award, Line, weighted
from smazzata.tournament.ranking import rounded
from smazzata.words import Message

_PASSED_OUT = re.compile(r"P|AP|(ALL|TUTTI)?PASS(O|ED|ANO|ATA)?(OUT|GENERALE)?")
_NOT_PLAYED = re.compile(r"NP|NG|N/P|NOTPLAYED|NOPLAY|NONGIOCAT[AO]")
_AVERAGE = re.compile(r"(?:A|AV|AVE|AVG|AVERAGE|M|MED|MEDIA)([-+=]?)")
_SIGNS = {"+": Average.PLUS, "=": Average.EVEN, "": Average.EVEN, "-": Average.MINUS}
_PERCENT = r"100|[0-9]{1,2}(?:[.,][0-9]{1,4})?"
_OUTCOME = r"([-+]?[0-9]{1,3}0|0)(?:@([1-9][0-9]{0,8}))?"
_PLAYED = re.compile(
    r"(?P<contract>[0-9] ?(?:NT|SA|[^\d\s]) ?(?:[X*]{0,2}|[DR])) ?(?P<declarer>[NESWO])(?P<late>X{0,2})"
    r" ?(?P<tricks>=|[-+]?[0-9]{1,2})(?: ?(?P<lead>\S{2,3}))?"
)


def is_passed_out(text: str) -> bool:
    return bool(_PASSED_OUT.fullmatch(tidy(text)))


@lru_cache(maxsize=4096)
def parse_awards(text: str) -> tuple[Award, Award] | None:
    """North-South's and then East-West's; None if the text is no adjusted score.

    `A6040` and `60%/40%` are fixed percentages, and `A+/A-` averages. `620@3&-100@2` is weighted three to two, and
    `620/-100` split. Scores are always North-South's.
    """
    word = tidy(text).replace("−", "-")
    if _NOT_PLAYED.fullmatch(word):
        return NOT_PLAYED
    if found := re.fullmatch(r"A([0-9]{2})([0-9]{2})", word) or re.fullmatch(
        rf"A?({_PERCENT})%?[-/:]({_PERCENT})%?", word
    ):
        return _percent(found[1]), _percent(found[2])
    if found := re.fullmatch(r"[AM]([-+=])[AM]?([-+=])", word):
        return _SIGNS[found[1]], _SIGNS[found[2]]
    first, split, second = word.partition("/")
    try:
        ns, ew = _award(first), _award(second if split else first)
    except Unreadable:
        return None
    if split or "@" in first:
        return ns, ew
    if isinstance(ns, Average):
        return ns, {Average.PLUS: Average.MINUS, Average.MINUS: Average.PLUS}.get(ns, ns)
    return (ns, 100 - ns) if isinstance(ns, Fraction) else None


def _percent(text: str) -> Fraction:
    return Fraction(text.replace(",", "."))


def _award(word: str) -> Award:
    if _NOT_PLAYED.fullmatch(word):
        return None
    if found := _AVERAGE.fullmatch(word):
        return _SIGNS[found[1]]
    if found := re.fullmatch(rf"({_PERCENT})%|%({_PERCENT})", word):
        return _percent(found[1] or found[2])
    parts = [re.fullmatch(_OUTCOME, part) for part in word.split("&")]
    if not all(parts):
        raise Unreadable("tournament.unreadable.line", text=word[:40])
    return weighted(*((int(part[1]), int(part[2] or 1)) for part in parts if part))


def spell_awards(awards: tuple[Award, Award]) -> str:
    ns, ew = map(_spell_award, awards)
    return ns if ns == ew and (awards[0] is None or "@" in ns) else f"{ns}/{ew}"


def _spell_award(award: Award) -> str:
    if award is None:
        return "NP"
    if isinstance(award, Average):
        return {Average.PLUS: "A+", Average.EVEN: "A=", Average.MINUS: "A-"}[award]
    if isinstance(award, Fraction):
        return f"{rounded(award, 4).normalize():f}%"
    if len(award) == 1:
        return f"{award[0][0]:+}"
    whole = (
        100 if all(100 % weight.denominator == 0 for _, weight in award) else lcm(*(w.denominator for _, w in award))
    )
    return "&".join(f"{score:+}@{weight * whole}" for score, weight in award)


def parse_lead(text: str, notation: Notation = "en") -> Card:
    """Suit first, as in PBN; or rank first, as in USEBIO, where that cannot be mistaken."""
    word = tidy(text)
    rank_first = word[:1] in tuple("123456789AKJT" + ("Q" if notation == "en" else "RD"))
    return Card.parse(word[-1] + word[:-1] if rank_first else word, notation)


def filled(blank: Line, text: str, notation: Notation = "en", vulnerability: Vulnerability | None = None) -> Line:
    """The line for these pairs and this board that the text spells."""
    words = " ".join(text.upper().replace("−", "-").replace("\ufe0f", "").split())
    if awards := parse_awards(words):
        return replace(blank, awards=awards)
    if played := _played(words, notation):
        return blank.played(played[0], vulnerability, played[1])
    if is_passed_out(words):
        return blank.played(Result())
    if re.fullmatch(r"[-+]?[0-9]{1,3}0|0", words):
        return replace(blank, score_ns=int(words))
    raise Unreadable("tournament.unreadable.line", text=text[:40])


@lru_cache(maxsize=4096)
def _played(words: str, notation: Notation) -> tuple[Result, Card | None] | None:
    """A large event has the same few results over and over."""
    found = _PLAYED.fullmatch(words)
    if found is None:
        return None
    contract = Contract.parse(found["contract"] + found["late"], notation)
    result = Result(contract, Seat.parse(found["declarer"], notation), contract.parse_tricks(found["tricks"]))
    return result, parse_lead(found["lead"], notation) if found["lead"] else None


def describe_result(result: Result) -> Message:
    """Such as 4♠ N +1."""
    if result.contract is None:
        return Message("tournament.passed_out")
    over = result.tricks - result.contract.target
    outcome = f"{over:+}".replace("-", "−") if over else "="
    return Message("tournament.result", contract=result.contract, declarer=result.declarer, outcome=outcome)


def describe_awards(awards: tuple[Award, Award]) -> Message:
    ns, ew = map(_describe_award, awards)
    if awards == NOT_PLAYED:
        return Message("tournament.award.not_played")
    return ns if isinstance(awards[0], tuple) and ns == ew else Message("tournament.award.each", ns=ns, ew=ew)


def _describe_award(award: Award) -> Message:
    if award is None or isinstance(award, Average):
        return Message(f"tournament.award.{award or 'none'}")
    if isinstance(award, Fraction) or len(award) == 1:
        return Message("tournament.award.figure", figure=_spell_award(award))
    parts = [Message("tournament.award.part", percent=rounded(100 * part, 0), score=f"{got:+}") for got, part in award]
    return Message("tournament.award.figure", figure=parts)
