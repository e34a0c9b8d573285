"""What a table does by itself: it deals, and its robots take their turns."""

import asyncio
import secrets
from contextlib import suppress

from smazzata.cards import SEATS, Board, Call, Deal, Seat, cut_for_deal
from smazzata.game import Conditions, Game, SeatView
from smazzata.live.errors import Forbidden, Stale
from smazzata.live.room import Room
from smazzata.live.table import commands as c
from smazzata.live.table.state import STAFF, Table
from smazzata.robots import Robot


async def keep_things_moving(room: Room[Table]) -> None:
    with room.watching() as changed:
        while await changed.wait():
            changed.clear()
            table = room.state
            # A person may take the seat or ask for an undo while a robot thinks. Then it thinks again.
            with suppress(Stale, Forbidden):
                if table.deal_is_due:
                    await room.submit(STAFF, table.revision, next_deal(table))
                elif table.in_play and (seat := robot_due(table)):
                    thinking = asyncio.to_thread(robot_command, table.in_play.view(seat))
                    command, _ = await asyncio.gather(thinking, asyncio.sleep(_pause(table, table.in_play)))
                    await room.submit(str(seat), table.revision, command)


async def play_the_other_table(room: Room[Table]) -> None:
    """At duplicate, four robots play every board too, to give a score to compare with."""
    with room.watching() as changed:
        while room.state.setup.form == "duplicate" and await changed.wait():
            changed.clear()
            games = _games(room.state)
            index = next((index for index in range(len(games)) if index not in room.state.other_table), None)
            if index is not None:
                game = await asyncio.to_thread(_play_out, games[index].board, games[index].conditions)
                if game.board in [now.board for now in _games(room.state)[index : index + 1]]:
                    result = c.Compare(index=index, contract=game.contract, declarer=game.declarer, tricks=game.tricks)
                    await room.submit(STAFF, room.state.revision, result)


def next_deal(table: Table) -> c.DealCards:
    if table.setup.form == "duplicate":
        played = len(table.sheet.results) if table.sheet else 0
        return c.DealCards(deal=table.setup.given[played].deal if table.setup.given else Deal.random())
    cut = () if table.sheet else tuple(cut_for_deal()[1][seat] for seat in SEATS)
    return c.DealCards(deal=Deal.random(), cut=cut)


def robot_due(table: Table) -> Seat | None:
    """The robot for which the table is waiting."""
    game = table.in_play
    if game is None or table.undo_for or game.face_down_lead:
        return None
    awaited = game.claimed.awaiting if game.claimed else (game.actor,)
    return next((seat for seat in awaited if seat and table.is_robot(seat)), None)


def robot_command(view: SeatView) -> c.Command:
    robot = _robot_for(view)
    if view.claim:
        return c.AnswerClaim(agrees=robot.agrees_to_claim(view))
    action = robot.choose(view)
    return c.MakeCall(call=action) if isinstance(action, Call) else c.PlayCard(card=action)


def _robot_for(view: SeatView) -> Robot:
    system = view.conditions.cards[view.seat.side.index if view.seat else 0].system
    return Robot(system=system, seed=secrets.randbits(32), level="quick")


def _pause(table: Table, game: Game) -> float:
    """Longer while a finished trick is still on show, or the cards have only just been picked up."""
    something_to_look_at = not game.auction.calls or (game.auction.is_over and not game.current_trick)
    return table.pace * (2.5 if something_to_look_at else 1)


def _games(table: Table) -> list[Game]:
    return [deal.game for deal in table.finished] + ([table.in_play] if table.in_play else [])


def _play_out(board: Board, conditions: Conditions) -> Game:
    game = Game.start(board, conditions)
    while not game.is_over:
        view = game.view(game.actor)
        game = game.apply(_robot_for(view).choose(view))
    return game
