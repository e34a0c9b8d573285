"""All the rooms of one server. A room is in memory only while something uses it."""

import asyncio
import logging
import secrets
from collections.abc import Iterable, Sequence
from typing import Any
from weakref import WeakValueDictionary

from smazzata.live.errors import NotFound
from smazzata.live.room import Kind, Room, Wire
from smazzata.live.store import Logged, Store

logger = logging.getLogger(__name__)


class House:
    def __init__(self, store: Store, kinds: Iterable[Kind[Any]]) -> None:
        self.store = store
        self._kinds = {kind.name: kind for kind in kinds}
        self._rooms: WeakValueDictionary[str, Room[Any]] = WeakValueDictionary()
        self._doors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create[S](self, kind: Kind[S], setup: Wire, who: str, commands: Sequence[Wire]) -> str:
        """A new room with its founder's first commands, all stored or none. Its id is its invitation."""
        id = secrets.token_urlsafe(12)
        log = [Logged(who, secrets.token_hex(8), command.model_dump_json()) for command in commands]
        # What could not be replayed is never stored.
        await asyncio.to_thread(Room, id, kind, self.store, setup.model_dump_json(), log)
        await asyncio.to_thread(self.store.create, id, kind.name, setup.model_dump_json(), log)
        logger.info("Opened: %s", kind.name)
        return id

    async def room(self, id: str) -> Room[Any]:
        if room := self._rooms.get(id):
            return room
        # One for each room: a large event takes a while to replay, and keeps only its own people waiting.
        door = self._doors.setdefault(id, asyncio.Lock())
        async with door:
            room = self._rooms[id] = self._rooms.get(id) or await asyncio.to_thread(self._load, id)
            return room

    async def room_of[S](self, kind: Kind[S], id: str) -> Room[S]:
        room = await self.room(id)
        if room.kind is not kind:
            raise NotFound("live.not_found")
        return room

    def _load(self, id: str) -> Room[Any]:
        stored = self.store.load(id)
        if stored is None:
            raise NotFound("live.not_found")
        kind, setup, log = stored
        room = Room(id, self._kinds[kind], self.store, setup, log)
        room.view("")  # What views share is worked out here, off the event loop.
        return room
