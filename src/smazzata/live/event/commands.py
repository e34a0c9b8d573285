"""Everything that can be done in an event. These are stored, so a change here needs a migration."""

import time
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, TypeAdapter

from smazzata.cards import Notation
from smazzata.live.identity import Name, Text
from smazzata.live.room import Wire
from smazzata.live.table import commands as at_table
from smazzata.live.table.setup import GivenBoard, Pace, System
from smazzata.robots import Level
from smazzata.tournament import Movement, Plan, Settings
from smazzata.tournament.event import MAX_BOARDS

Board = Annotated[int, Field(ge=1, le=MAX_BOARDS)]
Round = Annotated[int, Field(ge=1, le=MAX_BOARDS)]
Id = Annotated[str, StringConstraints(max_length=8)]
Written = Annotated[str, StringConstraints(max_length=120)]
"""A line of a traveller, as `tournament.notation` reads it."""


class Setup(Wire):
    """The keys in the tables' and the pairs' links are made from `secret`."""

    title: Name
    date: Annotated[str, StringConstraints(pattern=r"^\d{4}-\d\d-\d\d$")]
    venue: Literal["cards", "online", "lesson"] = "cards"
    method: Literal["matchpoints", "butler", "cross-imps", "teams"] = "matchpoints"
    system: System = "two-over-one"
    level: Level = "expert"
    pace: Pace = 0.6
    alone: bool = False
    secret: str = ""
    director: str = ""


class Dated(Wire):
    """The server stamps it as it arrives."""

    at: float = Field(default_factory=time.time, allow_inf_nan=False)


class Slot(Wire):
    """A board between two pairs, whichever way round they sat."""

    board: Board
    ns: Id
    ew: Id


class Enter(Dated):
    """North's entry, which may be changed until it is confirmed; and once more, if its lead is then queried."""

    type: Literal["enter"] = "enter"
    slot: Slot
    text: Written


class Confirm(Dated):
    """East's, of the result that East was shown."""

    type: Literal["confirm"] = "confirm"
    slot: Slot
    text: Written


class OnResult(Dated):
    """`seen` is the revision of the result that the director was looking at."""

    slot: Slot
    seen: int
    note: Text = ""


class Write(OnResult):
    type: Literal["write"] = "write"
    text: Written
    notation: Notation = "en"


class Swap(OnResult):
    type: Literal["swap"] = "swap"


class Erase(OnResult):
    type: Literal["erase"] = "erase"


class Accept(OnResult):
    """A doubtful result is right after all."""

    type: Literal["accept"] = "accept"


class Foul(OnResult):
    """Which version of a fouled board was played here; with `onward`, in the later rounds too."""

    type: Literal["foul"] = "foul"
    version: int = Field(ge=0, le=9)
    onward: bool = False


class WrongBoard(OnResult):
    """The pairs played `board` instead (Law 15). Without `text`, its result was entered for the slot's own board."""

    type: Literal["wrong_board"] = "wrong_board"
    board: Board
    text: Written = ""


class Rule(OnResult):
    """Declarer's tricks after a ruling."""

    type: Literal["rule"] = "rule"
    tricks: int


class Adjust(OnResult):
    """With `ew`, the score is split."""

    type: Literal["adjust"] = "adjust"
    ns: at_table.Award
    ew: at_table.Award | None = None


class Penalise(Dated):
    """In percent of a top, IMPs or victory points. A negative amount is an award."""

    type: Literal["penalise"] = "penalise"
    entry: Id
    amount: Decimal = Field(ge=-1000, le=1000, decimal_places=2)
    note: Text = ""


class Register(Dated):
    """A new pair or team; or with `entry`, a change to one. It plays from round `first` to round `last`."""

    type: Literal["register"] = "register"
    entry: Id | None = None
    names: tuple[Name | Literal[""], ...] = Field(max_length=7)
    stationary: bool = False
    first: Round = 1
    last: int = Field(default=MAX_BOARDS, ge=0, le=MAX_BOARDS)


class Remove(Dated):
    type: Literal["remove"] = "remove"
    entry: Id


class SetMovement(Dated):
    """Stored whole, so that the evening does not depend on how a later version makes movements."""

    type: Literal["movement"] = "movement"
    plan: Plan
    movement: Movement


class SetBoards(Dated):
    type: Literal["boards"] = "boards"
    boards: tuple[GivenBoard, ...] = Field(max_length=MAX_BOARDS)


class Regulate(Dated):
    type: Literal["regulate"] = "regulate"
    settings: Settings


class Undo(Dated):
    type: Literal["undo"] = "undo"
    number: int = Field(ge=1)


class Look(Dated):
    """The director asks to see a board's results, or with no board everything; or to watch a table online."""

    type: Literal["look"] = "look"
    board: Board | None = None
    deal: bool = False
    table: Id | None = None


class LookAway(Dated):
    type: Literal["look_away"] = "look_away"


class StartRound(Dated):
    type: Literal["start_round"] = "start_round"
    round: Round


class SetClock(Dated):
    """Stop or start the clock, and add `seconds`. `minutes` is the length of the rounds to come."""

    type: Literal["clock"] = "clock"
    running: bool
    seconds: int = Field(default=0, ge=-3600, le=3600)
    minutes: int | None = Field(default=None, ge=1, le=600)


class Publish(Dated):
    """Play is over, and everybody may see everything. Corrections can still be made."""

    type: Literal["publish"] = "publish"
    published: bool = True


class Join(Wire):
    """Take a robot's place online. A pair has places 0 and 1, and a team four."""

    type: Literal["join"] = "join"
    entry: Id
    place: int = Field(ge=0, le=3)
    name: Name


class Leave(Wire):
    """Give a place back to a robot."""

    type: Literal["leave"] = "leave"
    entry: Id
    place: int = Field(ge=0, le=3)


class AtTable(Wire):
    type: Literal["at_table"] = "at_table"
    table: Id
    command: Annotated[at_table.Command, Field(discriminator="type")]


class MoveOn(Wire):
    """Ready for the next round."""

    type: Literal["move_on"] = "move_on"


Correction = Write | Swap | Erase | Accept | Foul | WrongBoard | Rule | Adjust
Repair = Correction | Penalise | Register | Remove | SetMovement | SetBoards | Regulate | Undo
Running = Look | LookAway | StartRound | SetClock | Publish
Online = Join | Leave | AtTable | MoveOn
Command = Enter | Confirm | Repair | Running | Online

COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
