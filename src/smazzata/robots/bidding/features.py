"""What a rule can say about a hand.

Every feature is a whole number that is the sum of what the four suits contribute. So it is defined once, on one
holding, and the sampler can tabulate it. Suits are counted as in `SUITS`: 0 for spades, 3 for clubs.
"""

from collections.abc import Callable
from functools import cache
from itertools import permutations
from typing import NamedTuple

from smazzata.cards import Hand

SUIT_NUMBERS = range(4)
MAJORS, MINORS = (0, 1), (2, 3)
NOTRUMP = 4
UNLIMITED = 60

_TEN, _JACK, _QUEEN, _KING, _ACE = (1 << rank for rank in range(8, 13))


class Feature(NamedTuple):
    kind: str
    suit: int | None = None
    other: int | None = None


def _hcp(holding: int) -> int:
    return sum(points for points, card in enumerate((_JACK, _QUEEN, _KING, _ACE), 1) if holding & card)


def _points(holding: int) -> int:
    """High cards, and a point for each card beyond the fourth."""
    return _hcp(holding) + max(0, holding.bit_count() - 4)


def _side_suit(holding: int) -> int:
    """With a fit, a void is worth 4, a singleton 2 and a doubleton 1, and a bare honour below the ace one less."""
    length = holding.bit_count()
    bare_honour = holding in (_KING, _QUEEN, _JACK)
    return _hcp(holding) + ((4, 2, 1)[length] if length < 3 else 0) - bare_honour


def _imbalance(holding: int) -> int:
    """Adds up to 0 or 1 for a balanced hand, and to 2 for 5422 and 6322."""
    return (3, 3, 1)[holding.bit_count()] if holding.bit_count() < 3 else 0


def _stopper(holding: int) -> int:
    """The ace, Kx, Qxx or Jxxx."""
    return any(
        holding & card and holding.bit_count() > guards for guards, card in enumerate((_ACE, _KING, _QUEEN, _JACK))
    )


def _control(holding: int) -> int:
    """The ace, the king, a singleton or a void."""
    return holding.bit_count() < 2 or holding >= _KING


def _holds(cards: int) -> Callable[[int], int]:
    return lambda holding: (holding & cards).bit_count()


def _nothing(holding: int) -> int:
    return 0


_OF_HAND = {"hcp": _hcp, "points": _points, "imbalance": _imbalance, "aces": _holds(_ACE), "kings": _holds(_KING)}
# What the suit itself contributes, and what each of the others does.
_OF_SUIT: dict[str, tuple[Callable[[int], int], Callable[[int], int]]] = {
    "length": (int.bit_count, _nothing),
    "support": (_points, _side_suit),
    "stopper": (_stopper, _nothing),
    "control": (_control, _nothing),
    "honours": (_holds(_ACE | _KING | _QUEEN | _JACK | _TEN), _nothing),
    "keycards": (_holds(_ACE | _KING), _holds(_ACE)),
    "queen": (_holds(_QUEEN), _nothing),
}

FEATURES = (
    *(Feature(kind) for kind in _OF_HAND),
    *(Feature(kind, suit) for kind in _OF_SUIT for suit in SUIT_NUMBERS),
    *(Feature("longer", suit, other) for suit, other in permutations(SUIT_NUMBERS, 2)),
)
NUMBER = {feature: number for number, feature in enumerate(FEATURES)}


def _contribution(feature: Feature, suit: int, holding: int) -> int:
    if feature.suit is None:
        return _OF_HAND[feature.kind](holding)
    if feature.other is not None:
        return holding.bit_count() * ((suit == feature.suit) - (suit == feature.other))
    return _OF_SUIT[feature.kind][suit != feature.suit](holding)


def contributions(suit: int, holding: int) -> tuple[int, ...]:
    """What one suit's thirteen bits add to each of `FEATURES`."""
    # Cards below the ten differ only in their number.
    return _contributions(suit, holding & -_TEN | (1 << (holding & _TEN - 1).bit_count()) - 1)


@cache
def _contributions(suit: int, holding: int) -> tuple[int, ...]:
    return tuple(_contribution(feature, suit, holding) for feature in FEATURES)


def measure(hand: Hand) -> tuple[int, ...]:
    """The value of each of `FEATURES`."""
    suits = [contributions(suit, hand.bits >> 13 * suit & 0x1FFF) for suit in SUIT_NUMBERS]
    return tuple(map(sum, zip(*suits, strict=True)))
