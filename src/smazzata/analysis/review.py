"""A played deal, card by card: what each card was worth, and which ones cost a trick."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from smazzata.analysis.position import Position, cards_played
from smazzata.analysis.solver import Analyst, card_values
from smazzata.analysis.stop import Stop
from smazzata.analysis.workspace import Workspace
from smazzata.cards import Card, Impossible, Seat
from smazzata.game import Game
from smazzata.game.log import Played
from smazzata.words import Message


class Step(NamedTuple):
    """One card of the play. `values` has declarer's tricks for the whole deal after each card that was legal.

    A revoke is not among the `values`, and a card played out of rotation has none.
    """

    trick: int
    """Counted from 1."""
    seat: Seat
    card: Card
    values: dict[Card, int]
    for_declarer: bool
    """Whether the card is declarer's or dummy's."""

    @property
    def before(self) -> int | None:
        """Declarer's tricks with best play from just before the card."""
        return (max if self.for_declarer else min)(self.values.values(), default=None)

    @property
    def after(self) -> int | None:
        return self.values.get(self.card)

    @property
    def best(self) -> tuple[Card, ...]:
        before = self.before
        return tuple(card for card, tricks in self.values.items() if tricks == before)

    @property
    def cost(self) -> int:
        """The tricks that the card gave away."""
        return 0 if self.before is None or self.after is None else abs(self.before - self.after)

    @property
    def message(self) -> Message:
        fields = {"trick": self.trick, "seat": self.seat, "card": self.card, "best": self.best, "count": self.cost}
        return Message("analysis.review.costly" if self.cost else "analysis.review.harmless", **fields)


class Review(NamedTuple):
    steps: tuple[Step, ...]

    @property
    def costly(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.cost)


def review(game: Game, *, stop: Stop | None = None) -> Review:
    """Every card played so far. Tricks are those won at the table, before any transfer for a revoke."""
    if game.declarer is None:
        return Review(())
    side, steps = game.declarer.side, []
    with Workspace.borrowed(stop) as workspace:
        analyst = Analyst(workspace, side)
        for moment in moments(game):
            values = analyst.values(moment.position) if moment.position else {}
            totals = {card: moment.won + tricks for card, tricks in values.items()}
            steps.append(Step(moment.trick, moment.made.seat, moment.made.card, totals, moment.made.seat.side is side))
    return Review(tuple(steps))


def outlook(game: Game, *, stop: Stop | None = None) -> dict[Card, int]:
    """Declarer's tricks for the whole deal after each card that may be played next: for trying another line."""
    position = Position.of(game)
    assert game.declarer is not None
    side = game.declarer.side
    won = sum(trick.winner.side is side for trick in game.finished_tricks)
    return {card: won + tricks for card, tricks in card_values(position, side, stop=stop).items()}


class Moment(NamedTuple):
    """Just before a card was played. `won` is declarer's tricks; an irregularity may leave no `position` to solve."""

    trick: int
    made: Played
    won: int
    position: Position | None


def moments(game: Game) -> Iterator[Moment]:
    if game.contract is None or game.declarer is None:
        return
    play, finished, count = cards_played(game), game.finished_tricks, 0
    for done, trick in enumerate((*(trick.cards for trick in finished), game.current_trick)):
        won = sum(earlier.winner.side is game.declarer.side for earlier in finished[:done])
        for place, made in enumerate(trick):
            position = None
            with suppress(Impossible):  # A card out of rotation, or a defective trick.
                position = Position.following(game.board.deal, game.contract.strain, play[:count], made.seat, place)
            yield Moment(done + 1, made, won, position if position and position.turn is made.seat else None)
            count += 1
