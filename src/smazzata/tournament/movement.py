"""A movement: who plays which boards where, round by round; and how to tell whether it is sound and fair."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import combinations_with_replacement
from typing import NamedTuple

from smazzata.words import Message


class Sitting(NamedTuple):
    """One round at one table. `copy` tells which set of duplicated boards is used."""

    round: int
    table: str
    ns: str
    ew: str
    boards: tuple[int, ...]
    copy: int = 1

    @property
    def pairs(self) -> tuple[str, str]:
        return self.ns, self.ew


@dataclass(frozen=True)
class Movement:
    """Whoever is due to meet a pair in `phantoms` sits out.

    `shares` are the groups of tables that may play the same boards at once, passing them to and fro. With `revenge`,
    pairs may meet twice.
    """

    sittings: tuple[Sitting, ...]
    phantoms: tuple[str, ...] = ()
    shares: tuple[tuple[str, ...], ...] = ()
    revenge: bool = False

    @cached_property
    def tables(self) -> Mapping[str, list[Sitting]]:
        found = defaultdict(list)
        for sitting in self.sittings:
            found[sitting.table].append(sitting)
        return dict(found)

    @cached_property
    def pairs(self) -> Mapping[str, list[Sitting]]:
        """Each pair's way through the evening. Phantoms have one too."""
        found = defaultdict(list)
        for sitting in self.sittings:
            for pair in sitting.pairs:
                found[pair].append(sitting)
        return {pair: found[pair] for pair in sorted(found, key=lambda pair: (len(pair), pair))}

    @cached_property
    def on_board(self) -> Mapping[int, list[Sitting]]:
        found = defaultdict(list)
        for sitting in self.sittings:
            for board in sitting.boards:
                found[board].append(sitting)
        return dict(found)

    @cached_property
    def rounds(self) -> int:
        return max((sitting.round for sitting in self.sittings), default=0)

    @cached_property
    def boards(self) -> list[int]:
        return sorted(self.on_board)

    @cached_property
    def copies(self) -> int:
        return len({sitting.copy for sitting in self.sittings})

    @property
    def played(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings if not self.is_sit_out(sitting)]

    @cached_property
    def stationary(self) -> list[str]:
        """The pairs that never change tables."""
        return [pair for pair, way in self.pairs.items() if len({sitting.table for sitting in way}) == 1]

    @cached_property
    def winners(self) -> int:
        """Two, where no North-South pair ever holds the East-West cards."""
        return 1 if {sitting.ns for sitting in self.sittings} & {sitting.ew for sitting in self.sittings} else 2

    def is_sit_out(self, sitting: Sitting) -> bool:
        return sitting.ns in self.phantoms or sitting.ew in self.phantoms

    def next_sitting(self, pair: str, round: int) -> Sitting | None:
        return next((sitting for sitting in self.pairs[pair] if sitting.round > round), None)

    def renamed(self, names: Mapping[str, str]) -> Movement:
        """With other pairs in these places. The phantoms stay who they were."""
        sittings = (one._replace(ns=names.get(one.ns, one.ns), ew=names.get(one.ew, one.ew)) for one in self.sittings)
        return replace(self, sittings=tuple(sittings))

    def faults(self) -> Iterator[Message]:
        """Worked out from the sittings alone, whatever made them."""
        for pair, way in self.pairs.items():
            for round in _repeated(sitting.round for sitting in way):
                yield Message("tournament.fault.two_places", pair=pair, round=round)
            for board in _repeated(board for sitting in way for board in sitting.boards):
                yield Message("tournament.fault.board_twice", pair=pair, board=board)
            for other in _repeated(max(sitting.pairs) for sitting in way if not self.revenge):
                if other != pair:
                    yield Message("tournament.fault.meet_twice", pairs=[pair, other])
        for round, table in _repeated((sitting.round, sitting.table) for sitting in self.sittings):
            yield Message("tournament.fault.table_twice", table=table, round=round)
        places = defaultdict(list)
        for sitting in self.played:
            for board in sitting.boards:
                places[sitting.round, sitting.copy, board].append(sitting.table)
        for (round, _, board), tables in places.items():
            if len(tables) > 1 and not any(set(tables) <= set(share) for share in self.shares):
                yield Message("tournament.fault.board_in_two_places", board=board, round=round, tables=tables)

    def balance(self, winners: int | None = None) -> Fraction:
        """100 when every pair competes equally with every other in its list."""
        return balance(self.played, (winners or self.winners) == 2)


def balance(sittings: Iterable[Sitting], apart: bool = False) -> Fraction:
    """The squared mean of the competition between two pairs, as a percentage of its mean square.

    On each board, holding the same cards counts 1 and the opposite cards -1; being opponents counts as much as all the
    other tables together.
    """
    sittings = list(sittings)
    times = Counter(sitting.boards[0] for sitting in sittings)
    held: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    met: Counter[tuple[str, str]] = Counter()
    for _, _, ns, ew, boards, _ in sittings:
        held[ns][0] |= 1 << boards[0]
        held[ew][1] |= 1 << boards[0]
        met[min(ns, ew), max(ns, ew)] += times[boards[0]]

    def cards(one: Sequence[int], two: Sequence[int]) -> int | None:
        """None for pairs that are in different lists."""
        (north, east), (south, west) = one, two
        if apart and bool(north) != bool(south):
            return None
        return (north & south | east & west).bit_count() - (north & west | east & south).bit_count()

    # In sections, many pairs hold the same cards throughout, and are counted together.
    alike, amounts = Counter(map(tuple, held.values())), Counter[int | None]()
    for (one, many), (two, more) in combinations_with_replacement(alike.items(), 2):
        amounts[cards(one, two)] += many * (many - 1) // 2 if one == two else many * more
    for (ns, ew), extra in met.items():
        if (amount := cards(held[ns], held[ew])) is not None:
            amounts[amount] -= 1
            amounts[amount + extra] += 1
    number, total, squares = (
        sum(count * amount**power for amount, count in amounts.items() if amount is not None) for power in range(3)
    )
    return Fraction(100 * total**2, number * squares) if squares else Fraction(100)


def _repeated[T](items: Iterable[T]) -> list[T]:
    return [item for item, times in Counter(items).items() if times > 1]
