"""A claim or concession, from the statement to the agreement (Laws 68 and 69)."""

from typing import NamedTuple

from smazzata.cards import IllegalAction, Impossible, Seat
from smazzata.game.play import Play


class Claim(NamedTuple):
    """`tricks` is how many of those left, the current one included, the claimer's side takes; the rest are conceded.

    `awaiting` are the players who have yet to agree.
    """

    seat: Seat
    tricks: int
    statement: str
    awaiting: tuple[Seat, ...]

    @staticmethod
    def make(play: Play, seat: Seat, tricks: int, statement: str) -> Claim:
        declarer, left = play.declaration.declarer, 13 - len(play.tricks)
        if seat is declarer.partner:
            raise IllegalAction("game.dummy_claims", law="43A1c")
        if tricks not in range(left + 1):
            raise Impossible("game.claim_range", tricks=tricks, count=left)
        # Law 68B2: a defender's concession falls if partner objects, so partner is asked too.
        asks_partner = seat is not declarer and tricks < left
        return Claim(seat, tricks, statement, (seat.lho, seat.rho, seat.partner)[: 3 if asks_partner else 2])

    def agreed_by(self, seat: Seat) -> Claim:
        return self._replace(awaiting=tuple(other for other in self.awaiting if other is not seat))

    def for_declarer(self, play: Play) -> int:
        """How many of the tricks left it gives to declarer."""
        return self.tricks if self.seat is play.declaration.declarer else 13 - len(play.tricks) - self.tricks


def declarers_tricks(play: Play | None, claim: Claim | None) -> int:
    """Those won at the table, with those of a claim that everybody has agreed to."""
    if play is None:
        return 0
    return play.won(play.declaration.declarer.side) + (claim.for_declarer(play) if claim and not claim.awaiting else 0)
