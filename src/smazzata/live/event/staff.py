"""What an online event does by itself: it runs the tables, its robots play the field, and it moves the pairs."""

import asyncio
import time
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from typing import cast

from smazzata.cards import Seat
from smazzata.live.errors import Forbidden, Stale
from smazzata.live.event import commands as c
from smazzata.live.event import online
from smazzata.live.event.state import STAFF, Session
from smazzata.live.room import Room
from smazzata.live.table import Setup, Table
from smazzata.live.table import commands as at_table
from smazzata.live.table.staff import keep_things_moving, play_out
from smazzata.live.table.state import STAFF as DEALER
from smazzata.robots import Level
from smazzata.tournament import Sitting

_NO_TABLE = Table.open(Setup())


@dataclass(frozen=True)
class _OneTable:
    """One table of an event, which its dealer and its robots take for a room of its own."""

    room: Room[Session]
    name: str

    @property
    def state(self) -> Table:
        return _NO_TABLE if self.room.state.published else self.room.state.tables.get(self.name, _NO_TABLE)

    def watching(self) -> AbstractContextManager[asyncio.Event]:
        return self.room.watching()

    async def submit(self, who: str, revision: int, command: at_table.Command) -> None:
        await self.room.submit(who, revision, c.AtTable(table=self.name, command=command))


async def run_the_tables(room: Room[Session]) -> None:
    staffed: set[str] = set()
    with room.watching() as changed:
        async with asyncio.TaskGroup() as group:
            while room.state.is_online and await changed.wait():
                changed.clear()
                for name in room.state.tables.keys() - staffed:
                    staffed.add(name)
                    group.create_task(keep_things_moving(cast(Room[Table], _OneTable(room, name))))


async def play_the_field(room: Room[Session]) -> None:
    """The tables at which only robots sit play each board before the next, to have comparisons ready for people."""
    with room.watching() as changed:
        while room.state.setup.venue == "online" and await changed.wait():
            changed.clear()
            session = room.state
            waiting = [(board, sitting) for sitting, board in online.unplayed(session) if _is_robots(session, sitting)]
            if waiting and not session.published:
                board, sitting = min(waiting)
                level: Level = "quick" if session.setup.level == "quick" else "club"
                game = await play_out(session.book.boards[board], online.conditions(session, sitting), level)
                lead = game.finished_tricks[0].cards[0].card if game.finished_tricks else ""
                text = f"{game.contract} {game.declarer} {game.tricks} {lead}" if game.contract else "Pass"
                with suppress(Stale, Forbidden):  # The director may have scored it meanwhile.
                    if room.state.round == sitting.round and _is_robots(room.state, sitting):
                        await room.submit(
                            STAFF, 0, c.Enter(slot=c.Slot(board=board, ns=sitting.ns, ew=sitting.ew), text=text)
                        )


def _is_robots(session: Session, sitting: Sitting) -> bool:
    table = session.tables.get(sitting.table)
    return table is None or not (table.people or table.in_play)


async def stand_in(room: Room[Session], patience: float = 120) -> None:
    """A robot plays for whoever has been gone for `patience` seconds, or one closed page would stop every table."""
    since: dict[tuple[int, str, Seat], float] = {}
    while room.state.setup.venue == "online":
        await asyncio.sleep(patience / 20)
        now = time.monotonic()
        away = ((room.state.round, table, seat) for table, seat in online.waited_for(room.state, room.present))
        since = {place: since.get(place, now) for place in away}
        for (_, table, seat), left in since.items():
            if now - left >= patience:
                with suppress(Stale, Forbidden):
                    await room.submit(DEALER, 0, c.AtTable(table=table, command=at_table.Vacate(seat=seat)))


async def move_the_pairs(room: Room[Session]) -> None:
    with room.watching() as changed:
        while room.state.setup.venue == "online" and await changed.wait():
            changed.clear()
            session = room.state
            if online.is_time_to_move(session, room.present):
                is_last = session.round == session.book.schedule.movement.rounds
                with suppress(Stale, Forbidden):
                    await room.submit(STAFF, 0, c.Publish() if is_last else c.StartRound(round=session.round + 1))
