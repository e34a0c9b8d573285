"""Tell what a file of results is, by its content; and write results in a format."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from smazzata.cards import Notation, Unreadable
from smazzata.formats.events import games, sheet, usebio
from smazzata.formats.events.draft import Loaded
from smazzata.formats.files import cause_of, loads, replacing
from smazzata.formats.text import decode, plain
from smazzata.tournament import Results
from smazzata.words import SmazzataError

EventFormat = Literal["usebio", "pbn", "csv"]

_WRITERS: dict[EventFormat, Callable[[Results], str]] = {"usebio": usebio.write, "pbn": games.write, "csv": sheet.write}
EVENT_FORMATS = tuple(_WRITERS)


def read_events(path: str | os.PathLike[str], notation: Notation = "en") -> list[Loaded]:
    """`notation` is that of a CSV file: the other formats always have English letters."""
    try:
        content = Path(path).read_bytes()
    except OSError as error:
        raise SmazzataError("formats.cannot_read", file=os.fspath(path), cause=cause_of(error)) from error
    return load_events(content, notation)


def load_events(content: str | bytes, notation: Notation = "en") -> list[Loaded]:
    text = "".join(plain([content if isinstance(content, str) else decode(content)]))
    if re.match(r"\s*<(?!PBN>)", text):
        drafts = usebio.read(text)
    elif headings := sheet.find_headings(text):
        drafts = [sheet.read(text, headings, notation)]
    else:
        try:
            drafts = games.read(loads(text))
        except Unreadable as error:
            raise Unreadable("tournament.file.unknown" if text.strip() else "tournament.file.empty") from error
    events = [draft.finish() for draft in drafts if draft.lines or draft.problems]
    if not events:
        raise Unreadable("tournament.file.no_results")
    return events


def dump_results(results: Results, format: EventFormat) -> str:
    return _WRITERS[format](results)


def write_text(path: Path, text: str) -> None:
    """The file is replaced only once all of it is written."""
    try:
        with replacing(path, "utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise SmazzataError("formats.cannot_write", file=os.fspath(path), cause=cause_of(error)) from error
