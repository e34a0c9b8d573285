"""Tables of four scripted players on loopback: how soon an action reaches the other seats, and what SIGKILL loses.

    uv run python -m benchmarks.load --tables 250 --seconds 60 [--robot-tables 20]
    uv run python -m benchmarks.load --tables 20 --kills 200

It stops by itself, and talks only to the server that it starts.
"""

import argparse
import asyncio
import gc
import json
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from typing import Any

import psutil
from websockets import ConnectionClosed, InvalidMessage
from websockets.asyncio.client import connect

from tests.server import Server


class Player:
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
        self.acknowledged += [envelope["id"]] * (answer["type"] == "done")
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


async def latency(server: Server, tables: int, robot_tables: int, seconds: float) -> None:
    everyone = open_tables(server, tables, 4) + open_tables(server, robot_tables, 1, level="expert", pace=0.6)
    process, delays = psutil.Process(server.process.pid), []
    async with AsyncExitStack() as stack:
        for players in everyone:
            await sit(server.port, players, stack)
        await asyncio.gather(*(play(players, 8, 1, []) for players in everyone))  # While the robots load.
        process.cpu_percent()
        await asyncio.gather(*(play(players, seconds, 1, delays) for players in everyone))
        cpu, memory = process.cpu_percent(), sum(p.memory_info().rss for p in (process, *process.children(True)))
    cuts = statistics.quantiles(delays, n=100)
    print(f"{tables} tables of people and {robot_tables} with robots, {len(delays):,} actions")
    print(f"to the last of the other three seats: median {cuts[49] * 1000:.1f} ms, 99% {cuts[98] * 1000:.1f} ms")
    print(f"server: {cpu:.0f}% of a core, {memory / 1e6:.0f} MB")


async def faults(server: Server, tables: int, kills: int) -> None:
    everyone = open_tables(server, tables, 4)

    async def until_killed(players: list[Player]) -> None:
        with suppress(ConnectionError, ConnectionClosed, InvalidMessage, EOFError):
            async with AsyncExitStack() as stack:
                await sit(server.port, players, stack)
                await play(players, 2, 0.03, [])

    for _ in range(kills):
        playing = asyncio.gather(*map(until_killed, everyone))
        await asyncio.sleep(random.uniform(0.3, 1))
        server.kill()
        await playing
        server.start()
    with closing(sqlite3.connect(Path(server.folder) / "smazzata.sqlite3")) as store:
        stored = [id for (id,) in store.execute("SELECT id FROM commands")]
    acknowledged = {id for players in everyone for player in players for id in player.acknowledged}
    lost, repeated = len(acknowledged - set(stored)), len(stored) - len(set(stored))
    print(f"{kills} SIGKILLs, {len(acknowledged):,} acknowledged actions: {lost} lost, {repeated} repeated")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in {"tables": 250, "robot-tables": 0, "seconds": 30, "kills": 0}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    asked = parser.parse_args()
    gc.set_threshold(100_000, 100, 100)  # The players' own pauses would be counted as the server's.
    with tempfile.TemporaryDirectory() as folder, Server(folder) as running:
        if asked.kills:
            asyncio.run(faults(running, asked.tables, asked.kills))
        else:
            asyncio.run(latency(running, asked.tables, asked.robot_tables, asked.seconds))
