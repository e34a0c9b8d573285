"""Make records of the games in a PBN file."""

import re
from collections.abc import Iterable, Iterator

from smazzata.cards import Seat
from smazzata.formats.draft import FACTS, Draft
from smazzata.formats.pbn import conformance
from smazzata.formats.pbn.games import Passage, Piece, Tag, games
from smazzata.formats.pbn.sections import MAX_NOTE, Section, read_auction, read_play
from smazzata.formats.record import Record
from smazzata.formats.table import Table
from smazzata.formats.text import MAX_RECORD
from smazzata.formats.values import MANDATORY, POINTS

_SECTIONS = ("Auction", "Play")
_NEVER_INHERITED = frozenset(("Dealer", "Vulnerable", "Deal", "Declarer", "Contract", *_SECTIONS))
_WITHOUT_DATA = frozenset((*MANDATORY, *POINTS, "Note"))
_OF_THE_BOARD = ("Board", "Dealer", "Vulnerable", "Deal")
_CELL = re.compile(r'"((?:[^"\\\n]|\\.)*+)"?|([^\s"]+)')
_OF_THE_FILE = re.compile(r"\s*(PBN\s*[0-9.]+|EXPORT|IMPORT|Content-type:.*|)\s*", re.IGNORECASE)
"""The % lines that describe this file, and would be untrue of another."""
_REMEMBERED = 1000
"""How many different tags can be inherited. It keeps memory flat whatever a file holds."""


def read(chunks: Iterable[str], strict: bool = False) -> Iterator[Record]:
    reader = _Reader()
    for game in games(chunks):
        draft = Draft(game.tags[0].line)
        if game.size > MAX_RECORD:
            draft.too_long()
        else:
            reader.fill(draft, game)
            if strict:
                conformance.examine(draft, game)
        yield draft.finish()


class _Reader:
    """Remembers what a game may take from those before it."""

    def __init__(self) -> None:
        self.latest: dict[str, str] = {}
        self.standing: set[str] = set()
        """The tags given with ##, which hold for all later games."""
        self.last_board: dict[str, str] = {}

    def fill(self, draft: Draft, game: Passage) -> None:
        values: dict[str, str] = {}
        sections: dict[str, list[Piece]] = {}
        notes: dict[str, dict[str, str]] = {"Auction": {}, "Play": {}}
        section = "Auction"
        _follow(draft, "", game.opening)
        for tag in game.tags:
            name = tag.name
            if name == "Note":
                _note(draft, tag, notes[section])
                if section in sections and any(kind == "data" for kind, _, _ in tag.pieces):
                    sections[section] += _sifted(draft, tag.pieces)
                elif tag.pieces:
                    _follow(draft, f"{section} notes", tag.pieces)
            elif name in values:
                _repeated(draft, tag, values[name])
            else:
                values[name], draft.lines[name] = self._value(draft, tag), tag.line
                if name in _SECTIONS:
                    section, sections[name] = name, _sifted(draft, tag.pieces)
                elif tag.pieces:
                    _follow(draft, name, tag.pieces, None if name in _WITHOUT_DATA else values[name])
        self._complete(values)
        draft.state(values)
        _moves(draft, values, sections, notes)
        for name, value in values.items():
            if name.endswith("Table") and name != "Table":
                draft.tables.setdefault(name, Table(value))
            elif not (
                name in FACTS or name in _SECTIONS or name in draft.tables or (value == "?" and name in MANDATORY)
            ):
                draft.tags[name] = value

    def _value(self, draft: Draft, tag: Tag) -> str:
        name, value = tag.name, _unescaped(draft, tag)
        remembered = name in self.latest or len(self.latest) < _REMEMBERED
        if value == "#" or value.startswith("##"):
            if name in _NEVER_INHERITED:
                draft.fault("inherited", tag.line, tag=name)
            elif value != "#" and remembered:
                self.standing.add(name)
            value = value[2:] or self.latest.get(name, "")
        value = value.strip()
        if remembered:
            self.latest[name] = value
        return value

    def _complete(self, values: dict[str, str]) -> None:
        for name in self.standing - values.keys():
            if not name.endswith("Table") or name == "Table":
                values[name] = self.latest[name]
        if "Deal" in values:
            self.last_board = {name: values[name] for name in (*_OF_THE_BOARD, *MANDATORY[:3]) if name in values}
        elif "Contract" in values and all(
            values[name] == self.last_board.get(name) for name in _OF_THE_BOARD if name in values
        ):  # Not in the standard: another table's result on the same board.
            values.update(self.last_board | values)
        else:
            self.last_board = {}


def _unescaped(draft: Draft, tag: Tag) -> str:
    if tag.form == "unquoted":
        if not tag.value.strip() or tag.value.count('"') == 1:
            draft.fault("tag_value", tag.line, tag=tag.name[:40])
        return tag.value.strip().strip('"“”')
    return _unescape(tag.value) if "\\" in tag.value else tag.value


def _unescape(text: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", text)


def _note(draft: Draft, tag: Tag, notes: dict[str, str]) -> None:
    written = _unescaped(draft, tag)
    found = re.fullmatch(r"\s*=?0*([0-9]{1,3})=?\s*:(.*)", written, re.DOTALL)
    if found is None or found[1] == "0":
        draft.fault("note", tag.line, limit=MAX_NOTE)
    if found is None or notes.setdefault(found[1], found[2].strip()) != found[2].strip():
        draft.comment("Result", f"Note: {written}")


def _repeated(draft: Draft, tag: Tag, first: str) -> None:
    """The standard says to ignore it. If it says something new, that is kept as a comment."""
    texts = [text for _, text, _ in tag.pieces]
    if tag.value.strip() != first or texts:
        draft.comment("Result", f"{tag.name}: {tag.value}", *texts)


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
