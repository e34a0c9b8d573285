"""Tricks that are certain without search. Each rule returns the cards whose rank it relied on, or UNKNOWN."""

from typing import NamedTuple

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
    return _cash(position, 0) | MADE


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
    return _cash(Position(hands, shape, tricks, tricks - need + 1, trumps), top) | top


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


class Cashable(NamedTuple):
    """One suit's winners, for the side on lead."""

    ranks: int
    by_leader: int
    """The tricks that the leader can take and stay on lead."""
    in_all: int
    """The tricks if partner gets the lead afterwards."""
    is_entry: bool
    """Whether this suit can give partner the lead."""


@inlined
def _cash(position: Position, first_card: int) -> int:
    """The leader draws trumps and cashes winners, then crosses to partner, who does the same.

    If there is a `first_card`, a winner, the leader must begin with it.
    """
    hands, _, tricks, need, trumps = position
    left, right = count(hands[1] & trumps), count(hands[3] & trumps)
    longest = max(count(hands[0] & trumps), count(hands[2] & trumps))
    ranks = _top(_masters(position, 0, first_card), min(max(left, right), longest, need))
    drawn_first, drawn_later, has_entry = _draw_trumps(position, ranks)
    # Each trump that the opponents keep can cost one trick.
    need -= max(count(ranks), longest - max(left - drawn_later, 0) - max(right - drawn_later, 0))
    if need <= 0:
        return ranks
    if need > tricks - longest:  # The long trump hand would have to ruff a winner.
        return UNKNOWN
    by_leader = in_all = leader_ranks = all_ranks = 0
    for lane in range(16 if trumps else 0, 64, 16):
        masters = _masters(position, lane, first_card)
        drawn = drawn_first if masters & hands[0] else drawn_later
        suit = _cashable(position, lane, masters, left > drawn, right > drawn)
        by_leader += suit.by_leader
        leader_ranks |= suit.ranks if suit.by_leader else 0
        in_all += suit.in_all
        all_ranks |= suit.ranks
        has_entry |= suit.is_entry
    if by_leader >= need:
        return ranks | leader_ranks
    return ranks | all_ranks if has_entry and in_all >= need else UNKNOWN


@inlined
def _draw_trumps(position: Position, tops: int) -> tuple[int, int, bool]:
    """The rounds that these top trumps draw before and after crossing to partner, and whether they are the entry."""
    own, partner = length(position.shape, 0, 0), length(position.shape, 0, 2)
    rounds, own_tops = count(tops), count(tops & position.hands[0])
    partner_tops = rounds - own_tops
    if (partner_tops == 0) | (own > partner) & (own_tops > 0) & (partner > partner_tops):
        return rounds, rounds, False
    first = own_tops if partner >= rounds else 0
    is_entry = own > own_tops
    return first, first + partner_tops if is_entry else first, is_entry


@inlined
def _cashable(position: Position, lane: int, masters: int, left_can_ruff: bool, right_can_ruff: bool) -> Cashable:
    shape = position.shape
    own, left, partner, right = (
        length(shape, lane, 0),
        length(shape, lane, 1),
        length(shape, lane, 2),
        length(shape, lane, 3),
    )
    unruffed = min(max(own, partner), left if left_can_ruff else 13, right if right_can_ruff else 13)
    # After so many rounds only the long hand has any left, and rank no longer matters.
    contested = max(left, right, min(own, partner))
    tops = _top(masters, min(contested, unruffed))
    rounds, own_tops = count(tops), count(tops & position.hands[0])
    partner_tops = rounds - own_tops
    tricks = unruffed if rounds == contested else rounds
    # With the length in the leader's hand, partner's honours are played first, and there must be a way back.
    blocked = (own > partner) & (partner_tops > 0) & ((own_tops == 0) | (partner == partner_tops))
    without_crashing = own_tops if partner >= rounds else 0
    by_leader = tricks if (partner_tops == 0) & (own >= partner) else without_crashing
    return Cashable(tops, by_leader, partner_tops if blocked else tricks, (partner_tops > 0) & (own > own_tops))


@inlined
def _masters(position: Position, lane: int, first_card: int) -> int:
    """The leading side's cards that are above all of the opponents'."""
    hands, shape, suit = position.hands, position.shape, SUIT << lane
    own, partner = hands[0] & suit, hands[2] & suit
    above = highest((hands[1] | hands[3]) & suit | BELOW_THE_TWO << lane) - 1
    masters = (own | partner) & above
    # Where partner's short holding cannot be unblocked, count only the leader's own run from the top.
    stuck = (partner & ~above == 0) | (first_card & suit != 0)
    if stuck & (highest(masters) & own != 0) & (length(shape, lane, 0) > length(shape, lane, 2)):
        masters &= highest(partner) - 1
    return masters


@inlined
def _top(cards: int, number: int) -> int:
    """The highest so many of the cards, which are of one suit."""
    return unpack((1 << number) - 1, cards)
