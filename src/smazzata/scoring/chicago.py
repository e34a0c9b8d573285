"""Chicago: four deals, with the vulnerability fixed by the deal's number."""

from dataclasses import dataclass

from smazzata.cards import Impossible, Points, Seat, Vulnerability
from smazzata.cards.contract import game_bonus
from smazzata.scoring.sheet import Sheet, Tally


@dataclass(frozen=True)
class Chicago(Sheet):
    """Without `carry`, each deal is scored alone as at duplicate, and honours do not count.

    On the second and third deals the dealer's side is vulnerable, or, without `dealer_vulnerable`, the other side.
    """

    first_dealer: Seat = Seat.NORTH
    carry: bool = True
    dealer_vulnerable: bool = True

    @property
    def is_over(self) -> bool:
        return self.number > 4

    @property
    def number(self) -> int:
        """A pass-out does not count: the same dealer deals again."""
        return 1 + sum(bool(result.contract or result.adjustment) for result in self.results)

    @property
    def dealer(self) -> Seat:
        return self.first_dealer.after(self.number - 1)

    @property
    def vulnerability(self) -> Vulnerability:
        return self._vulnerability_on(self.number)

    def _vulnerability_on(self, number: int) -> Vulnerability:
        if number in (2, 3):
            dealers = self.first_dealer.after(number - 1).side
            return Vulnerability.of(dealers if self.dealer_vulnerable else dealers.opponents)
        return Vulnerability.NONE if number == 1 else Vulnerability.ALL

    def _enter_all(self, tally: Tally) -> None:
        number = 1
        for tally.deal, result in enumerate(self.results):
            if number > 4:
                raise Impossible("scoring.error.over")
            if not (result.contract or result.adjustment):
                continue
            vulnerability = self._vulnerability_on(number)
            if not self.carry or result.adjustment or result.contract is None or result.declarer is None:
                tally.enter_alone(result, vulnerability)
            elif side := tally.enter_carrying(result, vulnerability):
                tally.credit(side, game_bonus(side in vulnerability))
            elif number == 4 and result.tricks >= result.contract.target:
                tally.credit(result.declarer.side, Points("last_part_score", 100))
            number += 1
