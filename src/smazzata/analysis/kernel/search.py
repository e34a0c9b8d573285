"""The search: can the side on lead take so many tricks? Every other question is asked as a series of these.

Besides its answer, a result holds the cards whose rank decided a trick somewhere in the proof. All lower cards of
a suit are interchangeable, which spares trying them and lets the cache apply one proof to many positions.
"""

from collections.abc import Callable

from numba import types

from smazzata.analysis.kernel import cache, ordering
from smazzata.analysis.kernel.bits import lowest, sequence_from, sequence_tops, suit_of
from smazzata.analysis.kernel.bounds import losing_lead, sure_result
from smazzata.analysis.kernel.layout import (
    MADE,
    NODE_LIMITS,
    NODES,
    STOP_FLAG,
    STOPPED,
    STOPPED_AT,
    UNKNOWN,
    Words,
)
from smazzata.analysis.kernel.machine import POINTER, WORD, inlined, pointer
from smazzata.analysis.kernel.position import Position, Trick, after, legal, rivals, with_card

Turn = Callable[[Words, Position, Trick, int], int]

# The search calls itself, from the end of one trick to the start of the next, by the name that `build` links it under.
_linked_search = types.ExternalFunction("search", WORD(POINTER, *[WORD] * 9))


@inlined
def ask(work: Words, position: Position, given: int) -> int:
    """The result of a position in which the `given` cards have been played to the first trick."""
    (first, second, third, fourth), shape, tricks, need, trumps = position
    result: int = _linked_search(work, first, second, third, fourth, shape, tricks, need, trumps, given)
    return result


def search(
    work: Words,
    first: int,
    second: int,
    third: int,
    fourth: int,
    shape: int,
    tricks: int,
    need: int,
    trumps: int,
    given: int,
) -> int:
    """`ask`, with the position spelt out in words for C's calling convention."""
    position = Position((first, second, third, fourth), shape, tricks, need, trumps)
    if not given:
        result = sure_result(position)
        if result != UNKNOWN:
            return result
    if _must_stop(work, position):
        return STOPPED
    return _lead(work, position, Trick(0, 0, 0), given)


def _turn(seat: int, play_on: Turn) -> Turn:
    """One player's turn. It is compiled once for each seat, which settles every test of `seat` beforehand."""
    loss = MADE if seat % 2 else 0

    @inlined
    def turn(work: Words, position: Position, trick: Trick, given: int) -> int:
        hand, others = position.hands[seat], rivals(position.hands, seat, trick)
        if seat == 1 and not given & hand:
            result = losing_lead(position, suit_of(trick.lead))
            if result != UNKNOWN:
                return result
        options = given & hand or (legal(hand, suit_of(trick.lead)) if seat else hand)
        moves = sequence_tops(options, others)
        card = ordering.first_move(work, position, seat, trick, moves)
        proof = loss
        while True:
            result = play_on(work, position, with_card(trick, seat, card, position.trumps), given)
            if result == STOPPED:
                return STOPPED
            sequence = sequence_from(card, hand, others)
            if result & MADE != loss:
                ordering.remember(work, position, seat, trick, options, sequence)
                proof = _after_success(result, card, sequence)
                break
            result, equals = _after_failure(result, card, sequence)
            proof |= result
            moves &= ~equals
            if not moves:
                break
            card = ordering.next_move(work, position, seat, moves)
        if seat == 0 and not given and position.tricks < 13:  # a pattern has room for 48 cards
            cache.store(work, position, proof, card)
        return proof

    return turn


@inlined
def _next_trick(work: Words, position: Position, trick: Trick, given: int) -> int:
    """What follows the fourth card. Nothing is given after the first trick."""
    following, lost = after(position, trick)
    if following.need <= 0:
        result = MADE
    elif following.need > following.tricks:
        result = 0
    else:
        result = cache.lookup(work, following)
        if result == UNKNOWN:
            result = ask(work, following, 0)
            if result == STOPPED:
                return STOPPED
    won_by_rank = (trick.played ^ trick.winning) & suit_of(trick.winning)
    return result ^ (MADE if lost else 0) | (trick.winning if won_by_rank else 0)


_lead = _turn(0, _turn(1, _turn(2, _turn(3, _next_trick))))


@inlined
def _after_failure(result: int, card: int, sequence: int) -> tuple[int, int]:
    """The refutation of a card, made to hold for its whole sequence; and all the cards that it refutes."""
    if result & sequence:  # the cards not tried are its equals only while all their ranks are fixed
        result |= lowest(sequence)
    suit = suit_of(card)
    small = suit & -(lowest(result & suit) << 1) if result & suit else suit
    return result, small if card & small else card


@inlined
def _after_success(result: int, card: int, sequence: int) -> int:
    """If the card did not win by rank, the bottom of its sequence would have done, and one rank fewer matters."""
    if result & sequence and not result & card:
        last = lowest(result & suit_of(card))
        if last & sequence:
            return result ^ last | lowest(sequence & (last - 1))
    return result


@inlined
def _must_stop(work: Words, position: Position) -> bool:
    """Count a node. A search that stops leaves a note of where: that is how positions are sampled for training."""
    work[NODES] += 1
    if work[NODES] <= work[NODE_LIMITS + position.tricks] and not pointer(work[STOP_FLAG])[0]:
        return False
    for place, word in enumerate((*position.hands, position.need)):
        work[STOPPED_AT + place] = word
    return True
