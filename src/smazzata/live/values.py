"""Bridge values as they cross the wire and lie in the store: in their PBN spelling."""

from collections.abc import Callable
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from smazzata import cards


def _read[T](kind: type[T], parse: Callable[[str], T]) -> PlainValidator:
    return PlainValidator(lambda value: value if isinstance(value, kind) else parse(str(value)))


_WRITE = PlainSerializer(str, return_type=str)

Call = Annotated[cards.Call, _read(cards.Call, cards.Call.parse), _WRITE]
Card = Annotated[cards.Card, _read(cards.Card, cards.Card.parse), _WRITE]
Contract = Annotated[cards.Contract, _read(cards.Contract, cards.Contract.parse), _WRITE]
Deal = Annotated[cards.Deal, _read(cards.Deal, cards.Deal.parse), _WRITE]


def spelling(value: object) -> str | None:
    return None if value is None else str(value)
