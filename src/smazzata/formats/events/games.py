"""Events in PBN and LIN: score tables, a record for each table, or the two rooms of a match."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from smazzata.cards import Board, Seat, Vulnerability
from smazzata.formats.events.draft import Draft, direction, number, split_names
from smazzata.formats.events.rows import cells_of, figure
from smazzata.formats.files import dumps
from smazzata.formats.problem import Problem
from smazzata.formats.record import Record
from smazzata.formats.table import Table
from smazzata.tournament import Entrant, Method, Results, Settings
from smazzata.words import Message

_COLUMNS = {
    "Round": "round",
    "Table": "table",
    "PairId_NS": "ns",
    "PairId_EW": "ew",
    "Contract": "contract",
    "Declarer": "declarer",
    "Result": "tricks",
    "Lead": "lead",
    "Score_NS": "score_ns",
    "Adjusted": "adjusted",
    "Version": "version",
}
_PERCENTAGES = {"Percentage_NS": "percent_ns", "Percentage_EW": "percent_ew"}
_READ = {name.lower(): cell for name, cell in (_COLUMNS | _PERCENTAGES).items()} | {
    "score_ew": "score_ew",
    "names_ns": "names_ns",
    "names_ew": "names_ew",
    "teamid_ns": "ns",
    "teamid_ew": "ew",
    **{f"{unit}_{side}": f"points_{side}" for unit in ("mp", "imp") for side in ("ns", "ew")},
}
_SCORINGS: dict[Method, str] = {
    "matchpoints": "MP",
    "butler": "IMP;Butler",
    "cross-imps": "IMP;Cross",
    "teams": "IMP",
    "board-a-match": "BAM",
}


def read(records: Iterable[Record]) -> list[Draft]:
    """A file may hold several events, or several matches."""
    events: dict[tuple[str, ...], list[Record]] = defaultdict(list)
    key: tuple[str, ...] = ()
    for record in records:
        names = ("Event", "Stage", "Round", "HomeTeam", "VisitTeam") if record.room else ("Event", "Date")
        if any(stated := tuple(record.tags.get(name, "") for name in names)):
            # Many programs name the event on its first board alone.
            key = tuple(new or old for new, old in zip(stated, key, strict=True)) if len(key) == len(stated) else stated
        events[key].append(record)
    return [_event(found) for found in events.values()]


def _event(records: Sequence[Record]) -> Draft:
    tags = {name: value for record in reversed(records) for name, value in record.tags.items() if value}
    date = tags.get("Date", "").replace(".", "-")
    draft = Draft(title=tags.get("Event", ""), club=tags.get("Site", ""))
    draft.date = date if re.fullmatch(r"\d{4}-\d\d-\d\d", date) else ""
    tabled = _with_travellers(records)
    is_match = not tabled and (any(record.room for record in records) or _is_two_tables(records))
    columns = {column for record in tabled for column in record.tables["ScoreTable"].columns}
    draft.method = _method(tags.get("Scoring", ""), is_match or "team" in tags.get("Competition", "").lower(), columns)
    prefixed = _sections_share_numbers(tabled)
    for record in records:
        if record.number and record.board:
            draft.boards.setdefault(record.number, record.board)
        if "TotalScoreTable" in record.tables:
            _totals(draft, record.tables["TotalScoreTable"], _prefix(record) * prefixed)
    for record in tabled:
        _score_table(draft, record, _prefix(record) * prefixed)
    if is_match:
        _match(draft, records, tags)
    elif not tabled:
        _tables(draft, records)
    if not (draft.lines or tabled) and any(_rows(record) for record in records):
        draft.problems.append(Problem(Message("tournament.file.frequencies")))
    return draft


def _rows(record: Record) -> list[dict[str, str]]:
    """Of its score table, as cells. A pair may be known only by its names, or not at all."""
    found = []
    for row in record.tables.get("ScoreTable", Table("")).rows:
        given = {_READ.get(name.lower(), name): cell for name, cell in row.items() if cell not in ("-", "")}
        cells = {name: cell for name, cell in given.items() if cell != "?"}
        for side in ("ns", "ew"):
            if pair := cells.get(side) or cells.get(f"names_{side}") or given.get(side):
                cells[side] = pair
        found.append(cells)
    return found


def _with_travellers(records: Sequence[Record]) -> list[Record]:
    """A board's traveller may be repeated in the record of each table, and each section may have its own."""
    found = {}
    for record in records:
        rows = _rows(record)
        if any(cells.keys() & {"ns", "ew"} for cells in rows):
            found[record.number, str(rows)] = record
    return list(found.values())


def _prefix(record: Record) -> str:
    return f"{record.tags['Section']} " if record.tags.get("Section") else ""


def _sections_share_numbers(records: Sequence[Record]) -> bool:
    if len(set(map(_prefix, records))) < 2:
        return False
    pairs = {(_prefix(record), cells.get("ns")) for record in records for cells in _rows(record)}
    return len({pair for _, pair in pairs}) < len(pairs)


def _method(scoring: str, teams: bool, columns: set[str]) -> Method:
    words = scoring.upper()
    if teams:
        return "board-a-match" if "BAM" in words else "teams"
    if "CROSS" in words:
        return "cross-imps"
    by_imps = "IMP" in words or "BUTLER" in words or ("MP_NS" not in columns and "IMP_NS" in columns)
    return "butler" if by_imps else "matchpoints"


def _totals(draft: Draft, table: Table, prefix: str) -> None:
    rows = [{name: cell for name, cell in row.items() if cell != "-"} for row in table.rows]
    firsts = {direction(row.get("Direction", "")) for row in rows if row.get("Rank") == "1"}
    shared = sum(row.get("Rank") == "1" for row in rows) - len(firsts)
    if firsts == {"NS", "EW"} and (shared or any(row.get("Rank") == "2" for row in rows)):
        draft.winners = 2
    elif any("Rank" in row for row in rows):
        draft.winners = 1
    for row in rows:
        if pair := row.get("PairId") or row.get("TeamId"):
            names = split_names(row.get("Names") or row.get("TeamName", ""))
            draft.entrants.append((prefix + pair, Entrant(names, direction(row.get("Direction", "")))))
            if penalty := number(row.get("Penalty", "")):
                draft.penalties[prefix + pair] = penalty


def _score_table(draft: Draft, record: Record, prefix: str) -> None:
    at = record.source.of_tag("ScoreTable")
    for cells in _rows(record):
        pairs = {side: prefix + cells[side] for side in ("ns", "ew") if cells.get(side, "").strip("?")}
        if "IMP_NS" in record.tables["ScoreTable"].columns and (won := number(cells.get("points_ns", ""))) is not None:
            cells.setdefault("points_ew", figure(-won))
        draft.add(cells | pairs | {"board": str(record.number or "")}, at, record.vulnerability)


def _players(record: Record, seat: Seat) -> str:
    """A pair, where a file has only its players. Some name them by seat and pair, as N7 and S7."""
    names = sorted(record.players.get(at, "") for at in (seat, seat.partner))
    numbers = {found[1] if (found := re.fullmatch(r"[NESW]?(\d+)", name)) else None for name in names}
    return numbers.pop() or "" if len(numbers) == 1 and None not in numbers else " - ".join(filter(None, names))


def _meeting(record: Record) -> tuple[str, str]:
    return _players(record, Seat.NORTH), _players(record, Seat.EAST)


def _is_two_tables(records: Sequence[Record]) -> bool:
    """A match whose records name no rooms. Where the teams change places instead, the home team is North-South."""
    twice = set(Counter((record.number, record.deal) for record in records).values()) == {2}
    homes = {record.tags.get("HomeTeam") for record in records}
    return twice and len(homes) == 1 and len(set(map(_meeting, records))) <= 2


def _add(draft: Draft, record: Record, ns: str, ew: str) -> None:
    cells = {"board": str(record.number or ""), "ns": ns, "ew": ew}
    cells["round"] = "" if record.room else record.tags.get("Round", "")
    if result := record.result:
        cells["contract"] = str(result.contract or "Pass")
        cells |= {"declarer": str(result.declarer), "tricks": str(result.tricks)}
        cells |= {"lead": str(record.cards[0].action)} if record.cards else {}
    elif record.published_score_ns is not None:
        cells["score_ns"] = str(record.published_score_ns)
    elif record.faults:
        draft.fault(record.faults[0].message, cells, record.faults[0].line)
        return
    else:
        return
    draft.add({name: cell for name, cell in cells.items() if cell}, record.line, record.vulnerability)


def _tables(draft: Draft, records: Sequence[Record]) -> None:
    if len({record.number for record in records}) == len(records):  # One table's boards have nothing to compare with.
        return
    names = ("HomeTeam", "VisitTeam") if Settings(draft.method).is_teams else ("PairNS", "PairEW")
    for record in records:
        ns, ew = (record.tags.get(name) or players for name, players in zip(names, _meeting(record), strict=True))
        _add(draft, record, ns, ew)


def _match(draft: Draft, records: Sequence[Record], tags: dict[str, str]) -> None:
    """The home team sits North-South in the open room."""
    home, away = tags.get("HomeTeam", "1"), tags.get("VisitTeam", "2")
    if home == away:
        home, away = f"{home} 1", f"{away} 2"
    draft.title = " · ".join(filter(None, (draft.title, tags.get("Stage"))))
    for team, tag in ((home, "HomeCarryOver"), (away, "VisitCarryOver")):
        draft.entrants.append((team, Entrant(carry_over=number(tags.get(tag, "")) or Fraction(0))))
    rooms: dict[tuple[int | None, bool], Record] = {}
    for record in records:
        first_table = _meeting(record) == _meeting(records[0]) and (record.number, True) not in rooms
        is_open = record.room == "Open" if record.room else first_table
        # A vugraph operator who has made a mistake enters the board again.
        if record.result or (record.number, is_open) not in rooms:
            rooms[record.number, is_open] = record
    for (_, is_open), record in rooms.items():
        _add(draft, record, *((home, away) if is_open else (away, home)))


def write(results: Results) -> str:
    event = results.event
    tags = {"Event": event.title, "Site": event.club, "Date": event.date.replace("-", ".")}
    tags |= {
        "Scoring": _SCORINGS[event.settings.method],
        "Competition": "Teams" if event.settings.is_teams else "Pairs",
    }
    unit = "MP" if results.unit == "matchpoints" else "IMP"
    columns = _COLUMNS | {f"{unit}_NS": "points_ns", f"{unit}_EW": "points_ew"} | (_PERCENTAGES if unit == "MP" else {})
    records = []
    for board, traveller in results.travellers.items():
        rows = [cells_of(results, traveller, scored) for scored in traveller.lines]
        table = Table.of(list(columns), ([row[cell] or "-" for cell in columns.values()] for row in rows))
        record = Record.of(event.boards[board]) if board in event.boards else _without_cards(board)
        records.append(record.with_tags(**tags).with_tables(ScoreTable=table))
    if records:
        records[0] = records[0].with_tables(TotalScoreTable=_ranking(results))
    return dumps(records)


def _without_cards(board: int) -> Record:
    return Record(number=board, dealer=Board.dealer_of(board), vulnerability=Vulnerability.of_board(board))


def _ranking(results: Results) -> Table:
    event = results.event
    total = {"matchpoints": "TotalMP", "imps": "TotalIMP", "victory_points": "TotalVP"}[results.unit]
    rows = (
        (
            *(
                standing.rank,
                standing.pair,
                standing.direction,
                ";".join(event.entrant(standing.pair).names).strip(";"),
            ),
            *(figure(standing.total), figure(standing.percent), standing.boards),
            figure(event.penalties.get(standing.pair)),
        )
        for standing in results.ranking
    )
    columns = ("Rank", "PairId", "Direction", "Names", total, "TotalPercentage", "NrBoards", "Penalty")
    return Table.of(columns, ([cell or "-" for cell in row] for row in rows))
