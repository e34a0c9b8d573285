"""Par: where the auction ends if everybody sees all the cards, and every contract that fails is doubled."""

from functools import cache
from typing import NamedTuple

from smazzata.analysis.table import Table
from smazzata.cards import Contract, Doubling, Seat, Side, Strain, Vulnerability
from smazzata.scoring import outcome
from smazzata.words import Message

_BIDS = tuple((level, strain) for level in range(1, 8) for strain in Strain)


class ParContract(NamedTuple):
    """`declarers` is one player, or both partners if they take the same tricks."""

    contract: Contract
    declarers: tuple[Seat, ...]
    tricks: int

    @property
    def by(self) -> Seat | Side:
        return self.declarers[0] if len(self.declarers) == 1 else self.declarers[0].side

    @property
    def result(self) -> str:
        """`=`, `+1` or `-2`."""
        over = self.tricks - self.contract.target
        return f"{over:+}" if over else "="

    @property
    def message(self) -> Message:
        code = "analysis.par.by_seat" if isinstance(self.by, Seat) else "analysis.par.by_side"
        return Message(code, outcome=outcome(self.contract, self.tricks), by=self.by)

    def __str__(self) -> str:
        """As in PBN's ParContract tag: `NS 4S=`, `E 5HX-2`."""
        return f"{self.by} {self.contract}{self.result}"


class Par(NamedTuple):
    """Each contract is given at the lowest level that scores par and holds the auction. A pass-out has none."""

    score_ns: int
    contracts: tuple[ParContract, ...]

    @property
    def message(self) -> Message:
        if not self.contracts:
            return Message("analysis.par.passed_out")
        side = Side.NS if self.score_ns > 0 else Side.EW
        contracts = [contract.message for contract in self.contracts]
        return Message("analysis.par.summary", side=side, score=abs(self.score_ns), contracts=contracts)

    def __str__(self) -> str:
        return self.message.text()


def par(table: Table, dealer: Seat, vulnerability: Vulnerability) -> Par:
    """The dealer matters only where both sides can make the same highest contract, and the first to bid it keeps it."""
    # For each side and bid: its score if the bid is passed out, and if the opponents may bid on.
    scores = {side: [_score(*_played(table, side, bid), side in vulnerability) for bid in _BIDS] for side in Side}
    worth: dict[Side, list[int]] = {side: list(scores[side]) for side in Side}
    for rank in reversed(range(len(_BIDS) - 1)):
        for side in Side:
            worth[side][rank] = min(scores[side][rank], -max(worth[side.opponents][rank + 1 :]))

    score = 0  # Working back from four passes, each player in turn opens or passes.
    for seat in reversed(dealer.clockwise()):
        score = max(-score, *worth[seat.side])
    score_for = {dealer.side: score, dealer.side.opponents: -score}
    if not score:
        return Par(0, ())

    contracts: dict[tuple[Side, Strain], ParContract] = {}
    for side in Side:
        theirs = scores[side.opponents]
        to_outbid = max((rank for rank, points in enumerate(theirs) if points > -score_for[side]), default=-1)
        # The dealer's side may also take that very bid away from them.
        for rank in range(max(to_outbid + (side is not dealer.side), 0), len(_BIDS)):
            if scores[side][rank] == worth[side][rank] == score_for[side]:
                contract, tricks = _played(table, side, _BIDS[rank])
                declarers = tuple(seat for seat in side.seats if table.tricks(seat, contract.strain) == tricks)
                contracts.setdefault((side, contract.strain), ParContract(contract, declarers, tricks))
    return Par(score_for[Side.NS], tuple(contracts.values()))


def _played(table: Table, side: Side, bid: tuple[int, Strain]) -> tuple[Contract, int]:
    """The contract as it would be played, by the better declarer, and its tricks."""
    level, strain = bid
    tricks = max(table.tricks(seat, strain) for seat in side.seats)
    return Contract(level, strain, Doubling.UNDOUBLED if tricks >= level + 6 else Doubling.DOUBLED), tricks


_score = cache(Contract.score)
