"""Choosing a movement, and making it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Literal

from smazzata.cards import Impossible
from smazzata.tournament import mitchell
from smazzata.tournament.event import MAX_BOARDS, MAX_TABLES
from smazzata.tournament.howell import howell, needs_share
from smazzata.tournament.mitchell import Meeting
from smazzata.tournament.movement import Movement, Sitting
from smazzata.words import Message

Kind = Literal["howell", "mitchell", "share-and-relay", "hesitation", "web", "barometer", "lesson", "teams"]

MAX_SECTION = 40
MINUTES_A_BOARD = 7
MINUTES_TO_MOVE = 1

_MAKERS: dict[Kind, Callable[[int, int], Iterable[Meeting]]] = {
    "howell": howell,
    "mitchell": mitchell.mitchell,
    "share-and-relay": mitchell.share_and_relay,
    "hesitation": mitchell.hesitation,
    "web": mitchell.web,
    "barometer": mitchell.barometer,
    "lesson": mitchell.lesson,
}

_USUAL: tuple[Kind, ...] = ("howell", "mitchell", "share-and-relay", "hesitation", "web")
# How much less usual each kind is than the plainest, at up to 7 tables, up to 14, and more.
_WORK = {
    "howell": (0, 0.4, 0.4),
    "three-quarter": (0.1, 0.4, 0.4),
    "mitchell": (0.05, 0, 0.3),
    "skip": (0.05, 0, 0.3),
    "revenge": (0.4, 0.4, 0.6),
    "share-and-relay": (0.08, 0.05, 0.4),
    "hesitation": (0.12, 0.25, 0.4),
    "web": (0.4, 0.3, 0.15),
    "barometer": (0, 0, 0),
}


def possible_rounds(kind: Kind, tables: int) -> list[int]:
    """At one section's tables; or, at teams, for that many teams."""
    even = tables % 2 == 0
    match kind:
        case "howell":
            return list(range(tables + 1, 2 * tables))
        case "mitchell":
            return list(range(1, tables + 1)) if tables > 2 else []
        case "share-and-relay":
            return list(range(1, tables + 1)) if even else []
        case "hesitation":
            return [tables + 1] if tables > 2 else []
        case "web":
            return [rounds for rounds in range(3, tables + 1) if rounds % 2 or (even and rounds < tables <= 2 * rounds)]
        case "barometer":
            return list(range(1, 2 * tables))
        case "lesson":
            return [1]
        case "teams":
            return list(range(1, tables + 1 - even))


@dataclass(frozen=True)
class Plan:
    """`entries` are pairs, or teams. `boards` are those of one round. The last `switches` rounds are arrow-switched."""

    kind: Kind
    entries: int
    rounds: int
    boards: int
    switches: int = 0
    sections: int = 1

    @property
    def tables(self) -> int:
        return self.entries // 2 * 2 if self.kind == "teams" else (self.entries + 1) // 2

    @property
    def minutes(self) -> int:
        return self.rounds * round_minutes(self.boards)

    @property
    def name(self) -> Message:
        sizes, kind = self._sizes, str(self.kind)
        if kind == "howell" and self.rounds < 2 * sizes[0] - 1:
            kind = "three-quarter"
        elif kind == "mitchell" and any(size % 2 == 0 and 2 * self.rounds > size for size in sizes):
            kind = "revenge" if self.rounds in sizes and self.rounds % 2 == 0 else "skip"
        elif kind == "teams" and self.entries == 2:
            kind = "match"
        return Message(f"tournament.kind.{kind}")

    @property
    def description(self) -> Message:
        fields = {"kind": self.name, "count": self.rounds, "boards": self.boards, "total": self.rounds * self.boards}
        return Message("tournament.plan.description", minutes=self.minutes, **fields)

    def notes(self, movement: Movement) -> Iterator[Message]:
        """What a director has to know to run it."""
        facts: dict[str, dict[str, object] | None] = {
            "sections": {"count": self.sections} if self.sections > 1 else None,
            "boards": {"boards": len(movement.boards), "count": movement.copies},
            "phantom": {"pair": movement.phantoms[0]} if movement.phantoms else None,
            "bye": {} if self.kind == "teams" and self.entries % 2 else None,
            "match_shares": {} if self.kind == "teams" else None,
            "skip": {"round": self._skip} if self._skip else None,
            "revenge": {} if movement.revenge else None,
            "switches": {"count": self.switches} if self.switches else None,
        }
        yield from (
            Message(f"tournament.note.{name}", **fields) for name, fields in facts.items() if fields is not None
        )
        if self.kind not in ("teams", "lesson"):
            yield from (Message("tournament.note.share", tables=share) for share in movement.shares)
            yield Message(f"tournament.note.winners.{movement.winners}", balance=round(movement.balance()))

    @property
    def _skip(self) -> int:
        """The round after which East-West skip a table, where that is the same in every section."""
        groups = {self.rounds} if self.kind == "web" else set(self._sizes) if self.kind == "mitchell" else set()
        halfway = min(groups) // 2 if len(groups) == 1 and min(groups) % 2 == 0 else 0
        return halfway if halfway < self.rounds else 0

    @property
    def _sizes(self) -> list[int]:
        return [(self.tables + section) // self.sections for section in reversed(range(self.sections))]

    def for_one_winner(self) -> Plan:
        """About one round in eight is switched. In a Howell the pairs change direction as it is."""
        fixed = self.kind in ("mitchell", "share-and-relay", "hesitation", "web") and self.rounds > 1
        return replace(self, switches=max(1, (self.rounds + 4) // 8)) if fixed else self

    def check(self) -> None:
        check_entries(self.entries, self.kind == "teams")
        if not 1 <= self.sections <= (1 if self.kind == "teams" else len(ascii_uppercase)):
            raise Impossible("tournament.plan.sections", limit=len(ascii_uppercase))
        least = 1 if self.kind == "lesson" else 2
        if not least <= self._sizes[-1] <= self._sizes[0] <= MAX_SECTION:
            raise Impossible("tournament.plan.section_size", least=least, limit=MAX_SECTION)
        for size in [self.entries] if self.kind == "teams" else self._sizes:
            possible, kind = possible_rounds(self.kind, size), Message(f"tournament.kind.{self.kind}")
            if not possible:
                raise Impossible("tournament.plan.no_such", kind=kind, tables=size)
            if self.rounds not in possible:
                raise Impossible("tournament.plan.rounds", kind=kind, tables=size, possible=possible)
        if not 0 <= self.switches < self.rounds or (self.switches and self.kind == "teams"):
            raise Impossible("tournament.plan.switches")
        groups = self._sizes[0] if self.kind in ("mitchell", "share-and-relay") else self.rounds
        if not 1 <= self.boards * groups <= MAX_BOARDS:
            raise Impossible("tournament.limit.boards", limit=MAX_BOARDS)

    def movement(self) -> Movement:
        """Generated, and then verified."""
        self.check()
        movement = self._teams() if self.kind == "teams" else self._pairs()
        if fault := next(movement.faults(), None):
            raise Impossible("tournament.plan.unsound", fault=fault)
        return movement

    def _group(self, group: int) -> tuple[int, ...]:
        return tuple(range(group * self.boards + 1, (group + 1) * self.boards + 1))

    def _pairs(self) -> Movement:
        sittings, shares, pairs, copies = [], [], 1, 1
        for letter, size in zip(ascii_uppercase if self.sections > 1 else [""], self._sizes, strict=False):
            meetings = list(_MAKERS[self.kind](size, self.rounds))
            for meeting in meetings:
                round, table, ns, ew, group, copy = (
                    meeting.switched() if meeting.round >= self.rounds - self.switches else meeting
                )
                place = f"{letter}{table + 1}", str(pairs + ns), str(pairs + ew)
                sittings.append(Sitting(round + 1, *place, self._group(group), copies + copy))
            if self.kind == "howell" and needs_share(size, self.rounds):
                last = meetings[-size:]
                sharing = [one for one in last if sum(other.group == one.group for other in last) > 1]
                shares.append(tuple(f"{letter}{one.table + 1}" for one in sharing))
            elif self.kind in ("share-and-relay", "hesitation") and size % 2 == 0:
                shares.append((f"{letter}1", f"{letter}{size}"))
            pairs, copies = pairs + 2 * size, copies + 1 + max(meeting.copy for meeting in meetings)
        revenge = self.name.code == "tournament.kind.revenge"
        phantoms = (str(self.entries + 1),) * (self.entries % 2)
        return Movement(tuple(sorted(sittings, key=lambda one: one.round)), phantoms, tuple(shares), revenge)

    def _teams(self) -> Movement:
        """North-South stay at their team's table. With an odd number of teams, one has a bye each round."""
        sittings, shares, matches = [], [], defaultdict[int, int](int)
        for round, _, home, away, group, _ in mitchell.barometer((self.entries + 1) // 2, self.rounds):
            if max(home, away) < self.entries:
                matches[round] += 1
                shares.append((str(home + 1), str(away + 1)))
                for ns, ew in (shares[-1], shares[-1][::-1]):
                    sittings.append(Sitting(round + 1, ns, f"{ns}NS", f"{ew}EW", self._group(group), matches[round]))
        return Movement(tuple(sorted(sittings, key=lambda one: (one.round, int(one.table)))), (), tuple(shares))


def check_entries(entries: int, teams: bool) -> None:
    if teams and entries > MAX_SECTION:
        raise Impossible("tournament.limit.teams", limit=MAX_SECTION)
    if entries > 2 * MAX_TABLES:
        raise Impossible("tournament.limit.tables", limit=MAX_TABLES)


def round_minutes(boards: int) -> int:
    return boards * MINUTES_A_BOARD + MINUTES_TO_MOVE


def suggest(entries: int, minutes: int = 210, teams: bool = False) -> list[Plan]:
    """The best plan of each kind that fits the time, with the one that a director would choose first."""
    check_entries(entries, teams)
    if entries < (2 if teams else 3):
        raise Impossible("tournament.plan.too_few_teams" if teams else "tournament.plan.too_few")
    best: dict[tuple[str, bool], Plan] = {}
    for plan in sorted(_fitting(entries, minutes, teams), key=lambda plan: _drawbacks(plan, minutes)):
        best.setdefault((plan.name.code, plan.sections > 1), plan)
    if not best:
        raise Impossible("tournament.plan.no_time", minutes=minutes)
    return list(best.values())


def complete(
    entries: int, minutes: int, kind: Kind | None, rounds: int | None, boards: int | None, sections: int | None
) -> list[Plan]:
    """The plan with whatever is asked for, and the rest as suggested. Where nothing is asked, the others too."""
    if not (rounds or boards or sections) and kind in (None, "teams"):
        return suggest(entries, minutes, kind == "teams")
    check_entries(entries, kind == "teams")
    sections = sections or (1 if kind == "teams" else -(-entries // (2 * MAX_SECTION)))
    size = entries if kind == "teams" else min((entries + 1) // 2 // sections, MAX_SECTION)
    plans = [
        Plan(each, entries, count, boards or _boards_in(minutes, count, each) or 1, sections=sections)
        for each in ([kind] if kind else _USUAL)
        for count in ([rounds] if rounds else possible_rounds(each, size) or [1])
    ]
    sound = [plan for plan in plans if _is_possible(plan)]
    if kind and not sound:
        plans[-1].check()
    if not sound:
        raise Impossible("tournament.plan.none")
    return [min(sound, key=lambda plan: (plan.minutes > minutes and plan.minutes, _drawbacks(plan, minutes)))]


def _boards_in(minutes: int, rounds: int, kind: Kind) -> int:
    return min((minutes // rounds - MINUTES_TO_MOVE) // MINUTES_A_BOARD, MAX_BOARDS if kind == "teams" else 8)


def _is_possible(plan: Plan) -> bool:
    try:
        plan.check()
    except Impossible:
        return False
    return True


def _fitting(entries: int, minutes: int, teams: bool) -> Iterator[Plan]:
    tables = (entries + 1) // 2
    kinds: tuple[Kind, ...] = ("teams",) if teams else _USUAL
    for sections in range(1, 2 if teams else min(26, max(1, tables // 7)) + 1):
        for kind in kinds if sections == 1 else ("mitchell", "web"):
            for rounds in possible_rounds(kind, entries if teams else min(tables // sections, MAX_SECTION)):
                if kind == "web" and rounds * sections == tables:  # That is a plain Mitchell.
                    continue
                if _is_possible(plan := Plan(kind, entries, rounds, _boards_in(minutes, rounds, kind), 0, sections)):
                    yield plan


def _drawbacks(plan: Plan, minutes: int) -> float:
    """Time left unused, boards that only some play, few opponents, a long sit-out, and work for the director."""
    size = -(-plan.tables // plan.sections)
    if plan.kind == "teams":
        return -plan.rounds
    unplayed = 1 - plan.rounds / size if plan.kind in ("mitchell", "share-and-relay") else 0
    work = _WORK[plan.name.code.rpartition(".")[2]][(size >= 8) + (size >= 15)]
    work += 0.05 * (plan.sections > 1) + 0.01 * plan.sections + (plan.boards == 1)
    sit_out = 0.03 * plan.boards * (plan.entries % 2)
    return 0.6 * (1 - plan.minutes / minutes) + unplayed + 1.5 / plan.rounds + sit_out + work
