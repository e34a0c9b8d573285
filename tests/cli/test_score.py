import json

import pytest

from tests.support import smazzata


def test_the_score_comes_with_its_parts():
    lines = smazzata("score", "4SX", 10, "--vulnerable").stdout.splitlines()
    assert lines[0] == "4♠X made, vulnerable"
    assert [line.split()[-1] for line in lines[1:]] == ["240", "50", "500", "790"]


@pytest.mark.parametrize(
    ("arguments", "score"), [("3nt+1", 430), ("3NT -2", -100), ("4C = --notation it", 420), ("4C =", 130)]
)
def test_results_as_people_write_them(arguments, score):
    assert json.loads(smazzata("score", *arguments.split(), "--json").stdout)["score"] == score


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("7NT+3", "16 tricks"), ("1SA 7", "English letters"), ("4S", "result"), ("4S 14 --lang it", "14 prese")],
)
def test_unusable_input_gets_one_sentence(arguments, cause):
    done = smazzata("score", *arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
