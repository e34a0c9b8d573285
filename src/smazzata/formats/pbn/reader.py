"""Make records of the games in a PBN file."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from smazzata.cards import Seat
from smazzata.formats.draft import FACTS, RESERVED, Draft
from smazzata.formats.pbn import conformance
from smazzata.formats.pbn.games import OPENING, Passage, Piece, Tag, games
from smazzata.formats.pbn.sections import MAX_NOTE, Section, read_auction, read_play
from smazzata.formats.record import Record
from smazzata.formats.table import Table
from smazzata.formats.text import MAX_RECORD
from smazzata.formats.values import MANDATORY, POINTS, UNKNOWN

_SECTIONS = ("Auction", "Play")
_NEVER_INHERITED = frozenset(("Dealer", "Vulnerable", "Deal", "Declarer", "Contract", *_SECTIONS))
_WITHOUT_DATA = frozenset((*MANDATORY, *POINTS, "OptimumScore", "Note"))
_OF_THE_BOARD = ("Board", "Dealer", "Vulnerable", "Deal")
_NOTE = re.compile(r"\s*=?0*([0-9]{1,3})=?\s*:(.*)")
_CELL = re.compile(r'"((?:[^"\\\n]|\\.)*+)"?|([^\s"]+)')
_OF_THE_FILE = re.compile(r"\s*(PBN\s*[0-9.]+|EXPORT|IMPORT|Content-type:.*|)\s*", re.IGNORECASE)
"""The % lines that describe this file, and would be untrue of another."""
_REMEMBERED = 1000
"""How many different tags can be inherited. It keeps memory flat whatever a file holds."""
_MOST_STANDING = 50
"""Tags given with ##. Each is copied into every later game, however short."""


def read(chunks: Iterable[str], strict: bool = False) -> Iterator[Record]:
    reader, is_export = _Reader(strict), False
    for game in games(chunks):
        if game.size > MAX_RECORD:
            yield Draft.refused(game.lines[0])
            continue
        draft = Draft(game.lines[0])
        reader.fill(draft, game)
        if strict:
            is_export = is_export or conformance.says_export(game)
            conformance.examine(draft, game, is_export)
        yield draft.finish()


class _Reader:
    """Remembers what a game may take from those before it."""

    def __init__(self, strict: bool) -> None:
        self.strict = strict
        self.latest: dict[str, str] = {}
        self.standing: set[str] = set()
        """The tags given with ##, which hold for all later games."""
        self.last_board: dict[str, str] = {}

    def fill(self, draft: Draft, game: Passage) -> None:
        values = self._values(draft, game)
        sections: dict[str, list[Piece]] = {name: [] for name in _SECTIONS if name in values}
        notes: dict[str, dict[str, str]] = {"Auction": {}, "Play": {}}
        section = "Auction"
        if OPENING in game.pieces:
            _follow(draft, "", game.pieces[OPENING])
        repeats = "Note" in values or len(values) < len(game.names)
        done: set[str] = set()
        for at in range(len(game.names)) if repeats else [at for at in game.pieces if at != OPENING]:
            name, pieces = game.names[at], game.pieces.get(at)
            if name == "Note":
                _note(draft, _unescape(game.values[at]), game.lines[at], notes[section])
                if pieces and section in done and _has_data(pieces):
                    sections[section] += _sifted(draft, pieces)
                elif pieces:
                    _follow(draft, f"{section} notes", pieces)
            elif name in sections and not _has_data(sections[name]):  # Some programs give the tag twice, first bare.
                section = name
                sections[name] += _sifted(draft, pieces or ())
            elif name in done:
                _repeated(draft, game.tag(at), values[name], sections.get(name, ()))
            elif pieces:
                _follow(draft, name, pieces, None if name in _WITHOUT_DATA else values[name])
            done.add(name)
        self._complete(draft, values)
        draft.state(values)
        if sections or repeats:
            _moves(draft, values, sections, notes)
        else:
            draft.close_auction()
        if values.get("Declarer") == "" and draft.result.strip("^0?-") and not (draft.trump or draft.passed_out):
            draft.fault("no_declarer", draft.lines.get("Result", draft.line))
        tags, headers = _sorted_out(tuple(values))
        draft.tables |= {name: Table(values[name]) for name in headers if name not in draft.tables}
        draft.tags = {
            name: values[name]
            for name in tags
            if name not in draft.tables and (values[name] != "?" or name not in MANDATORY)
        }

    def _values(self, draft: Draft, game: Passage) -> dict[str, str]:
        """Of a repeated tag, the first counts."""
        names, written = game.names, game.values
        if game.forms:
            written = written.copy()
            for at in game.forms:
                written[at] = _unescaped(draft, game.tag(at))
        values, draft.lines = dict(zip(names, written, strict=True)), dict(zip(names, game.lines, strict=True))
        if len(values) < len(names):
            values.update(zip(names[::-1], written[::-1], strict=True))
            draft.lines.update(zip(names[::-1], game.lines[::-1], strict=True))
        for name, value in values.items():
            values[name] = self._inherited(draft, name, values) if "#" in value else value.strip()
        if len(self.latest) > _REMEMBERED:
            self.latest = {name: self.latest[name] for name in self.standing}
        self.latest |= values
        return values

    def _inherited(self, draft: Draft, name: str, values: dict[str, str]) -> str:
        value = values[name]
        if value != "#" and not value.startswith("##"):
            return value.strip()
        # Before version 1.0, the second table of a board could inherit its deal.
        same_board = name in _OF_THE_BOARD and values.get("Board", "") in ("#", self.last_board.get("Board"))
        if value == "#" and same_board and name in self.last_board and not self.strict:
            return draft.shared(name, self.last_board[name])
        if name in _NEVER_INHERITED:
            draft.fault("inherited", draft.lines[name], tag=name)
        elif value != "#" and name != "Note" and name not in self.standing:
            if len(self.standing) >= _MOST_STANDING:
                draft.fault("standing", draft.lines[name], limit=_MOST_STANDING)
            elif draft.shared(name, name):
                self.standing.add(name)
        return value[2:].strip() or draft.shared(name, self.latest.get(name, ""))

    def _complete(self, draft: Draft, values: dict[str, str]) -> None:
        for name in sorted(self.standing - values.keys()):
            if not _heads_table(name):
                values[name] = draft.shared(name, self.latest[name])
        if "Deal" in values:
            self.last_board = values
        elif "Contract" in values and all(
            values[name] == self.last_board.get(name) for name in _OF_THE_BOARD if name in values
        ):  # Not in the standard: another table's result on the same board.
            shared = self.last_board.keys() & (*_OF_THE_BOARD, "Event", "Site", "Date")
            values.update({name: draft.shared(name, self.last_board[name]) for name in sorted(shared - values.keys())})
        else:
            self.last_board = {}


def _heads_table(name: str) -> bool:
    return name.endswith("Table") and name != "Table"


@lru_cache(maxsize=16)
def _sorted_out(names: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The tags that a record keeps as they are, and those that head tables."""
    others = [name for name in names if name not in RESERVED]
    return [name for name in others if not _heads_table(name)], list(filter(_heads_table, others))


def _unescaped(draft: Draft, tag: Tag) -> str:
    if tag.form == "unquoted":
        if not tag.value.strip() or tag.value.count('"') == 1:
            draft.fault("tag_value", tag.line, tag=tag.name[:40])
        return tag.value.strip().strip('"“”')
    return _unescape(tag.value)


def _unescape(text: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", text) if "\\" in text else text


def _note(draft: Draft, written: str, line: int, notes: dict[str, str]) -> None:
    found = _NOTE.fullmatch(written)
    if found is None or found[1] == "0":
        draft.fault("note", line, limit=MAX_NOTE)
    if found is None or notes.setdefault(found[1], found[2].strip()) != found[2].strip():
        draft.comment("Result", f"Note: {written}")


def _repeated(draft: Draft, tag: Tag, first: str, section: Iterable[Piece]) -> None:
    """The standard says to ignore it. What it adds is kept as a comment, and is a fault if it bears on the result."""
    texts, value = [text for _, text, _ in tag.pieces], tag.value.strip()
    if value != first or texts:
        draft.comment("Result", f"{tag.name}: {tag.value}", *texts)
    if tag.name in _SECTIONS:
        differs = _data(tag.pieces) not in ([], _data(section))
    else:
        differs = tag.name in (*FACTS, "Score") and value.upper() not in (*UNKNOWN, first.upper())
    if differs:
        draft.fault("repeated", tag.line, tag=tag.name)


def _has_data(pieces: Iterable[Piece]) -> bool:
    return any(kind == "data" for kind, _, _ in pieces)


def _data(pieces: Iterable[Piece]) -> list[str]:
    return [word for kind, text, _ in pieces if kind == "data" for word in text.upper().split()]


def _sifted(draft: Draft, pieces: Iterable[Piece]) -> list[Piece]:
    """The data and the comments."""
    kept, escapes = [], []
    for kind, text, line in pieces:
        if kind == "unclosed":
            draft.fault("unclosed_comment", line)
        if kind != "escape":
            kept.append((kind, text.strip() if kind == "remark" else text, line))
        elif not _OF_THE_FILE.fullmatch(text):
            escapes.append(text)
    if escapes:
        draft.comment("%", *escapes)
    return kept


def _follow(draft: Draft, name: str, pieces: Iterable[Piece], header: str | None = None) -> None:
    """Take what follows a tag. Data makes a table of it, if it can be a `header`."""
    cells: list[str] = []
    comments = []
    for kind, text, line in _sifted(draft, pieces):
        if kind == "data" and header is not None:
            cells += (
                [bare or _unescape(quoted) for quoted, bare in _CELL.findall(text)] if '"' in text else text.split()
            )
            continue
        if kind == "data":
            draft.fault("stray_text", line, text=text.strip().partition("\n")[0][:40])
        comments.append(text)
    if comments:
        draft.comment(name, *comments)
    if header is not None and cells:
        draft.tables[name] = Table(header, tuple(cells))


def _moves(
    draft: Draft, values: dict[str, str], sections: dict[str, list[Piece]], notes: dict[str, dict[str, str]]
) -> None:
    """Some programs put all their notes at the end, so each section falls back on the other's."""
    unused = {(name, index) for name in _SECTIONS for index in notes[name]}
    for name, other, take in (("Auction", "Play", read_auction), ("Play", "Auction", read_play)):
        if name in sections:
            section = Section(draft, name, sections[name], notes[other] | notes[name])
            take(section, None if values[name] == "-" else draft.parsed(Seat.parse, values[name], name))
            unused -= {(name if index in notes[name] else other, index) for index in section.used}
        if name == "Auction":
            draft.close_auction()
    if unused:
        draft.comment("Result", *(f"Note: {index}:{notes[name][index]}" for name, index in sorted(unused)))
