"""An event of 500 tables and 128 boards, which is the limit."""

import json
import subprocess
import sys

import pytest

from smazzata.formats.events.report import Report
from smazzata.live.event import EVENT, details
from smazzata.live.event import commands as c
from smazzata.tournament import Plan
from tests.live.test_event import DIRECTOR, Evening
from tests.live.test_event_online import ask, open_event

CPU_SECONDS, MEMORY = 120, 1500 * 2**20


def run_the_largest_event():
    """Half of it, and then more results with a phone at every table."""
    evening = Evening(Plan("web", 1000, 16, 8, sections=25))
    sittings = evening.session.book.schedule.sittings
    for sitting in sittings[: len(sittings) // 2]:
        for board in sitting.boards:
            slot, text = c.Slot(board=board, ns=sitting.ns, ew=sitting.ew), f"4S N {int(sitting.ns) * board % 13}"
            evening.session = EVENT.after(evening.session, DIRECTOR, c.Write(slot=slot, seen=0, text=text))
    phones = [evening.link("table", table) for table in evening.session.book.schedule.movement.tables]
    views = list(map(evening.view, phones))
    for table in range(1, 21):
        evening.enter(9, f"A{table}")
        before, views = views, list(map(evening.view, phones))
        assert sum(old["sittings"] is not new["sittings"] for old, new in zip(before, views, strict=True)) == 1
    assert max(len(json.dumps(evening.view(who))) for who in (phones[0], evening.link("pair", 1), "anybody")) < 10_000
    ranking = details.standings_view(evening.session)["ranking"]
    assert (len(evening.session.book.pages), len(ranking), len(phones)) == (128, 1000, 500)
    assert sum(len(card.rows) for _, card in Report(evening.session.results, "en").cards()) == 2 * 32_020


def test_the_largest_event_runs_under_a_cap_on_time_and_memory():
    pytest.importorskip("resource")
    script = (
        f"from resource import *; setrlimit(RLIMIT_CPU, ({CPU_SECONDS},) * 2); setrlimit(RLIMIT_AS, ({MEMORY},) * 2)\n"
        f"from {__name__} import run_the_largest_event; run_the_largest_event()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_one_table_or_board_more_is_refused_by_name(server):
    room = open_event(server, "cards")
    plan = {"kind": "web", "entries": 1000, "rounds": 16, "boards": 8, "sections": 25}
    assert "500 tables" in ask(server, room, "preview", plan=plan | {"entries": 1001}).json()["text"]
    assert "500 tables" in ask(server, room, "plans", count=1001).json()["text"]
    assert "128 boards" in ask(server, room, "preview", plan=plan | {"rounds": 3, "boards": 43}).json()["text"]
    ask(server, room, "preview", plan=plan, apply=True).raise_for_status()
    with server.client(room["id"], room["token"]) as director:
        assert director.send("register", names=[])["message"]["code"] == "tournament.limit.tables"
