"""The points that a file itself gives. They are never scored from; but they show which regulations its club follows."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any, Literal, NamedTuple

from smazzata.cards import Side
from smazzata.tournament import Event, Results, Scored, Settings, score

Key = tuple[int, str]
"""A board, and the pair that sat North-South."""

_CHOICES: dict[str, dict[str, tuple[Any, ...]]] = {
    "matchpoints": {"neuberg": ("totals", "averages", "none")},
    "butler": {"datum_drops": (0, 1, 2, 3, 4, 5, 250), "datum_rounding": ("half-to-zero", "to-zero", "none")},
    "cross-imps": {"divisor": ("results", "none")},
}


class Published(NamedTuple):
    """One line's points, to as many decimals as the file has. Some count half as many matchpoints."""

    ns: Fraction
    ew: Fraction
    unit: Literal["points", "percent"] = "points"


def differences(results: Results, published: Mapping[Key, Published]) -> list[tuple[Scored, Published]]:
    """The lines on which the file and the scoring disagree by more than rounding."""
    found = list(_differing(results, published, 1))
    if found and results.event.settings.method == "matchpoints":
        return min(found, list(_differing(results, published, 2)), key=len)
    return found


def _differing(results: Results, published: Mapping[Key, Published], scale: int) -> Iterator[tuple[Scored, Published]]:
    for traveller in results.travellers.values():
        for scored in traveller.lines:
            if theirs := published.get((traveller.board, scored.line.ns)):
                ours = [scored.points(side) for side in Side]
                if theirs.unit == "percent":
                    ours = [traveller.percent(points) for points in ours]
                both = zip(ours, (theirs.ns, theirs.ew), strict=True)
                # Points are often rounded to a tenth, and a percentage worked out from those and rounded again.
                slack = Fraction(scale, 20) * (1 + Fraction(100, traveller.top or 100) * (theirs.unit == "percent"))
                if any(mine is not None and abs(mine - scale * its) > slack for mine, its in both):
                    yield scored, theirs


def _candidates(usual: Settings) -> Iterator[Settings]:
    choices = _CHOICES[usual.method]
    for values in product(*((getattr(usual, name), *others) for name, others in choices.items())):
        yield replace(usual, **dict(zip(choices, values, strict=True)))
    if usual.method == "butler":  # Which is only a guess, where a file says no more than IMP.
        yield from _candidates(replace(usual, method="cross-imps"))


def as_published(event: Event, published: Mapping[Key, Published], percentages: Mapping[str, Fraction]) -> Event:
    """With the settings that best explain the file's points and its pairs' percentages.

    The usual ones stay unless others do better.
    """
    if not (event.settings.method in _CHOICES and published):
        return event
    # Settings that explain only a few lines explain them by chance.
    best, fewest = event, len(published) // 2 + len(percentages) + 1
    for settings in _candidates(event.settings):
        tried = replace(event, settings=settings)
        results = score(tried)
        ranked = ((one.percent, percentages[one.pair]) for one in results.ranking if one.pair in percentages)
        differing = len(differences(results, published)) + sum(
            abs((ours or 0) - theirs) > 0.01 for ours, theirs in ranked
        )
        if differing < fewest:
            best, fewest = tried, differing
        if not fewest:
            break
    return best
