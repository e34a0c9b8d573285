"""All that has to be known to score an event."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from smazzata.cards import Board
from smazzata.tournament.line import Line

MAX_TABLES = 500
MAX_BOARDS = 128

Method = Literal["matchpoints", "butler", "cross-imps", "teams", "board-a-match"]
Neuberg = Literal["all", "totals", "averages", "none"]
Rounding = Literal["nearest", "half-to-zero", "to-zero", "none"]
Divisor = Literal["comparisons", "results", "none"]


@dataclass(frozen=True)
class Settings:
    """The points on which regulations, and so programs, differ."""

    method: Method = "matchpoints"
    winners: Literal[1, 2] = 1
    neuberg: Neuberg = "all"
    """`all` brings every board to the same top; `totals` does so in the ranking, but not on the travellers.
    `averages` leaves a board that was played less often with a lower top. `none` also counts each artificial score as
    a tie with everybody."""
    datum_drops: int | None = None
    """The scores left out at each end for a Butler datum. By default a tenth, and at least one of five or more."""
    datum_rounding: Rounding = "nearest"
    """To a multiple of 10."""
    divisor: Divisor = "comparisons"
    """What the sum of cross-IMPs is divided by."""
    averages: Literal["law", "flat"] = "law"
    """By Law 12C2c, a pair keeps its own average if that is over 60% (or under 40%)."""
    small_groups: Literal["england", "neuberg"] = "england"
    """A version of a fouled board with one, two or three results gets 60%, 65/55% or 70/60/50% in England."""
    factor: Literal["list", "event", "none"] = "list"
    """The total of a pair that played fewer boards is brought up to the most played in its list, or in the event."""

    @property
    def is_teams(self) -> bool:
        return self.method in ("teams", "board-a-match")


class Entrant(NamedTuple):
    """A pair or a team. `label` is its number as shown, where two directions or sections use the same numbers."""

    names: tuple[str, ...] = ()
    direction: str = ""
    label: str = ""
    carry_over: Fraction = Fraction(0)


@dataclass(frozen=True)
class Event:
    """`penalties` are in percent of a top at matchpoints, and otherwise in the unit of the total.

    At teams, a line names either the teams, or pairs that `teams` assigns to them.
    """

    lines: tuple[Line, ...]
    settings: Settings = Settings()
    entrants: Mapping[str, Entrant] = field(default_factory=dict)
    teams: Mapping[str, str] = field(default_factory=dict)
    penalties: Mapping[str, Fraction] = field(default_factory=dict)
    boards: Mapping[int, Board] = field(default_factory=dict)
    title: str = ""
    club: str = ""
    date: str = ""
    """As 2026-03-11."""

    def entry_of(self, pair: str) -> str:
        """Who is ranked for what this pair does."""
        return self.teams.get(pair, pair)

    def entrant(self, pair: str) -> Entrant:
        return self.entrants.get(self.entry_of(pair), _UNKNOWN)

    def label(self, pair: str) -> str:
        return self.entrant(pair).label or self.entry_of(pair)


_UNKNOWN = Entrant()
