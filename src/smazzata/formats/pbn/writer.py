"""Write records in PBN's export format."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from smazzata.cards import Call, Seat
from smazzata.formats.moves import LEAD, SKIPPED, Move, tricks_of, winner
from smazzata.formats.pbn.conformance import MAX_LINE
from smazzata.formats.pbn.sections import BARE_ALERT, MAX_NOTE
from smazzata.formats.record import Record
from smazzata.formats.table import Table
from smazzata.formats.values import MANDATORY
from smazzata.words import SmazzataError

# Latin-1 has no room for many players' names, nor for the suit symbols. This line is how programs say so.
_HEADER = "% PBN 2.1\r\n% EXPORT\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n"
_NEWLINE = "\r\n"
_WIDTH = MAX_LINE - len(_NEWLINE)
_NOT_KNOWN = {name: f'[{name} "?"]' for name in MANDATORY}
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def write(records: Iterable[Record], lost: Counter[str]) -> Iterator[str]:
    before = _HEADER
    for record in records:
        yield before + _NEWLINE.join(_game(record, lost)) + _NEWLINE
        before = _NEWLINE
    if before == _HEADER:
        yield before


def _game(record: Record, lost: Counter[str]) -> list[str]:
    comments, losses = record.comments, set[str]()
    lines = [f"%{row}" for escape in comments["%"] for row in _rows(escape)] if "%" in comments else []
    if "" in comments:
        lines += _comments(comments[""])
    tags = _NOT_KNOWN.copy()
    for name in sorted(record.tags):
        _check_name(name)
        tags[name] = _tag(name, record.tags[name], losses)
    for name, value in _facts(record).items():
        tags[name] = f'[{name} "{value}"]'
    for name in comments:
        if name in tags:
            tags[name] = _NEWLINE.join([tags[name], *_comments(comments[name])])
    if record.chat:
        tags["Result"] = _NEWLINE.join([tags["Result"], *_comments(chat.text for chat in record.chat)])
        losses.add("chat_place")
    lines += tags.values()
    if record.calls or record.cards or record.unfinished or comments:
        notes: dict[str, int] = {}
        lines += _auction(record, notes, losses)
        lines += _play(record, len(notes), losses)
    for name in sorted(record.tables):
        lines += _table(name, record.tables[name], comments.get(name, ()))
    if losses:
        lost.update(losses)
    return lines


def _facts(record: Record) -> dict[str, str]:
    """A value that is not known is `?`, and one that does not apply is empty."""
    absent = "" if record.passed_out else "?"
    return {
        "Board": str(record.number or "?"),
        "Dealer": str(record.dealer or ""),
        "Vulnerable": str(record.vulnerability or ""),
        "Deal": record.deal.pbn(record.dealer or Seat.NORTH) if record.deal else "",
        "Declarer": "^" * record.swapped + str(record.declarer) if record.declarer else absent,
        "Contract": "Pass" if record.passed_out else str(record.contract or record.ending or "?"),
        "Result": absent if record.tricks is None else "^" * record.adjusted + str(record.tricks),
    }


def _tag(name: str, value: str, losses: set[str]) -> str:
    """A value that is too long for a line is cut short, and follows whole as a comment."""
    value = _one_line(value)
    if value == "#" or value.startswith("##"):  # It would mean "as in the game before".
        value = f" {value}"
    line = f"[{name} {_quoted(value)}]"
    if len(line) <= _WIDTH:
        return line
    losses.add("long_text")
    room = max(0, _WIDTH - len(name) - 8)
    line = f"[{name} {_quoted(value[: max(room // 2, room - len(_quoted(value)) + len(value))] + '...')}]"
    return _NEWLINE.join([line, *_comments([value])])


def _check_name(name: str) -> None:
    if name not in MANDATORY and not re.fullmatch(r"[A-Z]\w*", name):
        raise SmazzataError("formats.tag_name", tag=name[:40])


def _one_line(text: str) -> str:
    return _CONTROLS.sub(" ", text).replace("\n", " ")


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _rows(text: str) -> Iterator[str]:
    for row in _CONTROLS.sub(" ", text.expandtabs()).split("\n"):
        yield from textwrap.wrap(row, _WIDTH - 2) if len(row) > _WIDTH - 2 else (row,)


def _comments(comments: Iterable[str]) -> Iterator[str]:
    for comment in comments:
        if "}" in comment or "{" in comment:
            yield from (f"; {row}" for row in _rows(comment))
        else:
            yield from ("{" + "\n".join(_rows(comment)) + "}").split("\n")


def _auction(record: Record, notes: dict[str, int], losses: set[str]) -> Iterator[str]:
    comments = record.comments
    bidding = record.unfinished and not (record.cards or record.contract or record.ending)
    if record.dealer is None or not (record.calls or bidding):
        yield from _comments((*comments.get("Auction", ()), *comments.get("Auction notes", ())))
        return
    yield f'[Auction "{record.dealer}"]'
    yield from _comments(comments.get("Auction", ()))
    cells: list[Move[Any] | str] = []
    for move in record.calls:
        cells += ["^S"] * ((move.seat.index - record.dealer.index - len(cells)) % 4)
        cells.append(move)
    is_over = record.auction is not None and record.auction.is_over
    if bidding and not is_over:
        cells.append("+")
    yield from _section(cells, notes, 0, losses)
    if not (is_over or bidding):
        yield "*"
    yield from _notes(notes, losses)
    yield from _comments(comments.get("Auction notes", ()))


def _play(record: Record, first_note: int, losses: set[str]) -> Iterator[str]:
    comments, cards = record.comments, record.cards
    playing = record.unfinished and bool(cards or record.contract or record.ending)
    leader = record.declarer.lho if record.declarer else None
    if cards and LEAD not in cards[0].marks:
        leader = cards[0].seat
    elif cards and leader is None:
        leader = cards[0].seat.rho
    if leader is None or not (cards or playing):
        yield from _comments((*comments.get("Play", ()), *comments.get("Play notes", ())))
        return
    yield f'[Play "{leader}"]'
    yield from _comments(comments.get("Play", ()))
    columns, trump = leader.clockwise(), record.trump
    cells: list[Move[Any] | str] = []
    for trick in tricks_of(cards):
        row: dict[Seat, Move[Any] | str] = {move.seat: move for move in trick}
        if trick[0].seat is not leader:
            row[trick[0].seat] = trick[0].marked(LEAD)
        if playing and len(trick) < 4:
            row[trick[-1].seat.lho], playing = "+", False
        cells += [row.get(seat, "-") for seat in columns]
        leader = winner(trick, trump.suit if trump else None)
    if playing and len(cards) < 52:
        cells += ["+" if seat is leader else "-" for seat in columns]
    notes: dict[str, int] = {}
    # The play's notes could begin again from 1, but some programs would take them for the auction's.
    crowded = first_note + len({move.note for move in cards}) > MAX_NOTE
    yield from _section(cells, notes, 0 if crowded else first_note, losses)
    if len(cards) < 52 and not record.unfinished:
        yield "*"
    yield from _notes(notes, losses)
    yield from _comments(comments.get("Play notes", ()))


def _section(cells: Sequence[Move[Any] | str], notes: dict[str, int], base: int, losses: set[str]) -> Iterator[str]:
    for at in range(0, len(cells), 4):
        words: list[str] = []
        for cell in cells[at : at + 4]:
            if isinstance(cell, str):
                words.append(cell)
                continue
            words += [f"^{mark}" for mark in cell.marks if mark != SKIPPED]
            words.append(str(cell.action or "-"))
            comments = cell.comments
            if cell.alert or cell.note:
                note = cell.note or BARE_ALERT
                if note in notes or base + len(notes) < MAX_NOTE:
                    words.append(f"={notes.setdefault(note, base + len(notes) + 1)}=")
                else:
                    comments = (note, *comments)
                    losses.add("long_text")
                if not cell.alert and isinstance(cell.action, Call):
                    losses.add("unalerted")
            words += [f"${glyph}" for glyph in cell.glyphs]
            if comments:
                yield from _rows(" ".join(words))
                yield from _comments(comments)
                words = []
        if words:
            yield from _rows(" ".join(words))


def _notes(notes: dict[str, int], losses: set[str]) -> Iterator[str]:
    for text, index in notes.items():
        yield _tag("Note", f"{index}:{text}", losses)


def _table(name: str, table: Table, comments: Iterable[str]) -> Iterator[str]:
    _check_name(name)
    header = _one_line(";".join(table.headings) if name.endswith("Table") else table.header)
    # A backslash before a column's width is the one that is never doubled.
    yield f'[{name} "' + re.sub(r'\\(?![0-9])|"', r"\\\g<0>", header) + '"]'
    yield from _comments(comments)
    widths = [re.search(r"\\([0-9]{1,2})([LR]?)$", heading) for heading in table.headings] or [None]
    forms = [f"{'>' if width[2] == 'R' else '<'}{int(width[1]) or ''}" if width else "" for width in widths]
    for at in range(0, len(table.cells), len(forms)):
        row = table.cells[at : at + len(forms)]
        yield " ".join([format(_cell(cell), form) for cell, form in zip(row, forms, strict=False)]).rstrip()


def _cell(text: str) -> str:
    if re.fullmatch(r"[!#$&-:=-Z\\^-z|~]+", text):
        return text
    return _quoted(_one_line(text))
