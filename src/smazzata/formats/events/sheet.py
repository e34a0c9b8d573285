"""Travellers as a spreadsheet saves them: a row for each result, under headings in English or Italian."""

import csv
import io
import re
import unicodedata
from typing import NamedTuple, get_args

from smazzata.cards import Notation, Unreadable
from smazzata.formats.events.draft import Draft, number
from smazzata.formats.events.rows import cells_of, figure
from smazzata.formats.spreadsheet import guarded, unguarded
from smazzata.tournament import Method, Results

_HEADINGS = {
    "board": "board boards bd brd boardno boardnumber boardnr smazzata mano astuccio nboard numeroboard",
    "ns": "ns pairns nspair pairidns nspairnumber nsno northsouth coppians nordsud lineans teamns squadrans",
    "ew": "ew pairew ewpair pairidew ewpairnumber ewno eastwest coppiaew estovest lineaew teamew squadraew",
    "contract": "contract contratto ctr contr",
    "declarer": "declarer decl dec by playedby dichiarante dich giocante da giocatoda",
    "tricks": "tricks trickstaken prese presefatte",
    "result": "result res risultato ris esito",
    "lead": "lead openinglead attacco att",
    "score_ns": "scorens nsscore score scorecolns punteggio punteggions puntins punti",
    "score_ew": "scoreew ewscore scorecolew punteggioew puntiew",
    "adjusted": "adjusted adjustment arbitrale punteggioarbitrale",
    "vulnerable": "vulnerable vulnerability vul zona",
    "version": "version versione",
    "section": "section sezione girone",
    "round": "round turno",
    "table": "table tavolo",
    "points_ns": "pointsns nspoints mpns nsmp impns nsimp",
    "points_ew": "pointsew ewpoints mpew ewmp impew ewimp",
    "percent_ns": "percentns pctns nspct nspercent percentualens",
    "percent_ew": "percentew pctew ewpct ewpercent percentualeew",
    "names_ns": "namesns nsnames nomins giocatorins",
    "names_ew": "namesew ewnames nomiew giocatoriew",
    "scoring": "scoring",
    "winners": "winners",
    "penalty_ns": "penaltyns",
    "penalty_ew": "penaltyew",
}
_COLUMNS = {word: column for column, words in _HEADINGS.items() for word in words.split()}
_FIGURE = re.compile(r"(?!0$)[-+−]?[0-9.,]+")
_TENS = re.compile(r"[-+−]?([0-9]+|[0-9][.,][0-9]{2})0")
_PAIR = re.compile(r"^(\d+)[.,]0+$")


class Headings(NamedTuple):
    row: int
    delimiter: str
    columns: list[str | None]


def _column(heading: str) -> str | None:
    letters = re.sub("[^a-z]", "", unicodedata.normalize("NFKD", heading.lower().replace("%", "pct")))
    return _COLUMNS.get(letters) or _COLUMNS.get(re.sub("^eo|eo$", "ew", letters))


def find_headings(text: str) -> Headings | None:
    """They may stand under a title."""
    for row, line in enumerate(text.split("\n", 30)[:30]):
        for delimiter in ";,\t|":
            cells = next(csv.reader([line[:4000]], delimiter=delimiter, skipinitialspace=True), [])
            columns = [_column(cell) for cell in cells]
            if {"board", "ns", "ew"} <= set(columns):
                return Headings(row, delimiter, columns)
    return None


def read(text: str, headings: Headings, notation: Notation) -> Draft:
    lines = io.StringIO(text).readlines()
    titles = (line.strip(f'{headings.delimiter}"# \n') for line in lines[: headings.row] if not line.startswith("sep="))
    draft = Draft(notation, title=next(filter(None, titles), ""))
    if not {"contract", "score_ns", "adjusted"} & set(headings.columns) and headings.columns.count("ns") < 2:
        raise Unreadable("tournament.file.no_columns")
    rows = _rows(lines, headings)
    _settle_sections([cells for _, cells in rows])
    _settle_results(rows)
    plus_columns = not any(cells.get("score_ns", "").startswith(("-", "−")) for _, cells in rows)
    board = ""
    for at, cells in rows:
        # A board's number is often written only on its first row.
        board = cells.get("board", board)
        draft.add(cells | {"board": board} | ({"plus_columns": "yes"} if plus_columns else {}), at)
        if cells.get("scoring") in get_args(Method):
            draft.method = cells["scoring"]  # type: ignore[assignment]
        if cells.get("winners") == "2":
            draft.winners = 2
        for side in ("ns", "ew"):
            if side in cells and (penalty := number(cells.get(f"penalty_{side}", ""))):
                draft.penalties[cells[side]] = penalty
    return draft


def _rows(lines: list[str], headings: Headings) -> list[tuple[int, dict[str, str]]]:
    reader = csv.reader(lines[headings.row + 1 :], delimiter=headings.delimiter, skipinitialspace=True)
    try:
        written = [(reader.line_num, [_PAIR.sub(r"\1", unguarded(cell.strip())) for cell in row]) for row in reader]
    except csv.Error as error:
        raise Unreadable("tournament.file.long_cell", line=headings.row + 1 + reader.line_num) from error
    columns, rows = _told_apart(headings.columns, [row for _, row in written]), []
    for at, row in written:
        cells = {column: cell for column, cell in zip(columns, row, strict=False) if column and cell.strip("-–—")}
        if cells.keys() & {"ns", "ew", "contract"} or cells.get("board", "").isdecimal():
            rows.append((headings.row + 1 + at, cells))
    return [(at, cells) for at, cells in rows if _column(cells.get("board", "")) != "board"]


def _told_apart(columns: list[str | None], rows: list[list[str]]) -> list[str | None]:
    """A traveller has NS over its pairs and again over its scores; and Punti may be scores or matchpoints."""
    found: list[str | None] = []
    for at, column in enumerate(columns):
        again = column in ("ns", "ew") and column in found
        if again or column in ("score_ns", "score_ew"):
            figures = [row[at] for row in rows if at < len(row) and _FIGURE.fullmatch(row[at])]
            are_scores = 2 * sum(bool(_TENS.fullmatch(figure)) for figure in figures) > len(figures)
            is_alone = not again and columns.count("score_ns") < 2 and "contract" not in columns
            found.append(f"score_{str(column)[-2:]}" if are_scores or is_alone or not (again or figures) else None)
        else:
            found.append(column)
    return [None if column in found[:at] else column for at, column in enumerate(found)]


def _settle_sections(rows: list[dict[str, str]]) -> None:
    """Sections are scored as one field. Where each has its own pair 1, that is A 1 and B 1."""
    section = ""
    for cells in rows:
        section = cells.setdefault("section", section)
    pairs = {(cells["section"], cells["ns"]) for cells in rows if "ns" in cells}
    if len({pair for _, pair in pairs}) < len(pairs):
        for cells in rows:
            cells |= {side: f"{cells['section']} {cells[side]}" for side in ("ns", "ew") if side in cells}


def _settle_results(rows: list[tuple[int, dict[str, str]]]) -> None:
    """A Result column holds tricks taken, overtricks (a spreadsheet turns +1 into 1), or the level made."""
    given = [cells for _, cells in rows if "result" in cells]
    plain = [cells for cells in given if re.fullmatch("[0-9]{1,2}", cells["result"])]
    most = max((int(cells["result"]) for cells in plain), default=0)
    downs = sum(cells["result"].startswith(("-", "−")) for cells in given)
    levels = all(cells.get("contract", "8")[0] <= cells["result"] for cells in plain)
    for cells in plain:
        if most <= 7 and levels and downs and downs + len(plain) == len(given):
            cells.setdefault("tricks", str(6 + int(cells["result"])))
        elif most <= 6 and (len(plain) < len(given) or most < 4):
            cells.setdefault("tricks", f"+{cells['result']}")
    for cells in given:
        cells.setdefault("tricks", cells["result"])


def write(results: Results) -> str:
    event, text = results.event, io.StringIO()
    writer = csv.writer(text)
    for traveller in results.travellers.values():
        for scored in traveller.lines:
            cells = cells_of(results, traveller, scored)
            board = event.boards.get(traveller.board)
            cells["vulnerable"] = str(board.vulnerability).replace("None", "Love") if board else ""
            for side, pair in zip(("ns", "ew"), scored.line.pairs, strict=True):
                cells[f"names_{side}"] = " - ".join(filter(None, event.entrant(pair).names))
                cells[f"penalty_{side}"] = figure(event.penalties.get(event.entry_of(pair)))
            cells |= {"scoring": event.settings.method, "winners": str(event.settings.winners)}
            if not text.tell():
                writer.writerow(cells)
            writer.writerow(map(_inert, cells.values()))
    return text.getvalue()


def _inert(cell: str) -> str:
    """Text that a spreadsheet would run as a formula is marked as text."""
    return cell if re.fullmatch(r"-[0-9.]*", cell) else guarded(cell)
