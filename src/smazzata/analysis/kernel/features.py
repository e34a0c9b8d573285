"""What the move-ordering network sees. Each feature of a move selects one row of weights."""

from itertools import accumulate

from smazzata.analysis.kernel.bits import lane_of, pack, suit_of
from smazzata.analysis.kernel.layout import LANES
from smazzata.analysis.kernel.machine import count, inlined, trailing_zeros
from smazzata.analysis.kernel.position import legal, stronger_than

(
    TARGET,
    TOPS,
    TRUMP_US,
    TRUMP_THEM,
    TRUMP_TOPS,
    LED_TOPS,
    LED_LENGTHS,
    TRICK,
    OWNERS,
    US,
    THEM,
    SHORT,
    RUFFS,
    ABOVE,
    PLAY,
    ROWS,
) = accumulate((64, 256, 64, 64, 64, 64, 256, 256, 768, 192, 192, 256, 192, 256, 384), initial=0)


@inlined
def owners(hands, suit, n):
    h0, h1, h2, h3 = hands
    live, keep = (h0 | h1 | h2 | h3) & suit, (1 << n) - 1
    return pack(h1 | h3, live) & keep | (pack(h2 | h3, live) & keep) << n


@inlined
def pair(lengths):
    return lengths & 7 | lengths >> 5 & 56


@inlined
def capped(lengths):
    """Four 4-bit lengths as four 2-bit ones."""
    big = (lengths >> 2 | lengths >> 3) & 0x1111
    x = (lengths | big * 3) & 0x3333
    return (x | x >> 6) & 0xFF


@inlined
def held(lengths):
    x = lengths | lengths >> 2
    return ((x | x >> 1) & 0x1111) * 0x249 >> 9 & 15


@inlined
def position_rows(position, seat, trick):
    hands, shape, tricks, need, trumps = position
    h0, h1, h2, h3 = hands
    live = h0 | h1 | h2 | h3
    lengths = shape if trumps else 0
    if seat == 0:
        aces = live & ~((live | 0x2000 * LANES) - LANES)
        tops = pack(h1 | h3, aces) | pack(h2 | h3, aces) << 4
        extra = (TOPS + tops, TOPS, TOPS)
    else:
        led, best = suit_of(trick.lead), trick.winning
        stronger = stronger_than(best, trumps)
        winner = int(best & h1 != 0) + 2 * int(best & h2 != 0)
        state = winner + 3 * int(best & led == 0)
        state = state * 2 + (int(legal(h2, led) & stronger != 0) if seat == 1 else 0)
        state = state * 2 + (int(legal(h3, led) & stronger != 0) if seat < 3 else 0)
        state = state * 8 + min(count(live & suit_of(best) & (best - 1)), 7)
        extra = (TRICK + state, LED_TOPS + owners(hands, led, 3), LED_LENGTHS + capped(shape >> lane_of(trick.lead)))
    return (
        TARGET + min(need - 1, 7) * 8 + min(tricks - need, 7),
        TRUMP_US + pair(lengths),
        TRUMP_THEM + pair(lengths >> 4),
        TRUMP_TOPS + owners(hands, trumps, 3),
    ) + extra


@inlined
def suit_rows(position, trick, suit):
    hands, shape, tricks, need, trumps = position
    lengths = shape >> trailing_zeros(suit)
    ruffers = held(shape) if trumps else 0
    kind = int(ruffers != 0) + int(suit == trumps)
    follows = suit & trick.lead != 0
    role = int(follows) + 2 * int(suit == trumps)
    return (
        OWNERS + (2 if follows else int(suit == trumps)) * 256 + owners(hands, suit, 4),
        US + kind * 64 + pair(lengths),
        THEM + kind * 64 + pair(lengths >> 4),
        SHORT + capped(lengths),
        RUFFS + (role * 3 + kind) * 16 + (ruffers & ~held(lengths)),
    )


@inlined
def card_rows(position, seat, trick, suit, card, run, hint, killer):
    hands, shape, tricks, need, trumps = position
    h0, h1, h2, h3 = hands
    above, below = suit & (card - 1), suit & -card
    higher = capped(count(h0 & above) | count(h1 & above) << 4 | count(h2 & above) << 8 | count(h3 & above) << 12)
    play = 0 if seat == 0 or suit & trick.lead else 1 + int(suit == trumps)
    play = play * 2 + (int(card & stronger_than(trick.winning, trumps) != 0) if seat else int(hands[2] & below != 0))
    play = play * 2 + int(hands[seat] & below == run)
    play = play * 2 + int(run != card)
    play = play * 2 + int(hint & run != 0)
    play = play * 2 + int(hint & suit != 0)
    play = play * 2 + int(killer & run != 0)
    return ABOVE + higher, PLAY + play
