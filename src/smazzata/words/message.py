"""Something to say, kept as a code and fields until the reader's language is known."""

import re
from typing import Any

from smazzata.words.catalogue import Language, catalogue


class Message:
    __slots__ = ("code", "fields")

    def __init__(self, code: str, /, **fields: object) -> None:
        self.code = code
        self.fields = fields

    def text(self, language: Language = "en") -> str:
        texts = catalogue(language, self.code.partition(".")[0])
        plural = "one" if self.fields.get("count") == 1 else "other"
        template = texts.get(f"{self.code}.{plural}") or texts[self.code]
        return re.sub(r"\{(\w+)(?::(\w+))?\}", lambda at: _field(self.fields[at[1]], at[2], language), template)

    def to_json(self) -> dict[str, Any]:
        """The form in which the browser takes it."""
        return {"code": self.code, "fields": {name: _plain(value) for name, value in self.fields.items()}}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.fields) == (other.code, other.fields)

    def __hash__(self) -> int:
        return hash(self.code)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Message({self.code!r}{''.join(f', {name}={value!r}' for name, value in self.fields.items())})"


class SmazzataError(ValueError):
    """Input that cannot be used. `str()` gives the cause in English, and `message` in either language."""

    def __init__(self, code: str, /, **fields: object) -> None:
        super().__init__(code)
        self.code = code
        self.fields = fields

    @property
    def message(self) -> Message:
        return Message(self.code, **self.fields)

    def __str__(self) -> str:
        return self.message.text()


def say(code: str, language: Language = "en", /, **fields: object) -> str:
    return Message(code, **fields).text(language)


def _field(value: object, kind: str | None, language: Language) -> str:
    if isinstance(value, Message):
        return value.text(language)
    words = catalogue(language, "cards")
    if isinstance(value, list | tuple):
        items = [_field(item, kind, language) for item in value]
        return f"{', '.join(items[:-1])} {words['cards.and']} {items[-1]}" if len(items) > 1 else "".join(items)
    text = str(value)
    if kind is None:
        return text
    if kind == "card":
        return words[f"cards.symbol.{text[0]}"] + text[1].replace("T", "10")
    if kind == "call" and text[0].isdigit():
        return re.sub("NT|[SHDC]", lambda strain: words[f"cards.symbol.{strain[0]}"], text)
    return words[f"cards.{kind}.{text}"]


def _plain(value: object) -> Any:
    if isinstance(value, Message):
        return value.to_json()
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value if type(value) in (int, float) else str(value)
