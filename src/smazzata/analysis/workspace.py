"""The door to the kernel: the memory that one search works in, and the checks on all that goes in."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from smazzata.analysis.kernel import layout
from smazzata.analysis.position import Position
from smazzata.analysis.readiness import warm_up
from smazzata.analysis.stop import Stop, Stopped
from smazzata.cards import PACK, Card, Strain

MEMORY = 64 << 20
"""The most bytes that one search uses. When they are full it forgets what it has proved, and carries on."""

_NEVER = Stop()
_idle: list[Workspace] = []


class Workspace:
    """For one thread at a time. It remembers its proofs for as long as the strain stays the same."""

    def __init__(self, memory: int = MEMORY) -> None:
        if memory < 1 << 19:
            raise ValueError("a workspace needs at least half a megabyte")
        self._kernel = warm_up().result()
        self._memory = self._kernel.allocate(memory)
        self._address = self._memory.ctypes.data
        self.words = self._memory.data
        self.words[layout.WEIGHTS] = self._kernel.weights.ctypes.data
        self.words[layout.END] = len(self.words)
        for tricks in range(14):
            self.words[layout.NODE_LIMITS + tricks] = 1 << 62
        self.restart(None)

    @staticmethod
    @contextmanager
    def borrowed(stop: Stop | None) -> Iterator[Workspace]:
        """There are never more workspaces than there have been searches running at once."""
        try:
            workspace = _idle.pop()
        except IndexError:
            workspace = Workspace()
        workspace.restart(stop)
        try:
            yield workspace
        finally:
            _idle.append(workspace)

    def restart(self, stop: Stop | None) -> None:
        if not isinstance(stop, Stop | None):
            raise TypeError(f"a search is stopped by a Stop, not a {type(stop).__name__}")
        self._stop = stop or _NEVER
        self.words[layout.STOP_FLAG] = self._stop.address
        self._strain: Strain | None = None

    def most_tricks(self, position: Position, guess: int) -> int:
        """For the side that leads to the current trick. A good guess at the answer saves a little time."""
        tricks: int = self._kernel.most_tricks(*self._question(position), guess)
        if tricks == layout.STOPPED:
            raise Stopped
        return tricks

    def can_take(self, position: Position, tricks: int) -> bool:
        """Whether the side that leads to the current trick takes at least so many."""
        return self.most_tricks(position, tricks) >= tricks

    def card_values(self, position: Position, guess: int) -> dict[Card, int]:
        """The tricks for the side that leads to the current trick, after each legal card."""
        options, places = position.legal_cards, _places(position.strain)
        if self._kernel.card_values(*self._question(position), guess, _encode(options.bits, position.strain)):
            raise Stopped
        return {card: self.words[layout.VALUES + places[card.index]] for card in options}

    def _question(self, position: Position) -> tuple[int, ...]:
        self._stop.check()
        strain, first = position.strain, position.leader.index
        held = [hand.bits for hand in position.layout.hands[first:] + position.layout.hands[:first]]
        given = 0
        for seat, card in enumerate(position.trick):
            held[seat] |= card.bit
            given |= card.bit
        one, two, three, four = hands = [_encode(bits, strain) for bits in held]
        if {4 * hand.bit_count() for hand in hands} != {(one | two | three | four).bit_count()}:
            raise ValueError("the kernel needs four hands of one size, with no card in common")
        if strain is not self._strain:
            self._kernel.forget(self._address)
            self._strain = strain
        return self._address, one, two, three, four, layout.SUIT if strain.suit else 0, _encode(given, strain)


# A `Hand` has 13 bits a suit with the two lowest; the kernel has 16 with the ace lowest, and trumps first.


def _encode(bits: int, strain: Strain) -> int:
    flipped, turn = _flipped_holdings(), 16 * strain.suit.index if strain.suit else 0
    lanes = flipped[bits & 0x1FFF] | flipped[bits >> 13 & 0x1FFF] << 16
    lanes |= flipped[bits >> 26 & 0x1FFF] << 32 | flipped[bits >> 39 & 0x1FFF] << 48
    return (lanes >> turn | lanes << 64 - turn) & layout.DECK


@cache
def _flipped_holdings() -> list[int]:
    flipped = [0]
    for bit in reversed(range(13)):
        flipped += [holding | 1 << bit for holding in flipped]
    return flipped


@cache
def _places(strain: Strain) -> tuple[int, ...]:
    """The kernel's bit for each card of the pack."""
    return tuple(_encode(card.bit, strain).bit_length() - 1 for card in PACK)
