"""A lesson as an immutable value: a table, and what the coach has already said at it."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from smazzata.cards import Vulnerability
from smazzata.game.log import AnsweredClaim
from smazzata.learn import coach
from smazzata.learn.coach import LEARNER, Remark
from smazzata.live import table, values
from smazzata.live.room import Wire
from smazzata.live.table.commands import Command as TableCommand
from smazzata.live.table.setup import Pace
from smazzata.scoring import Duplicate

Course = Literal["first_deal", "minibridge"]
_DEALS = {"first_deal": 1, "minibridge": 4}


class Setup(Wire):
    course: Course = "first_deal"
    pace: Pace = 0.6


class Read(Wire):
    """The learner has read the remark of this name."""

    type: Literal["read"] = "read"
    name: str = Field(max_length=40)


class Declare(Wire):
    """MiniBridge's choice of contract."""

    type: Literal["declare"] = "declare"
    contract: values.Contract


Command = TableCommand | Read | Declare
COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


@dataclass(frozen=True)
class Lesson(table.Table):
    course: Course = "first_deal"
    read: frozenset[str] = frozenset()

    @staticmethod
    def begin(setup: Setup) -> Lesson:
        """Each deal is scored alone, with nobody vulnerable. The learner deals first."""
        terms = table.Setup(form="chicago", carry=False, system=coach.SYSTEM, level="quick", pace=setup.pace)
        plain = table.Table.open(terms)
        boards = tuple((at + 1, LEARNER.after(at), Vulnerability.NONE) for at in range(_DEALS[setup.course]))
        held = {field.name: getattr(plain, field.name) for field in fields(plain)}
        return replace(Lesson(**held), started=True, sheet=Duplicate(boards), course=setup.course)

    @cached_property
    def remark(self) -> Remark:
        if self.is_over:
            return Remark(())
        view = self.game.view(self.plays_as(self.player_of(LEARNER))) if self.game else None
        answer = self.game.log[-1] if self.game and self.game.log else None
        if view and view.seat and isinstance(answer, AnsweredClaim) and not answer.agrees:
            remark = coach.claim_refused(answer.seat, view.seat)
            if remark.name not in self.read:
                return remark
        if self.course == "first_deal":
            return coach.first_deal(view, self.read)
        return coach.mini(view, self.game.board.deal if self.game else None, self.read)

    @property
    def is_choosing(self) -> bool:
        """MiniBridge, before the contract is named."""
        return self.course == "minibridge" and self.game is not None and not self.game.auction.is_over

    @property
    def is_held_up(self) -> bool:
        """Nothing is dealt or played until the learner has read. One who has claimed has stopped reading."""
        return (self.remark.name is not None or self.is_choosing) and not (self.game and self.game.claimed)
