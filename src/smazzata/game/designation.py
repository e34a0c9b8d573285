"""Which of dummy's cards declarer has called for, without naming both suit and rank (Law 46B)."""

from typing import Literal

from smazzata.cards import Card, IllegalAction, Rank, Suit, cards_in
from smazzata.game.log import played
from smazzata.game.play import Play, winning

Designation = Suit | Rank | Literal["high", "low", "win"]


def designated(play: Play, words: Designation) -> Card:
    """With dummy on turn. A suit is taken at its word, even if that is a revoke."""
    hand = play.hand(play.declaration.declarer.partner)
    led = hand.suit(play.trick[0].card.suit) if play.trick else ()
    match words:
        case Suit():
            cards = hand.suit(words)[-1:]
        case Rank():
            cards = _of_rank(play, words)
        case "high":
            cards = led[:1]
        case "low":
            cards = led[-1:]
        case "win":
            cards = tuple(card for card in cards_in(play.playable) if play.trick and _is_known_to_win(play, card))[-1:]
        case _:
            raise TypeError(f'declarer calls for a Suit, a Rank, "high", "low" or "win", not {words!r}')
    if not cards:
        raise IllegalAction("game.no_such_card", law="46B4")
    if len(cards) > 1:
        raise IllegalAction("game.which_card", law="46B3b", cards=cards)
    return cards[0]


def _of_rank(play: Play, rank: Rank) -> tuple[Card, ...]:
    cards = tuple(card for card in cards_in(play.playable) if card.rank is rank)
    if play.trick:
        return cards
    last = winning(play.tricks[-1].cards, play.declaration.trump)
    return tuple(card for card in cards if card.suit is last.card.suit and last.seat is play.turn) or cards


def _is_known_to_win(play: Play, card: Card) -> bool:
    """By what declarer can see: a defender still to play may hold any unseen card, unless they have shown out."""
    declarer, trump = play.declaration.declarer, play.declaration.trump
    mine, last = played(declarer.partner, card), declarer.rho
    trick = (*play.trick, mine)
    if all(made.seat is not last for made in trick):
        replies = ((done.cards[0].card.suit, made) for done in play.tricks for made in done.cards if made.seat is last)
        void = {led for led, made in replies if made.card.suit is not led}
        unseen = play.hand(last) | play.hand(last.partner)
        following = () if trick[0].card.suit in void else unseen.suit(trick[0].card.suit)
        threats = following or (unseen.suit(trump) if trump and trump not in void else ())
        trick += tuple(played(last, threat) for threat in threats[:1])
    return winning(trick, trump) == mine
