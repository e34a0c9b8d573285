"""A running event as an immutable value."""

import base64
import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from smazzata.game import ConventionCard
from smazzata.live.event.book import Book, Entry, Pairs
from smazzata.live.event.commands import Setup
from smazzata.live.identity import person_of
from smazzata.live.table import Table
from smazzata.tournament import Results, Settings
from smazzata.tournament.plans import round_minutes
from smazzata.words import Message

STAFF = "event"
"""Who moves the pairs online, and enters the results of the robots' tables."""


class Change(NamedTuple):
    board: int
    pairs: Pairs
    before: Entry
    after: Entry


class Act(NamedTuple):
    """One item of the audit trail, with what it takes to undo it: each result and each part of the book it changed."""

    at: float
    what: Message
    note: str = ""
    changes: tuple[Change, ...] = ()
    parts: Mapping[str, tuple[object, object]] = {}
    undone: bool = False


class Clock(NamedTuple):
    """While it runs, `ends` is a time; and while it is stopped, `left` is seconds."""

    ends: float | None = None
    left: float | None = None
    minutes: int | None = None


class Place(NamedTuple):
    entry: str
    place: int


class Role(NamedTuple):
    kind: Literal["director", "table", "pair", "public"]
    of: str = ""


@dataclass(frozen=True)
class Session:
    """`round` is the last that was started. The director has asked to see the boards in `looked` and `looked_deals`."""

    setup: Setup
    book: Book
    trail: tuple[Act, ...] = ()
    round: int = 0
    clock: Clock = field(default_factory=Clock)
    published: bool = False
    looked: frozenset[int] = frozenset()
    looked_deals: frozenset[int] = frozenset()
    watched: str | None = None

    people: Mapping[str, Place] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    """This round's, where people sit."""
    cards: Mapping[str, ConventionCard] = field(default_factory=dict)
    played: Mapping[str, frozenset[int]] = field(default_factory=dict)
    """The boards that each person has finished."""
    moving_on: frozenset[str] = frozenset()

    @staticmethod
    def open(setup: Setup) -> "Session":
        return Session(setup, Book(Settings(setup.method)))

    @property
    def is_online(self) -> bool:
        return self.setup.venue != "cards"

    @property
    def current_round(self) -> int:
        """With real cards the room may be ahead of a director who has not touched the clock."""
        if self.is_online or not self.book.has_results:
            return self.round
        return max(self.round, self.book.round_reached)

    @property
    def minutes(self) -> int:
        plan = self.book.schedule.plan
        return self.clock.minutes or round_minutes(plan.boards if plan else 1)

    @property
    def results(self) -> Results:
        results = self.book.results
        return results._replace(event=replace(results.event, title=self.setup.title, date=self.setup.date))

    def noting(self, act: Act) -> "Session":
        return replace(self, trail=(*self.trail, act))

    def key(self, kind: Literal["table", "pair"], of: str) -> str:
        """The token in a table's or a pair's link."""
        return _key(self.setup.secret, kind, of)

    def role(self, who: str) -> Role:
        if who == self.setup.director:
            return Role("director")
        movement = self.book.schedule.movement
        linked = {} if self.is_online else _roles(self.setup.secret, tuple(movement.tables), tuple(movement.pairs))
        return linked.get(who, Role("public"))


def _key(secret: str, kind: str, of: str) -> str:
    digest = hmac.digest(secret.encode(), f"{kind} {of}".encode(), "sha256")
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")


@lru_cache(maxsize=16)
def _roles(secret: str, tables: tuple[str, ...], pairs: tuple[str, ...]) -> Mapping[str, Role]:
    roles = (*(Role("table", table) for table in tables), *(Role("pair", pair) for pair in pairs))
    return {person_of(_key(secret, *role)): role for role in roles}
