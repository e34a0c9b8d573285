"""Tables of four scripted players on loopback, each acting once a second: how soon an action reaches the other seats.

    uv run python -m benchmarks.load [--tables 250] [--robot-tables 20] [--seconds 30]

It stops by itself, and talks only to the server that it starts.
"""

import argparse
import asyncio
import gc
import statistics
import tempfile
from contextlib import AsyncExitStack

import psutil

from benchmarks.players import open_tables, play, sit
from tests.server import Server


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in {"tables": 250, "robot-tables": 0, "seconds": 30}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    asked = parser.parse_args()
    gc.set_threshold(100_000, 100, 100)  # The players' own pauses would be counted as the server's.
    with tempfile.TemporaryDirectory() as folder, Server(folder) as running:
        asyncio.run(latency(running, asked.tables, asked.robot_tables, asked.seconds))
