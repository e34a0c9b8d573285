"""What a table does by itself: it deals, and its robots take their turns."""

import asyncio
import secrets
from contextlib import suppress

from smazzata.cards import SEATS, Board, Deal, cut_for_deal
from smazzata.game import Conditions, Game
from smazzata.live.errors import Forbidden, Stale
from smazzata.live.room import Room
from smazzata.live.table import commands as c
from smazzata.live.table.robots import robot_due, robots_move
from smazzata.live.table.state import STAFF, Table
from smazzata.live.table.thinking import THINKERS
from smazzata.robots import Level, Robot


async def keep_things_moving(room: Room[Table]) -> None:
    with room.watching() as changed:
        while await changed.wait():
            changed.clear()
            table = room.state
            # A person may take the seat or ask for an undo while a robot thinks. Then it thinks again.
            with suppress(Stale, Forbidden):
                if seat := robot_due(table):
                    thinking = asyncio.to_thread(robots_move, table, seat)
                    (seat, command), _ = await asyncio.gather(thinking, asyncio.sleep(pause(table)))
                    await room.submit(str(seat), table.revision, command)
                elif table.deal_is_due:
                    await room.submit(STAFF, table.revision, next_deal(table))


async def play_the_other_table(room: Room[Table]) -> None:
    """At duplicate, four robots play every board too, to give a score to compare with."""
    with room.watching() as changed:
        while room.state.setup.form == "duplicate" and await changed.wait():
            changed.clear()
            games = _games(room.state)
            index = next((index for index in range(len(games)) if index not in room.state.other_table), None)
            if index is not None:
                game = await play_out(games[index].board, games[index].conditions, room.state.level)
                if game.board in [now.board for now in _games(room.state)[index : index + 1]]:
                    result = c.Compare(index=index, contract=game.contract, declarer=game.declarer, tricks=game.tricks)
                    await room.submit(STAFF, room.state.revision, result)


def next_deal(table: Table) -> c.DealCards:
    if table.setup.form == "duplicate":
        played = len(table.sheet.results) if table.sheet else 0
        return c.DealCards(deal=table.setup.given[played].deal if table.setup.given else Deal.random())
    if table.sheet:
        return c.DealCards(deal=Deal.random())
    _, drawn = cut_for_deal()
    return c.DealCards(deal=Deal.random(), cut=tuple(drawn[seat] for seat in SEATS))


def pause(table: Table) -> float:
    """Longer while there is something to look at: new cards, a finished trick, or a robot's mistake to catch."""
    game = table.game
    if game is None:
        return 0
    if any(fault.event == len(game.log) - 1 and fault.seat not in table.people for fault in game.irregularities):
        return table.pace * 8
    return table.pace * (2.5 if not game.auction.calls or (game.auction.is_over and not game.current_trick) else 1)


async def play_out(board: Board, conditions: Conditions, level: Level) -> Game:
    """Four robots bid and play a board, one decision at a time, so that it can be given up at any of them."""
    seed = secrets.randbits(64)  # Or all the tables of an event would do the same.
    for _ in range(60):  # Nobody is waiting yet, so it is worth waiting for the robots' full strength.
        if level != "quick" and not THINKERS.ready.is_set():
            await asyncio.sleep(0.5)
    game = Game.start(board, conditions)
    while not game.is_over:
        view = game.view(game.actor)
        game = game.apply(await asyncio.to_thread(THINKERS.ask, Robot.choose, view, level, spare=True, seed=seed))
    return game


def _games(table: Table) -> list[Game]:
    return [deal.game for deal in table.finished] + ([table.in_play] if table.in_play else [])
