"""An event's results as one file."""

from typing import Any, cast

from smazzata.formats.events import EventFormat, dump_results
from smazzata.formats.events.report import Report
from smazzata.tournament import Results
from smazzata.web.printing import rendered
from smazzata.words import Language
lazy from smazzata.web.solving import table_and_par


def export(results: Results, format: str, language: Language) -> str:
    if format == "html":
        return rendered("event-results.html", language, **results_page(results, language))
    # Excel needs the byte-order mark to read a CSV file as UTF-8.
    return "\ufeff" * (format == "csv") + dump_results(results, cast(EventFormat, format))


def results_page(results: Results, language: Language) -> dict[str, Any]:
    boards = {number: board for number, board in results.event.boards.items() if number in results.travellers}
    deals = {number: (board, table_and_par(board)) for number, board in boards.items()}
    anchors = {standing.pair: f"pair-{at}" for at, standing in enumerate(results.ranking, 1)}
    return {
        "report": Report(results, language),
        "deals": deals,
        "anchors": anchors,
        "board_anchors": {str(board): f"board-{board}" for board in results.travellers},
    }
