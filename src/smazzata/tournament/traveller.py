"""Score one board of a pairs event: matchpoints, Butler or cross-IMPs (Law 78).

Each side's scores are counted in a frequency table of their own, in which a weighted score counts in parts. Split
scores, weighted scores and Neuberg's formula then need no special cases.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from smazzata.cards import Side
from smazzata.scoring import Average, imps
from smazzata.tournament.event import Settings
from smazzata.tournament.line import Line, Weighted

Number = int | Fraction
Frequencies = Mapping[int, Number]


class Scored(NamedTuple):
    """Matchpoints are 2 a win. None is no score for that side."""

    line: Line
    ns: Number | None
    ew: Number | None

    def points(self, side: Side) -> Number | None:
        return self.ew if side.index else self.ns


class Traveller(NamedTuple):
    """`top` is in matchpoints. `unit` is what one IMP counts for, where cross-IMPs are left undivided."""

    board: int
    lines: tuple[Scored, ...]
    top: int | None = None
    datum: Number | None = None
    unit: int = 1

    @property
    def best_first(self) -> list[Scored]:
        """For North-South, and each version of a fouled board apart."""
        return sorted(self.lines, key=lambda scored: (scored.line.version, -(scored.ns or 0)))

    def percent(self, points: Number | None) -> Fraction | None:
        if points is None or self.top is None:
            return None
        return Fraction(100 * points, self.top) if self.top else Fraction(50)

    def artificial(self, award: Average | Fraction, own: Fraction | None = None) -> Fraction:
        """`own` is the pair's percentage, or IMPs a board, on its other boards (Law 12C2c)."""
        if self.top is None:
            return self.unit * artificial_imps(award, own)
        percent = award if isinstance(award, Fraction) else Fraction(award.percent(own))  # type: ignore[arg-type]
        return percent * self.top / 100


def artificial_imps(award: Average | Fraction, own: Fraction | None = None) -> Fraction:
    """60% is 3 IMPs."""
    return (award - 50) * 3 / 10 if isinstance(award, Fraction) else Fraction(award.imps(own))  # type: ignore[arg-type]


def times_scored(lines: Sequence[Line]) -> int:
    """Artificial scores count, and boards not played do not."""
    played = sum(line.score_ns is not None for line in lines if not line.awards)
    awards = [line.awards for line in lines if line.awards]
    return played + max(sum(both[index] is not None for both in awards) for index in (0, 1))


def score_board(board: int, lines: Sequence[Line], settings: Settings, most: int) -> Traveller:
    """`most` is the greatest number of times that any board of the event is scored."""
    size = most if settings.neuberg == "all" else times_scored(lines)
    top = 2 * max(size - 1, 0) if settings.method == "matchpoints" else None
    unit = max(most - 1, 1) if settings.method == "cross-imps" and settings.divisor == "none" else 1
    blank = Traveller(board, (), top, unit=unit)
    counts: dict[tuple[int, Side], Counter[int]] = defaultdict(Counter)
    for side in Side:
        for line in lines:
            for score, weight in outcomes(line, side):
                counts[line.version, side][score] += weight  # type: ignore[assignment]
    fouled = len({version for version, _ in counts}) > 1
    worth = {group: _worth(count, settings, size, fouled, unit) for group, count in counts.items()}

    def points(line: Line, side: Side) -> Number | None:
        award = line.award(side)
        if isinstance(award, int):
            return worth[line.version, side][-award if side.index else award]
        if isinstance(award, tuple):
            return sum(weight * worth[line.version, side][score] for score, weight in outcomes(line, side))
        return None if award is None else blank.artificial(award)

    scored = tuple(Scored(line, points(line, Side.NS), points(line, Side.EW)) for line in lines)
    has_datum = settings.method == "butler" and not fouled and (0, Side.NS) in counts
    return blank._replace(lines=scored, datum=datum(counts[0, Side.NS], settings) if has_datum else None)


def outcomes(line: Line, side: Side) -> Sequence[tuple[int, Number]]:
    """The side's scores, from its own point of view. An artificial score has none."""
    award = line.award(side)
    sign = -1 if side.index else 1
    if isinstance(award, int):
        return ((sign * award, 1),)
    assigned: Weighted = award if isinstance(award, tuple) else ()
    return [(sign * score, weight) for score, weight in assigned]


def _worth(count: Frequencies, settings: Settings, size: int, fouled: bool, unit: int) -> Mapping[int, Number]:
    """What each score earns."""
    played = sum(count.values())
    if settings.method == "matchpoints":
        return _matchpoints(count, played, settings, size, fouled)
    if played == 1:  # Nothing to compare with; through no fault of theirs, if the board was fouled.
        return dict.fromkeys(count, unit * artificial_imps(Average.PLUS) if fouled else 0)
    if settings.method == "butler":
        middle = datum(count, settings)
        return {score: imps(int(score - middle)) for score in count}
    divisor = {"comparisons": played - 1, "results": played, "none": 1}[settings.divisor]
    return {
        score: Fraction(sum(times * imps(score - other) for other, times in count.items()), divisor) for score in count
    }


def _matchpoints(count: Frequencies, played: Number, settings: Settings, size: int, fouled: bool) -> dict[int, Number]:
    worth: dict[int, Number] = {}
    beaten: Number = 0
    for score in sorted(count):
        plain = 2 * beaten + count[score] - 1
        beaten += count[score]
        if played == size:
            worth[score] = plain
        elif fouled and played <= 3 and 2 * played <= size and settings.small_groups == "england":
            worth[score] = Fraction((60 + 5 * (plain - played + 1)) * (size - 1), 50)
        elif settings.neuberg == "none":
            worth[score] = plain + size - played
        else:
            worth[score] = Fraction((plain + 1) * size, played) - 1
    return worth


def datum(count: Frequencies, settings: Settings) -> Number:
    """The mean of the scores, less those at each end."""
    played = int(sum(count.values()))
    usual = max(1, played // 10) if played >= 5 else 0
    drops = min(usual if settings.datum_drops is None else settings.datum_drops, (played - 1) // 2)
    total: Number = 0
    below: Number = 0
    for score in sorted(count):
        total += score * max(0, min(below + count[score], played - drops) - max(below, drops))
        below += count[score]
    mean = Fraction(total, played - 2 * drops)
    if settings.datum_rounding == "none":
        return mean
    tens, rest = divmod(abs(mean), 10)
    up = {"nearest": rest >= 5, "half-to-zero": rest > 5, "to-zero": False}[settings.datum_rounding]
    return 10 * (tens + up) * (1 if mean > 0 else -1)
