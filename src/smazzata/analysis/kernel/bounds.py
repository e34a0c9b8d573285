"""Tricks that are certain without search. Each rule returns the cards whose rank it relied on, or UNKNOWN."""

from smazzata.analysis.kernel.bits import BELOW_THE_TWO, highest, unpack
from smazzata.analysis.kernel.layout import MADE, SUIT, UNKNOWN
from smazzata.analysis.kernel.machine import count, inlined
from smazzata.analysis.kernel.position import Position, in_play, length, rotated


@inlined
def sure_result(position: Position) -> int:
    """The result, if one side has enough trump tricks or the leader can cash enough winners."""
    (first, second, third, fourth), _, tricks, need, trumps = position
    ours, theirs = (first | third) & trumps, (second | fourth) & trumps
    if ours | theirs:
        for hand in (second, fourth):
            ranks = _trump_tricks(hand & trumps, ours, tricks - need + 1)
            if ranks != UNKNOWN:
                return ranks
        for hand in (first, third):
            ranks = _trump_tricks(hand & trumps, theirs, need)
            if ranks != UNKNOWN:
                return ranks | MADE
    return _cash(position) | MADE


@inlined
def losing_lead(position: Position, led: int) -> int:
    """The result of leading a suit, if an opponent wins it with the top card and then cashes enough."""
    hands, shape, tricks, need, trumps = position
    first, second, third, fourth = hands
    top = highest(in_play(hands) & led)
    partner = fourth if top & second else second
    if top & (first | third) or (third & trumps and not third & led) or not partner & (led | ~trumps):
        return UNKNOWN
    hands, shape = rotated(hands, shape, True, top & fourth != 0)
    return _cash(Position(hands, shape, tricks, tricks - need + 1, trumps)) | top


@inlined
def _trump_tricks(own: int, against: int, need: int) -> int:
    """One hand's trumps make `need` tricks whenever they are played: each higher trump can kill only one."""
    spare = count(own) - need
    if spare < 0:
        return UNKNOWN
    if spare >= count(against):
        return 0
    while own:
        card = highest(own)
        own ^= card
        need -= 1
        if need + count(against & (card - 1)) <= 0:
            return card
    return UNKNOWN


@inlined
def _top_run(own: int, live: int, shape: int, lane: int, seat: int) -> tuple[int, int]:
    """The rounds of a suit that a hand wins from the top, and the rounds to which somebody else can follow."""
    tops = count(own & (highest((live ^ own) & SUIT << lane | BELOW_THE_TWO << lane) - 1) & SUIT << lane)
    contested = max(length(shape, lane, 1), length(shape, lane, 3), length(shape, lane, 2 - seat))
    return (length(shape, lane, seat) if tops >= contested else tops), contested


@inlined
def _top_cards(live: int, lane: int, number: int) -> int:
    return unpack((1 << number) - 1, live & SUIT << lane)


@inlined
def _unruffed(shape: int, lane: int, left_can_ruff: bool, right_can_ruff: bool) -> int:
    return min(length(shape, lane, 1) if left_can_ruff else 13, length(shape, lane, 3) if right_can_ruff else 13)


@inlined
def _cash(position: Position) -> int:
    """The leader draws trumps, cashes winners, then crosses to partner's."""
    hands, shape, tricks, need, trumps = position
    h0, h1, h2, h3 = hands
    live = in_play(hands)
    ranks = drawn = later = 0
    left, right = count(h1 & trumps), count(h3 & trumps)
    top = highest(live & trumps)
    if top & (h0 | h2):
        seat = 0 if top & h0 else 2
        later, rest = _top_run(h0 if top & h0 else h2, live, shape, 0, seat)
        if not h0 & trumps:  # nobody can draw trumps: only the very top ones are safe
            later = rest = count(h2 & (highest((h1 | h3) & SUIT | BELOW_THE_TWO) - 1))
        ranks = _top_cards(live, 0, min(later, rest, need))
        need -= later
        if need <= 0:
            return ranks
        drawn = later if seat == 0 else 0
        later = later if h0 & trumps else 0
    if need > tricks - max(count(h0 & trumps), count(h2 & trumps)):
        return UNKNOWN
    entry, entry_rank = later > drawn, 0
    for lane in range(0, 64, 16):
        if lane or not trumps:
            run, rest = _top_run(h0, live, shape, lane, 0)
            run = min(run, need, _unruffed(shape, lane, left > drawn, right > drawn))
            ranks |= _top_cards(live, lane, min(run, rest))
            need -= run
    if need == 0:
        return ranks
    for lane in range(0, 64, 16):
        if lane or not trumps:
            run, rest = _top_run(h2, live, shape, lane, 2)
            run = min(run, _unruffed(shape, lane, left > later, right > later))
            if (run > 0) & (length(shape, lane, 0) > 0) & (not entry):
                entry, entry_rank = True, _top_cards(live, lane, 1)
            run = min(run, need)
            ranks |= _top_cards(live, lane, min(run, rest))
            need -= run
    return ranks | entry_rank if need == 0 and entry else UNKNOWN
