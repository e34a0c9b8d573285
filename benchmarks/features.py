"""Each feature through the library, the command line, HTTP and the socket, on a new input and on ten times as much.

    uv run python -m benchmarks.features [WORD]     with a word, only the rows that have it

A cost that is linear grows ten times at most. A command's time includes starting Python.
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.events import result
from benchmarks.formats import games
from benchmarks.interfaces import command
from smazzata import Board, Deal, formats
from smazzata.analysis import solve_all, warm_up
from smazzata.analysis.dealer import Dealer
from smazzata.learn import quiz
from smazzata.live import Store, person_of
from smazzata.live.event import EVENT, planning
from smazzata.live.pad import PAD
from smazzata.tournament import Plan
from tests.server import Server
from tests.stores.write import OWNER, TOKEN, opened, with_robots

Row = tuple[str, int, Callable[[], object]]  # What is done, to how many of its things, and the doing.


def library(folder: Path, scale: int) -> Iterator[Row]:
    records, deals = 2000 * scale, [Deal.random() for _ in range(20 * scale)]
    yield "read and check records", records, lambda: [one.problems for one in formats.read(folder / "games.pbn")]
    yield "solve deals", len(deals), lambda: list(solve_all(deals))
    yield "deal boards to order", 10_000 * scale, lambda: list(Dealer("12-14 balanced").deals(10_000 * scale))
    yield "make quizzes of 100", 2 * scale, lambda: [quiz(str(random.random()), 100) for _ in range(2 * scale)]


def command_line(folder: Path, scale: int) -> Iterator[Row]:
    def run(line: str) -> Callable[[], None]:
        return lambda: command(*line.split(), cwd=folder)

    formats.write(folder / "deals.pbn", [Board(number + 1, Deal.random()) for number in range(20 * scale)])
    rows = (
        f"{board},{one.ns},{one.ew},{result(random).replace(' ', ',')}\n"
        for one in _plan(scale).movement().sittings
        for board in one.boards
    )
    (folder / "travellers.csv").write_text("Board,NS,EW,Contract,Declarer,Tricks\n" + "".join(rows))
    yield "check records", 2000 * scale, run("check games.pbn")
    for format in ("lin", "csv", "jsonl"):
        yield f"convert records to {format}", 2000 * scale, run(f"convert games.pbn games.{format}")
    yield "deal boards", 10_000 * scale, run(f"deal --count {10_000 * scale} --north 12-14")
    yield "solve deals", 20 * scale, run("solve deals.pbn")
    yield "results of tables", 50 * scale, run("results travellers.csv")
    yield "movement for tables", 4 * scale, run(f"movement --tables {4 * scale}")
    yield "match of boards", 2 * scale, run(f"match --boards {2 * scale}")


def http(server: Server, folder: Path, scale: int) -> Iterator[Row]:
    def ask(path: str, **body: object) -> Callable[[], object]:
        return lambda: server.request("POST" if body else "GET", path, **body).raise_for_status()

    upload = ask("/api/study", content=(folder / "games.pbn").read_bytes())
    shelf, records, boards = f"/api/study/{upload().json()['id']}", 2000 * scale, 12 * scale
    order = {"name": "", "hands": ["12-14 balanced", "", "5+ hearts", ""], "count": boards}
    yield "upload records", records, upload
    yield "list a page of records", records, ask(shelf)
    yield "review the last of records", records, ask(f"{shelf}/{records - 1}/analysis")
    yield "download records as csv", records, ask(f"{shelf}/boards.csv")
    yield "deal boards to order", boards, ask("/api/study/deal", json=order)
    yield "print hand records", boards, ask(f"{shelf}/print?count={boards}")
    yield "quiz of questions", 10 * scale, ask(f"/api/quiz?seed={scale}&count={10 * scale}")
    setup = {"title": "Benchmark", "date": "2027-01-01", "venue": "online"}
    yield "open an online event of tables", 4 * scale, ask("/api/events", json={"setup": setup, "tables": 4 * scale})
    for page in ("print/tables", "export/csv", "export/usebio", "export/html"):
        yield f"{page} of an event of tables", 50 * scale, ask(f"/event/event/{page}?key={TOKEN}")


def socket(server: Server, scale: int) -> Iterator[Row]:
    for room, unit, size, action in (
        ("table", "deals", 12, {"type": "rename", "name": "Eva"}),
        ("pad", "deals", 20, {"type": "stop"}),
        ("event", "tables", 50, {"type": "penalise", "entry": "1", "amount": "10"}),
    ):
        server.kill()
        server.start()
        server.request("GET", "/health")
        yield f"reopen a stored {room} of {unit}", size * scale, lambda room=room: _enter(server, room)
        with server.client(room, TOKEN) as client:
            yield f"act, in that {room} of {unit}", size * scale, lambda action=action: client.do(**action, id="new")


def _enter(server: Server, room: str) -> None:
    with server.client(room, TOKEN) as client:
        assert client.view


def _plan(scale: int) -> Plan:
    return Plan("web", 100 * scale, 13, 2, sections=2 if scale == 1 else 13)


def _stock(folder: Path, scale: int) -> None:
    pad = opened(PAD, names=["A", "B", "C", "D"], terms={"form": "chicago"})
    for number in range(20 * scale - 1):
        match, index = divmod(number, 4)
        if match and not index:
            pad.do(OWNER, "begin", match=match, terms={"form": "chicago"})
        deal = {"contract": "2S", "declarer": random.choice("NE"), "tricks": random.randint(6, 10)}
        pad.do(OWNER, "enter", match=match, index=index, edition=pad.state.matches[match].edition, deal=deal)
    event = opened(EVENT, title="Benchmark", date="2027-01-01", director=OWNER)
    event.submit(OWNER, planning.movement_for(event.state, _plan(scale)))
    event.submit(OWNER, planning.imported(event.state, [Board(number + 1, Deal.random()) for number in range(26)]))
    for one in event.state.book.schedule.sittings:
        for board in one.boards:
            entry = {"slot": {"board": board, "ns": one.ns, "ew": one.ew}, "text": result(random)}
            link = person_of(event.state.key("table", one.table))
            event.do(link, "enter", **entry).do(link, "confirm", **entry)
    rooms = {"table": with_robots("duplicate", 12 * scale), "pad": pad, "event": event.do(OWNER, "publish")}
    for index, deal in enumerate(rooms["table"].state.finished):
        game = deal.game
        rooms["table"].do("table", "compare", index=index, contract=game.contract, declarer=game.declarer, tricks=7)
    with closing(Store(folder)) as store:
        for id, script in rooms.items():
            script.keep(store, id)


def timed(scale: int, word: str) -> Iterator[tuple[str, int, float]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        formats.write(folder / "games.pbn", games(2000 * scale))
        _stock(folder, scale)
        with Server(folder) as server:
            for interface, rows in {
                "library": library(folder, scale),
                "command": command_line(folder, scale),
                "HTTP": http(server, folder, scale),
                "socket": socket(server, scale),
            }.items():
                for what, size, work in rows:
                    if word in (label := f"{interface}: {what}"):
                        start = time.perf_counter()
                        work()
                        yield label, size, 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    warm_up().result()
    small, large = (list(timed(scale, "".join(sys.argv[1:2]))) for scale in (1, 10))
    for (label, few, short), (_, many, long) in zip(small, large, strict=True):
        print(f"{label:46}{few:8,}{short:8,.0f} ms{many:10,}{long:8,.0f} ms{long / short:7.1f}×")
