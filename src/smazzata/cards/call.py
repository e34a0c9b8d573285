"""The four kinds of call: pass, bid, double and redouble (Laws 18 and 19)."""

from dataclasses import dataclass

from smazzata.cards.errors import Impossible
from smazzata.cards.notation import Notation, by_notation, spelled
from smazzata.cards.suit import STRAIN_SPELLINGS, Strain


@dataclass(frozen=True, slots=True, init=False, eq=False, repr=False)
class Call:
    """Each call exists once, so `is` compares them.

    Only a bid has a `strain` and a `level` above 0. `index` rises with its rank: 0 for 1♣, 34 for 7NT.
    Bids of eight and nine can be said, so they are calls too, though never legal ones (Law 38).
    """

    name: str
    level: int
    strain: Strain | None
    index: int

    def __new__(cls, level: int, strain: Strain) -> Call:
        if not 1 <= level <= 9:
            raise Impossible("cards.impossible.level", level=level)
        return _SAYABLE[5 * (level - 1) + strain.index]

    @staticmethod
    def parse(text: str, notation: Notation = "en") -> Call:
        return spelled("call", _SPELLINGS, text, notation)

    @property
    def is_bid(self) -> bool:
        return self.level > 0

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Call.parse, (self.name,)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Call.parse('{self}')"


def _make(name: str, level: int, strain: Strain | None, index: int) -> Call:
    call = object.__new__(Call)
    for field, value in {"name": name, "level": level, "strain": strain, "index": index}.items():
        object.__setattr__(call, field, value)
    return call


PASS = _make("Pass", 0, None, -3)
DOUBLE = _make("X", 0, None, -2)
REDOUBLE = _make("XX", 0, None, -1)
_SAYABLE = tuple(
    _make(f"{level}{strain}", level, strain, 5 * (level - 1) + strain.index)
    for level in range(1, 10)
    for strain in Strain
)
BIDS = _SAYABLE[:35]
"""The legal bids, from 1♣ to 7NT."""

_SPELLINGS = {
    notation: others
    | {
        f"{level}{word}": _SAYABLE[5 * (level - 1) + strain.index]
        for level in range(1, 10)
        for word, strain in STRAIN_SPELLINGS[notation].items()
    }
    for notation, others in by_notation(
        {PASS: "Pass PASS P", DOUBLE: "X", REDOUBLE: "XX"},
        en={DOUBLE: "D DBL DOUBLE", REDOUBLE: "R RDBL REDOUBLE"},
        it={PASS: "PASSO", DOUBLE: "CONTRO CONTRE", REDOUBLE: "SURCONTRO SURCONTRE"},
    ).items()
}
