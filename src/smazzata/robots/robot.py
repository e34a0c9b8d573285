"""A player that knows nothing but its seat's view."""

import secrets
from copy import copy
from typing import Literal, NamedTuple

from smazzata.cards import Call, Card, Impossible, Unreadable
from smazzata.game import SeatView
from smazzata.robots import play
from smazzata.robots.bidding.choice import choose_call
from smazzata.robots.bidding.position import Systems, systems_of
from smazzata.robots.bidding.system import System, built_in
from smazzata.words import Message
lazy from smazzata.robots.bidding import sampler

Level = Literal["quick", "club", "expert"]
LEVELS: tuple[Level, ...] = ("quick", "club", "expert")

# The deals on which a call is judged.
_BIDDING_SAMPLES = {"quick": 0, "club": 48, "expert": 384}


def warm_up() -> None:
    """Load what judging a call needs, so that the first one does not wait. A server calls this from a spare thread."""
    sampler.warm_up()


class Hint(NamedTuple):
    action: Call | Card
    reason: Message


class Robot:
    """`system` is one of `SYSTEMS`, or a `System` read from a file. The opponents' is on their convention card.

    A `quick` robot goes by its rules alone. The others also sample deals, a fixed number, so that the same seed and
    view always give the same choice.
    """

    def __init__(self, system: str | System = "two-over-one", seed: int | None = None, level: Level = "expert") -> None:
        if level not in LEVELS:
            raise Unreadable("bidding.error.level", text=level, known=LEVELS)
        self.system = built_in(system) if isinstance(system, str) else system
        self.seed = secrets.randbits(64) if seed is None else seed
        self.level = level
        self._opponents: System | None = None

    def against(self, system: System) -> Robot:
        """The same robot, told the opponents' system: a convention card can name only a built-in one."""
        told = copy(self)
        told._opponents = system
        return told

    def choose(self, view: SeatView) -> Call | Card:
        return self.hint(view).action

    def hint(self, view: SeatView) -> Hint:
        """The robot's choice, with its reason."""
        if not view.legal_actions:
            raise Impossible("bidding.error.not_on_turn")
        if not view.auction.is_over:
            return Hint(*choose_call(view, self._systems(view), _BIDDING_SAMPLES[self.level], self.seed))
        return Hint(*play.choose(view, self.level, self.seed, self._systems(view)))

    def agrees_to_claim(self, view: SeatView) -> bool:
        return play.agrees_to_claim(view, may_wait=self.level != "quick")

    def claims(self, view: SeatView) -> int | None:
        """How many of the tricks left to claim, if the rest is certain and this seat is on lead."""
        return play.tricks_to_claim(view, may_wait=self.level != "quick")

    def _systems(self, view: SeatView) -> Systems:
        north_south, east_west = (self._opponents,) * 2 if self._opponents else systems_of(view.conditions)
        return (north_south, self.system) if view.seat and view.seat.side.index else (self.system, east_west)
