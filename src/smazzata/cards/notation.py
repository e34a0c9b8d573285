"""The letters of each notation. `4C` is clubs in English and hearts in Italian, so the notation is never guessed."""

from collections.abc import Mapping
from typing import Literal

from smazzata.cards.errors import Unreadable

Notation = Literal["en", "it"]

# Phones add a variation selector to a suit symbol, to draw it as an emoji.
_NOISE = dict.fromkeys(map(ord, " \t\r\n\N{NO-BREAK SPACE}\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"))


def tidy(text: str) -> str:
    return text.translate(_NOISE).upper()


def spelled[T](kind: str, spellings: Mapping[str, Mapping[str, T]], text: str, notation: Notation) -> T:
    """The value that `text` spells, among a `kind` of value's spellings in each notation."""
    if notation not in spellings:
        raise Unreadable("cards.unreadable.notation", text=notation)
    known = spellings[notation]
    value = known.get(text) or known.get(tidy(text))
    if value is None:
        raise Unreadable(f"cards.unreadable.{kind}.{notation}", text=text[:40])
    return value


def by_notation[T](common: Mapping[T, str], en: Mapping[T, str], it: Mapping[T, str]) -> dict[str, dict[str, T]]:
    """Turn each value's space-separated spellings into a table for `spelled`."""
    return {
        notation: {word: value for table in (common, own) for value, words in table.items() for word in words.split()}
        for notation, own in (("en", en), ("it", it))
    }
