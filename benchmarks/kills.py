"""SIGKILL at random moments under load. The deals that the server has in the end are held against what it acknowledged.

uv run python -m benchmarks.kills [--tables 20] [--kills 200]
"""

import argparse
import asyncio
import random
import sys
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, suppress

from websockets import ConnectionClosed, InvalidMessage

from benchmarks.players import Player, act, open_tables, play, sit
from smazzata import formats
from tests.server import Server


async def until_killed(server: Server, players: list[Player]) -> None:
    with suppress(ConnectionError, ConnectionClosed, InvalidMessage, EOFError):
        async with AsyncExitStack() as stack:
            await sit(server.port, players, stack)
            await play(players, 60, 0.03, [])


async def kept(server: Server, players: list[Player]) -> Counter[str]:
    """The calls and cards in the table's download, once its last deal has been played out."""
    async with AsyncExitStack() as stack:
        await sit(server.port, players, stack)
        while not (players[0].view["deal"] or {}).get("over"):
            await act(players, [])
            await asyncio.sleep(0.03)
    download = server.request("GET", f"/api/study/{players[0].room}/boards.pbn").raise_for_status()
    return Counter(str(move.action) for record in formats.loads(download.text) for move in record.moves)


async def kill_often(server: Server, tables: int, kills: int) -> bool:
    everyone, in_flight = open_tables(server, tables, 4), 0
    for _ in range(kills):
        playing = asyncio.gather(*(until_killed(server, players) for players in everyone))
        await asyncio.sleep(random.uniform(0.3, 1.5))
        server.kill()
        await playing
        in_flight += sum(player.unanswered is not None for players in everyone for player in players)
        server.start()
    found = await asyncio.gather(*(kept(server, players) for players in everyone))
    told = [Counter(action for player in players for action in player.acknowledged) for players in everyone]
    lost = sum((said - had).total() for said, had in zip(told, found, strict=True))
    repeated = sum((had - said).total() for said, had in zip(told, found, strict=True))
    print(f"{kills} SIGKILLs, at which {in_flight:,} commands were unanswered and were sent again")
    print(f"{sum(said.total() for said in told):,} calls and cards acknowledged: {lost} lost, {repeated} repeated")
    return lost == repeated == 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--kills", type=int, default=200)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as running:
        sys.exit(not asyncio.run(kill_often(running, asked.tables, asked.kills)))
