"""Howell movements, full and three-quarter, found by search and then balanced.

The moving pairs follow one another round a cycle of as many places as there are rounds. A table is two places, or one
place and a stationary pair. Nobody meets twice if the gaps between the two places of each table all differ, and nobody
meets a board twice if a table's group of boards, added to each of its places, gives every number once.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import count
from random import Random

from smazzata.tournament.mitchell import Meeting, barometer
from smazzata.tournament.movement import Sitting, balance

Places = tuple[int, ...]

SMALL = 14
"""Beyond this many tables, balancing a Howell round by round takes too long."""


@cache
def howell(tables: int, rounds: int) -> tuple[Meeting, ...]:
    """`rounds` is more than `tables`, and at most one less than the pairs."""
    if (tables, rounds) in ((2, 3), (3, 5)):
        meetings, chance = _shared(tables), Random(0)
        starts = ([one.switched() if chance.random() < 0.5 else one for one in meetings] for _ in range(20))
        return max(_balanced(start, rounds) for start in starts)[1]
    found: list[tuple[Fraction, tuple[Meeting, ...]]] = []
    for seed in count():
        chance = Random(seed)
        layout = _layout(tables, rounds, chance)
        shares = int(needs_share(tables, rounds))
        groups = _groups(layout, rounds, shares, chance) if layout else None
        if layout and groups:
            found.append(_balanced(list(_meetings(layout, groups, rounds)), rounds))
            if found[-1][0] == 100 or len(found) > 1500 // tables**3:
                break
    return max(found)[1]


def needs_share(tables: int, rounds: int) -> bool:
    """Where no such cycle gives every table boards of its own."""
    return (tables % 2 == 0 and rounds == tables + 1) or (tables, rounds) in ((3, 5), (4, 6), (5, 8))


def _shared(tables: int) -> list[Meeting]:
    """No Howell of two or three tables gives each table boards of its own: three tables share in the last round."""
    meetings = [meeting._replace(copy=0) for meeting in barometer(tables, 2 * tables - 1)]
    if tables == 2:
        return meetings
    # With the two pairs of one meeting exchanged, the rounds become a second way to sort the meetings into groups.
    exchange = {meetings[-1].ns: meetings[-1].ew, meetings[-1].ew: meetings[-1].ns}
    group = {frozenset((exchange.get(one.ns, one.ns), exchange.get(one.ew, one.ew))): one.round for one in meetings}
    return [meeting._replace(group=group[frozenset((meeting.ns, meeting.ew))]) for meeting in meetings]


def _layout(tables: int, rounds: int, chance: Random) -> list[Places] | None:
    """The places of each table, those with a stationary pair first. None after a dead end."""
    free, layout = set(range(rounds)), []
    for gap in sorted(range(1, (rounds + 1) // 2), key=lambda _: chance.random())[: rounds - tables]:
        open_places = [place for place in sorted(free) if (place + gap) % rounds in free]
        if not open_places:
            return None
        place = open_places[int(chance.random() * len(open_places))]
        layout.append((place, (place + gap) % rounds))
        free -= set(layout[-1])
    return [*((place,) for place in sorted(free)), *layout]


def _groups(layout: Sequence[Places], rounds: int, shares: int, chance: Random) -> dict[int, int] | None:
    """Each table's first group of boards, always for the table with the fewest to choose from. None if that drags on.

    Sets of groups, and of sums of a group and a place, are bits.
    """
    every, patience = (1 << rounds) - 1, iter(range(20 * rounds))

    def search(given: dict[int, int], free_sums: int, free_groups: int, shares: int) -> dict[int, int] | None:
        if len(given) == len(layout):
            return given
        round_twice = free_sums | free_sums << rounds
        fitting = {
            table: round_twice >> places[0] & round_twice >> places[-1] & (every if shares else free_groups)
            for table, places in enumerate(layout)
            if table not in given
        }
        table = min(fitting, key=lambda table: (-len(layout[table]), fitting[table].bit_count()))
        groups = [group for group in range(rounds) if fitting[table] >> group & 1]
        for group in sorted(groups, key=lambda _: chance.random()):
            if next(patience, None) is None:
                break
            sums = sum(1 << (group + place) % rounds for place in layout[table])
            left = shares - (group in given.values())
            if found := search(given | {table: group}, free_sums ^ sums, free_groups & ~(1 << group), left):
                return found
        return None

    return search({}, every, every, shares)


def _meetings(layout: Sequence[Places], groups: dict[int, int], rounds: int) -> Iterator[Meeting]:
    """Tables stand in the order of their boards, so that the boards go down one table or relay each round."""
    order = sorted(groups, key=lambda table: (groups[table] - groups[0]) % rounds)
    last = 2 * len(layout) - 1
    for round in range(rounds):
        for number, table in enumerate(order):
            *other, ew = ((round - place) % rounds for place in layout[table])
            group = (groups[table] - groups[0] + round) % rounds
            yield Meeting(round, number, other[0] if other else last - table, ew, group)


def _balanced(meetings: list[Meeting], rounds: int) -> tuple[Fraction, tuple[Meeting, ...]]:
    """Turn whole tables, and then a stationary pair in single rounds, for as long as that makes it fairer."""

    def fairness(tried: list[Meeting]) -> Fraction:
        return balance(Sitting(0, "", str(one.ns), str(one.ew), (one.group,)) for one in tried)

    tables = len(meetings) // rounds
    turns = [set(range(table, len(meetings), tables)) for table in range(tables)]
    single = {at for at, one in enumerate(meetings) if max(one.ns, one.ew) >= rounds or tables < 4}
    if tables > SMALL:  # By chance, then: the nearer it is to a Mitchell, the fewer switches it needs.
        chance, share = Random(0), (rounds - tables) / tables * 3 / 8 + 1 / 8
        meetings = [
            one.switched() if at in single and chance.random() < share else one for at, one in enumerate(meetings)
        ]
    else:
        turns += [{at} for at in sorted(single)]
    best, improved = fairness(meetings), True
    while improved:
        improved = False
        for turn in turns:
            tried = [one.switched() if at in turn else one for at, one in enumerate(meetings)]
            if (fair := fairness(tried)) > best:
                best, meetings, improved = fair, tried, tables <= SMALL
    return best, tuple(meetings)
