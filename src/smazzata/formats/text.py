"""From a stream of bytes to tokens, with only a little of it in memory at a time."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from typing import IO

lazy from charset_normalizer import from_bytes

MAX_RECORD = 1 << 20

_NARROW, _WIDE = ["utf_8", "cp1252"], ["utf_16", "utf_16_le", "utf_16_be"]
_LAST_CHARACTER = re.compile(rb"(?:[\x00-\xff][\x80-\xff])+\Z")


def decoded(stream: IO[bytes]) -> Iterator[str]:
    """The text, in chunks. The first chunk that is not plain ASCII tells the encoding."""
    decoder = None
    while chunk := stream.read(MAX_RECORD):
        if decoder is None and (not chunk.isascii() or b"\0" in chunk):
            decoder = codecs.getincrementaldecoder(_encoding(chunk))("replace")
        yield decoder.decode(chunk) if decoder else chunk.decode("ascii")
    if decoder:
        yield decoder.decode(b"", final=True)


def decode(data: bytes) -> str:
    return "".join(decoded(io.BytesIO(data)))


def _encoding(chunk: bytes) -> str:
    if len(chunk) == MAX_RECORD:  # It may stop in the middle of a character.
        chunk = chunk[:-256] + _LAST_CHARACTER.sub(b"", chunk[-256:])
    among = _WIDE if b"\0" in chunk[:100] else _NARROW
    found = [
        match.encoding for match in from_bytes(chunk, cp_isolation=among, threshold=10, preemptive_behaviour=False)
    ]
    # Bytes that are valid UTF-8 are UTF-8, however rare the letters that they spell.
    return "utf_8" if "utf_8" in found else (*found, "cp1252")[0]


def plain(chunks: Iterable[str]) -> Iterator[str]:
    """With one kind of line ending, and without byte-order marks and the end-of-file mark of DOS."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for chunk in chunks:
        yield newlines.decode(chunk).replace("\ufeff", "").replace("\x1a", "")


def tokens(pattern: re.Pattern[str], chunks: Iterable[str]) -> Iterator[tuple[re.Match[str], int]]:
    """Each match, and the line on which it begins. A match no longer than a record is never cut short."""
    chunks = iter(chunks)
    text, at, line = "\n", 1, 1
    ended = False
    while not ended:
        chunk = next(chunks, None)
        ended = chunk is None
        text = text[at - 1 :] + (chunk or "")  # A pattern may look one character behind.
        safe = len(text) if ended else len(text) - MAX_RECORD
        counted = at = 1
        for match in pattern.finditer(text, at) if safe > at else ():
            start = match.start()
            if start >= safe:
                break
            line += text.count("\n", counted, start)
            counted, at = start, match.end()
            yield match, line
        at = max(at, safe)
        line += text.count("\n", counted, at)


def rows(chunks: Iterable[str]) -> Iterator[tuple[str | None, int]]:
    """Each line with its ending, and its number. One that is too long for a record is None."""
    last = 0
    for match, line in tokens(re.compile(r".+\n?|\n"), chunks):
        if line != last:
            yield match[0] if len(match[0]) < MAX_RECORD else None, line
        last = line


def lines(chunks: Iterable[str]) -> Iterator[tuple[str | None, int]]:
    """Those of the `rows` that are not blank."""
    return ((text, line) for text, line in rows(chunks) if text is None or not text.isspace())
