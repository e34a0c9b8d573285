"""Opening a score pad."""

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from smazzata.live import new_token, person_of
from smazzata.live.pad import PAD, Setup
from smazzata.web import pages
from smazzata.web.allowance import rationed
from smazzata.web.requests import house_of, read_json


@rationed
async def open_pad(request: Request) -> JSONResponse:
    setup, token = await read_json(request, Setup), new_token()
    return JSONResponse({"id": await house_of(request).create(PAD, setup, person_of(token), []), "token": token}, 201)


ROUTES = [Route("/pad", pages.shell), Route("/pad/{id}", pages.shell), Route("/api/pads", open_pad, methods=["POST"])]
