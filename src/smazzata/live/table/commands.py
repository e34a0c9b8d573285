"""Everything that can be done at a table. These are stored, so a change here needs a migration."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from smazzata.cards import Seat
from smazzata.live import values
from smazzata.live.identity import Name, Text
from smazzata.live.room import Wire
from smazzata.live.table.setup import Pace, System
from smazzata.robots import Level
from smazzata.scoring import Average


class Sit(Wire):
    """Take a robot's seat. Without a name, a person goes by the name of their seat."""

    type: Literal["sit"] = "sit"
    seat: Seat
    name: Name | None = None


class Rename(Wire):
    type: Literal["rename"] = "rename"
    name: Name


class Vacate(Wire):
    """Give a seat to a robot."""

    type: Literal["vacate"] = "vacate"
    seat: Seat


class WriteCard(Wire):
    """Change one's own side's convention card, from the next deal."""

    type: Literal["write_card"] = "write_card"
    system: System
    notes: Text = ""


class Arrange(Wire):
    """Change any of these. Without `hints`, only a person who is alone with robots may ask for one."""

    type: Literal["arrange"] = "arrange"
    pace: Pace | None = None
    level: Level | None = None
    hints: bool | None = None


class Watch(Wire):
    """Be known at the table without a seat, so as to be named director."""

    type: Literal["watch"] = "watch"
    name: Name


class NameDirector(Wire):
    """`person` counts those who have come to the table, from 0. With None, the host directs."""

    type: Literal["name_director"] = "name_director"
    person: int | None = Field(ge=0)


class Start(Wire):
    """Begin a rubber, a Chicago or a set of boards: the first at this table, or another."""

    type: Literal["start"] = "start"


class Stop(Wire):
    """End it early. A deal in progress is not scored."""

    type: Literal["stop"] = "stop"


class Ready(Wire):
    """For the next deal."""

    type: Literal["ready"] = "ready"


class MakeCall(Wire):
    type: Literal["call"] = "call"
    call: values.Call
    alert: bool = False
    text: Text = ""


class PlayCard(Wire):
    type: Literal["play"] = "play"
    card: values.Card


class NoQuestions(Wire):
    """The opening lead may be faced."""

    type: Literal["no_questions"] = "no_questions"


class Ask(Wire):
    type: Literal["ask"] = "ask"
    index: int


class Explain(Wire):
    type: Literal["explain"] = "explain"
    index: int
    text: Text
    alert: bool = False


class MakeClaim(Wire):
    type: Literal["claim"] = "claim"
    tricks: int
    statement: Text = ""


class AnswerClaim(Wire):
    type: Literal["answer_claim"] = "answer_claim"
    agrees: bool


class AskUndo(Wire):
    type: Literal["ask_undo"] = "ask_undo"


class AnswerUndo(Wire):
    """The asker withdraws the request by refusing it."""

    type: Literal["answer_undo"] = "answer_undo"
    agrees: bool


class CallDirector(Wire):
    type: Literal["call_director"] = "call_director"
    about: Literal["irregularity", "claim", "explanation", "hesitation"] = "irregularity"
    against: Seat | None = None


class Decide(Wire):
    type: Literal["decide"] = "decide"
    option: str = Field(max_length=40)


class Outcome(Wire):
    contract: values.Contract
    declarer: Seat
    tricks: int
    weight: int = Field(default=1, ge=1, le=100)


Award = Average | Annotated[tuple[Outcome, ...], Field(max_length=6)]


class Adjust(Wire):
    """With `ew`, the score is split."""

    type: Literal["adjust"] = "adjust"
    ns: Award
    ew: Award | None = None


class AnswerRuling(Wire):
    """To the judgement of a director who is playing."""

    type: Literal["answer_ruling"] = "answer_ruling"
    agrees: bool


class DealCards(Wire):
    """The table's own. `cut` is the four cards drawn for first dealer, from North clockwise."""

    type: Literal["deal"] = "deal"
    deal: values.Deal
    cut: tuple[values.Card, ...] = ()


class Compare(Wire):
    """The table's own: how four robots fared with the cards of its deal number `index`."""

    type: Literal["compare"] = "compare"
    index: int
    contract: values.Contract | None
    declarer: Seat | None
    tricks: int


Seating = Sit | Rename | Vacate | WriteCard | Arrange | Watch | NameDirector | Start | Stop
Move = MakeCall | PlayCard | NoQuestions | MakeClaim | AnswerClaim | AnswerUndo
Request = Ready | Ask | Explain | AskUndo
Directing = CallDirector | Decide | Adjust | AnswerRuling
Command = Seating | Move | Request | Directing | DealCards | Compare

COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
