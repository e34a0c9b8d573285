"""Events through the real server: at its own tables, and what its addresses give to whom."""

import asyncio
import html
import re
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from smazzata import Board, formats
from smazzata.formats.events import EVENT_FORMATS, load_events
from smazzata.live import Room
from smazzata.live.event import EVENT, staff
from smazzata.tournament import Plan
from tests.live.test_event import Evening
from tests.server import Server
from tests.support import ORDINARY


def open_event(server, venue="online", method="matchpoints", **options):
    setup = {"title": "Test", "date": "2027-01-05", "venue": venue, "method": method, "pace": 0, "level": "quick"}
    return server.request("POST", "/api/events", json={"setup": setup, **options}).raise_for_status().json()


def ask(server, room, about, token=None, **question):
    return server.request(
        "POST", f"/api/events/{room['id']}/{about}", json={"token": token or room["token"], **question}
    )


def act(client):
    """Whatever the table is waiting for from this person, if anything."""
    online = client.view["online"]
    table = online["table"]
    deal = table and table["deal"]
    if not deal or client.view["published"]:
        return None
    command = None
    if deal["over"] and table["stage"] == "over":
        return None if online["moving_on"] else client.send("move_on")
    if deal["over"] and not table["seats"][table["you"]["seat"]]["ready"]:
        command = {"type": "ready"}
    elif deal["claim"] and {table["you"]["seat"], table["you"]["plays_as"]} & set(deal["claim"]["awaiting"]):
        command = {"type": "answer_claim", "agrees": True}
    elif deal["legal"]:
        command = {"type": "play", "card": deal["legal"][0]} if deal["contract"] else {"type": "call", "call": "Pass"}
    return command and client.send("at_table", table=online["name"], command=command, revision=table["revision"])


def play_until(client, holds):
    while not holds(client.view):
        act(client) or client.receive()


@pytest.mark.parametrize(("method", "tables", "entries"), [("matchpoints", 3, 6), ("teams", 4, 4)])
def test_one_person_plays_a_tournament_against_robots(server, method, tables, entries):
    room = open_event(server, method=method, tables=tables, rounds=2, boards=1, alone="Eva")
    with server.client(room["id"], room["token"]) as eva:
        assert ask(server, room, "board", board=2).json()["hands"] is None
        play_until(eva, lambda view: (view["online"].get("last") or {}).get("results") == tables)
        assert eva.view["online"]["last"]["points"] is not None
        assert ask(server, room, "board", board=1).json()["hands"]
        play_until(eva, lambda view: view["published"])
        assert [one["boards"] for one in ask(server, room, "standings").json()["ranking"]] == [2] * entries
        assert {message["view"]["round"] for message in eva.heard if "view" in message} == {1, 2}


def test_a_deal_goes_on_after_the_server_is_killed(tmp_path):
    with Server(tmp_path) as server:
        room = open_event(server, tables=2, rounds=1, boards=1, alone="Eva")
        with server.client(room["id"], room["token"]) as eva:
            play_until(eva, lambda view: (deal := view["online"]["table"]["deal"]) and (deal["legal"] or deal["over"]))
            before = eva.view["online"]["table"]["deal"]
            server.kill()
        server.start()
        with server.client(room["id"], room["token"]) as eva:
            assert eva.view["online"]["table"]["deal"] == before
            play_until(eva, lambda view: view["published"])


def test_a_robot_plays_for_somebody_who_has_gone_so_that_the_others_need_not_wait():
    evening = Evening(Plan("barometer", 4, 2, 1), venue="online", pace=0, level="quick")
    for who, entry in zip(("stays", "goes"), (evening.sitting(1, table).ns for table in (1, 2)), strict=True):
        evening.do("join", who, entry=entry, place=0, name=who)
    evening.do("start_round", round=1)
    kind = replace(
        EVENT, attendants=(staff.run_the_tables, staff.play_the_field, partial(staff.stand_in, patience=0.1))
    )
    log = [(who, str(at), body) for at, (who, body) in enumerate(evening.log)]
    stored = Future()
    stored.set_result(None)
    room = Room("room", kind, SimpleNamespace(append=lambda *_: stored), evening.setup.model_dump_json(), log)

    async def wait():
        with room.watching("stays") as changed:
            while not room.state.book.has_results:
                await changed.wait()
                changed.clear()

    asyncio.run(asyncio.wait_for(wait(), 60))
    assert [line.table for line in room.state.results.event.lines] == ["2"]
    assert "stays" in room.state.tables["1"].seats
    assert "goes" in room.state.people  # And so has a seat again in the next round.


def test_nobody_online_sees_a_board_before_playing_it(server):
    room = open_event(server, tables=2, rounds=2, boards=1)
    with server.client(room["id"], room["token"]) as director, server.client(room["id"]) as eva:
        eva.do("join", entry="1", place=0, name="Eva")
        assert eva.send("start_round", round=1)["type"] == "refused"
        director.do("start_round", round=1)
        director.until(lambda view: view["director"]["missing"] == 3)  # The robots' table has played board 1.
        eva.until(lambda view: view["online"]["table"] and view["online"]["table"]["deal"])
        assert eva.send("join", entry="2", place=0, name="Eva")["type"] == "refused"
        with server.client(room["id"]) as late:
            late.do("join", entry="2", place=0, name="Late")
            assert late.view["online"]["table"] is None
            sit = {"type": "sit", "seat": "N"}
            assert late.send("at_table", table=eva.view["online"]["name"], command=sit)["type"] == "refused"
            for token in (late.token, eva.token, room["token"]):
                board = ask(server, room, "board", token, board=1).json()
                assert (board["hands"], board["lines"]) == (None, None)
                assert ask(server, room, "double-dummy", token, board=1).status_code == 403
        assert director.view["director"]["watched"] is None


def test_a_teacher_sends_the_same_boards_to_every_table_and_watches(server):
    room = open_event(server, "lesson", tables=3, boards=4)
    headers = {"authorization": f"Bearer {room['token']}"}
    content = formats.dumps(Board(7, ORDINARY))
    server.request("POST", f"/api/events/{room['id']}/boards", content=content, headers=headers).raise_for_status()
    with server.client(room["id"], room["token"]) as teacher, server.client(room["id"]) as one:
        one.do("join", entry="1", place=0, name="One")
        teacher.do("start_round", round=1)
        with server.client(room["id"]) as late:
            late.do("join", entry="2", place=0, name="Late")
            views = [
                pupil.until(lambda view: view["online"]["table"] and view["online"]["table"]["deal"])
                for pupil in (one, late)
            ]
            deals = [view["online"]["table"]["deal"] for view in views]
            assert deals[0]["hands"] == deals[1]["hands"]
            assert (deals[0]["hands"]["S"][0], deals[0]["hands"]["N"], deals[0]["vulnerability"]) == ("ST", None, "All")
            assert one.send("look", table="2")["type"] == "refused"
            teacher.do("look", table="2")
            assert teacher.view["director"]["watched"]["deal"]["hands"]["N"][0] == "SA"
        play_until(one, lambda view: view["open"] == [1])


def test_files_and_links_wait_for_the_director(server):
    room = open_event(server, "cards")
    plan = {"kind": "howell", "entries": 6, "rounds": 5, "boards": 1}
    ask(server, room, "preview", plan=plan, apply=True).raise_for_status()
    ask(server, room, "deal").raise_for_status()
    table = ask(server, room, "links").json()["tables"]["1"]

    def status(path, key):
        return server.request("GET", f"/event/{room['id']}/{path}", params={"key": key}).status_code

    secret = ["export/deals", "export/pbn", "export/usebio", "export/html", "print/hands", "print/results"]
    sheets = ["print/tables", "print/pairs", "print/movement", "print/travellers"]
    assert {status(path, key) for path in secret for key in ("", table, room["token"])} == {403}
    assert [{status(path, key) for path in sheets} for key in ("", table, room["token"])] == [{403}, {403}, {200}]
    assert {
        ask(server, room, about, table).status_code for about in ("links", "trail", "round", "preview", "deal")
    } == {403}
    with server.client(room["id"], room["token"]) as director:
        director.do("look", deal=True)
    assert (status("export/deals", room["token"]), status("export/deals", table)) == (200, 403)


def test_a_result_that_is_sent_twice_counts_once(server):
    room = open_event(server, "cards")
    ask(server, room, "preview", plan={"kind": "mitchell", "entries": 6, "rounds": 3, "boards": 1}, apply=True)
    entry = {"slot": {"board": 1, "ns": "1", "ew": "4"}, "text": "4S N 10"}
    for _ in range(2):
        with server.client(room["id"], ask(server, room, "links").json()["tables"]["1"]) as phone:
            phone.do("enter", id="a", **entry)
            phone.do("confirm", id="b", **entry)
            assert phone.view["sittings"][0]["statuses"] == ["entered"]
    with server.client(room["id"], room["token"]) as director:
        assert director.view["revision"] == 3


def test_a_token_is_a_strangers_in_another_event(server):
    rooms = [open_event(server, "cards") for _ in range(2)]
    for room in rooms:
        ask(server, room, "preview", plan={"kind": "mitchell", "entries": 6, "rounds": 3, "boards": 1}, apply=True)
    ours, theirs = rooms
    links = ask(server, theirs, "links").json()
    for token in (theirs["token"], links["tables"]["1"], links["pairs"]["1"]):
        assert ask(server, ours, "links", token).json()["text"] == "Only the director can do that."
        headers = {"authorization": f"Bearer {token}"}
        assert server.request("POST", f"/api/events/{ours['id']}/boards", headers=headers).status_code == 403
        with server.client(ours["id"], token) as client:
            entered = client.send("enter", slot={"board": 1, "ns": "1", "ew": "4"}, text="Pass")
            assert (client.view["role"], entered["message"]["code"]) == ("public", "event.refused.other_table")
            assert client.send("publish")["message"]["code"] == "event.refused.director_only"


def test_markup_and_formulas_stay_text_in_every_sheet_and_file(server):
    title, names = '"><i>{{7*7}}</i>\\ ♥ &amp; ]]>', ['=1+1 "<i>" \\', "@SUM(1)\u2028[x] {y} %"]
    setup = {"title": title, "date": "2027-01-05"}
    room = server.request("POST", "/api/events", json={"setup": setup}).json()
    ask(server, room, "preview", plan={"kind": "mitchell", "entries": 6, "rounds": 3, "boards": 1}, apply=True)
    with server.client(room["id"], room["token"]) as director:
        director.do("register", entry="1", names=names)
        director.do("write", slot={"board": 1, "ns": "1", "ew": "4"}, seen=0, text="4H N 10")
        director.do("publish")

    def fetched(path):
        return server.request("GET", f"/event/{room['id']}/{path}", params={"key": room["token"]}).raise_for_status()

    for path in ("export/html", *(f"print/{what}" for what in ("results", "tables", "pairs", "movement", "hands"))):
        page = fetched(path).text
        assert "<i>" not in page
        assert title in html.unescape(page)
    for format in EVENT_FORMATS:
        file = fetched(f"export/{format}")
        assert re.fullmatch(r'attachment; filename="[\w-]+\.\w+"', file.headers["content-disposition"], re.ASCII)
        [(event, problems, _)] = load_events(file.content)
        assert (problems, event.title) == ((), "" if format == "csv" else title)
        assert [name.split() for name in event.entrants["1"].names] == [name.split() for name in names]
    assert "\"'=1+1" in fetched("export/csv").text
