"""What is wrong with a record, and where it stands in its file."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from smazzata.words import Language, Message, SmazzataError

MAX_PROBLEMS = 100
"""Of one record. A megabyte of nonsense would otherwise have half a million."""


class Problem(NamedTuple):
    """`law` is the paragraph of the Laws, where one applies. `line` is None for a record that no file gave."""

    message: Message
    line: int | None = None
    law: str | None = None

    @staticmethod
    def of(error: SmazzataError, line: int | None, law: str | None = None) -> Problem:
        law = law or (str(error.fields["law"]) if "law" in error.fields else None)
        return Problem(Message(error.code, **error.fields), line, law)

    @property
    def code(self) -> str:
        return self.message.code

    def text(self, language: Language = "en") -> str:
        """The message, with its Law."""
        return (Message("cards.under_law", what=self.message, law=self.law) if self.law else self.message).text(
            language
        )

    def to_json(self, language: Language = "en") -> dict[str, Any]:
        return {"code": self.code, "line": self.line, "message": self.message.text(language), "law": self.law}


class Source(NamedTuple):
    """The lines on which a record begins, and on which each of its tags, calls and cards stands."""

    line: int | None = None
    tags: Mapping[str, int] = {}
    calls: Sequence[int] = ()
    cards: Sequence[int] = ()

    def of_tag(self, name: str) -> int | None:
        return self.tags.get(name, self.line)

    def of_call(self, index: int) -> int | None:
        return self.calls[index] if index < len(self.calls) else self.line

    def of_card(self, index: int) -> int | None:
        return self.cards[index] if index < len(self.cards) else self.line
