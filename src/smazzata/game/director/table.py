"""The state of a deal in which something irregular has happened."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from itertools import groupby
from typing import Any

from smazzata.cards import PASS, SEATS, Call, Card, Hand, IllegalAction, Seat, Side, Suit
from smazzata.game.auction import Auction
from smazzata.game.claim import declarers_tricks
from smazzata.game.director.notes import Exposure, Irregularity, Laid, LaterCard, Matter, Said
from smazzata.game.director.obligations import Bar, Demands, Duty, PenaltyCard, Restriction, bits
from smazzata.game.log import Called, Played, played
from smazzata.game.play import Play, Trick, winning
from smazzata.laws import Clause, Kind, Question
from smazzata.scoring import Adjustment
from smazzata.words import Message
lazy from smazzata.game.game import Circumstances, Game


class Table:
    """Each step works on a copy, whose fields it replaces and never alters. Once in a `Game` it does not change."""

    play: Play | None = None
    calls: tuple[Said, ...] = ()
    late_calls: tuple[Called, ...] = ()
    cards: tuple[Laid, ...] = ()
    exposures: tuple[Exposure, ...] = ()
    irregularities: tuple[Irregularity, ...] = ()
    misled: tuple[Seat, int] | None = None
    period_over = False  # The auction period ends when a lead is faced, even one that goes back (Law 17D1).
    dummy_down = dummy_seen = dummy_looked = False
    suggestions: tuple[tuple[int, int], ...] = ()  # By dummy: at which trick, and how many cards had been played.
    claims: tuple[tuple[Side, int], ...] = ()  # Who claimed, and how many cards had been played.
    closed = ""  # "next_deal" or "round_over", once the hands are back in the board.

    bars: tuple[Bar, ...] = ()
    duties: tuple[Duty, ...] = ()
    lead_penalties: tuple[Seat, ...] = ()
    penalties: tuple[PenaltyCard, ...] = ()  # With those that have been played, which may yet come back.
    restrictions: tuple[Restriction, ...] = ()
    awaited_lead: int | None = None
    early_lead: Laid | None = None  # Accepted, and waiting for the trick before it to be finished.
    chosen_leaders: tuple[tuple[int, Seat], ...] = ()  # To which trick the defenders have had which hand lead.
    new_declarer: Seat | None = None
    deemed_revokes: tuple[tuple[Seat, int, str], ...] = ()  # Whose, at which trick, and `closed` when it was found.

    matters: tuple[Matter, ...] = ()
    settled: frozenset[tuple[object, ...]] = frozenset()
    looking: tuple[Seat, ...] = ()  # While the director examines the table: the hands that the caller can see.
    look_at_end = False
    substitutes: tuple[Called | Played, ...] = ()  # To be made as soon as the ruling has been carried out.
    later_cards: tuple[LaterCard, ...] = ()
    reviews: tuple[tuple[str, Side], ...] = ()
    rulings: tuple[Clause, ...] = ()
    withdrawn: tuple[Called | Played, ...] = ()

    transfer = 0
    assigned: int | None = None
    adjustment: Adjustment | None = None

    def __init__(self, game: Game, circumstances: Circumstances) -> None:
        """Take over a game that has been regular so far."""
        self.calls = tuple(Said(made.seat, made.call) for made in game.auction.calls)
        tricks = (*(trick.cards for trick in game.finished_tricks), game.current_trick)
        self.cards = tuple(Laid(made.seat, made.card, at) for at, trick in enumerate(tricks) for made in trick)
        self.dummy_down = self.period_over = bool(self.cards)
        self.board, self.conditions = game.board, game.conditions
        self.auction = game.auction
        self._take(circumstances, len(game.log))
        if self.claim:
            self.claims = ((self.claim.seat.side, len(self.cards)),)
        self.rebuild()

    def working_copy(self, circumstances: Circumstances, event: int) -> Table:
        table = copy(self)
        table._take(circumstances, event)
        return table

    def _take(self, circumstances: Circumstances, event: int) -> None:
        self.disclosure, self.face_down = circumstances.disclosure, circumstances.face_down
        self.claim, self.shown = circumstances.claim, circumstances.shown
        self.event = event

    # The auction and the play, as they stand

    def rebuild(self) -> None:
        auction = Auction.start(self.board.dealer)
        for said in self.calls:
            after = auction.after(said.seat, said.call)
            auction = replace(after, double=auction.double) if said.void else after
        contract = auction.contract if auction.is_over else None
        declarer = self.new_declarer or auction.declarer
        if self.play and not contract:  # The auction has reopened, and the opening lead is a new question.
            self.restrictions, self.settled, self.face_down, self.late_calls = (), frozenset(), None, ()
        self.auction = replace(auction, turn=None) if self.adjustment else auction
        self.play = self._replay(Play.start(self.board.deal, contract, declarer)) if contract and declarer else None

    def _replay(self, play: Play) -> Play:
        tricks: list[Trick] = []
        current: tuple[Played, ...] = ()
        turn, trump = play.declaration.declarer.lho, play.declaration.trump
        for index, group in groupby(self.cards, lambda laid: laid.trick):
            laid = [one for one in group if one.role != "extra"]
            # Law 53A: nobody can accept a lead out of turn to the last trick.
            order = (turn if index == 12 and len(laid) == 4 else laid[0].seat).clockwise()
            laid.sort(key=lambda one: order.index(one.seat))
            cards = tuple(played(one.seat, one.card) for one in laid)
            if len(cards) == 4 or index < self.cards[-1].trick:
                in_time = tuple(made for made, one in zip(cards, laid, strict=True) if one.role == "played")
                tricks.append(Trick(cards, winning(in_time, trump).seat))
                turn = dict(self.chosen_leaders).get(len(tricks), tricks[-1].winner)
            else:
                current = cards
                turn = next(seat for seat in order if all(made.seat is not seat for made in cards))
        over = len(tricks) == 13 or self.adjustment or (self.claim and not self.claim.awaiting)
        unplayed = play.unplayed ^ bits(laid.card for laid in self.cards)
        return Play(play.declaration, unplayed, tuple(tricks), current, None if over else turn, 0)

    @property
    def turn(self) -> Seat | None:
        return self.play.turn if self.play else self.auction.turn

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def play_stopped(self) -> bool:
        return self.is_over or self.claim is not None

    @property
    def declarer(self) -> Seat | None:
        return self.play.declaration.declarer if self.play else None

    @property
    def dummy(self) -> Seat | None:
        return self.play.declaration.declarer.partner if self.play else None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self.play.tricks if self.play else ()

    @property
    def trick(self) -> tuple[Played, ...]:
        return self.play.trick if self.play else ()

    @property
    def lead_faced(self) -> bool:
        return self.dummy_down or bool(self.cards)

    @property
    def awaiting_choice(self) -> tuple[Laid, ...]:
        return tuple(one.laid for one in self.later_cards)

    def hand(self, seat: Seat) -> Hand:
        return self.play.hand(seat) if self.play else self.board.deal[seat]

    def defends(self, seat: Seat) -> bool:
        return self.declarer is not None and seat.side is not self.declarer.side

    def chooser(self, seat: Seat) -> Seat:
        """Who picks that seat's cards."""
        return seat if self.declarer is None or self.defends(seat) else self.declarer

    def last_card(self, seat: Seat | None) -> int | None:
        """The index in `cards` of the last that a seat has played to a trick."""
        return max((at for at, one in enumerate(self.cards) if one.seat is seat and one.role == "played"), default=None)

    def suit_led(self, trick: int) -> Suit:
        return next(laid.card.suit for laid in self.cards if laid.trick == trick)

    def leader(self, trick: int) -> Seat | None:
        """Whose turn it was to lead to a trick."""
        if not trick:
            return self.declarer and self.declarer.lho
        return dict(self.chosen_leaders).get(trick, self.tricks[trick - 1].winner)

    def both_sides_played_after(self, trick: int) -> bool:
        return len({laid.seat.side for laid in self.cards if laid.trick > trick}) == 2

    # The result

    @property
    def table_tricks(self) -> int:
        """Declarer's tricks before any transfer or adjustment."""
        return declarers_tricks(self.play, self.claim)

    @property
    def final_tricks(self) -> int:
        return self.table_tricks + self.transfer if self.assigned is None else self.assigned

    def result_facts(self, offenders: Side) -> dict[str, object]:
        """What the director needs in order to offer another number of tricks. A passed-out board has none."""
        side = "defenders" if self.defends(offenders.seats[0]) else "declarer"
        return {"tricks": self.final_tricks, "offenders": side} if self.play else {}

    def rescore(self) -> None:
        """The tricks are to be counted again, so what was ruled about them falls."""
        if self.assigned is not None:
            self.settled = frozenset(key for key in self.settled if key[0] != "review")
        self.transfer, self.assigned = 0, None
        self.settled -= {("revokes",), ("claimed",)}

    # Obligations

    def bar(self, seat: Seat) -> Bar | None:
        bars = (bar for bar in self.bars if bar.seat is seat)
        live = [bar for bar in bars if bar.throughout or all(said.seat is not seat for said in self.calls[bar.since :])]
        return max(live, key=lambda bar: bar.throughout, default=None)

    def duty(self, seat: Seat) -> Duty | None:
        return next((duty for duty in reversed(self.duties) if duty.seat is seat), None)

    def legal_calls(self) -> tuple[Call, ...]:
        turn = self.auction.turn
        if turn is None or self.pending:
            return ()
        if self.bar(turn):
            return (PASS,)
        calls = self.auction.legal_calls()
        if duty := self.duty(turn):
            return (duty.call,) if duty.call else tuple(call for call in calls if call.is_bid or call is PASS)
        return calls

    @property
    def penalty_cards(self) -> tuple[PenaltyCard, ...]:
        """Those on the table now."""
        return tuple(one for one in self.penalties if self.defends(one.seat) and one.card in self.hand(one.seat))

    @property
    def live_restrictions(self) -> tuple[Restriction, ...]:
        return tuple(restriction for restriction in self.restrictions if self._binds(restriction))

    def _binds(self, restriction: Restriction) -> bool:
        seat, since = restriction.seat, restriction.trick
        if not restriction.on_lead:
            return since == len(self.tricks) and all(made.seat is not seat for made in self.trick)
        # Law 60A3: it waits for the player's first lead. A ban then lasts for as long as the lead is kept.
        leads = [cards[0].seat is seat for cards in (*(t.cards for t in self.tricks), self.trick)[since:] if cards]
        if True not in leads:
            return since <= len(self.tricks)
        run = self.tricks[since + leads.index(True) :]
        return restriction.kind == "forbid" and all(trick.winner is seat for trick in run)

    def demands(self, seat: Seat, leading: bool) -> Demands:
        restrictions = (one for one in self.live_restrictions if one.seat is seat and (leading or not one.on_lead))
        penalties = (one for one in self.penalty_cards if one.seat is seat)
        return Demands(None if leading else self.trick[0].card.suit, tuple(restrictions), tuple(penalties))

    def playable(self) -> int:
        turn = self.turn
        if turn is None or self.pending or self.claim:
            return 0
        if self.face_down:
            return self.face_down.bit
        return self.demands(turn, not self.trick).playable(self.hand(turn).bits)

    def refusal(self, action: Call | Card) -> IllegalAction | None:
        """Why a ruling forbids what would otherwise be legal. None if the reason is an everyday one."""
        seat = self.turn
        if self.pending:
            return IllegalAction("game.ruling_awaited", law="9B2")
        if seat is None or self.claim or self.face_down or isinstance(action, Card) != bool(self.play):
            return None
        if isinstance(action, Call):
            if bar := self.bar(seat):
                return IllegalAction("game.must_pass", law=bar.law, seat=seat)
            duty = self.duty(seat)
            if duty and duty.call:
                return IllegalAction("game.must_repeat", law=duty.law, seat=seat, call=duty.call)
            return IllegalAction("game.no_double", law=duty.law, seat=seat) if duty and not action.is_bid else None
        demands, hand = self.demands(seat, not self.trick), self.hand(seat).bits
        playable = demands.following(hand)
        if not playable & action.bit:
            return None
        for restriction in demands.restrictions:
            playable = restriction.narrow(playable)
            if not playable & action.bit:
                return IllegalAction("game.restricted", law=restriction.law, seat=seat, card=action)
        major = any(penalty.major for penalty in demands.penalty_cards)
        return IllegalAction("game.penalty_card_first", law="50D1" if major else "50C", seat=seat)

    # The director

    @property
    def hearing(self) -> Matter | None:
        """The matter whose question holds up the table."""
        asking = (one for one in self.matters if one.question and one.question.kind is not Kind.ACTION)
        return next(asking, None)

    @property
    def pending(self) -> Question | None:
        matter = self.hearing
        return matter.question if matter else None

    def open(self, topic: str, facts: Mapping[str, object], slip_by: Seat | None = None, **about: Any) -> None:
        """Bring a matter before the director. At rubber and Chicago the opponents may forgive a `slip_by` a seat."""
        spelled = {name: ("no", "yes")[fact] if isinstance(fact, bool) else str(fact) for name, fact in facts.items()}
        if self.declarer:
            spelled["declarer"] = str(self.declarer)
        if self.conditions.scoring in ("rubber", "chicago") and not about.get("routine"):
            opponents = {self.chooser(seat): None for seat in (slip_by.lho, slip_by.rho)} if slip_by else {}
            spelled["friendly"] = " ".join(map(str, opponents))
        self.matters += (Matter(topic, spelled, **about),)

    def put_routine_aside(self) -> None:
        """Before anything new happens. Any other question has to be answered first (Law 9B2)."""
        self.matters = tuple(matter for matter in self.matters if not matter.routine)
        if self.pending:
            raise IllegalAction("game.ruling_awaited", law="9B2")

    def announce(self, law: str, message: Message) -> None:
        self.rulings += (Clause(law, message),)

    def note(self, law: str, seat: Seat, message: Message) -> None:
        self.irregularities += (Irregularity(law, seat, message, self.event),)

    def seen_by(self, seat: Seat | None) -> dict[str, Any]:
        """The fields of a `SeatView` that come from rulings. All is said aloud or lies face up, but private options."""
        question = self.pending
        if question and question.private and question.decider is not seat:
            question = question._replace(options=())
        seen = (laid for laid in self.cards if not laid.hidden or laid.seat is seat or self.is_over)
        extra = tuple(played(laid.seat, laid.card) for laid in seen if laid.role == "extra")
        record = {"pending": question, "rulings": self.rulings, "withdrawn": self.withdrawn, "extra_cards": extra}
        if self.is_over:
            return record
        left_down = (one for one in self.penalties if not self.play)
        face_up: tuple[Exposure | PenaltyCard | Laid, ...] = (*self.exposures, *left_down, *self.awaiting_choice)
        return record | {
            "exposed": tuple(played(one.seat, one.card) for one in face_up),
            "penalty_cards": self.penalty_cards,
            "bars": () if self.play else tuple(bar for other in SEATS if (bar := self.bar(other))),
            "restrictions": self.live_restrictions,
        }
