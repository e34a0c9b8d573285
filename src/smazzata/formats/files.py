"""Read and write records in any of the formats. What a file is, its content tells; what to write, its name."""

import codecs
import io
import os
import re
import secrets
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Literal, NamedTuple

from smazzata.cards import Board, Unreadable
from smazzata.formats import deals, jsonl, links, spreadsheet
from smazzata.formats.lin import reader as lin_reader
from smazzata.formats.lin import writer as lin_writer
from smazzata.formats.pbn import reader as pbn_reader
from smazzata.formats.pbn import writer as pbn_writer
from smazzata.formats.record import Record
from smazzata.formats.text import decoded, plain
from smazzata.game import Game
from smazzata.words import Message, SmazzataError

Format = Literal["pbn", "lin", "links", "jsonl", "csv"]
Recordable = Record | Game | Board

_WRITERS: dict[Format, Callable[[Iterable[Record], Counter[str]], Iterator[str]]] = {
    "pbn": pbn_writer.write,
    "lin": lin_writer.write,
    "links": links.write,
    "jsonl": jsonl.write,
    "csv": spreadsheet.write,
}
FORMATS = tuple(_WRITERS)
_SUFFIXES: dict[str, Format] = {f".{name}": name for name in FORMATS} | {".ndjson": "jsonl", ".txt": "links"}

_JSON = re.compile(r'\s*\{(?=\s*").{0,2000}"(?:board|deal|contract)"\s*:|\s*\{\s*"(?:board|deal|contract)"\s*:')
_PBN = re.compile(
    r'(?:^|\])[^\S\n]*+\[\s*+(?:Deal|Dealer|Vulnerable|Auction|Declarer|Contract|North|\w{0,20}Score\w{0,20})\s*+["“]'
    r"|^%[^\S\n]*+PBN\b",
    re.IGNORECASE | re.MULTILINE,
)
_LIN = re.compile(r"^[^\S\n]*+(?:[a-z]{2}\|[^|]*+\|[^\S\n]*+){0,50}?(?:md|qx|vg|mb)\|", re.IGNORECASE | re.MULTILINE)


class Written(NamedTuple):
    """`losses` say what the format could not hold."""

    records: int
    losses: tuple[Message, ...]


def read(source: str | os.PathLike[str] | IO[bytes], *, strict: bool = False) -> Iterator[Record]:
    """The records of a file, one at a time. `strict` makes a problem of each departure from the PBN standard too.

    A record that is wrong has `problems`. A file that cannot be opened, or is no bridge file, raises `SmazzataError`.
    """
    if not isinstance(source, str | os.PathLike):
        yield from _records(decoded(source), strict, None)
        return
    try:
        with Path(source).open("rb") as stream:
            yield from _records(decoded(stream), strict, os.fspath(source))
    except OSError as error:
        raise SmazzataError("formats.cannot_read", file=os.fspath(source), cause=cause_of(error)) from error


def loads(content: str | bytes, *, strict: bool = False) -> Iterator[Record]:
    """The records in an upload, or in pasted text such as a link."""
    return _records([content], strict, None) if isinstance(content, str) else read(io.BytesIO(content), strict=strict)


def _records(chunks: Iterable[str], strict: bool, name: str | None) -> Iterator[Record]:
    rest = plain(chunks)
    head = next(rest, "")
    text = chain([head], rest)
    what = Message("formats.the_file", file=name) if name else Message("formats.the_text")
    pbn = None if _LIN.match(head) else _PBN.search(head)  # Either format can quote the other: the first counts.
    lin = _LIN.search(head, 0, pbn.start() if pbn else len(head))
    if _JSON.match(head):
        yield from jsonl.read(text)
    elif re.match(r'\s*+\[\s*+\{\s*+"', head):
        raise Unreadable("formats.json_array", what=what)
    elif pbn and not lin:
        yield from pbn_reader.read(text, strict)
    elif lin and not re.match(r"[^|]*\|[^\n]{0,400}md%7C", head[lin.start() :], re.IGNORECASE):
        yield from lin_reader.read(text)
    elif deals.DEAL.match(head):
        yield from deals.read(text)
    elif any(map(_JSON.match, head.split("\n", 20)[:20])):  # A first line that is spoilt hides no other.
        yield from jsonl.read(text)
    elif spreadsheet.has_headings(head):
        yield from spreadsheet.read(text)
    elif re.search(links.LINK, head, re.IGNORECASE | re.MULTILINE):
        yield from links.read(text)
    else:
        raise Unreadable("formats.not_bridge" if head.strip() else "formats.empty", what=what)


def format_of(path: str | os.PathLike[str]) -> Format:
    """The format that a file of this name should have."""
    if (found := _SUFFIXES.get(Path(path).suffix.lower())) is None:
        raise SmazzataError("formats.which_format", file=os.fspath(path))
    return found


def write(
    path: str | os.PathLike[str], records: Iterable[Recordable] | Recordable, format: Format | None = None
) -> Written:
    """The file is replaced only once all of it is written, so an error leaves what was there."""
    format = format or format_of(path)
    try:
        with replacing(Path(path), _encoding(format)) as stream:
            return dump(stream, records, format)
    except OSError as error:
        raise SmazzataError("formats.cannot_write", file=os.fspath(path), cause=cause_of(error)) from error


def encoded(records: Iterable[Record], format: Format) -> Iterator[bytes]:
    """What `write` would put in a file, a record at a time."""
    return codecs.iterencode(_WRITERS[format](records, Counter()), _encoding(format), "replace")


def _encoding(format: Format) -> str:
    return "utf-8-sig" if format == "csv" else "utf-8"  # Excel needs the byte-order mark to read UTF-8.


def dumps(records: Iterable[Recordable] | Recordable, format: Format = "pbn") -> str:
    text = io.StringIO(newline="")
    dump(text, records, format)
    return text.getvalue()


def dump(stream: IO[str], records: Iterable[Recordable] | Recordable, format: Format = "pbn") -> Written:
    """Write to an open stream, a record at a time. The stream should not translate line endings."""
    if format not in _WRITERS:
        raise SmazzataError("formats.no_such_format", text=format, formats=FORMATS)
    lost: Counter[str] = Counter()
    count = 0

    def counted() -> Iterator[Record]:
        nonlocal count
        for record in [records] if isinstance(records, Record | Game | Board) else records:
            count += 1
            yield Record.of(record)

    stream.writelines(_WRITERS[format](counted(), lost))
    tags = sorted(kind.removeprefix("tag:") for kind in lost if kind.startswith("tag:"))
    losses = [Message("formats.lost.tags", tags=tags, count=len(tags))] if tags else []
    losses += [
        Message("formats.lost.in_records", what=Message(f"formats.lost.{kind}"), count=times)
        for kind, times in sorted(lost.items())
        if not kind.startswith("tag:")
    ]
    return Written(count, tuple(losses))


@contextmanager
def replacing(path: Path, encoding: str) -> Iterator[IO[str]]:
    if path.exists() and not path.is_file():  # A pipe or a device is written to, never replaced.
        with path.open("w", encoding=encoding, errors="replace", newline="") as stream:
            yield stream
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name[:100]}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("x", encoding=encoding, errors="replace", newline="") as stream:
            if path.exists():
                shutil.copymode(path, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def cause_of(error: OSError) -> Message | str:
    kinds = {FileNotFoundError: "missing", IsADirectoryError: "folder", PermissionError: "permission"}
    return Message(f"formats.cause.{kinds[type(error)]}") if type(error) in kinds else error.strerror or str(error)
