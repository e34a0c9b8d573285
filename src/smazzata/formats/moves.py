"""Calls and cards as a file gives them, and what the engine makes of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from smazzata.cards import Call, Card, Seat, Strain, Suit
from smazzata.game import Auction
from smazzata.game.play import winning

INSUFFICIENT, SKIPPED, REVOKE, LEAD = "ISRL"
"""PBN's marks for the irregularities that were allowed to stand."""
OF_CALLS, OF_CARDS = INSUFFICIENT + SKIPPED, LEAD + REVOKE

_LONGEST_AUCTION = 319
"""Of legal calls. One that irregular calls have made longer still is followed no further."""


@dataclass(frozen=True, slots=True)
class Move[A]:
    """A call or a card, and what was said of it. The `action` of a card that is not known is None.

    `marks` has a letter for each irregularity that the file declares: I for an insufficient bid, S for a call
    out of turn, R for a revoke, L for a lead out of turn. `glyphs` are PBN's numbered annotations: 1 is "good call".
    """

    seat: Seat
    action: A
    marks: str = ""
    alert: bool = False
    note: str = ""
    glyphs: tuple[int, ...] = ()
    comments: tuple[str, ...] = ()

    @property
    def bare(self) -> Move[A]:
        return Move(self.seat, self.action)

    def marked(self, marks: str) -> Move[A]:
        return replace(self, marks="".join(sorted({*self.marks, *marks})))


Move.card = Move.action  # type: ignore[attr-defined, misc]  # As the engine calls it, in a trick.

CallMove = Move[Call]
CardMove = Move[Card | None]


@cache
def plain_move(seat: Seat, action: Any) -> Move[Any]:
    """Most moves have nothing said of them, and finding one is quicker than making it."""
    return Move(seat, action)


def follow(dealer: Seat, calls: Sequence[CallMove]) -> tuple[Auction, list[tuple[int, Auction]]]:
    """The calls that can stand; and for each irregular one, its index and the auction before it, at its caller's turn.

    A call out of turn and an insufficient bid can be accepted. An inadmissible call cannot, so nothing follows it.
    """
    auction, irregular = Auction.start(dealer), []
    for index, move in enumerate(calls):
        seat, call = move.seat, move.action
        if seat is not auction.turn or move.marks or call not in auction.legal_calls():
            irregular.append((index, auction))
            admissible = 0 < call.level <= 7 or call in at_turn(auction, seat).legal_calls()
            if auction.is_over or not admissible or index >= _LONGEST_AUCTION:
                break
        auction = auction.after(seat, call)
    return auction, irregular


def at_turn(auction: Auction, seat: Seat) -> Auction:
    return replace(auction, turn=seat)


def winner(trick: Sequence[CardMove], trump: Suit | None) -> Seat:
    """Who leads to the next trick. A card that is not known is one that does not matter."""
    known: Any = [move for move in trick if move.action is not None]
    return winning(known, trump).seat if known else trick[0].seat


def tricks_of(cards: Sequence[CardMove]) -> Iterator[Sequence[CardMove]]:
    return (cards[at : at + 4] for at in range(0, len(cards), 4))


def tricks_won(cards: Sequence[CardMove], declarer: Seat | None, trump: Strain | None) -> int | None:
    """Declarer's tricks, where all 52 cards are known."""
    if declarer is None or trump is None or len(cards) != 52 or not all(move.action for move in cards):
        return None
    return sum([winner(trick, trump.suit).side is declarer.side for trick in tricks_of(cards)])
