"""Rubber bridge: part-scores add up to games, and two games end the rubber."""

from dataclasses import dataclass, replace

from smazzata.cards import Impossible, Points, Seat, Side, Vulnerability
from smazzata.scoring.sheet import Sheet, Tally


@dataclass(frozen=True)
class Rubber(Sheet):
    first_dealer: Seat = Seat.NORTH
    stopped: bool = False

    def stop(self) -> Rubber:
        """Leave the rubber unfinished, and award the bonuses for that."""
        return self if self.is_over else replace(self, stopped=True)

    @property
    def is_over(self) -> bool:
        return self.stopped or _is_won(self._tally)

    @property
    def number(self) -> int:
        return len(self.results) + 1

    @property
    def dealer(self) -> Seat:
        """The deal moves on after a pass-out too."""
        return self.first_dealer.after(len(self.results))

    @property
    def vulnerability(self) -> Vulnerability:
        return Vulnerability.of(*self.games)

    def _enter_all(self, tally: Tally) -> None:
        for tally.deal, result in enumerate(self.results):
            if _is_won(tally):
                raise Impossible("scoring.error.over")
            side = tally.enter_carrying(result, Vulnerability.of(*tally.games))
            if side and _is_won(tally):
                tally.credit(side, Points("rubber", 700 if len(tally.games) == 2 else 500))
        if self.stopped and not _is_won(tally):
            tally.deal = len(self.results)
            _enter_unfinished(tally)


def _is_won(tally: Tally) -> bool:
    return any(tally.games.count(side) == 2 for side in Side)


def _enter_unfinished(tally: Tally) -> None:
    if len(tally.games) == 1:
        tally.credit(tally.games[0], Points("unfinished_game", 300))
    with_part_score = [side for side in Side if tally.part_scores[side]]
    if len(with_part_score) == 1:
        tally.credit(with_part_score[0], Points("unfinished_part_score", 100))
