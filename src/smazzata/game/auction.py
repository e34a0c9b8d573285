"""The auction (Laws 17 to 22)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from smazzata.cards import BIDS, DOUBLE, PASS, REDOUBLE, Call, Contract, Doubling, IllegalAction, Notation, Seat
from smazzata.cards.drawn import Drawn
from smazzata.game.log import Called, called
lazy from smazzata.cards.diagram import Diagram
lazy from smazzata.game.diagram import of_auction
lazy from smazzata.words import Language

_DOUBLING = {DOUBLE: Doubling.DOUBLED, REDOUBLE: Doubling.REDOUBLED}


@dataclass(frozen=True, slots=True, repr=False)
class Auction(Drawn):
    """The calls that stand, which it iterates over. Begin with `Auction.start` or `Auction.parse`.

    `bid` is the most recent bid, which after an accepted insufficient bid is not the highest; `double` is the
    double or redouble of it, if any. `turn` is None once the auction is over.
    """

    dealer: Seat
    calls: tuple[Called, ...]
    turn: Seat | None
    bid: Called | None
    double: Called | None

    @staticmethod
    def start(dealer: Seat, calls: Iterable[Call] = ()) -> Auction:
        auction = Auction(dealer, (), dealer, None, None)
        for call in calls:
            auction = auction.apply(call)
        return auction

    @staticmethod
    def parse(dealer: Seat, text: str, notation: Notation = "en") -> Auction:
        return Auction.start(dealer, (Call.parse(word, notation) for word in text.split()))

    def legal_calls(self) -> tuple[Call, ...]:
        turn, bid, double = self.turn, self.bid, self.double
        if turn is None:
            return ()
        if bid is None:
            return _calls(None, 0)
        # Law 19: only the opponents' last bid can be doubled, and only their double redoubled.
        last = double or bid
        if last.seat.side is turn.side or last.call is REDOUBLE:
            return _calls(None, bid.call.index + 1)
        return _calls(REDOUBLE if double else DOUBLE, bid.call.index + 1)

    def apply(self, call: Call) -> Auction:
        if self.turn is None or call not in self.legal_calls():
            raise self.refusal(call)
        return self.after(self.turn, call)

    def after(self, seat: Seat, call: Call) -> Auction:
        """The auction once this call stands, whether or not it was legal."""
        made = called(seat, call)
        calls = (*self.calls, made)
        if call.level:
            return Auction(self.dealer, calls, seat.lho, made, None)
        if call is not PASS:
            return Auction(self.dealer, calls, seat.lho, self.bid, made)
        is_over = len(calls) > 3 and calls[-2].call is PASS and calls[-3].call is PASS  # Law 22
        return Auction(self.dealer, calls, None if is_over else seat.lho, self.bid, self.double)

    def refusal(self, call: Call) -> IllegalAction:
        """Why a call that is not among the legal ones is refused."""
        if self.turn is None:
            return IllegalAction("game.auction_over", law="39A")
        if call is DOUBLE:
            reason = "no_bid" if self.bid is None else "doubled_already" if self.double else "own_bid"
            return IllegalAction(f"game.double.{reason}", law="19A1")
        if call is REDOUBLE:
            return IllegalAction("game.redouble", law="19B1")
        if call.level > 7 or self.bid is None:
            return IllegalAction("game.above_seven", law="38A")
        return IllegalAction("game.insufficient_bid", law="18D", call=call, last=self.bid.call)

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def contract(self) -> Contract | None:
        """The contract, if the auction ended here."""
        if self.bid is None or self.bid.call.strain is None or self.bid.call.level > 7:  # Law 38A
            return None
        doubling = _DOUBLING[self.double.call] if self.double else Doubling.UNDOUBLED
        return Contract(self.bid.call.level, self.bid.call.strain, doubling)

    @property
    def declarer(self) -> Seat | None:
        """Of the side that made the last bid, the player who first named its strain."""
        if self.bid is None:
            return None
        side, strain = self.bid.seat.side, self.bid.call.strain
        return next(made.seat for made in self.calls if made.call.strain is strain and made.seat.side is side)

    def __iter__(self) -> Iterator[Call]:
        return (made.call for made in self.calls)

    def __len__(self) -> int:
        return len(self.calls)

    def _drawn(self, language: Language) -> Diagram:
        return of_auction(self, language)

    def __repr__(self) -> str:
        return f"Auction.parse({self.dealer!r}, '{' '.join(map(str, self))}')"


@cache
def _calls(double: Call | None, lowest_bid: int) -> tuple[Call, ...]:
    return (PASS, double, *BIDS[lowest_bid:]) if double else (PASS, *BIDS[lowest_bid:])
