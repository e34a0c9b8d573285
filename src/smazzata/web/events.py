"""Opening an event, and what its pages ask for beside their socket."""

import asyncio
import secrets
from dataclasses import asdict, dataclass, field, replace
from weakref import WeakKeyDictionary

from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from smazzata import formats
from smazzata.cards import Notation
from smazzata.live import Forbidden, Room, new_token, person_of
from smazzata.live.event import EVENT, Session, Setup, details, planning, rights
from smazzata.live.event import commands as c
from smazzata.live.event.preview import preview
from smazzata.live.identity import Name, Text, Token
from smazzata.live.room import Json, Wire
from smazzata.tournament import Line, Plan, suggest
from smazzata.tournament.event import MAX_BOARDS
from smazzata.tournament.notation import filled
from smazzata.tournament.plans import MAX_SECTION
from smazzata.web import events_print, pages
from smazzata.web.allowance import rationed
from smazzata.web.requests import TooLarge, body_of, house_of, read_json
from smazzata.web.solving import double_dummy, solved
from smazzata.web.study.shelves import MAX_UPLOAD_MB
lazy from smazzata.analysis.dealer import Dealer


class NewEvent(Wire):
    """Online there are `tables`, full of robots. With `alone`, that person takes a seat and play begins."""

    setup: Setup
    tables: int = Field(default=4, ge=1, le=MAX_SECTION)
    rounds: int = Field(default=4, ge=1, le=MAX_BOARDS)
    boards: int = Field(default=2, ge=1, le=MAX_BOARDS)
    alone: Name | None = None


class Question(Wire):
    """`revision` is there only so that a page asks again when something has changed."""

    token: Token
    revision: int = 0
    board: c.Board = 1
    round: c.Round = 1
    entry: c.Id = ""
    text: c.Written = ""
    count: int = Field(default=100, ge=1, le=10**5)
    minutes: int = Field(default=210, ge=1, le=1440)


class Proposal(Wire):
    """A command to preview; or a plan, which `apply` makes the movement."""

    token: Token
    revision: int = 0
    command: Json | None = None
    plan: Plan | None = None
    one_winner: bool = False
    apply: bool = False


class Order(Wire):
    """What each seat is to hold, from North clockwise."""

    token: Token
    hands: tuple[Text, Text, Text, Text] = ("", "", "", "")
    notation: Notation = "en"


@rationed
async def open_event(request: Request) -> JSONResponse:
    asked, token = await read_json(request, NewEvent), new_token()
    who = person_of(token)
    setup = asked.setup.model_copy(
        update={"secret": secrets.token_hex(32), "director": who, "alone": bool(asked.alone)}
    )
    commands = await run_in_threadpool(_opening, setup, asked) if setup.venue != "cards" else []
    return JSONResponse({"id": await house_of(request).create(EVENT, setup, who, commands), "token": token}, 201)


def _opening(setup: Setup, asked: NewEvent) -> list[c.Command]:
    if setup.venue == "lesson":
        plan = Plan("lesson", 2 * asked.tables, 1, asked.boards)
    elif setup.method == "teams":
        plan = Plan("teams", asked.tables, asked.rounds, asked.boards)
    else:
        plan = Plan("barometer", 2 * asked.tables, asked.rounds, asked.boards)
    session = Session.open(setup)
    movement = planning.movement_for(session, plan)
    boards = planning.topped_up(EVENT.after(session, setup.director, movement), ())
    south = "1" if plan.kind == "teams" else movement.movement.sittings[0].ns
    start: list[c.Command] = (
        [c.Join(entry=south, place=0, name=asked.alone), c.StartRound(round=1)] if asked.alone else []
    )
    return [movement, boards, *start]


async def _room(request: Request) -> Room[Session]:
    return await house_of(request).room_of(EVENT, request.path_params["id"])


def _director(session: Session, token: str) -> str:
    if person_of(token) != session.setup.director:
        raise Forbidden("event.refused.director_only")
    return session.setup.director


@dataclass
class _Scoring:
    """The JSON of an event's ranking, as it was last scored."""

    revision: int = -1
    standings: bytes = b""
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


_SCORINGS: WeakKeyDictionary[Room[Session], _Scoring] = WeakKeyDictionary()


async def _standings(room: Room[Session]) -> bytes:
    """No older than the question. One scoring runs at a time, off the event loop, and answers all who waited for it."""
    scoring, wanted = _SCORINGS.setdefault(room, _Scoring()), room.state.book.revision
    async with scoring.turn:
        if scoring.revision < wanted:
            session = room.state
            scoring.standings = await run_in_threadpool(
                lambda: bytes(JSONResponse(details.standings_view(session)).body)
            )
            scoring.revision = session.book.revision
        return scoring.standings


async def answer(request: Request) -> Response:
    room, asked, about = await _room(request), await read_json(request, Question), request.path_params["about"]
    session, who = room.state, person_of(asked.token)
    match about:
        case "standings":
            return Response(await _standings(room), media_type="application/json")
        case "board":
            return JSONResponse(await run_in_threadpool(details.board_view, session, who, asked.board))
        case "card":
            return JSONResponse(await run_in_threadpool(details.card_view, session, who, asked.entry))
        case "score":  # Of what a phone has in hand: nothing that is stored comes into it.
            line = filled(Line(asked.board, "", ""), asked.text, vulnerability=session.book.vulnerability(asked.board))
            return JSONResponse({"score_ns": line.score_ns})
        case "double-dummy" if asked.board in rights.visible_boards(session, who)[1] & session.book.boards.keys():
            return JSONResponse(await solved(double_dummy, session.book.boards[asked.board]))
    _director(session, asked.token)
    match about:
        case "round":
            return JSONResponse(await run_in_threadpool(details.round_view, session, asked.round))
        case "trail":
            return JSONResponse(await run_in_threadpool(details.trail_view, session, asked.count))
        case "links":
            movement = session.book.schedule.movement
            tables = {table: session.key("table", table) for table in movement.tables}
            return JSONResponse(
                {"tables": tables, "pairs": {pair: session.key("pair", pair) for pair in movement.pairs}}
            )
        case "plans":
            plans = await run_in_threadpool(suggest, asked.count, asked.minutes, session.book.settings.is_teams)
            return JSONResponse([{"plan": asdict(plan), "description": plan.description.to_json()} for plan in plans])
    raise Forbidden("live.not_now")


async def propose(request: Request) -> JSONResponse:
    room, asked = await _room(request), await read_json(request, Proposal)
    session = room.state
    who = _director(session, asked.token)
    if asked.plan is None:
        return JSONResponse(await run_in_threadpool(preview, session, who, c.COMMANDS.validate_python(asked.command)))
    if session.is_online:
        raise Forbidden("live.not_now")
    plan = asked.plan.for_one_winner() if asked.one_winner else asked.plan
    command = await run_in_threadpool(planning.movement_for, session, plan)
    if asked.apply:
        await room.submit(who, 0, command)
        return JSONResponse({})
    return JSONResponse(await run_in_threadpool(preview, session, who, command))


async def deal(request: Request) -> JSONResponse:
    room, order = await _room(request), await read_json(request, Order)
    who = _director(room.state, order.token)
    await room.submit(who, 0, await solved(_dealt, room.state, order))
    return JSONResponse({})


def _dealt(session: Session, order: Order) -> c.SetBoards:
    return planning.dealt(session, Dealer(*order.hands, notation=order.notation).deals(planning.boards_needed(session)))


async def import_boards(request: Request) -> JSONResponse:
    """A lesson has as many boards as the teacher's file."""
    room = await _room(request)
    who = _director(room.state, request.headers.get("authorization", "").removeprefix("Bearer "))
    content = await body_of(request, MAX_UPLOAD_MB * 10**6, TooLarge("study.too_large", limit=MAX_UPLOAD_MB))
    boards = await run_in_threadpool(lambda: [record.board for record in formats.loads(content) if record.board])
    plan = room.state.book.schedule.plan
    if plan and plan.kind == "lesson" and boards:
        plan = replace(plan, boards=len({board.deal for board in boards}))
        await room.submit(who, 0, planning.movement_for(room.state, plan))
    await room.submit(who, 0, planning.imported(room.state, boards))
    return JSONResponse({})


ROUTES = [
    *(Route(path, pages.shell) for path in ("/event", "/event/{id}", "/event/{id}/{key}")),
    Route("/event/{id}/print/{what}", events_print.printout),
    Route("/event/{id}/export/{format}", events_print.download),
    Route("/api/events", open_event, methods=["POST"]),
    Route("/api/events/{id}/preview", propose, methods=["POST"]),
    Route("/api/events/{id}/deal", deal, methods=["POST"]),
    Route("/api/events/{id}/boards", import_boards, methods=["POST"]),
    Route("/api/events/{id}/{about}", answer, methods=["POST"]),
]
