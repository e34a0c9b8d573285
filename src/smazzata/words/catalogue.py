"""Read the catalogues, a topic at a time and only when words are wanted, so that importing the engine stays quick."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Literal
lazy import tomllib
lazy from pathlib import Path

Language = Literal["en", "it"]
LANGUAGES: tuple[Language, ...] = ("en", "it")


def topics(language: Language = "en") -> list[str]:
    return sorted(path.stem for path in Path(__file__).with_name(language).glob("*.toml"))


@cache
def catalogue(language: Language, topic: str) -> Mapping[str, str]:
    """Every text of a topic, by its full code."""
    text = (Path(__file__).with_name(language) / f"{topic}.toml").read_text(encoding="utf-8")
    return dict(_flatten(topic, tomllib.loads(text)))


def _flatten(prefix: str, table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(f"{prefix}.{key}", value)
        else:
            yield f"{prefix}.{key}", value
