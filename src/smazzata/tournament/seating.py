"""Who takes which place in a movement: at the start, and when it has to be changed on the way."""

from collections.abc import Iterable
from dataclasses import replace

from smazzata.tournament.movement import Movement


def keeping_still(movement: Movement, pairs: Iterable[str]) -> Movement:
    """With as many of these pairs in stationary places as there are places."""
    needed = set(pairs)
    free = [pair for pair in reversed(movement.stationary) if pair not in needed]
    moving = [pair for pair in movement.pairs if pair in needed and pair not in movement.stationary]
    exchanges = dict(zip(moving, free, strict=False))
    return movement.renamed(exchanges | {place: pair for pair, place in exchanges.items()})


def continued(old: Movement, new: Movement, round: int) -> Movement:
    """The old movement until `round`, and then the new one, as if it had been played from the start.

    Each pair takes the place that would have begun with the boards that it began with. `faults` tells what is left.
    """
    openings = [sitting for sitting in new.sittings if sitting.round == 1]
    names: dict[str, str] = {}
    for sitting in (sitting for sitting in old.sittings if sitting.round == 1):
        alike = [opening for opening in openings if opening.boards[0] == sitting.boards[0]]
        if alike and all(pair in new.pairs for pair in sitting.pairs):
            opening = next((opening for opening in alike if opening.table == sitting.table), alike[0])
            openings.remove(opening)
            names |= zip(opening.pairs, sitting.pairs, strict=True)
    placed = set(names.values())
    places, pairs = (
        [place for place in new.pairs if place not in names],
        [pair for pair in new.pairs if pair not in placed],
    )
    renamed = new.renamed(names | dict(zip(places, pairs, strict=True)))
    past = (sitting for sitting in old.played if sitting.round < round)
    future = (sitting for sitting in renamed.sittings if sitting.round >= round)
    return replace(new, sittings=(*past, *future), shares=(*new.shares, *old.shares))
