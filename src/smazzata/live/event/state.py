"""A running event as an immutable value."""

import base64
import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from smazzata.game import ConventionCard
from smazzata.live.event.book import Book
from smazzata.live.event.commands import Setup
from smazzata.live.event.trail import Act, Trail
from smazzata.live.identity import person_of
from smazzata.live.table import Table
from smazzata.tournament import Results, Settings
from smazzata.tournament.plans import round_minutes

STAFF = "event"
"""Who moves the pairs online, and enters the results of the robots' tables."""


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
    trail: Trail = field(default_factory=Trail)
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
    def open(setup: Setup) -> Session:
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

    @cached_property
    def closed_boards(self) -> frozenset[int]:
        """Those that nobody has yet to play. With real cards, a board that was skipped may still be played late."""
        over, reached = self.round if self.is_online else 0, self.current_round
        return frozenset(
            board
            for board, page in self.book.pages.items()
            if self.published or ((page.last_due is None or page.last_due < over) and page.last_entered <= reached)
        )

    @property
    def minutes(self) -> int:
        plan = self.book.schedule.plan
        return self.clock.minutes or round_minutes(plan.boards if plan else 1)

    @property
    def results(self) -> Results:
        results = self.book.results
        return results._replace(event=replace(results.event, title=self.setup.title, date=self.setup.date))

    def noting(self, act: Act) -> Session:
        return replace(self, trail=self.trail.noting(act))

    def key(self, kind: Literal["table", "pair"], of: str) -> str:
        """The token in a table's or a pair's link."""
        digest = hmac.digest(self.setup.secret.encode(), f"{kind} {of}".encode(), "sha256")
        return base64.urlsafe_b64encode(digest).decode().rstrip("=")

    def role(self, who: str) -> Role:
        if who == self.setup.director:
            return Role("director")
        linked = {} if self.is_online else self.book.memory.answer("links", (self.book.schedule.movement,), self._links)
        return linked.get(who, Role("public"))

    def _links(self) -> Mapping[str, Role]:
        movement = self.book.schedule.movement
        tables = {person_of(self.key("table", table)): Role("table", table) for table in movement.tables}
        return tables | {person_of(self.key("pair", pair)): Role("pair", pair) for pair in movement.pairs}
