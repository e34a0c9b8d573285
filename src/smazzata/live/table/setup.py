"""What is chosen when a table is opened."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from smazzata.cards import Board, Seat, Vulnerability
from smazzata.game import Scoring
from smazzata.live import values
from smazzata.live.room import Json, Wire
from smazzata.robots import Level
from smazzata.scoring import Chicago, Duplicate, Rubber, Sheet

MAX_BOARDS = 128

System = Literal["two-over-one", "sayc", "quinta-nobile"]
Pace = Annotated[float, Field(ge=0, le=3)]
"""The seconds that a robot leaves before it acts, so that people can follow."""


class GivenBoard(Wire):
    number: int = Field(ge=1, le=10**9)
    deal: values.Deal
    dealer: Seat
    vulnerability: Vulnerability

    @staticmethod
    def of(board: Board) -> GivenBoard:
        return GivenBoard(number=board.number, deal=board.deal, dealer=board.dealer, vulnerability=board.vulnerability)


class Setup(Wire):
    """`given` are the boards to play at duplicate, in place of `boards` random ones. They never leave the server.

    With `club_rules`, illegal calls and cards are not refused: the Laws deal with them.
    """

    form: Literal["rubber", "chicago", "duplicate"] = "rubber"
    carry: bool = True
    dealer_vulnerable: bool = True
    boards: int = Field(default=8, ge=1, le=MAX_BOARDS)
    comparison: Literal["imps", "matchpoints"] = "imps"
    given: tuple[GivenBoard, ...] = Field(default=(), max_length=MAX_BOARDS)
    face_down_lead: bool = False
    club_rules: bool = False
    robot_mistakes: bool = False
    level: Level = "expert"
    system: System = "two-over-one"
    pace: Pace = 0.6

    @cached_property
    def shown(self) -> Json:
        return self.model_dump(exclude={"given", "system"})

    @property
    def scoring(self) -> Scoring:
        if self.form == "duplicate":
            return Scoring(self.comparison)
        return Scoring(self.form) if self.form == "rubber" or self.carry else Scoring.TOTAL_POINTS

    def blank_sheet(self, first_dealer: Seat, boards_played: int) -> Sheet:
        if self.form == "rubber":
            return Rubber(first_dealer)
        if self.form == "chicago":
            return Chicago(first_dealer, self.carry, self.dealer_vulnerable)
        if self.given:
            return Duplicate(tuple((board.number, board.dealer, board.vulnerability) for board in self.given))
        return Duplicate.numbered(self.boards, first=boards_played + 1)
