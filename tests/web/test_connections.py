"""Connections that stall, drop or end, with the server in this process so that its memory can be seen."""

import asyncio
import gc
import json
import secrets
import socket
import weakref
from contextlib import asynccontextmanager, closing

import pytest
import uvicorn
from websockets.asyncio.client import connect

from smazzata.live import Store, new_token, person_of
from smazzata.live.table import TABLE, Setup
from smazzata.live.table.commands import Sit, Start
from smazzata.web import sockets
from smazzata.web.app import create_app
from smazzata.web.site import Site

SOUTH, WEST = new_token(), new_token()


class Table:
    """South and West, with robots. The buffers are small, so that they are soon full."""

    @asynccontextmanager
    async def served(self, folder):
        with closing(Store(folder)) as store, socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
            app = create_app(store, Site(False, None), 1)
            self.house, self.address = app.state.house, listener.getsockname()
            setup = Setup(pace=0, level="quick", form="duplicate")
            self.id = await self.house.create(TABLE, setup, person_of(SOUTH), [Sit(seat="S")])
            await (await self.house.room(self.id)).submit(person_of(WEST), 0, Sit(seat="W"))
            server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="websockets-sansio"))
            serving = asyncio.create_task(server.serve([listener]))
            try:
                async with asyncio.timeout(60):
                    yield self
            finally:
                server.should_exit = server.force_exit = True
                await serving

    async def enter(self, token):
        line = socket.socket()
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect(self.address)
        client = await connect(f"ws://127.0.0.1/socket/{self.id}", sock=line, compression=None, max_queue=None)
        await client.send(json.dumps({"token": token}))
        await heard(client, "view")
        return client


async def heard(client, type):
    while (message := json.loads(await client.recv()))["type"] != type:
        pass
    return message


def command(type, id=None, **fields):
    return json.dumps({"id": id or secrets.token_hex(8), "revision": 0, "command": {"type": type, **fields}})


def test_a_client_that_never_reads_holds_nobody_up_and_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "SECONDS_TO_READ", 0.3)

    async def scene():
        async with Table().served(tmp_path) as table:
            south, west = await table.enter(SOUTH), await table.enter(WEST)
            room = await table.house.room(table.id)
            assert person_of(WEST) in room.present
            west.transport.pause_reading()
            while person_of(WEST) in room.present:
                await south.send(command("write_card", system="sayc", notes=secrets.token_hex(250)))
                await heard(south, "done")
                await asyncio.sleep(0.025)
            assert room.view(person_of(SOUTH))["seats"]["W"]["away"]
            for client in (south, west):
                client.transport.abort()

    asyncio.run(scene())


def test_a_command_sent_on_a_line_that_then_drops_is_done_once(tmp_path):
    async def scene():
        async with Table().served(tmp_path) as table:
            for attempt in range(20):
                south = await table.enter(SOUTH)
                await south.send(command("rename", id=f"try {attempt}", name=f"Eva {attempt}"))
                await asyncio.sleep(attempt / 4000)
                south.transport.abort()
                async with await table.enter(SOUTH) as south:
                    await south.send(command("rename", id=f"try {attempt}", name=f"Eva {attempt}"))
                    assert (await heard(south, "done"))["id"] == f"try {attempt}"
            *_, log = table.house.store.load(table.id)
            assert [json.loads(row.body)["name"] for row in log[2:]] == [f"Eva {attempt}" for attempt in range(20)]

    asyncio.run(scene())


@pytest.mark.parametrize("leaving", ["close", "drop"])
def test_a_table_leaves_memory_with_its_last_person_and_comes_back(tmp_path, leaving, request):
    gc.disable()  # The server seldom looks for cycles, so there must be none.
    request.addfinalizer(gc.enable)

    async def scene():
        async with Table().served(tmp_path) as table:
            south = await table.enter(SOUTH)
            room = weakref.ref(await table.house.room(table.id))
            await room().submit(person_of(SOUTH), 0, Start())
            while not ((deal := (await heard(south, "view"))["view"]["deal"]) and deal["legal"]):
                pass
            await south.close() if leaving == "close" else south.transport.abort()
            while room():
                await asyncio.sleep(0.05)
            assert (await table.house.room(table.id)).view(person_of(SOUTH))["deal"] == deal

    asyncio.run(scene())
