"""The pages that teach, and what they ask of the engine."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from smazzata.learn import TOPICS, examples, quiz, score_table
from smazzata.learn.coach import LEARNER
from smazzata.learn.conventions import conventions
from smazzata.live import lesson, new_token, person_of, values
from smazzata.live.table.commands import Sit
from smazzata.live.table.setup import System
from smazzata.web import pages
from smazzata.web.allowance import rationed
from smazzata.web.requests import house_of, read_json, site_of

_COMMAS = BeforeValidator(lambda text: text.split(",") if text else [])
Seed = Annotated[str, Field(max_length=40)]

PAGES = ("rules", "seats", "conventions", "glossary", "scoring")


class QuizAsked(BaseModel):
    """`missed` names a topic once for each time that it is to come back."""

    seed: Seed
    count: int = 8
    topics: Annotated[list[str], _COMMAS, Field(max_length=len(TOPICS))] = list(TOPICS)
    missed: Annotated[list[str], _COMMAS, Field(max_length=100)] = []
    system: System = "two-over-one"


class AuctionAsked(BaseModel):
    calls: Annotated[list[values.Call], _COMMAS, Field(max_length=320)] = []


class TrickAsked(BaseModel):
    seed: Seed


class ScoreAsked(BaseModel):
    contract: values.Contract
    tricks: int
    vulnerable: bool = False


class SystemAsked(BaseModel):
    system: System


def _query[M: BaseModel](request: Request, model: type[M]) -> M:
    return model.model_validate(dict(request.query_params))


def questions(request: Request) -> JSONResponse:
    asked = _query(request, QuizAsked)
    missed = {topic: asked.missed.count(topic) for topic in asked.missed}
    made = quiz(asked.seed, asked.count, asked.topics, missed, asked.system)
    return JSONResponse({"questions": [question.to_json() for question in made], "site": site_of(request).url})


def auction(request: Request) -> JSONResponse:
    return JSONResponse(examples.auction_so_far(_query(request, AuctionAsked).calls))


def trick(request: Request) -> JSONResponse:
    return JSONResponse(examples.trick_to_win(_query(request, TrickAsked).seed))


def score(request: Request) -> JSONResponse:
    asked = _query(request, ScoreAsked)
    return JSONResponse(score_table.itemised(asked.contract, asked.tricks, asked.vulnerable))


def figures(request: Request) -> JSONResponse:
    return JSONResponse(score_table.figures())


def whole_table(request: Request) -> JSONResponse:
    tables = [score_table.table(vulnerable) for vulnerable in (False, True)]
    return JSONResponse({"tables": tables, "imps": score_table.imp_scale(), "figures": score_table.figures()})


def conventions_of(request: Request) -> JSONResponse:
    return JSONResponse([convention.to_json() for convention in conventions(_query(request, SystemAsked).system)])


@rationed
async def open_lesson(request: Request) -> JSONResponse:
    setup, token = await read_json(request, lesson.Setup), new_token()
    id = await house_of(request).create(lesson.LESSON, setup, person_of(token), [Sit(seat=LEARNER)])
    return JSONResponse({"id": id, "token": token}, 201)


ROUTES = [
    *(Route(path, pages.shell) for path in ("/learn", "/quiz", "/lesson/{id}", *(f"/learn/{page}" for page in PAGES))),
    Route("/api/lessons", open_lesson, methods=["POST"]),
    Route("/api/quiz", questions),
    Route("/api/learn/auction", auction),
    Route("/api/learn/trick", trick),
    Route("/api/learn/score", score),
    Route("/api/learn/figures", figures),
    Route("/api/learn/table", whole_table),
    Route("/api/learn/conventions", conventions_of),
]
