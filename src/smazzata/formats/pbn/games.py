"""Cut a PBN file into games, and each game into its tags and what follows them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from smazzata.formats.text import MAX_RECORD, tokens
from smazzata.formats.values import MANDATORY, POINTS

_TOKEN = re.compile(
    r"""
      (?P<run> (?: \[ [A-Z]\w*+ [ ] "[^"\\\n]*+" \] \n ){1,100}+ )
    | [^\S\n]*+ \[ \s* (?P<name>[A-Za-z]\w*+) (?:
            \s* " (?P<quoted>[^"\\\n]*+(?:\\.[^"\\\n]*+)*+) " \s* \]
          | [^\S\n]* " (?P<unescaped>.{0,1000}?) " [^\S\n]* \]
          | (?P<unquoted>[^\]\n]*+) \]?
        ) [^\S\n]*+ \n?
    | ^ (?P<blank> (?: [^\S\n]*+ (?:</?PBN>[^\S\n]*+)? \n )++ )
    | ^ % (?P<escape>.*) \n?
    | [^\S\n]*+ (?:
            \{ (?P<comment> [^{}]*+ | (?:(?!\n[^\S\n]*+\n\[)[^}])*+ ) \}
          | \{ (?P<unclosed> (?:(?!\n[^\S\n]*+\n\[)[^}])*+ )
          | ; (?P<remark>.*)
          | (?P<data> (?: [^\[{;"\n]++ | "(?:[^"\\\n]|\\.)*+"? | \n(?=[^\S\n]*+[^\s\[{;%<]) )++ | \[ )
        )? [^\S\n]*+ \n?
    """,
    re.VERBOSE | re.MULTILINE,
)
_OTHERS = (
    "Auction Play Note Room Round Table Section Stage HomeTeam VisitTeam Competition DoubleDummyTricks ParContract "
    "OptimumScore ScoreTable TotalScoreTable OptimumResultTable"
)
_NAMES = {name.lower(): name for name in (*MANDATORY, *POINTS, *_OTHERS.split())}

Piece = tuple[str, str, int]
"""What follows a tag: its kind (data, comment, remark, unclosed or escape), its text and its line."""


OPENING = -1


class Tag(NamedTuple):
    name: str
    value: str
    line: int
    form: str
    """quoted, as it should be; or else unescaped or unquoted."""
    pieces: list[Piece]


class Passage:
    """The text from one empty line to the next, which should be a game.

    Its tags are kept in columns, as most need nothing done to them one by one. `forms` has those that do, and
    `pieces` what follows a tag, both by the tag's index; what precedes the first is at `OPENING`.
    """

    __slots__ = ("forms", "lines", "names", "pieces", "seen", "size", "values")

    def __init__(self) -> None:
        self.names: list[str] = []
        self.values: list[str] = []
        self.lines: list[int] = []
        self.forms: dict[int, str] = {}
        self.pieces: dict[int, list[Piece]] = {}
        self.seen: set[str] = set()
        self.size = 0

    def tag(self, at: int) -> Tag:
        return Tag(
            self.names[at], self.values[at], self.lines[at], self.forms.get(at, "quoted"), self.pieces.get(at, [])
        )

    def add(self, names: Sequence[str], values: Iterable[str], lines: Iterable[int]) -> None:
        """Past the limit on a record's size, no more is kept than it takes to find where the next begins."""
        if self.size <= MAX_RECORD or not self.names:
            self.names += names
            self.values += values
            self.lines += lines
            self.seen.update(names)

    def opens_with(self, kind: str) -> bool:
        return any(piece[0] == kind for piece in self.pieces.get(OPENING, ()))

    def continues_with(self, other: Passage) -> bool:
        """People put empty lines inside a game too. A new game repeats a tag, or is set off by a % line."""
        return not (self.names and other.names) or (
            self.seen & other.seen <= {"Note"} and not other.opens_with("escape")
        )

    def ends_before(self, name: str) -> bool:
        """Files that were joined together can have two games with no empty line between them."""
        return name in self.seen and "Deal" in self.seen and name in ("Board", "Deal", self.names[0])

    def join(self, other: Passage) -> Passage:
        if not self.size:
            return other
        if self.size <= MAX_RECORD:
            count = len(self.names)
            self.forms |= {count + at: form for at, form in other.forms.items()}
            for at, pieces in other.pieces.items():
                self.pieces.setdefault(count + at, []).extend(pieces)
        self.add(other.names, other.values, other.lines)
        self.size += other.size
        return self


def games(chunks: Iterable[str]) -> Iterator[Passage]:
    game, waiting = Passage(), None  # Comments that stand alone wait, to see which game they belong to.
    for passage in _passages(chunks):
        only_comments = not (passage.names or passage.opens_with("data"))
        if waiting:
            passage, waiting = waiting.join(passage), None
        if only_comments:
            waiting = passage
        elif game.continues_with(passage):
            game = game.join(passage)
        else:
            yield game
            game = passage
    if game.names:
        yield game.join(waiting) if waiting else game


def _passages(chunks: Iterable[str]) -> Iterator[Passage]:
    passage = Passage()
    for token, line in tokens(_TOKEN, chunks):
        kind = token.lastgroup
        if kind == "run":
            parts = token[0].split('"')
            names, values = _names(tuple(parts[:-1:2])), parts[1::2]
        elif kind in ("quoted", "unescaped", "unquoted"):
            names, values = _names((token["name"],)), [token[kind]]
        elif kind == "blank" or kind is None:
            if kind and passage.size:
                yield passage
                passage = Passage()
            continue
        else:
            if passage.size <= MAX_RECORD:
                passage.pieces.setdefault(len(passage.names) - 1, []).append((kind, token[kind], line))
            passage.size += len(token[0])
            continue
        if passage.seen.isdisjoint(names) and len(set(names)) == len(names):
            passage.add(names, values, range(line, line + len(names)))
            passage.size += len(token[0])
        else:
            for at, name in enumerate(names):
                if passage.ends_before(name):
                    yield passage
                    passage = Passage()
                passage.add((name,), (values[at],), (line + at,))
                passage.size += len(token[0]) // len(names)
        if kind != "run" and passage.size <= MAX_RECORD:
            passage.forms[len(passage.names) - 1] = kind
    if passage.size:
        yield passage


@lru_cache(maxsize=32)
def _names(written: tuple[str, ...]) -> tuple[str, ...]:
    """In the standard's case. A file's games have the same few runs of tags, again and again."""
    bare = [name.strip("[] \n") for name in written]
    return tuple([_NAMES.get(name.lower()) or name[0].upper() + name[1:] for name in bare])
