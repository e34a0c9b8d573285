"""CSV: a row for each record, for pandas or a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from smazzata.cards import Call, Card, Seat, Vulnerability
from smazzata.formats import links
from smazzata.formats.draft import FACTS, RESERVED, Draft
from smazzata.formats.losses import beyond
from smazzata.formats.moves import OF_CALLS, OF_CARDS, CallMove, CardMove, Move, winner
from smazzata.formats.record import Record
from smazzata.formats.text import MAX_RECORD, rows
from smazzata.formats.values import whole

_TAGS = {
    "event": "Event",
    "site": "Site",
    "date": "Date",
    "stage": "Stage",
    "round": "Round",
    "table": "Table",
    "room": "Room",
    "home_team": "HomeTeam",
    "visit_team": "VisitTeam",
    "scoring": "Scoring",
    "board": "Board",
    "north": "North",
    "east": "East",
    "south": "South",
    "west": "West",
    "dealer": "Dealer",
    "vulnerable": "Vulnerable",
    "deal": "Deal",
    "contract": "Contract",
    "declarer": "Declarer",
    "tricks": "Result",
}
COLUMNS = (*_TAGS, "score_ns", "status", "lead", "auction", "explanations", "play")
_SYNONYMS = {"result": "tricks", "vulnerability": "vulnerable", "vul": "vulnerable"}
_HEADINGS = re.compile(
    r"""^(?=.*?([,;\t]))(?:.{0,2000}?[,;\t])?[ "]*(?:deal|contract|lin|lin_\w+|link)[ "]*(?:[,;\t]|$)""",
    re.IGNORECASE | re.MULTILINE,
)
_MOVE = re.compile(r"(?:([NESW]):)?((?:\^[ISRL])*)(.*?)(!?)")
_WOULD_RUN = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r']")
"""What a spreadsheet takes for a formula; and the apostrophe, which is how it is told not to."""
_WITHIN = re.compile(r"""(?<=[;\t\r\n])(?=[ "]*+[=+\-@＝＋－＠]|')""")
"""The same inside a cell, where a spreadsheet set to another separator begins a new one. In Italy it is a semicolon."""


def write(records: Iterable[Record], lost: Counter[str]) -> Iterator[str]:
    yield _line(COLUMNS)
    for record in records:
        lost.update(_losses(record))
        yield _line(row_of(record).values())


def _line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow([guarded(cell) if isinstance(cell, str) else cell for cell in cells])
    return text.getvalue()


def guarded(text: str) -> str:
    """With an apostrophe wherever a spreadsheet could begin a formula."""
    return "'" * bool(_WOULD_RUN.match(text)) + _WITHIN.sub("'", text)


def unguarded(cell: str) -> str:
    return re.sub(r"(?<![^;\t\r\n])'", "", cell) if "'" in cell else cell


def _losses(record: Record) -> set[str]:
    moves = record.moves
    kinds = {
        "comments": record.chat or record.comments.keys() - {"%"} or any(move.comments for move in moves),
        "glyphs": any(move.glyphs for move in moves) or any(move.note for move in record.cards),
    }
    return beyond(record, _TAGS.values()) | {kind for kind, applies in kinds.items() if applies}


def row_of(record: Record) -> dict[str, str | int | None]:
    cells = {column: record.tags.get(tag) for column, tag in _TAGS.items()} | record.summary()
    cells |= {
        "dealer": record.dealer,
        # pandas would take "None" for a missing value.
        "vulnerable": "Love" if record.vulnerability is Vulnerability.NONE else record.vulnerability,
        "contract": cells["contract"] or record.ending,
        "declarer": f"^{record.declarer}" if record.swapped else record.declarer,
        "status": "unfinished" if record.unfinished else "adjusted" if record.adjusted else None,
        "lead": record.cards[0].action if record.cards else None,
        "auction": _written(record.calls, record.dealer, len(record.calls)),
        "explanations": " | ".join(
            f"{at}: {' '.join(move.note.splitlines())}" for at, move in enumerate(record.calls, 1) if move.note
        ),
        "play": _written(record.cards, None, 4),
    }
    return {name: cell if isinstance(cell := cells[name], int | None) else str(cell) or None for name in COLUMNS}


def _written(moves: Iterable[CallMove | CardMove], due: Seat | None, in_round: int) -> str:
    """A seat is named wherever it does not follow from the one before, and at each lead."""
    words = []
    for at, move in enumerate(moves, 1):
        marks = "".join(f"^{mark}" for mark in move.marks)
        words.append(f"{'' if move.seat is due else f'{move.seat}:'}{marks}{move.action or '?'}{'!' * move.alert}")
        due = move.seat.lho if at % in_round else None
    return " ".join(words)


def has_headings(text: str) -> bool:
    return any(_HEADINGS.match(line[:4000]) for line in text.split("\n", 20)[:20])


def read(chunks: Iterable[str]) -> Iterator[Record]:
    numbered = rows(chunks)
    for first in numbered:  # There may be a title above the headings.
        if found := _HEADINGS.match((first[0] or "")[:4000].rstrip("\n")):
            break
    else:
        return
    feed = _Feed(chain([first], numbered))
    reader = csv.reader(feed, delimiter=found[1], skipinitialspace=True)
    columns = None
    while True:
        line, feed.size = feed.line + 1, 0
        try:
            row = next(reader)
        except StopIteration:
            return
        except _TooLong:
            yield Draft.refused(line)
        except csv.Error:  # The one error that this dialect can have is a cell past the module's limit.
            yield Draft.refused(line, "long_cell", csv.field_size_limit())
        else:
            if columns is None:
                columns = _Columns(row)
            elif any(map(str.strip, row)) and not columns.head(row):
                yield from _records(Draft(line), columns, row)


class _TooLong(Exception):
    """A row past the limit on a record."""


class _Feed:
    """The lines for `csv.reader`, which would gather a row of any size. A generator could not go on after raising."""

    def __init__(self, numbered: Iterator[tuple[str | None, int]]) -> None:
        self.numbered = numbered
        self.line = self.size = 0

    def __iter__(self) -> _Feed:
        return self

    def __next__(self) -> str:
        text, self.line = next(self.numbered)
        self.size += len(text or "")
        if text is None or self.size > MAX_RECORD:
            raise _TooLong
        return text


class _Columns:
    """What the headings mean. A column that the user has added becomes a tag."""

    def __init__(self, row: list[str]) -> None:
        self.headings = list(map(_name, row))
        given = set(self.headings)
        synonyms = {name: meant for name, meant in _SYNONYMS.items() if meant not in given}
        self.names = [synonyms.get(name, name) for name in self.headings]
        added = {name: re.sub(r"[\W_]", "", name.title()) for name in self.names if name not in COLUMNS}
        self.tags = {name: tag for name, tag in added.items() if re.match("[A-Z]", tag) and tag not in RESERVED} | _TAGS
        self.links = {name for name in added if re.fullmatch(r"lin|lin_\w+|link", name)}

    def head(self, row: list[str]) -> bool:
        """Whether the row is the headings again, as in files that were joined together."""
        return _name(row[0]) == self.headings[0] and list(map(_name, row)) == self.headings


def _name(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", heading.strip().lower())


def _records(draft: Draft, columns: _Columns, row: list[str]) -> Iterator[Record]:
    cells = {name: unguarded(cell.strip()) for name, cell in zip(columns.names, row, strict=False)}
    linked = next((cell for name, cell in cells.items() if cell and name in columns.links), None)
    if linked and not cells.get("deal"):
        yield from links.read([linked if re.search(links.LINK, linked) else f"?lin={linked}"], draft.line)
        return
    if any(row[len(columns.names) :]):
        draft.fault("extra_cells", draft.line)
    given = [name for name, cell in cells.items() if cell and name in columns.tags]
    given.sort(key=_TAGS.__contains__)  # Where two columns give one tag, ours counts.
    _fill(draft, cells, {columns.tags[name]: cells[name] for name in given if draft.shared(name, columns.tags[name])})
    yield draft.finish()


def _fill(draft: Draft, cells: dict[str, str], tags: dict[str, str]) -> None:
    draft.state({tag: whole(value) for tag, value in tags.items() if tag in FACTS})
    if not any(map(cells.get, ("deal", "contract", "auction"))):
        draft.fault("empty_row", draft.line)
    draft.tags = {tag: value for tag, value in tags.items() if tag not in FACTS}
    draft.unfinished = cells.get("status", "").lower() == "unfinished"
    if cells.get("status", "").lower() == "adjusted":
        draft.result = f"^{draft.result}"
    draft.dealer = draft.due_dealer()
    _auction(draft, cells.get("auction", ""), cells.get("explanations", ""))
    draft.close_auction()
    _play(draft, cells.get("play") or cells.get("lead", ""))
    score = re.sub(r"[.,]0{1,2}$|[\s,.']", "", cells.get("score_ns", "").replace("−", "-"))
    if score:
        draft.tags["Score"] = f"NS {score}"


def _words(text: str, marks: str) -> Iterator[tuple[Seat | None, str, str, bool]]:
    for word in text.upper().split():
        if found := _MOVE.fullmatch(word):
            given = "".join([mark for mark in marks if mark in found[2]]) if found[2] else ""
            yield Seat(found[1]) if found[1] else None, given, found[3], bool(found[4])


def _auction(draft: Draft, text: str, explanations: str) -> None:
    notes = dict(re.findall(r"(?:^| \| )([0-9]{1,3}): (.*?)(?= \| [0-9]{1,3}: |$)", explanations))
    due = draft.dealer
    for at, (named, marks, word, alert) in enumerate(_words(text, OF_CALLS), 1):
        seat, call = named or due, draft.parsed(Call.parse, word or "!", "Auction")
        if seat is None:
            draft.fault("no_dealer", draft.line)
        if seat is None or call is None:
            return
        draft.calls.append(Move(seat, call, marks, alert, notes.get(str(at), "")))
        draft.dealer, due = draft.dealer or seat, seat.lho


def _play(draft: Draft, text: str) -> None:
    due, trump = draft.leader, draft.trump.suit if draft.trump else None
    for at, (named, marks, word, _) in enumerate(_words(text, OF_CARDS), 1):
        seat = (named or due) if at % 4 == 1 else due
        if seat is None:
            draft.fault("no_leader", draft.line)
            return
        draft.cards.append(Move(seat, draft.parsed(Card.parse, word, "Play"), marks))
        due = seat.lho if at % 4 else winner(draft.cards[-4:], trump)
