"""The methods of `Game` for when something goes wrong. Each only names an event: `director` does the work."""

from typing import Self

from smazzata.cards import Call, Card, Seat
from smazzata.game.log import Event, Incident
from smazzata.scoring import Adjustment
lazy from smazzata.game.director import Irregularity, Table
lazy from smazzata.laws import Clause, Option, Question
lazy from smazzata.scoring.adjusted import Award


class UnderTheLaws:
    __slots__ = ()

    @property
    def _table(self) -> Table | None:
        """None for as long as the deal has been regular."""
        raise NotImplementedError

    def _after(self, event: Event) -> Self:
        raise NotImplementedError

    def _incident(self, what: str, *details: object) -> Self:
        return self._after(Incident(what, details))

    @property
    def pending(self) -> Question | None:
        """The question that has to be answered before the deal goes on, or before its result is final."""
        return table.pending if (table := self._table) else None

    @property
    def rulings(self) -> tuple[Clause, ...]:
        """All that the director has said at the table."""
        return table.rulings if (table := self._table) else ()

    @property
    def irregularities(self) -> tuple[Irregularity, ...]:
        """All that was against the Laws, noticed or not. It gives away hidden cards, so no view has it."""
        return table.irregularities if (table := self._table) else ()

    @property
    def adjustment(self) -> Adjustment | None:
        return table.adjustment if (table := self._table) else None

    def call_director(self, by: Seat | None = None) -> Self:
        """Draw attention to whatever is wrong. With None every hand is looked at; a seat finds what it could see.

        If a seat's call finds nothing during the play, the cards are examined when it ends. A claim is contested.
        """
        return self._incident("call_director", by)

    def decide(self, option: Option | str) -> Self:
        """Answer the `pending` question with one of its options, or with that option's id."""
        return self._incident("decide", getattr(option, "id", str(option)))

    def adjust(self, ns: Award, ew: Award | None = None) -> Self:
        """Law 12C: end the board, and every question about it, with a result, weighted results or an `Average`.

        With `ew` the score is split.
        """
        return self._incident("adjust", Adjustment.of(ns, ew))

    def expose(self, seat: Seat, *cards: Card, deliberate: bool = False) -> Self:
        """Cards fall face up, where partner can see them (Laws 24, 48 and 49)."""
        return self._incident("expose", seat, cards, deliberate)

    def play_together(self, seat: Seat, first: Card, second: Card, both_seen: bool = True) -> Self:
        """Two cards go on one trick (Law 58B). Unless `both_seen`, the second is hidden under the first."""
        return self._incident("play_together", seat, first, second, both_seen)

    def change_call(self, seat: Seat, call: Call) -> Self:
        """A player asks the director to let their last call be replaced by this one (Law 25)."""
        return self._incident("change_call", seat, call)

    def change_dummys_card(self, card: Card) -> Self:
        """Declarer tells the director that this is the card meant, not dummy's last (Laws 45C4b and 45D)."""
        return self._incident("change_dummys_card", card)

    def mislead(self, by: Seat, seat: Seat) -> Self:
        """An opponent wrongly tells a player that it is their turn to lead or play (Law 47E1)."""
        return self._incident("mislead", by, seat)

    def misinformed(self, seat: Seat) -> Self:
        """A player tells the director of a wrong explanation or a missing alert (Laws 21, 47E2 and 75)."""
        return self._incident("misinformed", seat)

    def reserve_rights(self, seat: Seat, against: Seat) -> Self:
        """A player tells the director of an opponent's hesitation or remark (Law 16B)."""
        return self._incident("reserve_rights", seat, against)

    def deceived(self, seat: Seat, by: Seat) -> Self:
        """When play is over, a player tells of a false inference from an opponent's pause or remark (Law 73E2)."""
        return self._incident("deceived", seat, by)

    def ask_revoke(self, by: Seat, seat: Seat) -> Self:
        """Ask a player who has just failed to follow suit: "Having none?" (Law 61B)."""
        return self._incident("ask_revoke", by, seat)

    def dummy_looks(self) -> Self:
        """Dummy looks at another player's cards, and loses the rights of Law 42B (Law 43A2)."""
        return self._incident("dummy_looks")

    def dummy_objects(self) -> Self:
        """Dummy points out an irregularity during the play, which dummy may not do (Laws 43A1b and 43B3)."""
        return self._incident("dummy_objects")

    def dummy_warns(self) -> Self:
        """Dummy stops declarer from leading from the wrong hand (Laws 42B2 and 43B2a)."""
        return self._incident("dummy_warns")

    def dummy_suggests(self) -> Self:
        """Dummy touches or points to a card unasked (Laws 45F and 57C2)."""
        return self._incident("dummy_suggests")

    def contest_claim(self, seat: Seat) -> Self:
        """Any player takes a claim or concession to the director, even after agreeing to it (Laws 68 to 71)."""
        return self._incident("contest_claim", seat)

    def next_deal(self) -> Self:
        """The hands are back in the board and both sides have called on the next (Laws 62D, 64B4 and 69A)."""
        return self._incident("close", "next_deal")

    def end_round(self) -> Self:
        """The hands are back in the board and the round has ended (Laws 62D, 64B5 and 69A)."""
        return self._incident("close", "round_over")
