"""What a director prints and publishes."""

import re
from typing import Any

import segno
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from smazzata import formats
from smazzata.cards import Board
from smazzata.formats.events.report import Grid, movement_grid, pair_guide, table_card
from smazzata.live import Forbidden, NotFound, person_of
from smazzata.live.event import EVENT, Session, rights
from smazzata.live.event.book import entry_of
from smazzata.web.events_export import export, results_page
from smazzata.web.printing import language_of, printable
from smazzata.web.requests import house_of, site_of
from smazzata.web.solving import solved, table_and_par
from smazzata.words import Language, say

_SUFFIXES = {"html": "html", "usebio": "xml", "pbn": "pbn", "csv": "csv", "deals": "pbn"}


async def _asked(request: Request) -> tuple[Session, str]:
    room = await house_of(request).room_of(EVENT, request.path_params["id"])
    return room.state, person_of(request.query_params.get("key", ""))


def _boards_in_sight(session: Session, who: str) -> list[Board]:
    if not rights.sees_all(session, who):
        raise Forbidden("event.refused.not_yet")
    return list(session.book.deals_in_play.values())


async def download(request: Request) -> Response:
    (session, who), format = await _asked(request), request.path_params["format"]
    if format not in _SUFFIXES:
        raise NotFound("live.not_found")
    boards = _boards_in_sight(session, who)
    if format == "deals":  # For a dealing machine.
        text = formats.dumps(boards)
    else:
        text = await solved(lambda: export(session.results, format, language_of(request)))
    name = re.sub(r"[^A-Za-z0-9]+", "-", f"{session.setup.date} {session.setup.title}").strip("-")
    headers = {"content-disposition": f'attachment; filename="{name}.{_SUFFIXES[format]}"'}
    return Response(text.encode("utf-8", "replace"), headers=headers, media_type="application/octet-stream")


async def printout(request: Request) -> Response:
    (session, who), what, language = await _asked(request), request.path_params["what"], language_of(request)
    if what == "results":
        _boards_in_sight(session, who)
        return await solved(
            lambda: printable("event-results.html", language, **results_page(session.results, language))
        )
    if what == "hands":
        boards = _boards_in_sight(session, who)
        records = [(board, await solved(table_and_par, board)) for board in boards]
        return printable("hand-records.html", language, title=session.setup.title, boards=records)
    if who != session.setup.director:
        raise Forbidden("event.refused.director_only")
    if what not in ("tables", "pairs", "travellers", "movement"):
        raise NotFound("live.not_found")
    site = site_of(request).url or str(request.base_url).rstrip("/")
    sheets = await run_in_threadpool(_sheets, session, what, f"{site}/event/{request.path_params['id']}", language)
    values = {"title": session.setup.title, "what": what, "sheets": sheets}
    return await run_in_threadpool(printable, "event-sheets.html", language, **values)


def _sheets(session: Session, what: str, link: str, language: Language) -> list[dict[str, Any]]:
    schedule = session.book.schedule
    movement = schedule.movement

    def sheet(grid: Grid, key: str = "", text: str = "") -> dict[str, Any]:
        code = segno.make_qr(f"{link}/{key}").svg_data_uri(omitsize=True) if key else ""
        return {"grid": grid, "qr": code, "text": text}

    if what == "tables":
        return [sheet(table_card(movement, table, language), session.key("table", table)) for table in movement.tables]
    if what == "pairs":
        names = {pair: " – ".join(filter(None, schedule.names(pair))) for pair in movement.pairs}
        there = (pair for pair in movement.pairs if entry_of(pair) in schedule.entries)
        return [sheet(pair_guide(movement, pair, language), session.key("pair", pair), names[pair]) for pair in there]
    if what == "movement":
        notes = (schedule.plan.description, *schedule.plan.notes(schedule.plan.movement())) if schedule.plan else ()
        return [sheet(movement_grid(movement, language), text=" · ".join(note.text(language) for note in notes))]
    headings = [
        say(f"tournament.column.{name}", language)
        for name in ("round", "ns", "ew", "contract", "declarer", "lead", "tricks", "ns", "ew")
    ]
    return [
        sheet(
            Grid(
                say("tournament.board", language, board=board),
                headings,
                [[str(one.round), *one.pairs, *[""] * 6] for one in due.values()],
            )
        )
        for board, due in sorted(schedule.due.items())
    ]
