"""Where a command's records come from, and where they go."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
lazy import signal

from smazzata.words import SmazzataError
lazy from smazzata.formats import Format, Record, Written, dump, loads, read, write
lazy from smazzata.formats.deals import DEAL
lazy from smazzata.formats.files import Recordable

SOURCE = "A PBN, LIN, JSON Lines or CSV file; a link; a deal; - for standard input."


def records_in(file: str, strict: bool = False) -> Iterator[Record]:
    """The records of a command's argument. There is at least one."""
    is_text = re.match(r"https?://|(www\.)?bridgebase\.com/", file, re.IGNORECASE) or DEAL.match(file)
    records = loads(file) if is_text else read(sys.stdin.buffer if file == "-" else file, strict=strict)
    first = next(records, None)
    if first is None:
        raise SmazzataError("formats.no_records", file=file)
    yield first
    yield from records


def records_out(file: str, records: Iterable[Recordable], format: Format | None) -> Written:
    """Without a `format`, a file gets that of its name, and standard output PBN."""
    if file == "-":
        sys.stdout.reconfigure(newline="")  # type: ignore[union-attr]
        return dump(sys.stdout, records, format or "pbn")
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # So that a half-written file is removed.
    return write(file, records, format)


def is_same_file(source: str, target: str) -> bool:
    """Under any name: through a link, in another case, or as standard input."""
    try:
        return os.path.samestat(
            os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat(), Path(target).stat()
        )
    except OSError:  # One of them does not exist, which reading or writing will report if it matters.
        return False
