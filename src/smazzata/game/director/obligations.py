"""What rulings oblige a player to do, and which cards that leaves (Laws 44C, 50C, 50D1 and 59)."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from smazzata.cards import PACK, Call, Card, Seat, Suit, cards_in

_HONOURS = sum(card.bit for card in PACK if card.rank.is_honour)


class Bar(NamedTuple):
    """A player who must pass: `throughout` the auction, or at the next turn. `since` counts the calls before it."""

    seat: Seat
    throughout: bool
    law: str
    since: int


class Duty(NamedTuple):
    """At the next turn, the `call` that must be repeated; with None, any call but a double or redouble."""

    seat: Seat
    call: Call | None
    law: str


class PenaltyCard(NamedTuple):
    seat: Seat
    card: Card
    major: bool


class Restriction(NamedTuple):
    """On a player's lead if `on_lead`, from the trick of index `trick`; otherwise on the card played to that trick."""

    seat: Seat
    kind: Literal["require", "forbid", "highest", "lowest", "card"]
    suits: tuple[Suit, ...]
    cards: tuple[Card, ...]
    on_lead: bool
    trick: int
    law: str

    def narrow(self, playable: int) -> int:
        """Law 59: a player who cannot comply plays any card that is otherwise legal."""
        named = playable & (sum(suit.bits for suit in self.suits) + sum(card.bit for card in self.cards))
        if self.kind == "forbid":
            return playable ^ named or playable
        if named and self.kind in ("highest", "lowest"):
            return cards_in(named)[0 if self.kind == "highest" else -1].bit
        return named or playable


class Demands(NamedTuple):
    """All that bears on one player's next card, in the order of precedence of Law 50D1b."""

    led: Suit | None
    restrictions: tuple[Restriction, ...]
    penalty_cards: tuple[PenaltyCard, ...]

    def following(self, hand: int) -> int:
        return (hand & self.led.bits if self.led else 0) or hand

    def complying(self, hand: int) -> int:
        playable = self.following(hand)
        for restriction in self.restrictions:
            playable = restriction.narrow(playable)
        return playable

    def playable(self, hand: int) -> int:
        playable = self.complying(hand)
        playable = playable & bits(penalty.card for penalty in self.penalty_cards if penalty.major) or playable
        for _, card, major in self.penalty_cards:
            if not major and playable & card.bit:
                playable &= ~card.suit.bits | _HONOURS | card.bit
        return playable

    def preferred_to(self, card: Card) -> int:
        """The cards of which any one, in the same hand, makes `card` illegal."""
        return bits(other for other in PACK if not self.playable(other.bit | card.bit) & card.bit)


def bits(cards: Iterable[Card]) -> int:
    return sum({card.bit for card in cards})
