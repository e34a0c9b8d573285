"""The scoring table, and the figures that the rules quote: all read off the engine."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from smazzata.cards import BIDS, SEATS, Contract, Deal, Doubling, Points, Seat, Strain
from smazzata.scoring import Chicago, Honours, Result, Rubber, Sheet, imps, outcome
from smazzata.words import Message

# One of each kind of strain that scores differently.
_KINDS = {"minor": Strain.CLUBS, "major": Strain.HEARTS, "notrump": Strain.NOTRUMP}


def itemised(contract: Contract, tricks: int, vulnerable: bool) -> dict[str, Any]:
    """A duplicate score with its parts. Undertricks are given a run of equal ones at a time."""
    parts = contract.score_parts(tricks, vulnerable)
    listed = (
        [_part(part) for part in parts] if tricks >= contract.target else _undertricks(contract, tricks, vulnerable)
    )
    title = Message("scoring.vulnerable" if vulnerable else "scoring.not_vulnerable", outcome=outcome(contract, tricks))
    return {"title": title.to_json(), "total": contract.score(tricks, vulnerable), "parts": listed}


def _part(part: Points) -> dict[str, Any]:
    return {"reason": part.reason.to_json(), "points": part.points, "times": 1}


def _undertricks(contract: Contract, tricks: int, vulnerable: bool) -> list[dict[str, Any]]:
    totals = [0, *(-contract.score(won, vulnerable) for won in range(contract.target - 1, tricks - 1, -1))]
    parts = []
    for each, run in groupby(range(1, len(totals)), key=lambda down: totals[down] - totals[down - 1]):
        downs = list(run)
        reason = Message("learn.scoring.undertricks", count=len(downs), first=downs[0], last=downs[-1], each=each)
        parts.append({"reason": reason.to_json(), "points": each * len(downs), "times": len(downs)})
    return parts


def table(vulnerable: bool) -> dict[str, Any]:
    """Each row has a figure for the contract undoubled, doubled and redoubled."""

    def made(level: int, strain: Strain) -> list[dict[str, Any]]:
        return [itemised(Contract(level, strain, doubling), level + 6, vulnerable) for doubling in Doubling]

    def overtrick(strain: Strain) -> list[int]:
        return [_points(Contract(1, strain, doubling), 8, "overtricks", vulnerable) for doubling in Doubling]

    def down(count: int) -> list[dict[str, Any]]:
        return [itemised(Contract(7, Strain.NOTRUMP, doubling), 13 - count, vulnerable) for doubling in Doubling]

    return {
        "vulnerable": vulnerable,
        "made": [
            {"level": level, "kind": kind, "cells": made(level, strain)}
            for level in range(1, 8)
            for kind, strain in _KINDS.items()
        ],
        "overtricks": [{"kind": kind, "cells": overtrick(strain)} for kind, strain in _KINDS.items()],
        "undertricks": [{"count": count, "cells": down(count)} for count in range(1, 14)],
    }


def imp_scale() -> list[int]:
    """The smallest difference that is worth 1 IMP, 2 IMPs, and so on."""
    return [points for points in range(10, 10_000, 10) if imps(points) > imps(points - 10)]


def figures() -> dict[str, Any]:
    """The fields of the rules' sentences."""
    one = {kind: Contract(1, strain) for kind, strain in _KINDS.items()}
    found: dict[str, Any] = {
        "bids": len(BIDS),
        "minor": one["minor"].trick_points,
        "major": one["major"].trick_points,
        "notrump_first": one["notrump"].trick_points,
        "notrump_next": Contract(2, Strain.NOTRUMP).trick_points - one["notrump"].trick_points,
        "part_score": _points(one["minor"], 7, "part_score"),
        "made_doubled": _points(Contract.parse("1CX"), 7, "made_doubled"),
        "made_redoubled": _points(Contract.parse("1CXX"), 7, "made_redoubled"),
        "games": [str(contract) for contract in sorted(map(lowest_game, Strain), key=lambda game: game.bid.index)],
        "game_points": min(lowest_game(strain).trick_points for strain in Strain),
    }
    for suffix, vulnerable in (("", False), ("_vulnerable", True)):
        found |= {
            f"game{suffix}": _points(Contract.parse("3NT"), 9, "game", vulnerable),
            f"small_slam{suffix}": _points(Contract.parse("6NT"), 12, "small_slam", vulnerable),
            f"grand_slam{suffix}": _points(Contract.parse("7NT"), 13, "grand_slam", vulnerable),
            f"undertrick{suffix}": -_points(one["minor"], 6, "undertricks", vulnerable),
        }
    return found | _sheet_figures()


def lowest_game(strain: Strain) -> Contract:
    contracts = (Contract(level, strain) for level in range(1, 8))
    return next(contract for contract in contracts if _points(contract, contract.target, "game"))


def _sheet_figures() -> dict[str, int]:
    ours, theirs = (Result(Contract.parse("3NT"), seat, 9) for seat in SEATS[:2])
    part, down = (Result(Contract.parse("1C"), Seat.NORTH, tricks) for tricks in (7, 6))
    # North has five spade honours and all the aces; East has four honours in hearts.
    deal = Deal.parse("N:AKQJT98765.A.A.A 4.KQJT98765432.. 3..KQJT98765432. 2...KQJT98765432")
    held = {name: Honours.held(deal, strain) for name, strain in _HONOURS.items()}
    return {
        "rubber_two_nil": _entered(Rubber(results=(ours, ours)), "rubber"),
        "rubber_two_one": _entered(Rubber(results=(ours, theirs, ours)), "rubber"),
        "unfinished_game": _entered(Rubber(results=(ours,)).stop(), "unfinished_game"),
        "unfinished_part_score": _entered(Rubber(results=(part,)).stop(), "unfinished_part_score"),
        "last_part_score": _entered(Chicago(results=(down, down, down, part)), "last_part_score"),
    } | {name: honours.points for name, honours in held.items() if honours}


_HONOURS = {"four_honours": Strain.HEARTS, "five_honours": Strain.SPADES, "four_aces": Strain.NOTRUMP}


def _points(contract: Contract, tricks: int, kind: str, vulnerable: bool = False) -> int:
    return _of_kind(contract.score_parts(tricks, vulnerable), kind)


def _entered(sheet: Sheet, kind: str) -> int:
    return _of_kind([entry.part for entry in sheet.entries], kind)


def _of_kind(parts: Sequence[Points], kind: str) -> int:
    return sum(part.points for part in parts if part.kind == kind)
