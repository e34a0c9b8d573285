"""JSON Lines: a line for each record, with everything that it holds."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from smazzata.cards import Call, Card, Seat, Unreadable
from smazzata.formats.draft import RESERVED, Draft
from smazzata.formats.moves import OF_CALLS, OF_CARDS, Move, plain_move
from smazzata.formats.problem import Problem
from smazzata.formats.record import Chat, Record
from smazzata.formats.table import Table
from smazzata.formats.text import lines
from smazzata.formats.values import claimed_tricks, whole
from smazzata.words import SmazzataError

_FACTS = {
    "board": "Board",
    "dealer": "Dealer",
    "vulnerable": "Vulnerable",
    "deal": "Deal",
    "declarer": "Declarer",
    "contract": "Contract",
    "tricks": "Result",
}
_SAID = frozenset(("marks", "alert", "note", "glyphs", "comments"))


def write(records: Iterable[Record], lost: Counter[str]) -> Iterator[str]:
    return (json.dumps(to_json(record), ensure_ascii=False) + "\n" for record in records)


def to_json(record: Record) -> dict[str, Any]:
    """The keys of `Record.summary`, the dealer and the vulnerability; and whichever others have something to say."""
    others = {
        "ending": record.ending and str(record.ending),
        "swapped": record.swapped,
        "adjusted": record.adjusted,
        "unfinished": record.unfinished,
        "tags": dict(record.tags),
        "calls": [_move(move, "call") for move in record.calls],
        "cards": [_move(move, "card") for move in record.cards],
        "tables": {name: table._asdict() for name, table in record.tables.items()},
        "comments": dict(record.comments),
        "chat": [chat._asdict() for chat in record.chat],
    }
    return (
        record.summary()
        | {
            "dealer": record.dealer and str(record.dealer),
            "vulnerable": record.vulnerability and str(record.vulnerability),
        }
        | ({} if record.claim is None else {"claim": record.claim})
        | {name: value for name, value in others.items() if value}
    )


def _move(move: Move[Any], kind: str) -> dict[str, Any]:
    said = {
        "marks": move.marks,
        "alert": move.alert,
        "note": move.note,
        "glyphs": move.glyphs,
        "comments": move.comments,
    }
    action = move.action and str(move.action)
    return {"seat": str(move.seat), kind: action} | {name: value for name, value in said.items() if value}


def read(chunks: Iterable[str]) -> Iterator[Record]:
    for text, line in lines(chunks):
        yield Draft.refused(line) if text is None else from_json(text, line)


def from_json(text: str, line: int = 1) -> Record:
    draft = Draft(line)
    try:
        _fill(draft, _typed(json.loads(text), dict))
    except SmazzataError as error:
        draft.report(Problem.of(error, line))
    except ValueError, KeyError, RecursionError:
        draft.fault("unreadable.json", line)
    return draft.finish()


def _typed[T](value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise ValueError(kind)
    if isinstance(value, str):
        value.encode()  # JSON can spell half a character, which no file can hold.
    return value


def _field[T](given: object, name: str, empty: T) -> T:
    value = _typed(given, dict).get(name)
    try:
        return empty if value is None else _typed(value, type(empty))
    except ValueError as error:
        raise _wrong(name, value) from error


def _number(value: object, name: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text := whole(str(value))):
        raise _wrong(name, value)
    return int(text)


def _wrong(name: str, value: object) -> Unreadable:
    return Unreadable("formats.unreadable.json_value", key=name, text=json.dumps(value)[:40])


def _items(given: object, name: str) -> list[Any]:
    return _field(given, name, list[Any]())


def _entries(given: object, name: str) -> Iterable[tuple[str, Any]]:
    return _field(given, name, dict[str, Any]()).items()


def _texts(values: object) -> tuple[str, ...]:
    return tuple(_typed(value, str) for value in _typed(values, list))


def _name(name: str) -> str:
    if not re.fullmatch(r"[A-Z]\w*", name) or name in RESERVED:
        raise Unreadable("formats.tag_name", tag=_typed(name, str)[:40])
    return name


def _fill(draft: Draft, given: dict[str, Any]) -> None:
    if not given.keys() & _FACTS.keys():
        raise KeyError("deal")
    if isinstance(given.get("tricks"), dict):  # The double-dummy table of `smazzata solve --json`, which is no result.
        del given["tricks"]
    facts = {tag: whole(_typed(str(given[key]), str)) for key, tag in _FACTS.items() if given.get(key) is not None}
    for key, tag in (("swapped", "Declarer"), ("adjusted", "Result")):
        if given.get(key):
            facts[tag] = "^" + facts.get(tag, "")
    draft.state({"Contract": _field(given, "ending", "")} | facts)
    draft.unfinished = bool(given.get("unfinished"))  # pandas makes it 1.0 in a column with gaps.
    draft.tags = {_name(name): _typed(value, str) for name, value in _entries(given, "tags")}
    for name, table in _entries(given, "tables"):
        draft.tables[_name(name)] = Table(_field(table, "header", ""), _texts(_items(table, "cells")))
    for name, texts in _entries(given, "comments"):
        draft.comment(_typed(name, str), *_texts(texts))
    draft.chat = [_chat(_typed(chat, dict)) for chat in _items(given, "chat")]
    draft.calls = [_read_move(move, "call", Call.parse, OF_CALLS) for move in _items(given, "calls")]
    if draft.calls and draft.dealer is None:
        draft.dealer = draft.calls[0].seat
    draft.close_auction()
    cards = [_read_move(move, "card", _card, OF_CARDS) for move in _items(given, "cards")]
    if any(at % 4 and move.seat is not cards[at - 1].seat.lho for at, move in enumerate(cards)):
        raise ValueError("cards")
    draft.cards = cards
    if given.get("claim") is not None:
        draft.claim = draft.parsed(claimed_tricks, whole(_typed(str(given["claim"]), str)), "Claim")


def _chat(given: dict[str, Any]) -> Chat:
    return Chat(_number(given.get("after", 0), "after"), _field(given, "text", ""))


def _card(text: str) -> Card | None:
    return Card.parse(text) if text else None


def _read_move[T](given: object, kind: str, parse: Callable[[str], T], marks: str) -> Move[T]:
    seat, action = Seat.parse(_field(given, "seat", "")), parse(_field(given, kind, ""))
    if _SAID.isdisjoint(_typed(given, dict)):
        return plain_move(seat, action)
    return Move(
        seat,
        action,
        "".join(mark for mark in marks if mark in _field(given, "marks", "")),
        _field(given, "alert", False),
        _field(given, "note", ""),
        tuple(_number(glyph, "glyphs") for glyph in _items(given, "glyphs")),
        _texts(_items(given, "comments")),
    )
