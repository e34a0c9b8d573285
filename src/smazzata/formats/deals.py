"""Deals alone, one to a line, as `print(deal)` writes them. They are read, and never written."""

import re
from collections.abc import Iterable, Iterator

from smazzata.formats.draft import Draft
from smazzata.formats.record import Record
from smazzata.formats.text import lines

DEAL = re.compile(r"\s*+[NESW]: ?(?:- )*+[\w-]*+(?:\.[\w-]*+){3} ", re.IGNORECASE)
"""How such a line begins."""


def read(chunks: Iterable[str]) -> Iterator[Record]:
    """The boards are numbered from 1, which gives each its dealer and vulnerability."""
    for number, (text, line) in enumerate(lines(chunks), 1):
        yield Draft.refused(line) if text is None else _record(number, text, line)


def _record(number: int, text: str, line: int) -> Record:
    draft = Draft(line)
    draft.state({"Board": str(number), "Deal": text.strip()})
    draft.close_auction()
    return draft.finish()
