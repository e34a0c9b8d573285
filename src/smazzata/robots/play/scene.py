"""What everybody at the table knew about each suit at the moment when a card was due."""

from typing import NamedTuple

from smazzata.cards import SUITS, Card, Seat, Suit, cards_in
from smazzata.game import Played
from smazzata.game.play import winning
from smazzata.robots.bidding.system import Carding
from smazzata.robots.play.carding import Cue, agreed_card
from smazzata.robots.play.outlook import Advice, Holding, Outlook, advise

UNBEATABLE = 15


class Scene(NamedTuple):
    """One suit, as the player on turn faces it."""

    occasion: str
    """Who plays and how, such as "defender third"."""
    at_notrump: bool
    is_trumps: bool
    whose: str
    """Who has bid or led the suit."""
    live: int
    """The cards that others may still play, or that lie on the table, as a bit set."""
    to_beat: int
    """The rank above which a card of this suit would be winning the trick."""
    partner_wins: bool
    dummy: Holding
    dummy_is_next: bool
    cue: Cue | None
    carding: Carding

    def agreed(self, holding: Holding) -> tuple[Card, str] | None:
        return agreed_card(holding, self.cue, self.carding, self.at_notrump) if self.cue and holding else None


def agreed_now(outlook: Outlook, suit: Suit) -> Advice | None:
    """The card of this suit that the agreements ask of the player on turn, if they ask for any."""
    agreed = scenes_now(outlook)[suit.index].agreed(outlook.mine(suit))
    return advise(*agreed) if agreed else None


def scenes_now(outlook: Outlook) -> list[Scene]:
    return scenes(outlook, len(outlook.view.tricks), outlook.view.trick, outlook.seat)


def scenes(outlook: Outlook, number: int, trick: tuple[Played, ...], seat: Seat) -> list[Scene]:
    """For each suit, when `seat` had to play after `number` tricks and the cards of `trick`."""
    earlier = outlook.rounds[:number]
    gone = sum(made.card.bit for cards in earlier for made in cards)
    is_blind = not earlier and not trick  # Dummy is not yet on the table.
    dummy = 0 if is_blind else outlook.dealt(outlook.dummy) & ~gone & ~sum(made.card.bit for made in trick)
    best = winning(trick, outlook.trump) if trick else None
    defends = seat.side is not outlook.declarer.side
    return [
        Scene(
            f"{'defender' if defends else 'declarer'} {'opens' if is_blind else _action(trick, suit, outlook.trump)}",
            outlook.trump is None,
            suit is outlook.trump,
            _whose(outlook, earlier, seat, suit),
            suit.bits & ~gone,
            _to_beat(best.card, suit, outlook.trump) if best else 0,
            best is not None and best.seat is seat.partner,
            cards_in(dummy & suit.bits),
            seat.lho is outlook.dummy and len(trick) < 3,
            _cue(earlier, trick, seat, suit) if defends and suit is not outlook.trump else None,
            outlook.carding[seat.side.index],
        )
        for suit in SUITS
    ]


def _action(trick: tuple[Played, ...], suit: Suit, trump: Suit | None) -> str:
    if not trick or trick[0].card.suit is suit:
        return ("leads", "second", "third", "fourth")[min(len(trick), 3)]
    return "ruffs" if suit is trump else "discards"


def _to_beat(best: Card, suit: Suit, trump: Suit | None) -> int:
    return best.rank if best.suit is suit else 0 if suit is trump else UNBEATABLE


def _whose(outlook: Outlook, earlier: list[tuple[Played, ...]], seat: Seat, suit: Suit) -> str:
    names = {seat: "own", seat.partner: "partner"}
    for cards in earlier:
        if cards[0].card.suit is suit:
            return f"led by {names.get(cards[0].seat, 'opponent')}"
    bidders = (
        names.get(bidder, "opponent") for bidder in seat.partner.clockwise() if suit in outlook.suits_bid(bidder)
    )
    return f"bid by {next(bidders, 'nobody')}"


def _cue(earlier: list[tuple[Played, ...]], trick: tuple[Played, ...], seat: Seat, suit: Suit) -> Cue | None:
    if any(made.seat is seat and made.card.suit is suit for cards in earlier for made in cards):
        return None
    if not trick:
        return "lead"
    if trick[0].card.suit is not suit:
        return "discard"
    return "attitude" if trick[0].seat is seat.partner else "count"
