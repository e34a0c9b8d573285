"""The values of PBN's tags, which the other formats borrow."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, cast

from smazzata.cards import Contract, Deal, Impossible, Layout, Seat, Side, Unreadable
from smazzata.cards.contract import check_tricks
from smazzata.game import Scoring

UNKNOWN = ("", "?")
PASSED_OUT = ("PASS", "P", "AP", "PASSED", "ALL PASS", "PASSED OUT", "PASSO")
PLAYERS = {Seat.WEST: "West", Seat.NORTH: "North", Seat.EAST: "East", Seat.SOUTH: "South"}
MANDATORY = (
    *("Event", "Site", "Date", "Board", *PLAYERS.values()),
    *("Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
SCORINGS = {
    Scoring.IMPS: "IMP",
    Scoring.MATCHPOINTS: "MP",
    Scoring.TOTAL_POINTS: "TotalPoints",
    Scoring.RUBBER: "Rubber",
    Scoring.CHICAGO: "Chicago",
}
ADJUDICATED = "adjudication"
"""The Termination of a board whose score the director gave."""

_INTEGER = r"[+-]?[0-9]{1,6}"
_DECIMAL = r"[+-]?[0-9]{1,6}(?:[.,][0-9]*)?"
POINTS = {
    "Score": _INTEGER + r"(?:\.0*)?",
    "ScoreIMP": _DECIMAL,
    "ScoreMP": _DECIMAL,
    "ScorePercentage": r"(?:100(?:[.,]0*)?|[0-9]{1,2}(?:[.,][0-9]*)?)%?",
    "ScoreRubber": r"[0-9]+ */ *[0-9]+",
}
"""How the number in each tag that gives points is written."""


def _remembered[F: Callable[..., object]](read: F) -> F:
    """A file has the same few values again and again. Only short ones are kept, or uploads could fill the memory."""
    cached = lru_cache(maxsize=4096)(read)
    return cast(F, lambda text, *others: (cached if len(text) < 40 else read)(text, *others))


contract_of = _remembered(Contract.parse)


class BySide(NamedTuple):
    """A value given for declarer, or for either side or both."""

    declarer: str | None
    ns: str | None
    ew: str | None


@_remembered
def by_side(text: str, number: str) -> BySide | None:
    """`420`, `NS 420` or `EW -420 NS 420`; None for anything else."""
    if re.fullmatch(number, text):
        return BySide(text, None, None)
    found = re.fullmatch(rf"(NS|EW) *({number})(?: *(?!\1)(NS|EW) *({number}))?", text.upper())
    if found is None:
        return None
    sides = {found[1]: found[2], found[3]: found[4]}
    return BySide(None, sides.get("NS"), sides.get("EW"))


def scores_ns(text: str, declarer: Seat | None) -> list[int]:
    """What a Score tag says that North-South scored: twice, if it gives both sides."""
    score = by_side(text, POINTS["Score"])
    if score is None:
        return []
    signs = (0 if declarer is None else 1 if declarer.side is Side.NS else -1, 1, -1)
    return [sign * int(float(points)) for sign, points in zip(signs, score, strict=True) if points and sign]


def whole(text: str) -> str:
    """pandas writes 10 as 10.0 in a column that has a gap."""
    return re.sub(r"^([0-9]+)[.,]0+$", r"\1", text)


def claimed_tricks(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text):
        raise Unreadable("cards.unreadable.result", text=text[:40])
    check_tricks(int(text))
    return int(text)


def board_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise Unreadable("formats.unreadable.board", text=text[:40])
    if int(text) < 1:
        raise Impossible("cards.impossible.board", number=int(text))
    return int(text)


@_remembered
def declarers_tricks(text: str, contract: Contract | None, declarer: Seat | None) -> int | None:
    """From `9`, `NS 9 EW 4` or `+1`. None where that takes a declarer or a contract which is not known."""
    result = by_side(text, "[0-9]{1,4}")
    if result is None:
        if contract is None:
            raise Unreadable("cards.unreadable.result", text=text[:40])
        return contract.parse_tricks(text)
    given = [int(tricks) for tricks in result if tricks]
    for tricks in given:
        check_tricks(tricks)
    if len(given) == 2 and sum(given) != 13:
        raise Impossible("formats.tricks_sum", total=sum(given))
    if result.declarer:
        return given[0]
    if declarer is None:
        return None
    return given[0] if (declarer.side is Side.NS) == (result.ns is not None) else 13 - given[0]


@lru_cache(maxsize=2)  # The tables that played one board follow one another.
def deal_of(text: str) -> Layout | None:
    """A `Deal` where the hands are one, and None where there is no card at all."""
    try:
        return Deal.parse(text)
    except Impossible:
        layout = Layout.parse(text)
    return layout if any(layout.hands) else None
