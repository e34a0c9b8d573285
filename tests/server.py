"""The real server in a process of its own, and a client that speaks to it as a browser does."""

import itertools
import json
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

HTTP = httpx.Client(trust_env=False, timeout=60)
PYTHON = sys.executable, "-W", "ignore:resource_tracker"  # It says what it tidies up after a SIGKILL.


class Server:
    def __init__(self, folder, *options):
        self.folder, self.options, self.port = folder, options, 0
        self.start()

    def start(self):
        command = [*PYTHON, "-m", "smazzata", "--no-browser", "--data", self.folder, "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, "--max-new", "100000", *self.options], stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.said = ""
        while "Ctrl+C" not in self.said:
            line = self.process.stdout.readline()
            assert line, f"the server ended after saying {self.said!r}"
            self.said += line
        self.url = re.search(r"http://127\S+", self.said)[0]
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def request(self, method, path, headers=None, **options):
        return HTTP.request(method, self.url + path, headers={"connection": "close"} | (headers or {}), **options)

    def open_table(self, name=None, seat="S", start=True, **setup):
        body = {"setup": {"pace": 0, "level": "quick"} | setup, "name": name, "seat": seat, "start": start}
        return self.request("POST", "/api/tables", json=body).raise_for_status().json()

    @contextmanager
    def client(self, id, token=None, **options):
        with connect(f"ws://127.0.0.1:{self.port}/socket/{id}", proxy=None, **options) as socket:
            yield Client(socket, token)


class Client:
    """`heard` is every message that it has been sent."""

    ids = itertools.count()

    def __init__(self, socket, token):
        self.socket, self.heard, self.view = socket, [], None
        socket.send(json.dumps({"token": token}))
        self.token = self.receive().get("token")
        if self.token:
            self.receive()

    def receive(self):
        message = json.loads(self.socket.recv(timeout=30))
        self.heard.append(message)
        self.view = message.get("view", self.view)
        return message

    def until(self, holds):
        while not holds(self.view):
            self.receive()
        return self.view

    def answer(self):
        while (message := self.receive())["type"] == "view":
            pass
        return message

    def send(self, type, *, id=None, revision=None, **fields):
        revision = self.view["revision"] if revision is None else revision
        envelope = {"id": id or str(next(self.ids)), "revision": revision, "command": {"type": type, **fields}}
        self.socket.send(json.dumps(envelope))
        return self.answer()

    def do(self, type, **fields):
        answer = self.send(type, **fields)
        assert answer["type"] == "done", answer


def given_board(deal, number=1, dealer="N", vulnerability="None"):
    """The set-up of a table that plays one known deal."""
    board = {"number": number, "deal": str(deal), "dealer": dealer, "vulnerability": vulnerability}
    return {"form": "duplicate", "given": [board]}
