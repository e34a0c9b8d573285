"""A position between tricks, and a trick in progress. Seats are numbered clockwise from the leader, who is 0."""

from typing import NamedTuple

from smazzata.analysis.kernel.bits import lane_of, suit_of
from smazzata.analysis.kernel.layout import LANES, SUIT
from smazzata.analysis.kernel.machine import count, inlined

Hands = tuple[int, int, int, int]


class Position(NamedTuple):
    """A question: can the side on lead take `need` of the `tricks` that are left?"""

    hands: Hands
    shape: int
    """The sixteen suit lengths: in each suit's lane, four bits for each seat."""
    tricks: int
    need: int
    trumps: int
    """Every card of the trump suit, or none."""


class Trick(NamedTuple):
    """The cards played so far. They stay in the position's hands until the trick is over."""

    lead: int
    winning: int
    played: int


@inlined
def position_of(hands: Hands, need: int, trumps: int) -> Position:
    shape = 0
    for seat in range(4):
        for lane in range(0, 64, 16):
            shape |= count(hands[seat] >> lane & SUIT) << (lane + 4 * seat)
    return Position(hands, shape, count(hands[0]), need, trumps)


@inlined
def in_play(hands: Hands) -> int:
    return hands[0] | hands[1] | hands[2] | hands[3]


@inlined
def length(shape: int, lane: int, seat: int) -> int:
    return shape >> (lane + 4 * seat) & 15


@inlined
def legal(hand: int, led: int) -> int:
    return hand & led or hand


@inlined
def stronger_than(card: int, trumps: int) -> int:
    """The cards that would take the trick from this one."""
    return (card - 1) & suit_of(card) | (0 if card & trumps else trumps)


@inlined
def with_card(trick: Trick, seat: int, card: int, trumps: int) -> Trick:
    if seat == 0:
        return Trick(card, card, card)
    return Trick(
        trick.lead, card if card & stronger_than(trick.winning, trumps) else trick.winning, trick.played | card
    )


@inlined
def rivals(hands: Hands, seat: int, trick: Trick) -> int:
    """The cards that can split a seat's sequences. One that has already lost this trick cannot."""
    return in_play(hands) ^ hands[seat] ^ trick.played | trick.winning


@inlined
def rotated(hands: Hands, shape: int, odd: bool, across: bool) -> tuple[Hands, int]:
    """The hands and their shape, numbered from seat `odd + 2 * across`."""
    first, second, third, fourth = hands
    if odd:
        first, second, third, fourth = second, third, fourth, first
        shape = (shape >> 4) & (0x0FFF * LANES) | (shape & (0x000F * LANES)) << 12
    if across:
        first, second, third, fourth = third, fourth, first, second
        shape = (shape >> 8) & (0x00FF * LANES) | (shape & (0x00FF * LANES)) << 8
    return (first, second, third, fourth), shape


@inlined
def after(position: Position, trick: Trick) -> tuple[Position, bool]:
    """The same question once the trick is over, put to its winner; and whether the lead has changed sides."""
    first, second, third, fourth = position.hands
    shape, kept = position.shape, ~trick.played
    shape -= 0x0001 << lane_of(trick.lead)
    shape -= 0x0010 << lane_of(trick.played & second)
    shape -= 0x0100 << lane_of(trick.played & third)
    shape -= 0x1000 << lane_of(trick.played & fourth)
    lost, across = trick.winning & (second | fourth) != 0, trick.winning & (third | fourth) != 0
    hands, shape = rotated((first & kept, second & kept, third & kept, fourth & kept), shape, lost, across)
    need = position.tricks - position.need if lost else position.need - 1
    return Position(hands, shape, position.tricks - 1, need, position.trumps), lost
