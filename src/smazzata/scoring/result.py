"""How one deal ended: all that a score sheet needs to know of it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from smazzata.cards import SEATS, Contract, Deal, Impossible, Rank, Seat, Side, Strain, Vulnerability
from smazzata.cards.contract import check_tricks
from smazzata.words import Message

if TYPE_CHECKING:  # A lazy name among a class's fields would be loaded with the class.
    from smazzata.scoring.adjusted import Adjustment


class Honours(NamedTuple):
    """100 for four trump honours in one hand; 150 for all five, or for four aces at notrump. Any player may score."""

    side: Side
    points: int

    @staticmethod
    def held(deal: Deal, strain: Strain) -> Honours | None:
        for seat in SEATS:
            if strain.suit is None:
                points = 150 if sum(card.rank is Rank.ACE for card in deal[seat]) == 4 else 0
            else:
                points = {4: 100, 5: 150}.get(sum(card.rank.is_honour for card in deal[seat].suit(strain.suit)), 0)
            if points:
                return Honours(seat.side, points)
        return None


@dataclass(frozen=True, slots=True)
class Result:
    """`Result()` is a deal passed out. An `adjustment` is scored instead of what happened at the table."""

    contract: Contract | None = None
    declarer: Seat | None = None
    tricks: int = 0
    honours: Honours | None = None
    adjustment: Adjustment | None = None

    def __post_init__(self) -> None:
        if (self.contract is None) != (self.declarer is None):
            raise Impossible("scoring.error.no_declarer")
        check_tricks(self.tricks)
        possible = () if self.contract is None else (100, 150) if self.contract.strain.suit else (150,)
        if self.honours and self.honours.points not in possible:
            raise Impossible("scoring.error.honours")

    def score_ns(self, vulnerability: Vulnerability) -> int:
        """The duplicate score."""
        if self.adjustment:
            return self.adjustment.balanced_ns(vulnerability)
        if self.contract is None or self.declarer is None:
            return 0
        score = self.contract.score(self.tricks, self.declarer in vulnerability)
        return score if self.declarer.side is Side.NS else -score


def outcome(contract: Contract, tricks: int) -> Message:
    """Such as "4♠ down 1"."""
    over = tricks - contract.target
    kind = "down" if over < 0 else "over" if over else "made"
    return Message(f"scoring.outcome.{kind}", contract=contract, count=abs(over))
