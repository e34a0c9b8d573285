"""The real server, through HTTP and its socket."""

import json
import socket
import sqlite3
import time
from contextlib import closing, suppress

import pytest
from websockets.exceptions import InvalidStatus

from tests.server import Server, given_board
from tests.support import ORDINARY, smazzata


def my_turn(view):
    return view["deal"] and view["deal"]["legal"]


def test_every_acknowledged_action_survives_sigkill_and_a_resend_is_harmless(tmp_path):
    with Server(tmp_path) as server:
        room = server.open_table(seat="N", **given_board(ORDINARY))
        with server.client(**room) as north:
            north.until(my_turn)
            north.do("call", call="7NT")
            while not (deal := north.until(my_turn)["deal"])["contract"]:
                north.do("call", call="Pass")
            card, revision = deal["legal"][0], north.view["revision"]
            north.do("play", card=card, id="once")
            server.kill()
        server.start()
        with server.client(**room) as north:
            before = north.until(my_turn)
            assert before["deal"]["trick"][:2] == [*deal["trick"], {"seat": "S", "card": card}]
            assert north.send("play", card=card, id="once", revision=revision)["type"] == "done"
            assert north.send("play", card=card, revision=revision)["message"]["code"] == "live.stale"
            assert north.view["deal"] == before["deal"]


def test_an_explanation_sends_partner_no_message_at_all(server):
    room = server.open_table(seat="N", start=False, **given_board(ORDINARY))
    with server.client(**room) as north, server.client(room["id"]) as south, server.client(room["id"]) as east:
        south.do("sit", seat="S")
        east.do("sit", seat="E")
        north.do("start")
        north.until(my_turn)
        north.do("call", call="2C")
        south.until(lambda view: view["deal"] and view["deal"]["auction"])
        heard = len(south.heard)
        north.do("explain", index=0, text="strong", alert=True)
        east.until(lambda view: "strong" in str(view))
        assert south.send("ready")["type"] == "refused"
        assert len(south.heard) == heard + 1


def test_a_token_holds_one_seat_at_one_table_and_is_not_stored(server):
    one, other = server.open_table(), server.open_table()
    with server.client(other["id"], one["token"]) as stranger:
        view = stranger.until(lambda view: view["deal"])
        assert (view["you"]["seat"], view["deal"]["hands"]["S"]) == (None, None)
        for command in ("stop", "ask_undo"):
            assert stranger.send(command)["type"] == "refused"
        assert stranger.send("vacate", seat="S")["type"] == "refused"
        assert other["token"] not in str(stranger.heard)
    assert not any(one["token"].encode() in file.read_bytes() for file in server.folder.iterdir())


@pytest.mark.parametrize("token", ["N", "table", "", 7])
def test_a_token_cannot_be_made_up_short(server, token):
    with server.client(server.open_table()["id"], token) as client:
        assert [message["type"] for message in client.heard] == ["closed"]


def test_a_link_to_nothing_says_so(server):
    with server.client("nothing") as client:
        assert client.heard[0]["message"]["code"] == "live.not_found"


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(server, origin):
    assert server.request("POST", "/api/tables", json={}, headers={"origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus), server.client(server.open_table()["id"], origin=origin):
        pass


@pytest.mark.parametrize(("host", "status"), [("localhost", 200), ("[::1]:1", 200), ("other.test", 403), ("[", 403)])
def test_the_host_is_checked(server, host, status):
    assert server.request("GET", "/", headers={"host": host}).status_code == status


def test_it_listens_on_loopback_alone_unless_asked(server, tmp_path):
    psutil = pytest.importorskip("psutil")

    def listens_on(running):
        return {at.laddr.ip for at in psutil.Process(running.process.pid).net_connections() if at.status == "LISTEN"}

    assert listens_on(server) == {"127.0.0.1"}
    with Server(tmp_path, "--lan") as open_to_all:
        assert listens_on(open_to_all) == {"0.0.0.0"}
        assert "█" in open_to_all.said or "no network" in open_to_all.said
        assert open_to_all.request("GET", "/", headers={"host": "other.test"}).status_code == 403


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ({"type": "rename", "name": "x" * 61}, "web.too_long"),
        ({"type": "rename", "name": "a\nb"}, "web.malformed"),
        ({"type": "claim", "tricks": 1, "statement": "x" * 501}, "web.too_long"),
        ({"type": "claim", "tricks": 1, "statement": "x" * 17_000}, "web.too_large"),
        ({"type": "play", "card": "ZZ"}, "cards.unreadable.card.en"),
        ({"type": "nonsense"}, "web.malformed"),
        ("text", "web.malformed"),
    ],
)
def test_a_bad_command_is_refused_by_name_and_the_connection_lives(server, command, code):
    with server.client(**server.open_table()) as client:
        client.socket.send(json.dumps({"id": "a", "revision": 0, "command": command}))
        assert client.answer()["message"]["code"] == code
        client.do("rename", name="Eva")


def test_a_flood_of_commands_is_refused(server):
    with server.client(**server.open_table(start=False)) as client:
        for id in range(200):
            client.socket.send(json.dumps({"id": str(id), "revision": 0, "command": {"type": "ready"}}))
        assert "web.too_fast" in {client.answer()["message"]["code"] for _ in range(200)}


def test_duplicate_boards_are_compared_with_another_table(server):
    with server.client(**server.open_table(seat="N", **given_board(ORDINARY))) as north:
        north.until(my_turn)
        north.do("call", call="7NT")
        while not north.until(my_turn)["deal"]["contract"]:
            north.do("call", call="Pass")
        north.do("claim", tricks=0)
        sheet = north.until(lambda view: view["sheet"]["deals"] and view["sheet"]["deals"][0]["compared"])["sheet"]
        assert (north.view["stage"], sheet["leader"], sheet["points"]["NS"]) == ("over", "EW", 0)
        assert sheet["points"]["EW"] >= 11


def assert_one_sentence(done, cause):
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_port_in_use_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_one_sentence(smazzata("--port", port, "--data", tmp_path, "--no-browser"), f"Port {port} is already")


def test_a_data_folder_that_cannot_be_used_gets_one_sentence(tmp_path, server):
    (tmp_path / "file").touch()
    assert_one_sentence(smazzata("--port", 0, "--data", tmp_path / "file" / "data"), "cannot keep its games")
    assert_one_sentence(smazzata("--port", 0, "--data", server.folder), "already using")


def test_a_store_from_a_newer_release_is_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "smazzata.sqlite3")) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert_one_sentence(smazzata("--port", 0, "--data", tmp_path), "newer")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_backup_of_a_running_server_opens_with_its_seats(server, tmp_path):
    room = server.open_table(name="Eva")
    assert smazzata("backup", tmp_path / "copy", "--data", server.folder).returncode == 0
    assert_one_sentence(smazzata("backup", tmp_path / "copy", "--data", server.folder), "already")
    with Server(tmp_path / "copy") as restored, restored.client(**room) as south:
        assert (south.view["you"]["seat"], south.view["you"]["name"]) == ("S", "Eva")
        assert restored.request("GET", "/health").json() == {"status": "ok"}


def test_on_a_full_disk_an_action_is_refused_and_later_goes_through(tmp_path):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("another process's files can be limited only on Linux")
    with Server(tmp_path) as server, server.client(**server.open_table(start=False)) as south:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        assert south.send("rename", name="Eva")["message"]["code"] == "live.store.not_saved"
        assert south.view["you"]["name"] == ""
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        south.do("rename", name="Eva")


def test_an_address_can_open_only_so_much_in_an_hour(tmp_path):
    with Server(tmp_path, "--max-new", "2") as server:
        # Five tries, so that even at the turn of the hour one is past the limit.
        statuses = [server.request("POST", "/api/tables", json={}).status_code for _ in range(5)]
        assert (statuses[:2], 429 in statuses) == ([201, 201], True)
        behind_a_proxy = {"x-forwarded-for": "127.0.0.2"}
        assert server.request("POST", "/api/tables", json={}, headers=behind_a_proxy).status_code == 201


def test_the_robots_processes_are_replaced_if_they_end_and_end_with_the_server(tmp_path):
    psutil = pytest.importorskip("psutil")

    def thinkers_other_than(old):
        for _ in range(900):
            asking = {"token": room["token"], "revision": north.view["revision"]}
            hint = server.request("POST", f"/api/tables/{room['id']}/hint", json=asking).json()
            assert hint["action"] == "1S"
            children = psutil.Process(server.process.pid).children()
            with suppress(psutil.NoSuchProcess):
                if found := [child for child in children if child not in old and "spawn_main" in str(child.cmdline())]:
                    return found
            time.sleep(0.1)
        pytest.fail("no process was started")

    with (
        Server(tmp_path) as server,
        server.client(**(room := server.open_table(seat="N", **given_board(ORDINARY)))) as north,
    ):
        north.until(my_turn)
        first = thinkers_other_than([])
        for process in first:
            process.kill()
        second = thinkers_other_than(first)
    for _ in range(300):
        with suppress(psutil.NoSuchProcess):
            if any(process.status() != psutil.STATUS_ZOMBIE for process in second):
                time.sleep(0.1)
                continue
        return
    pytest.fail("a robots' process outlived the server")
