"""What one seat may know. Browsers and robots get this and nothing else."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from smazzata.cards import SEATS, Call, Card, Contract, Deal, Hand, Seat, Side, Vulnerability
from smazzata.game.auction import Auction
from smazzata.game.claim import Claim
from smazzata.game.conditions import Conditions
from smazzata.game.log import Asked, Called, Explained, Played
from smazzata.game.play import Trick
from smazzata.scoring import Result
lazy from smazzata.game.game import Game

if TYPE_CHECKING:  # A lazy name among a class's fields would be loaded with the class.
    from smazzata.game.director import Bar, PenaltyCard, Restriction, Table
    from smazzata.laws import Clause, Question


@dataclass(frozen=True, slots=True)
class SeatView:
    """`seat` is None for an onlooker, who sees only what is face up on the table.

    `hands` holds the unplayed cards of each hand in sight, from North clockwise, and None for the others.
    `legal_actions` is empty unless this seat is the `actor`. `deal` and `result` come when the deal is over.

    The fields from `pending` on are empty unless something irregular is there for all to see. `exposed` cards lie
    face up and are still in their owner's hand; `extra_cards` are second cards on a trick, and in no hand.
    """

    seat: Seat | None
    number: int
    dealer: Seat
    vulnerability: Vulnerability
    conditions: Conditions
    hands: tuple[Hand | None, ...]
    auction: Auction
    explanations: tuple[Explained, ...]
    questions: tuple[Asked, ...]
    contract: Contract | None
    declarer: Seat | None
    lead_is_face_down: bool
    own_face_down_lead: Card | None
    tricks: tuple[Trick, ...]
    trick: tuple[Played, ...]
    claim: Claim | None
    turn: Seat | None
    actor: Seat | None
    legal_actions: tuple[Call, ...] | tuple[Card, ...]
    deal: Deal | None
    result: Result | None
    pending: Question | None = None
    rulings: tuple[Clause, ...] = ()
    penalty_cards: tuple[PenaltyCard, ...] = ()
    bars: tuple[Bar, ...] = ()
    restrictions: tuple[Restriction, ...] = ()
    exposed: tuple[Played, ...] = ()
    extra_cards: tuple[Played, ...] = ()
    withdrawn: tuple[Called | Played, ...] = ()

    @property
    def hand(self) -> Hand:
        """This seat's own unplayed cards."""
        return (self.hands[self.seat.index] if self.seat else None) or Hand()

    @property
    def dummy(self) -> Seat | None:
        return self.declarer.partner if self.declarer else None

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @property
    def played(self) -> tuple[Played, ...]:
        """Every card played so far, in order."""
        return (*(made for trick in self.tricks for made in trick.cards), *self.trick)

    @property
    def may_call_director(self) -> bool:
        """Any player, but dummy only once play has stopped (Laws 9A and 43A1)."""
        in_play = self._lead_was_faced and not (self.claim or self.is_over)
        return self.seat is not None and not (self.seat is self.dummy and in_play)

    @property
    def may_call(self) -> bool:
        """Whether `record` takes a call from this seat, in turn or not."""
        return self.seat is not None and not (self.pending or self._lead_was_faced or self.is_over)

    @property
    def may_play(self) -> tuple[Seat, ...]:
        """The hands from which this seat may `record` a card, in turn or not. Declarer plays dummy's."""
        if self.seat is None or self.declarer is None or self.pending or self.claim or self.is_over:
            return ()
        if self.seat is self.declarer:
            return tuple(seat for seat in (self.seat, self.seat.partner) if self.hands[seat.index] is not None)
        return () if self.seat is self.dummy else (self.seat,)

    @property
    def _lead_was_faced(self) -> bool:
        return any(isinstance(made, Played) for made in (*self.played, *self.withdrawn))

    def won(self, side: Side) -> int:
        return sum(trick.winner.side is side for trick in self.tricks)


def view_of(game: Game, seat: Seat | None, table: Table | None) -> SeatView:
    board, lead = game.board, game.face_down_lead
    heard = game.disclosure.heard_by(seat, game.auction)
    in_sight = (seat, *game.faced_hands)
    return SeatView(
        seat=seat,
        number=board.number,
        dealer=board.dealer,
        vulnerability=board.vulnerability,
        conditions=game.conditions,
        hands=tuple(game.hand(owner) if owner in in_sight else None for owner in SEATS),
        auction=game.auction,
        explanations=heard.explanations,
        questions=heard.questions,
        contract=game.contract,
        declarer=game.declarer,
        lead_is_face_down=lead is not None,
        own_face_down_lead=lead if seat is game.turn else None,
        tricks=game.finished_tricks,
        trick=game.current_trick,
        claim=game.claimed,
        turn=game.turn,
        actor=game.actor,
        legal_actions=game.legal_actions() if seat is game.actor else (),
        deal=board.deal if game.is_over else None,
        result=game.result,
        **(table.seen_by(seat) if table else {}),
    )
