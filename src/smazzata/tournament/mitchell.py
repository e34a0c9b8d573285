"""Movements in which North-South stay, East-West go up a table and the boards go down; and those with none to move.

Here everything is counted from 0, and a round's boards are one group.
"""

from collections.abc import Iterator
from typing import NamedTuple


class Meeting(NamedTuple):
    round: int
    table: int
    ns: int
    ew: int
    group: int
    copy: int = 0

    def switched(self) -> Meeting:
        return self._replace(ns=self.ew, ew=self.ns)


def mitchell(tables: int, rounds: int) -> Iterator[Meeting]:
    """With an even number of tables East-West skip one at half time, or they would meet their first boards again."""
    for round in range(rounds):
        moved = round + (tables % 2 == 0 and round >= tables // 2)
        for table in range(tables):
            yield Meeting(round, table, table, tables + (table - moved) % tables, (table + round) % tables)


def share_and_relay(tables: int, rounds: int) -> Iterator[Meeting]:
    """The first and last tables share their boards, and one group rests on a relay halfway round the room."""
    for round in range(rounds):
        for table in range(tables):
            group = table + (table >= tables // 2) + round
            yield Meeting(round, table, table, tables + (table - round) % tables, group % tables)


def hesitation(tables: int, rounds: int) -> Iterator[Meeting]:
    """One round more than there are tables: at the last table, East-West stay on for a round as North-South."""
    size, pivot = tables + 1, tables - 1
    # An odd number of tables has one group on the relay. An even number has two, and the pivot shares with table 1.
    groups = [table + (table >= tables // 2) * (2 - tables % 2) for table in range(tables)]
    for round in range(rounds):
        for table in range(tables):
            ns = table if table < pivot else pivot + (tables - round) % size
            yield Meeting(round, table, ns, pivot + (table - round) % size, (groups[table] + round) % size)


def web(tables: int, rounds: int) -> Iterator[Meeting]:
    """Everybody plays the same boards, from two or more copies. The last tables play them in descending order."""
    plain = 0  # Tables that go before the web proper, as whole Mitchells with a copy each.
    while tables - plain > 2 * rounds or (tables - plain) % 2:
        plain += rounds
    half = plain + (tables - plain) // 2
    for round in range(rounds):
        moved = round + (rounds % 2 == 0 and round >= rounds // 2)
        for table in range(tables):
            group = table + round if table < half else 2 * half - 2 - table - round
            copy = table // rounds if table < half else plain // rounds + 1
            yield Meeting(round, table, table, tables + (table - moved) % tables, group % rounds, copy)


def barometer(tables: int, rounds: int) -> Iterator[Meeting]:
    """Every table plays the same boards at once, and the pairs go round in a circle."""
    size = 2 * tables - 1
    for round in range(rounds):
        for table in range(tables):
            meeting = Meeting(round, table, (round - table) % size if table else size, (round + table) % size, round)
            yield (meeting.switched() if (table or round) % 2 else meeting)._replace(copy=table)


def lesson(tables: int, rounds: int) -> Iterator[Meeting]:
    """Nobody moves."""
    for round in range(rounds):
        for table in range(tables):
            yield Meeting(round, table, table, tables + table, round, table)
