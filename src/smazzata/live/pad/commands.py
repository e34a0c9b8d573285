"""Everything that can be written on a pad. These are stored, so a change here needs a migration."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, TypeAdapter

from smazzata.cards import Impossible, Seat, Side
from smazzata.live import values
from smazzata.live.identity import Name
from smazzata.live.room import Wire
from smazzata.scoring import Honours, Result


def _each_once(seating: tuple[int, ...]) -> tuple[int, ...]:
    if sorted(seating) != [0, 1, 2, 3]:
        raise Impossible("pad.error.seating")
    return seating


def _all_different(names: tuple[str, ...]) -> tuple[str, ...]:
    if len({name.casefold() for name in names}) < len(names):
        raise Impossible("pad.error.same_name")
    return names


Names = Annotated[tuple[Name, Name, Name, Name], AfterValidator(_all_different)]
Index = Annotated[int, Field(ge=0)]


class Terms(Wire):
    """How one rubber or Chicago is played. `seating` is the players, by their number, from North clockwise."""

    form: Literal["rubber", "chicago"] = "rubber"
    carry: bool = True
    dealer_vulnerable: bool = True
    seating: Annotated[tuple[int, ...], AfterValidator(_each_once)] = (0, 1, 2, 3)
    first_dealer: Seat = Seat.NORTH


class Setup(Wire):
    names: Names
    terms: Terms = Terms()


class HonoursHeld(Wire):
    side: Side
    points: int


class Written(Wire):
    """One deal. With no contract, it was passed out."""

    contract: values.Contract | None = None
    declarer: Seat | None = None
    tricks: int = 0
    honours: HonoursHeld | None = None

    @property
    def result(self) -> Result:
        honours = Honours(self.honours.side, self.honours.points) if self.honours else None
        return Result(self.contract, self.declarer, self.tricks, honours)


class Place(Wire):
    """A line of the pad, and the `edition` of that rubber's lines which the writer was looking at."""

    match: Index
    index: Index
    edition: Index


class Enter(Place):
    """The next deal, or one that was forgotten."""

    type: Literal["enter"] = "enter"
    deal: Written


class Correct(Place):
    type: Literal["correct"] = "correct"
    deal: Written


class Remove(Place):
    type: Literal["remove"] = "remove"


class Stop(Wire):
    """Leave the last rubber or Chicago unfinished, or take it up again."""

    type: Literal["stop"] = "stop"
    stopped: bool = True


class Begin(Wire):
    """Another rubber or Chicago, which will have the index `match`."""

    type: Literal["begin"] = "begin"
    match: Index
    terms: Terms


class Rejoin(Wire):
    """Score the last two rounds again as one run of deals, since a correction has moved the end of the first."""

    type: Literal["rejoin"] = "rejoin"


class Amend(Wire):
    """Put right who sat where, who dealt first, the form of the game, or the names."""

    type: Literal["amend"] = "amend"
    match: Index
    terms: Terms
    names: Names


Command = Enter | Correct | Remove | Stop | Begin | Rejoin | Amend
COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
