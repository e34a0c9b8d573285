"""How cards, results and a workspace are laid out in 64-bit words. Both Python and the compiled code read this."""

from typing import Protocol


class Words(Protocol):
    """A raw pointer to signed 64-bit words."""

    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...


# A set of cards has a lane of 16 bits for each suit, with the ace in the lowest bit and trumps in the first lane.
SUIT = 0x1FFF
LANES = 0x0001_0001_0001_0001
DECK = SUIT * LANES

# A result is the set of cards whose rank mattered, plus MADE if the side on lead gets the tricks that it needs.
MADE = 1 << 15
UNKNOWN = -1
STOPPED = -2

# The move-ordering network.
NEURONS = 32
WEIGHTS_SHAPE = (4, 3328, NEURONS)  # by place in the trick, feature and neuron

# The workspace, which belongs to one thread at a time.
WEIGHTS = 0  # the address of the network's weights
STOP_FLAG = 1  # the address of a word that another thread may set
NODES = 2  # how many positions have been searched
END = 3  # the size of the workspace
FREE = 4  # the first word of the arena that is not in use
INDEX = 5  # where the cache's index starts in the arena,
INDEX_SIZE = 6  # how many slots it has,
SHAPES = 7  # and how many of them are taken
STOPPED_AT = 8  # the four hands and the target of the position where the search was stopped
NODE_LIMITS = 16  # by tricks left: stop on reaching such a position after this many nodes
VALUES = 32  # by card: the tricks that it is worth
SCORES = VALUES + 64  # by tricks left, seat and card: the network's opinion
KILLERS = SCORES + 14 * 4 * 64  # by tricks left, seat and suit led: cards that worked lately
REPLIES = KILLERS + 14 * 4 * 4  # by seat, card led and card winning: the same
ARENA = REPLIES + 4 * 64 * 64  # the cache
