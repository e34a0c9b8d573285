"""A set of boards as a whole: where it comes from, and what can be made of it."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse

from smazzata import formats
from smazzata.cards import Board, Notation
from smazzata.formats.files import encoded
from smazzata.live import NotFound
from smazzata.live.room import Wire
from smazzata.live.shelf import FileShelf, Shelf, TableShelf
from smazzata.live.table import TABLE
from smazzata.live.table.setup import MAX_BOARDS, GivenBoard
from smazzata.web.allowance import rationed
from smazzata.web.printing import language_of, printable
from smazzata.web.requests import TooLarge, body_of, house_of, read_json
from smazzata.web.solving import solved, table_and_par
from smazzata.web.tables import NewTable, opened
from smazzata.words import SmazzataError, say
lazy from smazzata.analysis.dealer import Dealer

MAX_UPLOAD_MB = 20
PAGE = 200

# Each thread that reads takes turns with the tables. With two, a small file still gets past a large one.
_READERS = ThreadPoolExecutor(2, "reading")

Description = Annotated[str, StringConstraints(max_length=500)]


class Order(Wire):
    """What each seat is to hold, from North clockwise, in a teacher's words."""

    name: Description
    hands: tuple[Description, Description, Description, Description]
    count: int = Field(ge=1, le=MAX_BOARDS)
    notation: Notation = "en"


class Stretch(BaseModel):
    """Some boards of a set, by their place in it."""

    first: int = Field(default=0, ge=0, lt=2**31)
    count: int = Field(default=MAX_BOARDS, ge=1, le=MAX_BOARDS)


class TableFor(NewTable, Stretch):
    pass


async def shelf_of(request: Request) -> Shelf:
    house, id = house_of(request), request.path_params["id"]
    with suppress(NotFound):
        return TableShelf((await house.room_of(TABLE, id)).state)
    return await run_in_threadpool(FileShelf, house.store, id)


@rationed
async def upload(request: Request) -> JSONResponse:
    content = await body_of(request, MAX_UPLOAD_MB * 10**6, TooLarge("study.too_large", limit=MAX_UPLOAD_MB))
    name = request.query_params.get("name", "")[:200]
    reading = _READERS.submit(FileShelf.put, house_of(request).store, name, formats.loads(content))
    return JSONResponse({"id": await asyncio.wrap_future(reading)}, 201)


@rationed
async def deal(request: Request) -> JSONResponse:
    order = await read_json(request, Order)
    return JSONResponse({"id": await solved(FileShelf.put, house_of(request).store, order.name, _dealt(order))}, 201)


async def listing(request: Request) -> JSONResponse:
    shelf, first = await shelf_of(request), _stretch(request).first
    rows = await run_in_threadpool(shelf.summaries, first, PAGE)
    return JSONResponse(
        {"name": shelf.name, "count": shelf.count, "table": isinstance(shelf, TableShelf), "rows": rows}
    )


@rationed
async def play(request: Request) -> JSONResponse:
    shelf, asked = await shelf_of(request), await read_json(request, TableFor)
    given = tuple(map(GivenBoard.of, await run_in_threadpool(_boards, shelf, asked)))
    setup = asked.setup.model_copy(update={"form": "duplicate", "given": given})
    return await opened(request, asked.model_copy(update={"setup": setup}))


async def download(request: Request) -> Response:
    shelf, format = await shelf_of(request), request.path_params["format"]
    if format not in formats.FORMATS:
        raise NotFound("live.not_found")
    content = _in_blocks(encoded(shelf.records(), format))
    return StreamingResponse(
        content, headers={"content-disposition": "attachment"}, media_type="application/octet-stream"
    )


async def hand_records(request: Request) -> HTMLResponse:
    shelf, language = await shelf_of(request), language_of(request)
    boards = await run_in_threadpool(_boards, shelf, _stretch(request))
    records = [(board, await solved(table_and_par, board)) for board in boards]
    return printable("hand-records.html", language, title=shelf.name or say("study.records", language), boards=records)


def _stretch(request: Request) -> Stretch:
    return Stretch.model_validate(dict(request.query_params))


def _in_blocks(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Each block costs a turn of the event loop and of a thread."""
    while block := b"".join(islice(pieces, 50)):
        yield block


def _dealt(order: Order) -> Iterator[formats.Record]:
    deals = Dealer(*order.hands, notation=order.notation).deals(order.count)
    yield from (formats.Record.of(Board(number, deal)) for number, deal in enumerate(deals, 1))


def _boards(shelf: Shelf, stretch: Stretch) -> list[Board]:
    """The whole deals, each once: a match has every board twice, and a pairs event many times."""

    def different() -> Iterator[Board]:
        seen = set()
        for record in shelf.records(stretch.first):
            if record.board and record.board.deal not in seen:
                seen.add(record.board.deal)
                yield record.board

    boards = list(islice(different(), stretch.count))
    if not boards:
        raise SmazzataError("study.no_whole_deal")
    return boards
