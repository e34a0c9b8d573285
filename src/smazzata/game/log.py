"""What a game's log holds: each thing that happened, and who did it.

Calls and cards carry their seat rather than take it from their place in the order, because under the Laws
a call or a card out of turn can stand.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from smazzata.cards import Call, Card, Seat


@dataclass(frozen=True, slots=True)
class Called:
    seat: Seat
    call: Call


@dataclass(frozen=True, slots=True)
class Played:
    """`seat` is the card's owner, also when declarer plays it from dummy."""

    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class LedFaceDown:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Asked:
    """A question about the call at `index` in the auction."""

    seat: Seat
    index: int


@dataclass(frozen=True, slots=True)
class Explained:
    """What a player tells the opponents about their own call, at `index` in the auction."""

    seat: Seat
    index: int
    text: str
    alert: bool


@dataclass(frozen=True, slots=True)
class Claimed:
    seat: Seat
    tricks: int
    statement: str


@dataclass(frozen=True, slots=True)
class AnsweredClaim:
    seat: Seat
    agrees: bool


@dataclass(frozen=True, slots=True)
class Undone:
    """`kept` is how many of the events that stood at the time still stand."""

    seat: Seat
    kept: int


class Incident(NamedTuple):
    """A call for the director, a decision, or a mishap that is no call or card: `what` happened, with its `details`."""

    what: str
    details: tuple[object, ...]


Event = Called | Played | LedFaceDown | Asked | Explained | Claimed | AnsweredClaim | Undone | Incident

# There are few of these, and games make them all the time: finding one is quicker than making it.
called = cache(Called)
played = cache(Played)


def standing(log: Iterable[Event]) -> list[Event]:
    """The events that have brought the cards to where they are: no talk, and nothing that was taken back."""
    events: list[Event] = []
    for event in log:
        if isinstance(event, Undone):
            del events[event.kept :]
        elif not isinstance(event, Asked | Explained):
            events.append(event)
    return events
