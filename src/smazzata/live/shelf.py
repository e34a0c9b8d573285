"""Boards to study: a file that was dropped on the page, or the deals that a table has finished."""

import json
import secrets
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple, Protocol

from smazzata import formats
from smazzata.cards import SEATS
from smazzata.formats import Problem, Record
from smazzata.formats.jsonl import from_json
from smazzata.game import Game
from smazzata.live.errors import NotFound
from smazzata.live.room import Json
from smazzata.live.store import Store
from smazzata.live.table.state import Finished, Table
from smazzata.scoring import outcome
from smazzata.words import SmazzataError

MAX_KEPT_MB = 200
"""Real records take up to ten times the room of their file. Millions of tiny ones would take a hundred times."""

_BATCH = 50


class Shelved(NamedTuple):
    """`game` is the one really played, with its rulings, where a table has it; or else the record replayed."""

    record: Record
    summary: Json
    game: Game | None


class Shelf(Protocol):
    name: str
    count: int

    def summaries(self, first: int, count: int) -> list[Json]: ...

    def records(self, first: int = 0) -> Iterator[Record]: ...

    def __getitem__(self, index: int) -> Shelved: ...


class FileShelf:
    def __init__(self, store: Store, id: str) -> None:
        found = store.file(id)
        if found is None:
            raise NotFound("live.not_found")
        self.name, self.count = found
        self._store, self._id = store, id

    @staticmethod
    def put(store: Store, name: str, records: Iterable[Record]) -> str:
        """The summaries are kept too, because only the file itself knew on which line each problem stood."""
        rows = _rows(records)
        first = next(rows, None)
        if first is None:
            raise SmazzataError("study.no_boards")
        id = secrets.token_urlsafe(12)
        store.put_file(id, name, chain([first], rows))
        return id

    def summaries(self, first: int, count: int) -> list[Json]:
        return [json.loads(text) for text, _ in self._store.records(self._id, first, count)]

    def records(self, first: int = 0) -> Iterator[Record]:
        for start in range(first, self.count, _BATCH):
            yield from (from_json(body) for _, body in self._store.records(self._id, start, _BATCH))

    def __getitem__(self, index: int) -> Shelved:
        if index not in range(self.count):
            raise NotFound("live.not_found")
        [(text, body)] = self._store.records(self._id, index, 1)
        record = from_json(body)
        return Shelved(record, json.loads(text), record.game)


class TableShelf:
    """Only deals that are over, whose cards and explanations are no longer secret."""

    def __init__(self, table: Table) -> None:
        # A deal that waits for a ruling is among them, for the evidence.
        game = table.in_play
        self._finished = (*table.finished, table.as_finished(game)) if game and game.is_over else table.finished
        self.name, self.count = "", len(self._finished)

    def summaries(self, first: int, count: int) -> list[Json]:
        return [summary(_record(deal)) for deal in self._finished[first : first + count]]

    def records(self, first: int = 0) -> Iterator[Record]:
        return map(_record, self._finished[first:])

    def __getitem__(self, index: int) -> Shelved:
        if index not in range(self.count):
            raise NotFound("live.not_found")
        record = _record(self._finished[index])
        return Shelved(record, summary(record), self._finished[index].game)


def _rows(records: Iterable[Record]) -> Iterator[tuple[str, str]]:
    size = 0
    for record in records:
        text, body = json.dumps(summary(record)), formats.dumps(record, "jsonl")
        size += len(text) + len(body)
        if size > MAX_KEPT_MB * 10**6:
            raise SmazzataError("formats.too_much", limit=MAX_KEPT_MB)
        yield text, body


def summary(record: Record) -> Json:
    contract, tricks = record.contract, record.tricks
    return record.summary() | {
        "room": record.room,
        "over": tricks - contract.target if contract and tricks is not None else None,
        "outcome": outcome(contract, tricks).to_json() if contract and tricks is not None else None,
        "whole": record.board is not None,
        "problems": [_problem(problem) for problem in record.problems],
        "irregularities": [_problem(problem) for problem in record.irregularities],
    }


def _problem(problem: Problem) -> Json:
    return {"message": problem.message.to_json(), "line": problem.line, "law": problem.law}


def _record(deal: Finished) -> Record:
    names = {seat: "Robot" if name is None else name for seat, name in zip(SEATS, deal.names, strict=True)}
    return Record.of(deal.game, players=names)
