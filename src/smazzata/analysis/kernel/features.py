"""What the move-ordering network sees. Each feature of a move selects one row of weights.

The features only steer the search: no mistake here can make an answer wrong. Any change to them needs new
weights, from `scripts/fit_weights.py`.
"""

from itertools import accumulate

from smazzata.analysis.kernel.bits import BELOW_THE_TWO, lane_of, pack, suit_of
from smazzata.analysis.kernel.layout import LANES
from smazzata.analysis.kernel.machine import count, inlined
from smazzata.analysis.kernel.position import Hands, Position, Trick, in_play, legal, stronger_than

# "Our" side is the leader's, whoever is to play. Each seat has its own weights.
_SIZES = {
    "tricks needed and to spare": 64,
    "who has each suit's top card": 256,
    "our trump lengths": 64,
    "their trump lengths": 64,
    "who has the top trumps": 64,
    "who has the top cards of the suit led": 64,
    "lengths in the suit led": 256,
    "the trick so far": 256,
    "who has the top cards of this suit": 3 * 256,
    "our lengths in this suit": 3 * 64,
    "their lengths in this suit": 3 * 64,
    "who is short in this suit": 256,
    "who can ruff this suit": 12 * 16,
    "who has cards above this one": 256,
    "what this card does": 384,
}
_TARGET, _TOPS, _OUR_TRUMPS, _THEIR_TRUMPS, _TOP_TRUMPS, _LED_TOPS, _LED_LENGTHS, _TRICK, *_REST = accumulate(
    _SIZES.values(), initial=0
)
_SUIT_TOPS, _OUR_LENGTHS, _THEIR_LENGTHS, _SHORTNESS, _RUFFERS, _ABOVE, _ROLE, ROWS = _REST


@inlined
def position_rows(position: Position, seat: int, trick: Trick) -> tuple[int, ...]:
    """The features that all of a player's moves share."""
    hands, shape, tricks, need, trumps = position
    trump_lengths = shape if trumps else 0
    if seat == 0:
        live = in_play(hands)
        tops = live & ~((live | BELOW_THE_TWO * LANES) - LANES)
        setting = _TOPS + _owners(hands, tops, 4), _TOPS, _TOPS  # Numba wants as many rows as the other seats have.
    else:
        setting = (
            _TRICK + _trick_so_far(position, seat, trick),
            _LED_TOPS + _owners(hands, suit_of(trick.lead), 3),
            _LED_LENGTHS + _up_to_three(shape >> lane_of(trick.lead)),
        )
    return (
        _TARGET + min(need - 1, 7) * 8 + min(tricks - need, 7),
        _OUR_TRUMPS + _partners(trump_lengths),
        _THEIR_TRUMPS + _partners(trump_lengths >> 4),
        _TOP_TRUMPS + _owners(hands, trumps, 3),
        *setting,
    )


@inlined
def suit_rows(position: Position, trick: Trick, suit: int) -> tuple[int, ...]:
    """The features that the moves in one suit share."""
    lengths = position.shape >> lane_of(suit)
    with_trumps = _not_void(position.shape) if position.trumps else 0
    is_trumps, follows = int(suit == position.trumps), int(suit & trick.lead != 0)
    kind = int(with_trumps != 0) + is_trumps
    return (
        _SUIT_TOPS + (2 if follows else is_trumps) * 256 + _owners(position.hands, suit, 4),
        _OUR_LENGTHS + kind * 64 + _partners(lengths),
        _THEIR_LENGTHS + kind * 64 + _partners(lengths >> 4),
        _SHORTNESS + _up_to_three(lengths),
        _RUFFERS + ((follows + 2 * is_trumps) * 3 + kind) * 16 + (with_trumps & ~_not_void(lengths)),
    )


@inlined
def card_rows(
    position: Position, seat: int, trick: Trick, suit: int, card: int, sequence: int, similar: int, killer: int
) -> tuple[int, ...]:
    """The features of one card, the top of its `sequence`. `similar` and `killer` are cards that worked lately."""
    hands, above, from_here = position.hands, suit & (card - 1), suit & -card
    higher = count(hands[0] & above) | count(hands[1] & above) << 4
    higher |= count(hands[2] & above) << 8 | count(hands[3] & above) << 12
    role = 0 if seat == 0 or suit & trick.lead else 1 + int(suit == position.trumps)  # follow, discard or ruff
    wins = card & stronger_than(trick.winning, position.trumps) if seat else hands[2] & from_here
    role = role * 2 + int(wins != 0)  # for a lead: partner can play under it
    role = role * 2 + int(hands[seat] & from_here == sequence)  # the player's lowest
    role = role * 2 + int(sequence != card)
    role = role * 2 + int(similar & sequence != 0)
    role = role * 2 + int(similar & suit != 0)
    role = role * 2 + int(killer & sequence != 0)
    return _ABOVE + _up_to_three(higher), _ROLE + role


@inlined
def _trick_so_far(position: Position, seat: int, trick: Trick) -> int:
    """Who is winning, whether by a ruff, who can still beat that card, and how many cards are above it."""
    hands, led, winning = position.hands, suit_of(trick.lead), trick.winning
    stronger = stronger_than(winning, position.trumps)
    state = int(winning & hands[1] != 0) + 2 * int(winning & hands[2] != 0) + 3 * int(winning & led == 0)
    state = state * 2 + int(seat < 2 and legal(hands[2], led) & stronger != 0)
    state = state * 2 + int(seat < 3 and legal(hands[3], led) & stronger != 0)
    return state * 8 + min(count(in_play(hands) & suit_of(winning) & (winning - 1)), 7)


@inlined
def _owners(hands: Hands, among: int, number: int) -> int:
    """The seats that hold the first so many of these cards, two bits each."""
    live, first = in_play(hands) & among, (1 << number) - 1
    return pack(hands[1] | hands[3], live) & first | (pack(hands[2] | hands[3], live) & first) << number


# These take four lengths of four bits, as in one lane of a shape.


@inlined
def _partners(lengths: int) -> int:
    """The first and the third, in three bits each."""
    return lengths & 0o7 | lengths >> 5 & 0o70


@inlined
def _up_to_three(lengths: int) -> int:
    """All four, in two bits each."""
    over_three = (lengths >> 2 | lengths >> 3) & 0x1111
    capped = (lengths | over_three * 3) & 0x3333
    return (capped | capped >> 6) & 0xFF


@inlined
def _not_void(lengths: int) -> int:
    """All four, in one bit each. The multiplication gathers bits 0, 4, 8 and 12."""
    lengths |= lengths >> 2
    return ((lengths | lengths >> 1) & 0x1111) * 0x249 >> 9 & 15
