"""Which card to try first: a small network's opinion, informed by the cards that worked lately."""

from smazzata.analysis.kernel import cache
from smazzata.analysis.kernel.bits import highest, lane_of, sequence_from, several, suit_of
from smazzata.analysis.kernel.features import ROWS, card_rows, position_rows, suit_rows
from smazzata.analysis.kernel.layout import ARENA, KILLERS, NEURONS, REPLIES, SCORES, WEIGHTS, Words
from smazzata.analysis.kernel.machine import activate, add_rows, blank_layer, inlined, pointer, trailing_zeros
from smazzata.analysis.kernel.position import Position, Trick, rivals

_WORST = -1 << 40
# Among a seat's scores, three words that stand for no card hold the choice that it last faced, and its answer.
_LAST_MOVES, _LAST_WINNING, _LAST_CHOICE = 13, 14, 15


@inlined
def clear(work: Words) -> None:
    for word in range(SCORES, ARENA):
        work[word] = 0


@inlined
def first_move(work: Words, position: Position, seat: int, trick: Trick, moves: int) -> int:
    if not several(moves):
        return moves
    if seat < 2:
        return score_moves(work, position, seat, trick, moves)
    # The last two seats often face the same choice as at their previous turn, and the same answer will do.
    scores = _scores(position, seat)
    if (work[scores + _LAST_MOVES] ^ moves) | (work[scores + _LAST_WINNING] ^ trick.winning):
        work[scores + _LAST_MOVES], work[scores + _LAST_WINNING] = moves, trick.winning
        work[scores + _LAST_CHOICE] = score_moves(work, position, seat, trick, moves)
    return work[scores + _LAST_CHOICE]


@inlined
def next_move(work: Words, position: Position, seat: int, moves: int) -> int:
    scores, best = _scores(position, seat), _WORST
    while moves:
        best = max(best, work[scores + trailing_zeros(moves)])
        moves &= moves - 1
    return 1 << (best & 63)


@inlined
def remember(work: Words, position: Position, seat: int, trick: Trick, options: int, sequence: int) -> None:
    """Note that of these options, this sequence worked."""
    killer = _killer(position, seat, trick)
    work[killer] = work[killer] & ~options | sequence
    if seat:
        reply = _reply(seat, trick)
        work[reply] = work[reply] & ~options | sequence
    if seat >= 2:
        scores = _scores(position, seat)
        if options != sequence and highest(sequence) & work[scores + _LAST_MOVES]:
            work[scores + _LAST_CHOICE] = highest(sequence)


@inlined
def hints(work: Words, position: Position, seat: int, trick: Trick) -> tuple[int, int]:
    """The cards that last worked in a trick like this one, and those that last worked at this depth."""
    similar = work[_reply(seat, trick)] if seat else cache.good_lead(work, position.shape)
    return similar, work[_killer(position, seat, trick)]


@inlined
def score_moves(work: Words, position: Position, seat: int, trick: Trick, moves: int) -> int:
    """Score every move and return the best. A score carries its card in the low six bits."""
    weights = pointer(work[WEIGHTS] + seat * ROWS * NEURONS)
    scores, best = _scores(position, seat), _WORST
    similar, killer = hints(work, position, seat, trick)
    others = rivals(position.hands, seat, trick)
    for_position = add_rows(blank_layer(), weights, position_rows(position, seat, trick))
    while moves:
        suit = suit_of(moves)
        for_suit = add_rows(for_position, weights, suit_rows(position, trick, suit))
        while moves & suit:
            card = highest(moves)
            moves ^= card
            sequence = sequence_from(card, position.hands[seat], others)
            rows = card_rows(position, seat, trick, suit, card, sequence, similar, killer)
            score = activate(add_rows(for_suit, weights, rows)) << 6 | trailing_zeros(card)
            work[scores + trailing_zeros(card)] = score
            best = max(best, score)
    return 1 << (best & 63)


@inlined
def _scores(position: Position, seat: int) -> int:
    return SCORES + (position.tricks * 4 + seat) * 64


@inlined
def _killer(position: Position, seat: int, trick: Trick) -> int:
    return KILLERS + (position.tricks * 4 + seat) * 4 + (lane_of(trick.lead) >> 4 if seat else 0)


@inlined
def _reply(seat: int, trick: Trick) -> int:
    return REPLIES + (seat * 64 + trailing_zeros(trick.lead)) * 64 + trailing_zeros(trick.winning)
