"""A moment of the play with all four hands in sight: what the solver is asked about."""

from dataclasses import dataclass

from smazzata.cards import Card, Hand, IllegalAction, Impossible, Layout, Seat, Strain
from smazzata.game import Game
from smazzata.game.log import Played, played
from smazzata.game.play import winning


@dataclass(frozen=True, slots=True)
class Position:
    """`layout` has the cards still in the hands, and `trick` those played to the current trick, from `leader` on.

    A card of `trick` need not have followed suit, because a revoke can stand.
    """

    layout: Layout
    strain: Strain
    leader: Seat
    trick: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        if not (isinstance(self.layout, Layout) and isinstance(self.strain, Strain) and isinstance(self.leader, Seat)):
            raise TypeError("a position is a Layout, a Strain, the Seat that leads, and the cards of the trick")
        if len(self.trick) > 3:
            raise Impossible("analysis.impossible.trick", count=len(self.trick))
        seen = sum([hand.bits for hand in self.layout.hands])
        for card in self.trick:
            if card.bit & seen:
                raise Impossible("analysis.impossible.card_twice", card=card)
            seen |= card.bit
        tricks = self.tricks_left
        for place, seat in enumerate(self.leader.clockwise()):
            due = tricks - (place < len(self.trick))
            if len(self.layout[seat]) != due:
                raise Impossible("analysis.impossible.hand_size", seat=seat, count=len(self.layout[seat]), due=due)

    @staticmethod
    def of(game: Game) -> Position:
        """Where a game's play has got to, or where it stopped for a claim."""
        if game.contract is None or game.declarer is None:
            raise Impossible("analysis.impossible.no_play")
        tricks, trick = game.finished_tricks, game.current_trick
        due = tricks[-1].winner if tricks else game.declarer.lho
        return Position.following(
            game.board.deal, game.contract.strain, cards_played(game), game.turn or due, len(trick)
        )

    @staticmethod
    def following(deal: Layout, strain: Strain, play: tuple[Played, ...], turn: Seat, in_trick: int) -> Position:
        """After a play whose last `in_trick` cards belong to the current trick."""
        gone, trick = Hand.of(made.card for made in play), play[len(play) - in_trick :]
        leader = trick[0].seat if trick else turn
        if any(made.seat is not seat for made, seat in zip(trick, leader.clockwise(), strict=False)):
            raise Impossible("analysis.impossible.out_of_rotation")
        layout = Layout(tuple(hand - gone for hand in deal))
        return Position(layout, strain, leader, tuple(made.card for made in trick))

    @property
    def turn(self) -> Seat:
        return self.leader.after(len(self.trick))

    @property
    def tricks_left(self) -> int:
        """The current trick is one of them."""
        return len(self.layout[self.leader]) + bool(self.trick)

    @property
    def legal_cards(self) -> Hand:
        hand = self.layout[self.turn]
        return (Hand(hand.bits & self.trick[0].suit.bits) or hand) if self.trick else hand

    def after(self, card: Card) -> Position:
        """The position once the card is played. If it ends a trick, the winner is the new `leader`."""
        turn = self.turn
        if card not in self.layout[turn]:
            raise IllegalAction("game.not_held", law="44B" if self.trick else "44A", seat=turn, card=card)
        if card not in self.legal_cards:
            raise IllegalAction("game.follow_suit", law="44C", seat=turn, suit=self.trick[0].suit)
        layout, trick = Layout(tuple(hand - Hand(card.bit) for hand in self.layout)), (*self.trick, card)
        if len(trick) < 4:
            return Position(layout, self.strain, self.leader, trick)
        winner = winning(tuple(map(played, self.leader.clockwise(), trick, strict=False)), self.strain.suit).seat
        return Position(layout, self.strain, winner)


def cards_played(game: Game) -> tuple[Played, ...]:
    return (*(made for trick in game.finished_tricks for made in trick.cards), *game.current_trick)
