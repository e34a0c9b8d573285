import json
import subprocess
import sys

import pytest

from smazzata import Board, Deal
from smazzata.analysis import solve
from smazzata.formats import dumps, read
from tests.support import ONE_SUIT_EACH, ORDINARY, smazzata

TWO_BOARDS = f"""\
[Event "Città di Lecco"]
[Board "1"]
[Deal "{ONE_SUIT_EACH}"]
[Weather "fine"]

[Board "7"]
[Deal "{ORDINARY}"]
"""
A_BAD_DEAL = '\n[Board "8"]\n[Deal "N:AKQ743.QJ62.A2.6 A.A83.Q873.QJT85 T92.T4.KT54.9742 J85.K975.J96.AK3"]\n'


@pytest.fixture
def boards(tmp_path):
    path = tmp_path / "boards.pbn"
    path.write_text(TWO_BOARDS, encoding="utf-8")
    return path


def test_json_has_a_line_for_each_deal(boards):
    first, second = map(json.loads, smazzata("solve", boards, "--json").stdout.splitlines())
    assert (first["board"], first["par_ns"], first["par_contracts"]) == (1, 1510, ["NS 7S="])
    assert list(second) == ["board", "deal", "tricks", "par_ns", "par_contracts"]
    assert second["deal"] == str(ORDINARY)
    assert second["tricks"]["N"] == {"C": 4, "D": 4, "H": 6, "S": 10, "NT": 6}


def test_people_get_a_hand_record_in_their_language():
    printed = smazzata("solve", "-", "--lang", "it", input=TWO_BOARDS)
    assert printed.returncode == 0
    assert "Par: 1510 per Nord-Sud, con 7♠ mantenuto da Nord-Sud." in printed.stdout
    assert "O   5  3  7  8  8" in printed.stdout


def test_tables_and_par_are_added_to_the_file_itself_and_nothing_is_lost(boards):
    for _ in range(2):
        assert smazzata("solve", boards, "--output", boards).returncode == 0
    first, second = read(boards, strict=True)
    assert (first.tags["Event"], first.tags["Weather"]) == ("Città di Lecco", "fine")
    assert (first.tags["OptimumScore"], first.tags["ParContract"]) == ("NS 1510", "NS 7S=")
    assert second.tags["DoubleDummyTricks"] == "6a6446a6545378853788"
    assert {"Declarer": "S", "Denomination": "S", "Result": "10"} in second.tables["OptimumResultTable"].rows
    assert not second.problems


def test_a_bad_deal_is_named_and_the_others_are_solved():
    solved = smazzata("solve", "-", "--json", input=A_BAD_DEAL + "\n" + TWO_BOARDS)
    assert (solved.returncode, len(solved.stdout.splitlines())) == (1, 2)
    assert "-:3: not solved. ♠A is in two hands" in solved.stderr


def test_a_file_that_cannot_all_be_read_is_not_overwritten(boards):
    boards.write_text(TWO_BOARDS + A_BAD_DEAL, encoding="utf-8")
    assert smazzata("solve", boards, "-o", boards).returncode == 2
    assert boards.read_text(encoding="utf-8") == TWO_BOARDS + A_BAD_DEAL


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["missing.pbn"], "missing.pbn"), (["boards.pbn", "-o", "boards.lin"], "only to a PBN")]
)
def test_an_unusable_call_names_its_cause(boards, arguments, cause):
    refused = smazzata("solve", *arguments, cwd=boards.parent)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert cause in refused.stderr


def test_a_malformed_scheduler_address_is_refused_in_one_line(boards):
    pytest.importorskip("distributed")
    refused = smazzata("solve", boards, "--scheduler", "127.0.0.1")
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)
    assert "missing port" in refused.stderr


def test_a_cluster_finishes_the_job_though_a_worker_is_killed(tmp_path):
    distributed, psutil = pytest.importorskip("distributed"), pytest.importorskip("psutil")
    deals = [Deal.random(seed) for seed in range(64)]
    path = tmp_path / "many.pbn"
    path.write_text(dumps(Board(number, deal) for number, deal in enumerate(deals, 1)), encoding="utf-8")
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        command = [sys.executable, "-um", "smazzata", "solve", path, "--json", "--scheduler", cluster.scheduler_address]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as job:
            lines = [job.stdout.readline()]
            busy = next(worker for worker in cluster.workers.values() if client.processing()[worker.worker_address])
            victim = busy.pid
            psutil.Process(victim).kill()
            lines += job.stdout.readlines()
        assert job.returncode == 0
        assert busy.pid != victim
    assert [json.loads(line)["tricks"] for line in lines] == [solve(deal).to_json() for deal in deals]


def test_a_deal_can_be_given_by_itself_and_the_output_read_again():
    printed = smazzata("solve", ORDINARY, "--json").stdout
    assert json.loads(printed)["par_ns"] == 420
    assert smazzata("check", "-", input=printed).returncode == 0


def test_each_table_of_a_board_gets_its_own_deals_table():
    deals = [ORDINARY, ONE_SUIT_EACH, ORDINARY, ORDINARY, ONE_SUIT_EACH]
    lines = smazzata("solve", "-", "--json", input="\n\n".join(map(str, deals))).stdout.splitlines()
    assert [(line["board"], line["tricks"]["N"]["S"]) for line in map(json.loads, lines)] == [
        *enumerate([10, 13, 10, 10, 13], 1)
    ]
