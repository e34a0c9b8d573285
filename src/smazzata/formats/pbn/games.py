"""Cut a PBN file into games, and each game into its tags and what follows them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from smazzata.formats.text import MAX_RECORD, tokens
from smazzata.formats.values import MANDATORY, POINTS

_TOKEN = re.compile(
    r"""
      [^\S\n]*+ \[ \s* (?P<name>[A-Za-z]\w*+) (?:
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
    "ScoreTable TotalScoreTable OptimumResultTable"
)
_NAMES = {name.lower(): name for name in (*MANDATORY, *POINTS, *_OTHERS.split())}

Piece = tuple[str, str, int]
"""What follows a tag: its kind (data, comment, remark, unclosed or escape), its text and its line."""


@dataclass(slots=True)
class Tag:
    name: str
    value: str
    line: int
    form: str
    """quoted, as it should be; or else unescaped or unquoted."""
    pieces: list[Piece]


@dataclass(slots=True)
class Passage:
    """The text from one empty line to the next, which should be a game. `opening` is what precedes its first tag."""

    opening: list[Piece] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    size: int = 0

    def continues_with(self, other: "Passage") -> bool:
        """People put empty lines inside a game too. A new game repeats a tag, or is set off by a % line."""
        if not (self.tags and other.tags):
            return True
        return self.names & other.names <= {"Note"} and all(kind != "escape" for kind, _, _ in other.opening)

    def join(self, other: "Passage") -> None:
        """Past the limit on a record's size, no more is kept than it takes to find where the next begins."""
        if self.size <= MAX_RECORD:
            (self.tags[-1].pieces if self.tags else self.opening).extend(other.opening)
        if self.size <= MAX_RECORD or not self.tags:
            self.tags += other.tags
            self.names |= other.names
        self.size += other.size


def games(chunks: Iterable[str]) -> Iterator[Passage]:
    game, waiting = Passage(), Passage()  # Comments that stand alone wait, to see which game they belong to.
    for passage in _passages(chunks):
        if waiting.size:
            waiting.join(passage)
            passage, waiting = waiting, Passage()
        if not passage.tags and all(kind != "data" for kind, _, _ in passage.opening):
            waiting = passage
        elif game.continues_with(passage):
            game.join(passage)
        else:
            yield game
            game = passage
    if game.tags:
        game.join(waiting)
        yield game


def _passages(chunks: Iterable[str]) -> Iterator[Passage]:
    passage = Passage()
    pieces = passage.opening
    for token, line in tokens(_TOKEN, chunks):
        kind, written = token.lastgroup, token["name"]
        name = written and (_NAMES.get(written.lower()) or written[0].upper() + written[1:])
        if kind == "blank" or (name in passage.names and _begins_another(passage, name)):
            if passage.size:
                yield passage
            passage = Passage()
            pieces = passage.opening
        if kind is None or kind == "blank":
            continue
        if passage.size <= MAX_RECORD or not passage.tags:
            if name:
                pieces = []
                passage.tags.append(Tag(name, token[kind], line, kind, pieces))
                passage.names.add(name)
            elif passage.size <= MAX_RECORD:
                pieces.append((kind, token[kind], line))
        passage.size += len(token[0])
    if passage.size:
        yield passage


def _begins_another(passage: Passage, repeated: str) -> bool:
    """Files that were joined together can have two games with no empty line between them."""
    return "Deal" in passage.names and repeated in ("Board", "Deal", passage.tags[0].name)
