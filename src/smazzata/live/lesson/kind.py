"""What a lesson adds to the rights, effects and view of a table."""

import asyncio
from collections.abc import Set
from contextlib import suppress
from dataclasses import replace
from typing import cast

from smazzata.cards import BIDS, DOUBLE, PASS, REDOUBLE, SEATS, Contract
from smazzata.game import Game
from smazzata.learn import coach, minibridge
from smazzata.learn.coach import LEARNER
from smazzata.live.errors import Forbidden, Stale
from smazzata.live.lesson.state import COMMANDS, Command, Declare, Lesson, Read, Setup
from smazzata.live.room import Json, Kind, Room
from smazzata.live.table import TABLE
from smazzata.live.table import commands as c
from smazzata.live.table.robots import robot_command, robot_due
from smazzata.live.table.staff import pause
from smazzata.live.table.state import STAFF
from smazzata.live.values import spelling

_EACH_DEAL = frozenset({"mini.points", "mini.theirs"})


def check(lesson: Lesson, who: str, revision: int, command: Command, present: Set[str]) -> None:
    if isinstance(command, c.Sit | c.Watch | c.Vacate | c.WriteCard | c.Start):
        raise Forbidden("coach.one_learner")
    if isinstance(command, Read | Declare):
        if who != lesson.host:
            raise Forbidden("live.not_yours")
        is_due = lesson.remark.name == command.name if isinstance(command, Read) else lesson.remark.shows == "contracts"
        if not is_due:
            raise Stale("live.stale")
    elif isinstance(command, c.MakeCall) and lesson.course == "minibridge":
        raise Forbidden("live.not_now")
    else:
        TABLE.check(lesson, who, revision, command, present)


def after(lesson: Lesson, who: str, command: Command) -> Lesson:
    if isinstance(command, Declare):
        return _declared(lesson, command.contract)
    if isinstance(command, Read):
        advice = lesson.remark.advice if command.name == "mini.theirs" else None
        lesson = replace(lesson, read=lesson.read | {command.name})
        return _declared(lesson, advice) if isinstance(advice, Contract) else lesson
    lesson = cast(Lesson, TABLE.after(lesson, who, command))  # It changes a table only by `replace`.
    if isinstance(command, c.DealCards):
        return replace(lesson, read=lesson.read - _EACH_DEAL)
    if isinstance(command, c.MakeClaim):
        return replace(lesson, read=lesson.read - {"claim_refused"})
    if lesson.is_choosing and lesson.game and lesson.game.auction.calls:  # An undo has gone back to the contract.
        game = Game.start(lesson.game.board, lesson.game.conditions)
        return replace(lesson, game=game, read=lesson.read - {"mini.theirs"})
    return lesson


def _declared(lesson: Lesson, contract: Contract) -> Lesson:
    assert lesson.game is not None
    return replace(lesson, game=minibridge.contracted(lesson.game, contract), revision=lesson.revision + 1)


def view(lesson: Lesson, who: str, present: Set[str]) -> Json:
    if who != lesson.host:
        return {"revision": lesson.revision, "course": lesson.course, "table": None}
    table, remark = TABLE.view(lesson, who, present), lesson.remark
    table["setup"]["form"], table["cut"] = lesson.course, {}
    for seat in table["seats"].values():
        seat["may_sit"] = seat["may_vacate"] = False
    if table["deal"] and lesson.in_play:
        (_without_auction if lesson.course == "minibridge" else _with_every_call)(table["deal"], lesson, lesson.in_play)
    if table["deal"] and lesson.course == "minibridge":
        table["deal"]["auction"] = []
    return {
        "revision": lesson.revision,
        "course": lesson.course,
        "table": table,
        "coach": {
            "said": [message.to_json() for message in remark.said],
            "name": remark.name,
            "advice": spelling(remark.advice),
            "shows": remark.shows,
        },
        "cut": [{"seat": str(seat), "card": str(card)} for seat, card in zip(SEATS, coach.FIRST_CUT, strict=True)],
        "contracts": [{"contract": str(at), "tricks": at.target} for at in minibridge.CONTRACTS],
    }


def _with_every_call(deal: Json, lesson: Lesson, game: Game) -> None:
    """The box offers calls that are not legal too, so that the learner can find out why they are refused."""
    if lesson.remark.name:
        deal["legal"] = []
    elif deal["legal"] and not game.auction.is_over:
        deal["possible"] = list(map(str, (PASS, DOUBLE, REDOUBLE, *BIDS)))


def _without_auction(deal: Json, lesson: Lesson, game: Game) -> None:
    """The points are announced, and dummy goes down before the contract is named."""
    dealt, declarer = game.board.deal, minibridge.declarer_of(game.board)
    deal["hcp"] = {str(seat): dealt[seat].hcp for seat in SEATS}
    if lesson.is_choosing:
        deal |= {"legal": [], "options": {}, "turn": None, "actor": None}
    if "mini.points" in lesson.read:
        for seat in declarer.side.seats if declarer.side is LEARNER.side else (declarer.partner,):
            deal["hands"][str(seat)] = list(map(str, game.hand(seat)))


def next_deal(lesson: Lesson) -> c.DealCards:
    """The first deal of MiniBridge is one for the learner to declare."""
    if lesson.course == "first_deal" or lesson.sheet is None:
        return c.DealCards(deal=coach.FIRST_DEAL)
    return c.DealCards(deal=minibridge.deal_for(lesson.sheet.dealer, None if lesson.finished else LEARNER))


def next_move(lesson: Lesson) -> tuple[str, c.Command] | None:
    """What the table does next by itself, and who does it. These robots never claim: every trick is played."""
    if lesson.is_held_up:
        return None
    if lesson.game and (seat := robot_due(lesson)):
        return str(seat), robot_command(lesson.game.view(seat), lesson.level)
    return (STAFF, next_deal(lesson)) if lesson.deal_is_due else None


async def keep_the_lesson_moving(room: Room[Lesson]) -> None:
    with room.watching() as changed:
        while await changed.wait():
            changed.clear()
            lesson = room.state
            if move := await asyncio.to_thread(next_move, lesson):
                await asyncio.sleep(pause(lesson))
                with suppress(Stale, Forbidden):  # The learner has asked for an undo meanwhile.
                    await room.submit(move[0], lesson.revision, move[1])


LESSON = Kind("lesson", Setup, COMMANDS, Lesson.begin, check, after, view, (keep_the_lesson_moving,))
