"""Sets of cards. The ace is a suit's lowest bit, so carries and borrows run from high cards to low ones."""

import numpy as np

from smazzata.analysis.kernel.layout import DECK, LANES, SUIT
from smazzata.analysis.kernel.loader import Processor
from smazzata.analysis.kernel.machine import binary, inlined, leading_zeros, trailing_zeros

BELOW_THE_TWO = 0x2000
"""A bit that stands for no card, and ends a scan down a suit."""


@inlined
def highest(cards: int) -> int:
    return cards & -cards


@inlined
def lowest(cards: int) -> int:
    return 1 << (63 - leading_zeros(cards))


@inlined
def several(cards: int) -> bool:
    return cards & (cards - 1) != 0


@inlined
def lane_of(card: int) -> int:
    """The bit at which the card's suit starts."""
    return trailing_zeros(card) & 48


@inlined
def suit_of(card: int) -> int:
    return SUIT << lane_of(card)


@inlined
def down_to(cards: int) -> int:
    """In each suit, every rank from the ace down to the lowest of the cards."""
    cards |= (cards >> 1) & DECK
    cards |= (cards >> 2) & DECK
    cards |= (cards >> 4) & (0x0FFF * LANES)
    return cards | (cards >> 8) & (0x00FF * LANES)


@inlined
def sequence_tops(own: int, others: int) -> int:
    """The top card of each sequence: cards of one hand with none of the others between them are equals."""
    gone = DECK & ~(own | others)
    return own & ~((own << 1) + gone)


@inlined
def sequence_from(card: int, own: int, others: int) -> int:
    """The card and its equals below it."""
    return own & (highest((others | BELOW_THE_TWO * LANES) & -card) - card)


# `pack` squeezes out the bits that are not in a mask, which turns ranks into ranks among the cards still in play;
# `unpack` is its inverse. BMI2 has an instruction for each. Other processors look up half a suit at a time.


def _half_suit_tables() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    mask, value = np.divmod(np.arange(1 << 14), 1 << 7)
    packed, unpacked, size = np.zeros((3, 1 << 14), np.int64)
    for bit in range(7):
        kept = mask >> bit & 1
        packed |= (value >> bit & kept) << size
        unpacked |= (value >> size & kept) << bit
        size += kept
    return packed.astype(np.uint8), unpacked.astype(np.uint8), size[:: 1 << 7].astype(np.uint8)


_PACKED, _UNPACKED, _SIZE = _half_suit_tables()


@inlined
def _entry(table: np.ndarray, index: int) -> int:
    """An unsigned index spares Numba's test for a negative one, and a signed result keeps all arithmetic signed."""
    return int(np.int64(table[np.uint64(index)]))


@inlined
def _pack_by_table(cards: int, mask: int) -> int:
    packed = size = 0
    while mask:
        lane = lane_of(mask)
        for start in (lane, lane + 7):
            half = mask >> start & 127
            packed |= _entry(_PACKED, half << 7 | cards >> start & 127) << size
            size += _entry(_SIZE, half)
        mask &= ~(0xFFFF << lane)
    return packed


@inlined
def _unpack_by_table(packed: int, mask: int) -> int:
    cards = 0
    while mask:
        lane = lane_of(mask)
        for start in (lane, lane + 7):
            half = mask >> start & 127
            cards |= _entry(_UNPACKED, half << 7 | packed & 127) << start
            packed >>= _entry(_SIZE, half)
        mask &= ~(0xFFFF << lane)
    return cards


if Processor.target().has_fast_bmi2:
    pack, unpack = binary("llvm.x86.bmi.pext.64"), binary("llvm.x86.bmi.pdep.64")
else:
    pack, unpack = _pack_by_table, _unpack_by_table
