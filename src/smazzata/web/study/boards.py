"""One board of a set: its record, its double-dummy review, and other ways of playing it."""

from dataclasses import replace

from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse

from smazzata import analysis, formats
from smazzata.cards import SEATS, Card, Contract, Seat, Strain
from smazzata.formats import Record
from smazzata.formats.moves import tricks_of, winner
from smazzata.game import Game
from smazzata.live import values
from smazzata.live.room import Json, Wire
from smazzata.live.shelf import Shelved
from smazzata.live.values import spelling
from smazzata.web.requests import read_json
from smazzata.web.solving import double_dummy, solved
from smazzata.web.study.shelves import shelf_of
from smazzata.words import SmazzataError


class Line(Wire):
    """The first `kept` cards of the record, and then others. With a `declarer`, the contract that is in the cards."""

    kept: int = Field(default=0, ge=0, le=52)
    cards: tuple[values.Card, ...] = Field(default=(), max_length=52)
    declarer: Seat | None = None
    strain: Strain = Strain.NOTRUMP


async def board(request: Request) -> JSONResponse:
    return JSONResponse(await run_in_threadpool(_described, await _shelved(request)))


async def review(request: Request) -> JSONResponse:
    return JSONResponse(await solved(_reviewed, (await _shelved(request)).record))


async def evidence(request: Request) -> JSONResponse:
    return JSONResponse(await solved(_evidence, (await _shelved(request)).game))


async def line(request: Request) -> JSONResponse:
    shelved, asked = await _shelved(request), await read_json(request, Line)
    return JSONResponse(await solved(_tried, shelved.record, asked))


async def _shelved(request: Request) -> Shelved:
    return await run_in_threadpool((await shelf_of(request)).__getitem__, request.path_params["index"])


def _described(shelved: Shelved) -> Json:
    record, summary, game = shelved
    board = record.board
    layout = board.deal if board else record.deal
    said = [comment for name, comments in record.comments.items() if name != "%" for comment in comments]
    remarks = [{"after": at, "text": text} for at, move in enumerate(record.moves, 1) for text in move.comments]
    return summary | {
        **_play(record),
        "dealer": spelling(board.dealer if board else record.dealer),
        "vulnerability": spelling(board.vulnerability if board else record.vulnerability),
        "hands": {str(seat): list(map(str, layout[seat])) if layout else [] for seat in SEATS},
        "hcp": {str(seat): layout[seat].hcp for seat in SEATS if layout and len(layout[seat]) == 13},
        "players": {str(seat): name for seat, name in record.players.items()},
        "heading": [record.tags[name] for name in ("Event", "Site", "Date") if record.tags.get(name, "").strip("?.")],
        "auction": [
            {"seat": str(move.seat), "call": str(move.action), "alert": move.alert, "text": move.note}
            for move in record.calls
        ],
        "remarks": [{"after": 0, "text": text} for text in said] + remarks + [chat._asdict() for chat in record.chat],
        "rulings": [{"law": law, "message": message.to_json()} for law, message in (game.rulings if game else ())],
        "link": formats.link(record) if board else None,
    }


def _play(record: Record) -> Json:
    trump = record.trump
    whole_tricks = [trick for trick in tricks_of(record.cards) if len(trick) == 4]
    return {
        "play": [{"seat": str(move.seat), "card": spelling(move.action)} for move in record.cards],
        "winners": [str(winner(trick, trump.suit)) for trick in whole_tricks] if trump else [],
    }


def _reviewed(record: Record) -> Json:
    if record.board is None:
        raise SmazzataError("study.no_whole_deal")
    game = _from_card(record, len(record.cards))
    steps = [
        {"values": _values(step.values), "best": step.before, "cost": step.cost, "message": step.message.to_json()}
        for step in analysis.review(game).steps
    ]
    return double_dummy(record.board) | {"steps": [*steps, _next_step(game)]}


def _tried(record: Record, line: Line) -> Json:
    if line.declarer and record.board:
        tricks = analysis.solve(record.board.deal).tricks(line.declarer, line.strain)
        record = Record.of(record.board)
        record = replace(record, contract=Contract(max(1, tricks - 6), line.strain), declarer=line.declarer)
    game = _from_card(record, line.kept)
    for card in line.cards:
        game = game.apply(card)
    contract = {"contract": spelling(game.contract), "declarer": spelling(game.declarer)}
    return _play(Record.of(game)) | contract | {"step": _next_step(game)}


def _from_card(record: Record, cards: int) -> Game:
    """The game after that many cards, with no claim to end it."""
    game = replace(record, cards=record.cards[:cards], tricks=None, claim=None).game
    if game is None:
        raise SmazzataError("study.no_whole_deal")
    return game


def _next_step(game: Game) -> Json:
    try:
        worth = analysis.outlook(game) if game.contract and game.legal_actions() else {}
    except SmazzataError:  # An irregular trick is no position to solve.
        worth = {}
    best = (max if game.actor is game.declarer else min)(worth.values(), default=None)
    return {"values": _values(worth), "best": best, "cost": 0}


def _values(worth: dict[Card, int]) -> dict[str, int]:
    return {str(card): tricks for card, tricks in worth.items()}


def _evidence(game: Game | None) -> list[Json]:
    if game is None or game.contract is None:
        return []
    messages = [revoke.message for revoke in analysis.revoke_evidence(game)]
    messages += analysis.claim_evidence(game).messages if game.claimed else []
    return [message.to_json() for message in messages]
