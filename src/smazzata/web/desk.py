"""The director's desk. The browser holds the answers so far, and the server keeps nothing."""

from pydantic import Field
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from smazzata.laws.desk import TOPICS, Score, consult
from smazzata.live import values
from smazzata.live.room import Wire
from smazzata.web import pages
from smazzata.web.requests import read_json


class TableResult(Wire):
    contract: values.Contract
    tricks: int
    vulnerable: bool = False


class Query(Wire):
    topic: str
    answers: tuple[str, ...] = Field(default=(), max_length=100)
    result: TableResult | None = None
    rubber: bool = False


async def topics(request: Request) -> JSONResponse:
    return JSONResponse([topic.to_json() for topic in TOPICS.values()])


async def consultation(request: Request) -> JSONResponse:
    query = await read_json(request, Query)
    score = Score(query.result.contract, query.result.tricks, query.result.vulnerable) if query.result else None
    return JSONResponse(consult(query.topic, query.answers, score, query.rubber).to_json())


ROUTES = [Route("/desk", pages.shell), Route("/api/desk", topics), Route("/api/desk", consultation, methods=["POST"])]
