"""Opening a table, and what a table's page fetches beside its socket."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from smazzata.cards import Seat
from smazzata.live import NotFound, new_token, person_of
from smazzata.live.identity import Name, Token
from smazzata.live.room import Wire
from smazzata.live.table import TABLE, Setup
from smazzata.live.table.commands import Sit, Start
from smazzata.live.table.robots import hint_for
from smazzata.robots import SYSTEMS, convention_card
from smazzata.web.allowance import rationed
from smazzata.web.requests import house_of, read_json


class NewTable(Wire):
    """Without `start`, the table waits for friends to sit down."""

    setup: Setup = Setup()
    name: Name | None = None
    seat: Seat = Seat.SOUTH
    start: bool = True


class HintRequest(Wire):
    token: Token
    revision: int


@rationed
async def open_table(request: Request) -> JSONResponse:
    return await opened(request, await read_json(request, NewTable))


async def opened(request: Request, asked: NewTable) -> JSONResponse:
    token = new_token()
    commands = [Sit(seat=asked.seat, name=asked.name), *([Start()] if asked.start else [])]
    id = await house_of(request).create(TABLE, asked.setup, person_of(token), commands)
    return JSONResponse({"id": id, "token": token}, 201)


async def hint(request: Request) -> JSONResponse:
    asked = await read_json(request, HintRequest)
    table = (await house_of(request).room_of(TABLE, request.path_params["id"])).state
    action, reason = await run_in_threadpool(hint_for, table, person_of(asked.token), asked.revision)
    return JSONResponse({"action": str(action), "reason": reason.to_json()})


def system_card(request: Request) -> JSONResponse:
    system = request.path_params["system"]
    if system not in SYSTEMS:
        raise NotFound("live.not_found")
    sections = convention_card(system)
    return JSONResponse(
        [{"heading": head.to_json(), "lines": [line.to_json() for line in lines]} for head, lines in sections]
    )


ROUTES = [
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/api/tables/{id}/hint", hint, methods=["POST"]),
    Route("/api/systems/{system}", system_card),
]
