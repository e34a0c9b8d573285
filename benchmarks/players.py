"""Scripted players, who speak to the server as a browser does and send again what was left unanswered."""

import asyncio
import json
import random
import time
from contextlib import AsyncExitStack, suppress
from typing import Any

from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from tests.server import Server


class Player:
    """`acknowledged` is its calls and cards that the server has said are done."""

    def __init__(self, room: dict[str, str], token: str | None) -> None:
        self.room, self.token = room["id"], token
        self.view: dict[str, Any] = {}
        self.seen = asyncio.Event()
        self.seen_at = 0.0
        self.unanswered: dict[str, Any] | None = None
        self.acknowledged: list[str] = []

    async def enter(self, port: int, stack: AsyncExitStack) -> None:
        address = f"ws://127.0.0.1:{port}/socket/{self.room}"
        self.socket = await stack.enter_async_context(
            connect(address, proxy=None, ping_interval=None, close_timeout=0.1)
        )
        await self.socket.send(json.dumps({"token": self.token}))
        self.token = json.loads(await self.socket.recv())["token"]
        self.view = json.loads(await self.socket.recv())["view"]
        self.answers: asyncio.Queue[dict[str, Any] | None] = asyncio.Queue()
        self.listening = asyncio.create_task(self._listen())
        if self.unanswered:
            await self._send(self.unanswered)

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self.socket:
                message = json.loads(text)
                if message["type"] == "view":
                    self.view, self.seen_at = message["view"], time.perf_counter()
                    self.seen.set()
                else:
                    self.answers.put_nowait(message)
        self.answers.put_nowait(None)
        self.seen.set()

    async def do(self, type: str, **fields: object) -> bool:
        id = f"{random.getrandbits(64):x}"
        return await self._send({"id": id, "revision": self.view["revision"], "command": {"type": type, **fields}})

    async def _send(self, envelope: dict[str, Any]) -> bool:
        self.unanswered = envelope
        await self.socket.send(json.dumps(envelope))
        answer = await self.answers.get()
        if answer is None:
            raise ConnectionError
        self.unanswered = None
        if answer["type"] == "done" and (action := envelope["command"].get("call") or envelope["command"].get("card")):
            self.acknowledged.append(action)
        return answer["type"] == "done"

    async def past(self, revision: int) -> float:
        while self.view["revision"] <= revision:
            if self.listening.done():
                raise ConnectionError
            self.seen.clear()
            await self.seen.wait()
        return self.seen_at


async def act(players: list[Player], delays: list[float]) -> None:
    """Whatever the table is waiting for."""
    for player in players:
        view, deal = player.view, player.view["deal"]
        if view["stage"] != "playing" and view["you"]["in_charge"]:
            await player.do("start")
        elif deal and deal["over"] and not view["seats"][view["you"]["seat"]]["ready"]:
            await player.do("ready")
        elif deal and deal["claim"] and view["you"]["plays_as"] in deal["claim"]["awaiting"]:
            await player.do("answer_claim", agrees=True)
        elif deal and deal["legal"]:
            choice = random.choice(deal["legal"] if deal["contract"] else ["Pass", *deal["legal"][:2]])
            start = time.perf_counter()
            if await (player.do("play", card=choice) if deal["contract"] else player.do("call", call=choice)):
                arrivals = [await other.past(view["revision"]) for other in players if other is not player]
                delays += [max(arrivals) - start] if arrivals else []
            return


async def sit(port: int, players: list[Player], stack: AsyncExitStack) -> None:
    for player, seat in zip(players, "SWNE", strict=False):
        await player.enter(port, stack)
        if not player.view["you"]["seat"]:
            await player.do("sit", seat=seat)


async def play(players: list[Player], seconds: float, every: float, delays: list[float]) -> None:
    end, due = time.monotonic() + seconds, time.monotonic() + random.random() * every
    while due < end:
        await asyncio.sleep(due - time.monotonic())
        await act(players, delays)
        due += every


def open_tables(server: Server, count: int, people: int, **setup: object) -> list[list[Player]]:
    rooms = [server.open_table(start=False, form="chicago", **setup) for _ in range(count)]
    return [[Player(room, None if at else room["token"]) for at in range(people)] for room in rooms]
