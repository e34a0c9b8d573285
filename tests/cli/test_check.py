import json

from smazzata.formats import link
from tests.formats.samples import LIN, ORDINARY, PBN, changed, one
from tests.support import smazzata

BAD = changed(PBN, "1S Pass", "1S 1H")


def test_a_sound_file_on_standard_input():
    run = smazzata("check", "-", input=PBN)
    assert (run.returncode, run.stdout) == (0, "-: 1 record, no problems.\n")


def test_a_problem_has_its_file_line_board_and_law(tmp_path):
    (tmp_path / "a.pbn").write_text(f"{BAD}\n{PBN}", "utf-8")
    run = smazzata("check", "a.pbn", cwd=tmp_path)
    assert run.returncode == 1
    assert run.stdout.splitlines() == [
        "a.pbn:12: board 1: East may not call 1♥. 1♥ is not higher than 1♠, the last bid. (Law 18D)",
        "a.pbn: 2 records, 1 with problems.",
    ]
    assert "Est non può chiamare" in smazzata("check", "a.pbn", "--lang", "it", cwd=tmp_path).stdout


def test_json(tmp_path):
    (tmp_path / "a.pbn").write_text(BAD, "utf-8")
    line = json.loads(smazzata("check", "./a.pbn", "--json", cwd=tmp_path).stdout)
    expected = {"file": "./a.pbn", "board": 1, "deal": ORDINARY, "contract": "4S", "declarer": "N", "tricks": 10}
    assert line.items() >= (expected | {"score_ns": 420}).items()
    assert [(problem["code"], problem["line"], problem["law"]) for problem in line["problems"]] == [
        ("formats.illegal_call", 12, "18D")
    ]


def test_an_unusable_file_gets_one_sentence_and_the_others_are_checked(tmp_path):
    (tmp_path / "letter.pbn").write_text("Dear partner")
    run = smazzata("check", "letter.pbn", "gone.pbn", link(one(LIN)), cwd=tmp_path)
    assert run.returncode == 2
    assert [line.split(":")[0] for line in run.stderr.splitlines()] == [
        "letter.pbn is not a bridge file",
        "gone.pbn cannot be read",
    ]
    assert run.stdout.endswith("1 record, no problems.\n")
