"""What every handler needs: a bounded body, the server's parts, and refusals that the browser can put into words."""

from typing import cast

from pydantic import BaseModel, ValidationError
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse

from smazzata.live import Forbidden, House, NotFound, StoreError
from smazzata.web.site import Site
from smazzata.words import Message, SmazzataError

MAX_JSON_KB = 64


class TooLarge(SmazzataError):
    """Past one of the limits, which it names."""


class TooMany(SmazzataError):
    """Past an address's allowance for the hour."""


_STATUS: dict[type, int] = {Forbidden: 403, NotFound: 404, TooLarge: 413, TooMany: 429, StoreError: 503}


def house_of(connection: HTTPConnection) -> House:
    return cast(House, connection.app.state.house)


def site_of(connection: HTTPConnection) -> Site:
    return cast(Site, connection.app.state.site)


async def body_of(request: Request, limit: int, refusal: TooLarge) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise refusal
    return bytes(body)


async def read_json[M: BaseModel](request: Request, model: type[M]) -> M:
    refusal = TooLarge("web.too_large", limit=MAX_JSON_KB)
    return model.model_validate_json(await body_of(request, MAX_JSON_KB * 1000, refusal))


def reason(error: SmazzataError | ValidationError) -> Message:
    if isinstance(error, SmazzataError):
        return error.message
    first = error.errors()[0]
    context = first.get("ctx", {})
    if isinstance(cause := context.get("error"), SmazzataError):
        return cause.message
    if first["type"] == "string_too_long":
        return Message("web.too_long", limit=context["max_length"])
    return Message("web.malformed", field=".".join(map(str, first["loc"]))[:80] or "JSON", cause=first["msg"][:200])


async def refuse(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, SmazzataError | ValidationError)
    message = reason(error)
    return JSONResponse({"message": message.to_json(), "text": message.text()}, _STATUS.get(type(error), 400))
