"""What has been proved already, in a fixed amount of memory.

A proof depends on the suit lengths and on who holds the top few cards of each suit; the small cards may lie
anywhere. So an index leads from a shape to a list of patterns, and one pattern answers for many positions.

A pattern is three words. Their low 48 bits stand for the cards still in play, in order: `mask` has those that
mattered, and `odd` and `across` have the two bits of each one's seat. Bit 48 + n of `mask` is set if the pattern
says nothing about taking n tricks; otherwise that bit of `across` is the answer. A lookup sets that one bit in its
own `odd`, so that a single comparison tests the cards and the bound. Patterns lie in blocks of eight, for vectors.

A slot of the index is two words: a shape, and `start << 32 | patterns << 8 | the lead that last worked`.
"""

from smazzata.analysis.kernel.bits import down_to, pack, several, unpack
from smazzata.analysis.kernel.layout import ARENA, DECK, END, FREE, INDEX, INDEX_SIZE, MADE, SHAPES, UNKNOWN, Words
from smazzata.analysis.kernel.machine import covered, inlined, matching, trailing_zeros
from smazzata.analysis.kernel.position import Position, in_play

_CARDS = (1 << 48) - 1
_TARGETS = (1 << 14) - 1
_BLOCK = 3 * 8
_FIRST_INDEX_SIZE = 1 << 10
_GOLDEN_RATIO = -0x61C8864680B583EB


@inlined
def clear(work: Words) -> None:
    work[FREE] = ARENA
    work[SHAPES] = 0
    _new_index(work, _FIRST_INDEX_SIZE)


@inlined
def lookup(work: Words, position: Position) -> int:
    entry = work[_slot(work, position.shape) + 1]
    if entry == 0:
        return UNKNOWN
    target = 48 + position.need
    odd, across = _planes(position)
    odd |= 1 << target
    block, filled = _last_block(entry)
    found = matching(work, block, odd, across) & filled
    while not found:
        if block == entry >> 32:
            return UNKNOWN
        block -= _BLOCK
        found = matching(work, block, odd, across)
    pattern = block + trailing_zeros(found)
    return unpack(work[pattern] & _CARDS, in_play(position.hands)) | (work[pattern + 16] >> target & 1) * MADE


@inlined
def good_lead(work: Words, shape: int) -> int:
    """The lead that last worked with these suit lengths, if any."""
    return (1 << (work[_slot(work, shape) + 1] & 255)) >> 1


@inlined
def store(work: Words, position: Position, result: int, lead: int) -> None:
    mask = pack(down_to(result & DECK), in_play(position.hands))
    odd, across = _planes(position)
    odd, across = odd & mask, across & mask
    if result & MADE:
        settled = (2 << position.need) - 1
        across |= settled << 48
    else:
        settled = _TARGETS & -(1 << position.need)
    mask |= (_TARGETS ^ settled) << 48

    slot = _slot(work, position.shape)
    redundant = 0
    if work[slot + 1]:
        block, filled = _last_block(work[slot + 1])
        redundant = covered(work, block, mask, odd, across) & filled
    if redundant:
        pattern = block + trailing_zeros(redundant)
    elif _make_room(work, slot):
        size = _size(work[slot + 1])
        pattern = (work[slot + 1] >> 32) + (size >> 3) * _BLOCK + (size & 7)
        work[slot] = position.shape
        work[slot + 1] += 1 << 8
    else:
        clear(work)
        return
    work[pattern], work[pattern + 8], work[pattern + 16] = mask, odd, across
    if result & MADE:
        work[slot + 1] = work[slot + 1] & ~255 | trailing_zeros(lead) + 1
    if 4 * work[SHAPES] > work[INDEX_SIZE]:
        _grow_index(work)


@inlined
def _planes(position: Position) -> tuple[int, int]:
    _, second, third, fourth = position.hands
    live = in_play(position.hands)
    return pack(second | fourth, live), pack(third | fourth, live)


@inlined
def _slot(work: Words, shape: int) -> int:
    """Where the shape is in the index, or else the empty slot where it belongs."""
    index, wrap = work[INDEX], 2 * work[INDEX_SIZE] - 2
    offset = (shape ^ shape >> 32) * _GOLDEN_RATIO >> 36 & wrap
    while work[index + offset] != shape and work[index + offset] != 0:
        offset = (offset + 2) & wrap
    return index + offset


@inlined
def _size(entry: int) -> int:
    return entry >> 8 & 0xFFFFFF


@inlined
def _last_block(entry: int) -> tuple[int, int]:
    """Where a list's newest block starts, and the set of its places that are filled."""
    last = _size(entry) - 1
    return (entry >> 32) + (last >> 3) * _BLOCK, (2 << (last & 7)) - 1


@inlined
def _make_room(work: Words, slot: int) -> bool:
    """Move a full list to twice the space. False if the arena has run out."""
    start, size = work[slot + 1] >> 32, _size(work[slot + 1])
    if size & 7 or several(size):
        return True
    used = (size >> 3) * _BLOCK
    moved, room = work[FREE], max(_BLOCK, 2 * used)
    if moved + room > work[END]:
        return False
    for word in range(used):
        work[moved + word] = work[start + word]
    work[FREE] += room
    work[SHAPES] += size == 0
    work[slot + 1] += (moved - start) << 32
    return True


@inlined
def _new_index(work: Words, slots: int) -> None:
    start = work[FREE]
    work[INDEX], work[INDEX_SIZE], work[FREE] = start, slots, start + 2 * slots
    for word in range(start, start + 2 * slots):
        work[word] = 0


@inlined
def _grow_index(work: Words) -> None:
    """The index starts small, so that an ending is quick to clear and stays in the processor's own cache."""
    old, slots = work[INDEX], work[INDEX_SIZE]
    if work[FREE] + 4 * slots > work[END]:
        clear(work)
        return
    _new_index(work, 2 * slots)
    for slot in range(old, old + 2 * slots, 2):
        if work[slot]:
            moved = _slot(work, work[slot])
            work[moved], work[moved + 1] = work[slot], work[slot + 1]
