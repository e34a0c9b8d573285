"""One browser's connection to a room: commands come in, and whole views go out.

browser: {"token": null or the token that it was given}
server:  {"type": "welcome", "token", "link"}, and then {"type": "view", "view"} after every change to it
browser: {"id", "revision", "command"}
server:  {"type": "done", "id"} once it is stored, or {"type": "refused", "id", "message"}
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from pydantic import Field, ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from smazzata.live import Forbidden, Room, new_token, person_of
from smazzata.live.identity import Token
from smazzata.live.room import Json, Wire
from smazzata.web.requests import TooLarge, house_of, reason, site_of
from smazzata.words import Message, SmazzataError

MAX_MESSAGE_KB = 16
MAX_COMMANDS_A_SECOND = 50
SECONDS_TO_READ = 20

logger = logging.getLogger(__name__)


class Hello(Wire):
    token: Token | None = None


class Envelope(Wire):
    id: str = Field(min_length=1, max_length=64)
    revision: int
    command: Json


async def connect(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            token = _opened(await _receive(socket), Hello).token or new_token()
            room = await house_of(socket).room(socket.path_params["id"])
        except (SmazzataError, ValidationError) as error:
            await socket.send_json({"type": "closed", "message": reason(error).to_json()})
            await socket.close()
            return
        await socket.send_json({"type": "welcome", "token": token, "link": site_of(socket).url})
        await Connection(socket, room, person_of(token)).run()


class Connection:
    def __init__(self, socket: WebSocket, room: Room[Any], who: str) -> None:
        self.socket, self.room, self.who = socket, room, who
        self.changed = asyncio.Event()
        self.told = b""
        self.sending = self.sent = 0
        self.arrivals: deque[float] = deque(maxlen=MAX_COMMANDS_A_SECOND)

    async def run(self) -> None:
        with self.room.watching(self.who) as self.changed:
            jobs = self._keep_telling, self._keep_listening, self._until_stalled
            tasks = [asyncio.create_task(_while_connected(job)) for job in jobs]
            try:
                await next(asyncio.as_completed(tasks))
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)

    async def _keep_telling(self) -> None:
        while await self.changed.wait():
            await self._tell()

    async def _tell(self) -> None:
        """Silent if nothing in this view changed: a message by itself would tell partner that there was an alert."""
        if self.changed.is_set():
            self.changed.clear()
            message = to_json({"type": "view", "view": self.room.view(self.who)})
            if message != self.told:
                self.told = message
                await self._send(message)

    async def _keep_listening(self) -> None:
        while True:
            answer = await self._answer(await _receive(self.socket))
            await self._tell()  # First, so that the browser never drops its own card before the view has it.
            await self._send(to_json(answer))

    async def _answer(self, data: bytes) -> Json:
        envelope, too_fast = None, self._is_too_fast()
        if too_fast:  # A flood must leave the event loop to the other tables.
            await asyncio.sleep(0.005)
        try:
            envelope = _opened(data, Envelope)
            if too_fast:
                raise Forbidden("web.too_fast", limit=MAX_COMMANDS_A_SECOND)
            command = self.room.kind.commands.validate_python(envelope.command)
            await self.room.submit(self.who, envelope.revision, command, envelope.id)
            return {"type": "done", "id": envelope.id}
        except (SmazzataError, ValidationError) as error:
            message = reason(error)
        except Exception:  # Left unanswered, the browser would send it again for ever.
            logger.exception("A command failed")
            message = Message("web.fault")
        return {"type": "refused", "id": envelope.id if envelope else None, "message": message.to_json()}

    def _is_too_fast(self) -> bool:
        now = time.monotonic()
        if len(self.arrivals) == MAX_COMMANDS_A_SECOND and now - self.arrivals[0] < 1:
            return True
        self.arrivals.append(now)
        return False

    async def _send(self, message: bytes) -> None:
        self.sending += 1
        await self.socket.send_text(message.decode())
        self.sent += 1

    async def _until_stalled(self) -> None:
        """Whoever has stopped reading is given up, so that their seat shows as away and the room can close."""
        due = 0
        while self.sent >= due:
            due = self.sending
            await asyncio.sleep(SECONDS_TO_READ)


async def _while_connected(job: Callable[[], Awaitable[None]]) -> None:
    """An error that left its task would hold the room in a cycle, until a full collection. Those are rare."""
    with suppress(WebSocketDisconnect):
        await job()


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    data: bytes = message.get("bytes") or (message.get("text") or "").encode()
    return data


def _opened[M: Wire](data: bytes, model: type[M]) -> M:
    if len(data) > MAX_MESSAGE_KB * 1000:
        raise TooLarge("web.too_large", limit=MAX_MESSAGE_KB)
    return model.model_validate_json(data)
