"""Random endings, and a minimax too plain to share a mistake with the solver."""

from functools import cache

from smazzata.analysis import Position
from smazzata.cards import PACK, SEATS, Card, Hand, Layout, Seat, Strain


def position(layout, strain, leader, played=""):
    reached = Position(Layout.parse(layout), Strain.parse(strain), Seat.parse(leader))
    for card in cards(played):
        reached = reached.after(card)
    return reached


def cards(text):
    return [Card.parse(card) for card in text.split()]


def random_ending(rng, size, mid_trick=True):
    """The suits have uneven shares, to bring out voids, ruffs and long suits."""
    weights = [rng.random() ** 2 + 0.02 for _ in range(4)]
    dealt = sorted(PACK, key=lambda card: rng.expovariate(weights[card.suit.index]))[: 4 * size]
    rng.shuffle(dealt)
    layout = Layout(tuple(Hand.of(dealt[seat::4]) for seat in range(4)))
    ending = Position(layout, rng.choice(list(Strain)), rng.choice(SEATS))
    for _ in range(rng.randrange(4) if mid_trick else 0):
        ending = ending.after(rng.choice(list(ending.legal_cards)))
    return ending


def minimax_values(ending):
    """The tricks for the side to play, after each legal card."""
    trump, ours = ending.strain.suit, ending.turn.index % 2

    def strength(card, led):
        return (card.suit is trump, card.suit is led, card.rank)

    def options(hands, leader, trick):
        hand = hands[(leader + len(trick)) % 4]
        return [card for card in hand if trick and card.suit is trick[0].suit] or hand

    def value(hands, leader, trick, card):
        hands, trick = tuple(hand - {card} for hand in hands), (*trick, card)
        if len(trick) < 4:
            return best(hands, leader, trick)
        winner = (leader + max(range(4), key=lambda place: strength(trick[place], trick[0].suit))) % 4
        return (winner % 2 == ours) + best(hands, winner, ())

    @cache
    def best(hands, leader, trick):
        choose = max if (leader + len(trick)) % 2 == ours else min
        return choose((value(hands, leader, trick, card) for card in options(hands, leader, trick)), default=0)

    start = tuple(frozenset(hand) for hand in ending.layout), ending.leader.index, ending.trick
    return {card: value(*start, card) for card in options(*start)}
