"""The questions that Python asks. The hands still hold the `given` cards, which have been played to this trick."""

from smazzata.analysis.kernel import cache, ordering
from smazzata.analysis.kernel.bits import highest, sequence_from, sequence_tops
from smazzata.analysis.kernel.layout import MADE, STOPPED, VALUES, Words
from smazzata.analysis.kernel.machine import count, inlined, trailing_zeros
from smazzata.analysis.kernel.position import Hands, in_play, position_of
from smazzata.analysis.kernel.search import ask


def forget(work: Words) -> int:
    """Start afresh: what was proved with trumps does not hold without them."""
    ordering.clear(work)
    cache.clear(work)
    return 0


def most_tricks(
    work: Words, first: int, second: int, third: int, fourth: int, trumps: int, given: int, guess: int
) -> int:
    """The tricks for the side that leads to this trick, or STOPPED."""
    return _step_from(guess, work, (first, second, third, fourth), trumps, given)


def card_values(
    work: Words, first: int, second: int, third: int, fourth: int, trumps: int, given: int, guess: int, options: int
) -> int:
    """Put in VALUES the leading side's tricks after each of the next player's options. Returns 0, or STOPPED."""
    hands = first, second, third, fourth
    others = in_play(hands) ^ options
    moves = sequence_tops(options, others)
    while moves:
        card = highest(moves)
        moves ^= card
        guess = _step_from(guess, work, hands, trumps, given | card)
        if guess == STOPPED:
            return STOPPED
        equals = sequence_from(card, options, others)
        while equals:
            work[VALUES + trailing_zeros(equals)] = guess
            equals &= equals - 1
    return 0


@inlined
def _step_from(guess: int, work: Words, hands: Hands, trumps: int, given: int) -> int:
    """Targets far from the truth are quickly settled, so single steps beat bisection."""
    at_least, at_most = 0, count(hands[0])
    while at_least < at_most:
        guess = min(max(guess, at_least + 1), at_most)
        result = ask(work, position_of(hands, guess, trumps), given)
        if result == STOPPED:
            return STOPPED
        if result & MADE:
            at_least = guess
        else:
            at_most = guess - 1
    return at_least
