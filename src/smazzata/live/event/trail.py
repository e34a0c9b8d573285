"""The audit trail: every repair, with what it takes to undo it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from smazzata.live.event.book import Book, Schedule
from smazzata.live.event.page import Entry, Pairs
from smazzata.words import Message

_PARTS = ("settings", "schedule", "boards", "penalties", "fouls")
_ACTS_A_SHEET = 256


class Change(NamedTuple):
    board: int
    pairs: Pairs
    before: Entry
    after: Entry


class Act(NamedTuple):
    """One item, with each result and each other part of the book that it changed."""

    at: float
    what: Message
    note: str = ""
    changes: tuple[Change, ...] = ()
    parts: Mapping[str, tuple[object, object]] = {}


@dataclass(frozen=True)
class Trail:
    """Acts are numbered from 1. They are kept in sheets, since paper travellers add one for every result."""

    full: tuple[tuple[Act, ...], ...] = ()
    last: tuple[Act, ...] = ()
    undone: frozenset[int] = frozenset()

    def __len__(self) -> int:
        return len(self.full) * _ACTS_A_SHEET + len(self.last)

    def act(self, number: int) -> Act:
        sheet, at = divmod(number - 1, _ACTS_A_SHEET)
        return (self.full[sheet] if sheet < len(self.full) else self.last)[at]

    def noting(self, act: Act) -> Trail:
        if len(self.last) == _ACTS_A_SHEET:
            return Trail((*self.full, self.last), (act,), self.undone)
        return Trail(self.full, (*self.last, act), self.undone)


def act_between(before: Book, after: Book, at: float, what: Message, note: str = "") -> Act:
    both = {name: (getattr(before, name), getattr(after, name)) for name in _PARTS}
    parts = {name: (_bare(old), _bare(new)) for name, (old, new) in both.items() if old is not new}
    return Act(at, what, note, tuple(_changes(before, after)), parts)


def _bare(part: object) -> object:
    """Without all that a schedule has worked out, which the trail would keep for every pair's registration."""
    return replace(part) if isinstance(part, Schedule) else part


def _changes(before: Book, after: Book) -> Iterator[Change]:
    for board, entries in after.entries.items():
        if entries is not before.entries.get(board):
            changed = takewhile(lambda item: item[1].revision > before.revision, reversed(entries.items()))
            yield from (Change(board, pairs, before.entry(board, pairs), new) for pairs, new in reversed([*changed]))
