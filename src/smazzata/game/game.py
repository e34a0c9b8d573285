"""One deal, as an immutable value: every method that acts returns a new game, with one more event in its log."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, Self

from smazzata.cards import SEATS, Board, Call, Card, Contract, Hand, IllegalAction, Impossible, Seat, Side, cards_in
from smazzata.cards.drawn import Drawn
from smazzata.game.auction import Auction
from smazzata.game.claim import Claim, declarers_tricks
from smazzata.game.conditions import Conditions
from smazzata.game.designation import Designation, designated
from smazzata.game.disclosure import Disclosure, check_text
from smazzata.game.irregular import UnderTheLaws
from smazzata.game.log import (
    AnsweredClaim,
    Asked,
    Called,
    Claimed,
    Event,
    Explained,
    Incident,
    LedFaceDown,
    Played,
    Undone,
    called,
    played,
    standing,
)
from smazzata.game.play import Play, Trick
from smazzata.game.view import SeatView, view_of
from smazzata.scoring import Honours, Result
lazy from smazzata.cards.diagram import Diagram
lazy from smazzata.game import director
lazy from smazzata.game.diagram import of_game
lazy from smazzata.words import Language

if TYPE_CHECKING:  # A lazy name among a class's fields would be loaded with the class.
    from smazzata.game.director import Table

Action = Call | Card
AT_IMPS = Conditions()


class Circumstances(NamedTuple):
    """All that an ordinary call or card leaves as it was. `shown` are the hands that a claim has faced.

    There is a `table` from the first irregularity on, and every action then goes through it.
    """

    board: Board
    conditions: Conditions
    disclosure: Disclosure = Disclosure()
    face_down: Card | None = None
    claim: Claim | None = None
    shown: tuple[Seat, ...] = ()
    table: Table | None = None


class Game(UnderTheLaws, Drawn):
    __slots__ = ("_auction", "_circumstances", "_log", "_play")

    def __init__(
        self, circumstances: Circumstances, log: tuple[Event, ...], auction: Auction, play: Play | None
    ) -> None:
        """Programs begin with `Game.start` or `Game.replay`."""
        self._circumstances = circumstances
        self._log = log
        self._auction = auction
        self._play = play

    @staticmethod
    def start(board: Board, conditions: Conditions = AT_IMPS) -> Game:
        return Game(Circumstances(board, conditions), (), Auction.start(board.dealer), None)

    @staticmethod
    def replay(board: Board, log: Iterable[Event], conditions: Conditions = AT_IMPS) -> Game:
        """The game that wrote this log, or any first part of it."""
        game = Game.start(board, conditions)
        for event in log:
            game = game._redo(event)
        return game

    # What is the case

    @property
    def board(self) -> Board:
        return self._circumstances.board

    @property
    def conditions(self) -> Conditions:
        return self._circumstances.conditions

    @property
    def log(self) -> tuple[Event, ...]:
        return self._log

    @property
    def auction(self) -> Auction:
        return self._auction

    @property
    def disclosure(self) -> Disclosure:
        return self._circumstances.disclosure

    @property
    def turn(self) -> Seat | None:
        """The seat whose call or card is due."""
        return self._auction.turn if self._play is None else self._play.turn

    @property
    def actor(self) -> Seat | None:
        """Who chooses it: declarer, when it is dummy's card (Law 41D)."""
        turn = self.turn
        return self.declarer if turn is self.dummy else turn

    @property
    def is_over(self) -> bool:
        return (self._auction.turn if self._play is None else self._play.turn) is None

    @property
    def contract(self) -> Contract | None:
        """None until the auction is over, and when the deal is passed out."""
        return self._play.declaration.contract if self._play else None

    @property
    def declarer(self) -> Seat | None:
        return self._play.declaration.declarer if self._play else None

    @property
    def dummy(self) -> Seat | None:
        return self._play.declaration.declarer.partner if self._play else None

    @property
    def face_down_lead(self) -> Card | None:
        return self._circumstances.face_down

    @property
    def current_trick(self) -> tuple[Played, ...]:
        return self._play.trick if self._play else ()

    @property
    def finished_tricks(self) -> tuple[Trick, ...]:
        return self._play.tricks if self._play else ()

    @property
    def claimed(self) -> Claim | None:
        """The claim that waits for agreement, or that ended the play."""
        return self._circumstances.claim

    @property
    def faced_hands(self) -> tuple[Seat, ...]:
        """The hands that everybody can see."""
        if self.is_over:
            return SEATS
        play, table = self._play, self._circumstances.table
        if play is None or not (table.dummy_down if table else play.has_begun):
            return ()
        return play.declaration.declarer.partner, *self._circumstances.shown

    @property
    def tricks(self) -> int:
        """The tricks that declarer has won, with those of an agreed claim, and after any ruling."""
        if table := self._table:
            assigned = table.adjustment and table.adjustment.assigned
            same_contract = assigned and (assigned.contract, assigned.declarer) == (self.contract, self.declarer)
            return assigned.tricks if assigned and same_contract else table.final_tricks
        return declarers_tricks(self._play, self.claimed)

    @property
    def result(self) -> Result | None:
        """None until the deal is over. An assigned result takes the place of the one at the table."""
        if not self.is_over:
            return None
        adjustment = self.adjustment
        result = adjustment and adjustment.assigned
        result = result or Result(self.contract, self.declarer, self.tricks, adjustment=adjustment)
        honours = Honours.held(self.board.deal, result.contract.strain) if result.contract else None
        return replace(result, honours=honours)

    @property
    def score_ns(self) -> int | None:
        """North-South's duplicate score; None until the deal is over, and if theirs is an artificial one."""
        if not self.is_over:
            return None
        if adjustment := self.adjustment:
            points = adjustment.points(Side.NS, self.board.vulnerability)
            return None if points is None else round(points)
        return Result(self.contract, self.declarer, self.tricks).score_ns(self.board.vulnerability)

    def hand(self, seat: Seat) -> Hand:
        """The cards that a seat has not played."""
        return self._play.hand(seat) if self._play else self.board.deal[seat]

    def view(self, seat: Seat | None) -> SeatView:
        return view_of(self, seat, self._circumstances.table)

    def last_trick(self, seat: Seat) -> Trick:
        """Laws 66A and 66B: declarer or a defender may see the trick just played, until their side plays again."""
        if not self.finished_tricks:
            raise IllegalAction("game.no_trick_yet", law="66A")
        return self.inspect_trick(seat, len(self.finished_tricks))

    def inspect_trick(self, seat: Seat, number: int) -> Trick:
        """Laws 66C and 66D: any other trick stays face down until play is over. The first is number 1."""
        tricks = self.finished_tricks
        if number not in range(1, len(tricks) + 1):
            raise Impossible("game.no_such_trick", number=number)
        is_quitted = number < len(tricks) or any(made.seat.side is seat.side for made in self.current_trick)
        if not self.is_over and (seat is self.dummy or is_quitted):
            raise IllegalAction("game.trick_quitted", law="66C")
        return tricks[number - 1]

    # Calls and cards

    def legal_actions(self) -> tuple[Call, ...] | tuple[Card, ...]:
        """Empty while a claim or a ruling waits for an answer; just that card while the lead is face down."""
        play = self._play
        return (self._circumstances.table or self._auction).legal_calls() if play is None else cards_in(play.playable)

    def apply(self, action: Action) -> Game:
        """Make the call or play the card that is due. An opening lead is faced at once."""
        play = self._play
        if isinstance(action, Card):
            if play is None or not action.bit & play.playable:
                raise self._refusal(action)
            made = played(play.turn, action)
            circumstances = self._circumstances
            if circumstances.table:
                return self._after(made)
            if circumstances.face_down:
                circumstances = circumstances._replace(face_down=None)
            return Game(circumstances, (*self._log, made), self._auction, play.after(made))
        if not isinstance(action, Call):
            raise TypeError(f"an action is a Call or a Card, not {action!r}")
        if table := self._circumstances.table:
            if self._auction.turn is None or action not in table.legal_calls():
                raise table.refusal(action) or self._auction.refusal(action)
            return self._after(called(self._auction.turn, action))
        auction = self._auction.apply(action)
        if auction.turn is None and (contract := auction.contract) and (declarer := auction.declarer):
            play = Play.start(self.board.deal, contract, declarer)
        return Game(self._circumstances, (*self._log, auction.calls[-1]), auction, play)

    def record(self, seat: Seat, action: Action) -> Game:
        """What happened, legal or not: `seat` made this call, or owns this card. Nobody has said anything yet."""
        if not isinstance(action, Call | Card) or not isinstance(seat, Seat):
            raise TypeError(f"a Seat makes a Call or plays a Card, not {seat!r} and {action!r}")
        if seat is self.turn and action in self.legal_actions():
            return self.apply(action)
        return self._after(played(seat, action) if isinstance(action, Card) else called(seat, action))

    def dummys_card(self, words: Designation) -> Card:
        """Law 46B: the card that declarer has called for by naming only a suit, a rank, "high", "low" or "win"."""
        if self._play is None or self._play.turn is not self.dummy:
            raise IllegalAction("game.not_dummys_turn", law="45B")
        return designated(self._play, words)

    def lead_face_down(self, card: Card) -> Game:
        """Law 41A: commit to the opening lead, leaving time for questions before `face_lead`."""
        play = self._play
        if play is None or play.turn is None or not card.bit & play.playable:
            raise self._refusal(card)
        if play.has_begun or self.face_down_lead:
            raise IllegalAction("game.lead_made", law="41A")
        return self._with(LedFaceDown(play.turn, card), play._replace(playable=card.bit), face_down=card)

    def face_lead(self) -> Game:
        if self.face_down_lead is None:
            raise IllegalAction("game.no_face_down_lead", law="41C")
        return self.apply(self.face_down_lead)

    def _refusal(self, card: Card) -> IllegalAction:
        if refusal := self._table and self._table.refusal(card):
            return refusal
        if self.is_over:
            return IllegalAction("game.deal_over", law="22B" if self._play is None else "68D" if self.claimed else "44")
        if self._play is None or self._play.turn is None:
            return IllegalAction("game.auction_not_over", law="41A")
        if self.claimed:
            return IllegalAction("game.claim_open", law="68D")
        if self.face_down_lead:
            return IllegalAction("game.lead_made", law="41A")
        return self._play.refusal(self._play.turn, card)

    # Alerts and questions

    def alert(self, seat: Seat, text: str = "", index: int | None = None) -> Game:
        """Alert one's own call: the latest, unless its `index` in the auction is given."""
        if index is None:
            index = max((at for at, made in enumerate(self._auction.calls) if made.seat is seat), default=-1)
        return self._explain(Explained(seat, index, text, alert=True))

    def explain(self, seat: Seat, index: int, text: str) -> Game:
        return self._explain(Explained(seat, index, text, alert=False))

    def may_ask(self, seat: Seat) -> bool:
        """At one's own turn (Law 20F), or, for declarer and the leader's partner, with the lead face down (41B).

        A player who must pass has no need to know, and may not ask.
        """
        if self._play is None and self._table and self._table.bar(seat):
            return False
        return seat is self.actor or (self.face_down_lead is not None and seat is not self.dummy)

    def ask(self, seat: Seat, index: int) -> Game:
        """Ask what an opponent's call, at `index` in the auction, means."""
        if not self.may_ask(seat):
            raise IllegalAction("game.ask_at_turn", law="20F2" if self._auction.is_over else "20F1")
        question = Asked(seat, index)
        return self._with(question, self._play, disclosure=self.disclosure.asked(question, self._auction))

    def _explain(self, explanation: Explained) -> Game:
        return self._with(explanation, self._play, disclosure=self.disclosure.explained(explanation, self._auction))

    # Claims

    def claim(self, seat: Seat, tricks: int, statement: str = "") -> Game:
        """Face the hand and claim `tricks` of those left, conceding the others. Play stops (Law 68)."""
        play = self._play
        if play is None or not play.has_begun or self.is_over:
            raise IllegalAction("game.claim_in_play", law="68A")
        if self.claimed:
            raise IllegalAction("game.claim_open", law="68D")
        check_text(statement)
        claim, shown = Claim.make(play, seat, tricks, statement), (*self._circumstances.shown, seat)
        return self._with(Claimed(seat, tricks, statement), play._replace(playable=0), claim=claim, shown=shown)

    def concede(self, seat: Seat) -> Game:
        """Give up all the tricks left (Law 68B)."""
        return self.claim(seat, 0)

    def answer_claim(self, seat: Seat, agrees: bool) -> Game:
        """The last agreement ends the deal. On a refusal play goes on, and the claimer's hand stays face up."""
        claim, play = self.claimed, self._play
        if claim is None or play is None or seat not in claim.awaiting:
            raise IllegalAction("game.no_claim_to_answer", law="69A")
        answer = AnsweredClaim(seat, agrees)
        if not agrees:
            return self._with(answer, play.resumed(), claim=None)
        claim = claim.agreed_by(seat)
        return self._with(answer, play if claim.awaiting else play._replace(turn=None), claim=claim)

    # Taking back

    def may_undo(self, seat: Seat) -> bool:
        return self._last_choice(seat, standing(self._log)) is not None

    def undo(self, seat: Seat) -> Game:
        """Go back to just before the last call or card that `seat` chose. The log keeps what was taken back."""
        events = standing(self._log)
        kept = self._last_choice(seat, events)
        if kept is None:
            raise Impossible("game.nothing_to_undo", seat=seat)
        earlier = Game.replay(self.board, events[:kept], self.conditions)
        # A ruling may have put other calls in the place of those that now come back.
        pairs = zip(earlier._auction.calls, self._auction.calls, strict=False)
        same = next((at for at, (then, now) in enumerate(pairs) if then != now), len(earlier._auction))
        circumstances = earlier._circumstances._replace(disclosure=self.disclosure.of_first(same))
        return Game(circumstances, (*self._log, Undone(seat, kept)), earlier._auction, earlier._play)

    def _last_choice(self, seat: Seat, events: list[Event]) -> int | None:
        for at, event in reversed(list(enumerate(events))):
            if isinstance(event, Called | LedFaceDown) and event.seat is seat:
                return at
            if isinstance(event, Played) and seat is (self.declarer if event.seat is self.dummy else event.seat):
                return at - 1 if isinstance(events[at - 1], LedFaceDown) else at
        return None

    # The log

    def _with(self, event: Event, play: Play | None, **changes: object) -> Game:
        circumstances = self._circumstances._replace(**changes)  # type: ignore[arg-type]
        if circumstances.table:
            return self._after(event, circumstances)
        return Game(circumstances, (*self._log, event), self._auction, play)

    @property
    def _table(self) -> Table | None:
        return self._circumstances.table

    def _after(self, event: Event, circumstances: Circumstances | None = None) -> Self:
        now = circumstances or self._circumstances
        table = now.table.working_copy(now, len(self._log)) if now.table else director.Table(self, now)
        director.happen(table, event)
        director.settle(table)
        now = now._replace(disclosure=table.disclosure, face_down=table.face_down, claim=table.claim, table=table)
        return type(self)(now, (*self._log, event), table.auction, table.play)

    def _redo(self, event: Event) -> Game:
        match event:
            case Called(seat, call):
                return self.record(seat, call)
            case Played(seat, card):
                return self.record(seat, card)
            case Incident():
                return self._after(event)
            case LedFaceDown(_, card):
                return self.lead_face_down(card)
            case Asked(seat, index):
                return self.ask(seat, index)
            case Explained():
                return self._explain(event)
            case Claimed(seat, tricks, statement):
                return self.claim(seat, tricks, statement)
            case AnsweredClaim(seat, agrees):
                return self.answer_claim(seat, agrees)
            case Undone(seat, _):
                return self.undo(seat)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.board, self._log))

    def __reduce__(self) -> tuple[object, tuple[Board, tuple[Event, ...], Conditions]]:
        return Game.replay, (self.board, self._log, self.conditions)

    def _drawn(self, language: Language) -> Diagram:
        return of_game(self, language)

    def __repr__(self) -> str:
        return f"<Game of board {self.board.number}: {len(self._log)} events, turn {self.turn}>"
