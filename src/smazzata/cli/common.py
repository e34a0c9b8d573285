"""The options and habits that all commands share."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated
lazy import json
lazy import locale

import typer

from smazzata.cards import Notation
from smazzata.words import Language, SmazzataError

PROBLEMS, UNUSABLE, CLOSED_PIPE = 1, 2, 141  # Exit statuses. The last is what a shell reports of SIGPIPE.


def system_language() -> Language:
    name = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    return "it" if name.lower().startswith("it") else "en"


Lang = Annotated[
    Language | None, typer.Option("--lang", help="The language of the output. By default, that of the system.")
]
Letters = Annotated[
    Notation, typer.Option("--notation", help="The letters of the input: 4C is clubs in en, hearts in it.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON Lines.")]


@contextmanager
def speaking(lang: Language | None) -> Iterator[Language]:
    """Gives the language to speak, and ends the command with one sentence in it if the input is unusable."""
    language = lang or system_language()
    try:
        yield language
    except SmazzataError as error:
        typer.echo(error.message.text(language), err=True)
        raise typer.Exit(UNUSABLE) from error


def print_json(line: object) -> None:
    print(json.dumps(line, ensure_ascii=False))
