"""A table as an immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from smazzata.cards import SEATS, Card, Seat
from smazzata.game import ConventionCard, Game
from smazzata.live.table.setup import Setup
from smazzata.robots import Level
from smazzata.scoring import Result, Sheet
from smazzata.words import Message

STAFF = "table"
"""Who deals. A robot goes by the letter of its seat."""


class Finished(NamedTuple):
    """A deal that is over, and the names of those who sat at it: None for a robot."""

    game: Game
    names: tuple[str | None, ...]


class Proposal(NamedTuple):
    """A playing director's `answer` to a matter of judgement, and the game as it would then be."""

    seat: Seat
    answer: Message
    game: Game


@dataclass(frozen=True)
class Table:
    """`revision` grows whenever the position changes, and `rewound` is its value at the last deal or undo.

    Alerts and questions change neither, or partner could tell that there had been one.
    """

    setup: Setup
    cards: tuple[ConventionCard, ConventionCard]
    pace: float
    level: Level
    hints: bool = False
    revision: int = 0
    rewound: int = 0

    host: str | None = None
    director: str | None = None
    directed: frozenset[str | None] = frozenset()  # Who has been director in this deal.
    names: Mapping[str, str] = field(default_factory=dict)
    seats: tuple[str | None, ...] = (None,) * 4
    seen: Mapping[str, Seat] = field(default_factory=dict)  # Whose hand each person has held in this deal.

    started: bool = False
    stopped: bool = False
    cut: tuple[Card, ...] = ()
    sheet: Sheet | None = None
    finished: tuple[Finished, ...] = ()
    other_table: Mapping[int, Result] = field(default_factory=dict)  # By index in `finished`.

    game: Game | None = None
    robot_calls: frozenset[int] = frozenset()
    undo_for: Seat | None = None
    proposal: Proposal | None = None
    agreed: frozenset[Seat] = frozenset()  # To the undo, or to the proposal.
    ready: frozenset[Seat] = frozenset()  # For the lead to be faced, or for the next deal.

    @staticmethod
    def open(setup: Setup) -> Table:
        return Table(setup, (ConventionCard(setup.system),) * 2, setup.pace, setup.level)

    def moved(self, game: Game) -> Table:
        """The table once its deal has become `game`. A call for the director takes a finished deal off the sheet."""
        table = self
        if self.setup.club_rules and game.is_over and game.contract is None and not game.pending:
            game = game.next_deal()  # The hands are about to be shown, so no ruling may reopen the auction.
        if self.sheet and not self.in_play:
            sheet = replace(self.sheet, results=self.sheet.results[:-1])
            table = replace(self, sheet=sheet, finished=self.finished[:-1])
        # A ruling or an undo may have taken calls back.
        pairs = zip(game.auction.calls, (self.game or game).auction.calls, strict=False)
        same = next((at for at, (now, then) in enumerate(pairs) if now != then), len(game.auction))
        return replace(
            table if game.pending else table.scored(game),
            game=game,
            robot_calls=frozenset(index for index in self.robot_calls if index < same),
            proposal=None,
            ready=frozenset(),
            revision=self.revision + 1,
        )

    def scored(self, game: Game) -> Table:
        """With the deal on the sheet, if it is over."""
        if self.sheet is None or game.result is None:
            return self
        return replace(self, sheet=self.sheet.after(game.result), finished=(*self.finished, self.as_finished(game)))

    def as_finished(self, game: Game) -> Finished:
        return Finished(game, tuple(self.names[who] if who else None for who in self.seats))

    @property
    def is_over(self) -> bool:
        return self.stopped or (self.sheet is not None and self.sheet.is_over)

    @cached_property
    def in_play(self) -> Game | None:
        """The deal, until it is over and the director has nothing more to ask."""
        return self.game if self.game and (self.game.pending or not self.game.is_over) else None

    @cached_property
    def people(self) -> tuple[Seat, ...]:
        """The seats in which people sit."""
        return tuple(seat for seat in SEATS if self.seats[seat.index])

    def seat_of(self, who: str) -> Seat | None:
        return next((seat for seat in SEATS if who == (self.seats[seat.index] or str(seat))), None)

    def player_of(self, seat: Seat) -> str:
        """Who decides for a seat. Once dummy is down, a person in dummy's seat plays for a robot declarer."""
        game = self.in_play
        stands_in = game and seat is game.declarer and seat.partner in game.faced_hands
        return self.seats[seat.index] or (self.seats[seat.partner.index] if stands_in else None) or str(seat)

    def plays_as(self, who: str) -> Seat | None:
        """The seat whose view `who` has."""
        declarer = self.game.declarer if self.game else None
        return declarer if declarer and self.player_of(declarer) == who else self.seat_of(who)

    def is_robot(self, seat: Seat) -> bool:
        return self.player_of(seat) == str(seat)

    @property
    def undo_awaits(self) -> tuple[Seat, ...]:
        return self._yet_to_agree_with(self.undo_for)

    @property
    def proposal_awaits(self) -> tuple[Seat, ...]:
        return self._yet_to_agree_with(self.proposal.seat if self.proposal else None)

    def _yet_to_agree_with(self, asker: Seat | None) -> tuple[Seat, ...]:
        """The opponents, of whom robots always agree."""
        opponents = asker.side.opponents.seats if asker else ()
        return tuple(seat for seat in opponents if seat in self.people and seat not in self.agreed)

    @property
    def lead_awaits(self) -> tuple[Seat, ...]:
        """Law 41B: declarer and the leader's partner may ask questions while the lead is face down."""
        game = self.in_play
        askers = (game.declarer, game.declarer.rho) if game and game.declarer and game.face_down_lead else ()
        return tuple(seat for seat in askers if seat in self.people and seat not in self.ready)

    @property
    def deal_is_due(self) -> bool:
        if not self.started or self.is_over or self.in_play or not self.people:
            return False
        return self.game is None or self.ready.issuperset(self.people)
