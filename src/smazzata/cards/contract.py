"""A contract, and what it scores (Law 77)."""

import re
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from smazzata.cards.call import Call
from smazzata.cards.errors import Impossible, Unreadable
from smazzata.cards.notation import Notation, tidy
from smazzata.cards.suit import Strain
from smazzata.words import Message


class Doubling(Enum):
    UNDOUBLED = ""
    DOUBLED = "X"
    REDOUBLED = "XX"

    @property
    def factor(self) -> int:
        return 1 << len(self._value_)

    def __str__(self) -> str:
        return self._value_


class Points(NamedTuple):
    """One part of a score. `tricks` is how many tricks earned it, where that applies."""

    kind: str
    points: int
    tricks: int = 0

    @property
    def reason(self) -> Message:
        return Message(f"scoring.{self.kind}", count=self.tricks)


@dataclass(frozen=True, slots=True, repr=False)
class Contract:
    level: int
    strain: Strain
    doubling: Doubling = Doubling.UNDOUBLED

    def __post_init__(self) -> None:
        if not 1 <= self.level <= 7:
            raise Impossible("cards.impossible.level", level=self.level)

    @staticmethod
    def parse(text: str, notation: Notation = "en") -> Contract:
        """`4SX`, `3nt`, `5♦xx`; in English also `3SD` and `3SR`, as travellers have them."""
        marks = "X{0,2}|(?<=[CDHSNT])[DR]" if notation == "en" else "X{0,2}"
        parts = re.fullmatch(rf"([0-9])(\D+?)({marks})", tidy(text).replace("*", "X").replace("×", "X"))
        unreadable = Unreadable(f"cards.unreadable.contract.{'it' if notation == 'it' else 'en'}", text=text[:40])
        if parts is None:
            raise unreadable
        try:
            strain = Strain.parse(parts[2], notation)
        except Unreadable as error:
            raise unreadable from error
        return Contract(int(parts[1]), strain, Doubling({"D": "X", "R": "XX"}.get(parts[3], parts[3])))

    @property
    def bid(self) -> Call:
        return Call(self.level, self.strain)

    @property
    def target(self) -> int:
        """The tricks that declarer needs."""
        return self.level + 6

    @property
    def trick_points(self) -> int:
        """What the tricks bid are worth when made. 100 is a game."""
        first_trick = 10 if self.strain is Strain.NOTRUMP else 0
        return (self.level * self._trick_value + first_trick) * self.doubling.factor

    def parse_tricks(self, text: str) -> int:
        """Declarer's tricks, from a result written as `10`, `=`, `+1` or `-2`."""
        result = tidy(text).replace("−", "-").replace("–", "-")
        if not re.fullmatch("=|[+-]?[0-9]{1,4}", result):
            raise Unreadable("cards.unreadable.result", text=text[:40])
        tricks = self.target if result == "=" else int(result) + (self.target if result[0] in "+-" else 0)
        check_tricks(tricks)
        return tricks

    def score(self, tricks: int, vulnerable: bool = False) -> int:
        """The duplicate score, for the declaring side."""
        return sum([part.points for part in self.score_parts(tricks, vulnerable)])

    def score_parts(self, tricks: int, vulnerable: bool = False, *, bonus: bool = True) -> tuple[Points, ...]:
        """The score, itemised. Rubber and Chicago award games in their own way, and ask for no such `bonus`."""
        check_tricks(tricks)
        over = tricks - self.target
        if over < 0:
            return (Points("undertricks", -self._penalty(-over, vulnerable), -over),)
        doubles = self.doubling.factor // 2
        parts = [Points("tricks", self.trick_points, self.level)]
        if over:
            each = doubles * (200 if vulnerable else 100) or self._trick_value
            parts.append(Points("overtricks", over * each, over))
        if doubles:
            parts.append(Points("made_doubled" if doubles == 1 else "made_redoubled", 50 * doubles))
        if bonus:
            parts.append(game_bonus(vulnerable) if self.trick_points >= 100 else Points("part_score", 50))
        if self.level == 6:
            parts.append(Points("small_slam", 750 if vulnerable else 500))
        if self.level == 7:
            parts.append(Points("grand_slam", 1500 if vulnerable else 1000))
        return tuple(parts)

    @property
    def _trick_value(self) -> int:
        return 20 if self.strain.is_minor else 30

    def _penalty(self, down: int, vulnerable: bool) -> int:
        if self.doubling is Doubling.UNDOUBLED:
            return down * (100 if vulnerable else 50)
        first = (200,) if vulnerable else (100, 200, 200)
        return (sum(first[:down]) + 300 * max(0, down - len(first))) * self.doubling.factor // 2

    def __str__(self) -> str:
        return f"{self.level}{self.strain}{self.doubling}"

    def __repr__(self) -> str:
        return f"Contract.parse('{self}')"


def game_bonus(vulnerable: bool) -> Points:
    return Points("game", 500 if vulnerable else 300)


def check_tricks(tricks: int) -> None:
    if tricks not in range(14):
        raise Impossible("cards.impossible.tricks", tricks=tricks)
