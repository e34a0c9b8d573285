import json

from smazzata import formats
from tests.support import ORDINARY, smazzata


def test_the_same_robots_tie_and_their_games_are_kept(tmp_path):
    games = tmp_path / "match.pbn"
    set_ups = "--robot", "sayc:quick", "--against", "sayc:quick"
    run = smazzata("match", *set_ups, "--boards", 3, "--seed", 1, "--jobs", 2, "--json", "-o", games)
    summary = json.loads(run.stdout)
    assert summary["imps"] == {"mean": 0, "error": 0, "boards": 3}
    assert summary["teams"][0] == summary["teams"][1]
    assert [(record.room, record.problems) for record in formats.read(games)] == [("Open", ()), ("Closed", ())] * 3


def test_a_files_contract_is_replayed_and_compared_with_its_result():
    pbn = f'[Board "1"]\n[Deal "{ORDINARY}"]\n[Vulnerable "None"]\n[Declarer "N"]\n[Contract "1S"]\n[Result "0"]\n'
    run = smazzata("match", "-", "--robot", "quick", "--lang", "it", input=pbn)
    assert run.stdout.startswith("quick ai quattro posti, 1 board.\n")
    assert "risultati del file: +10,00\n" in run.stdout or "risultati del file: +11,00\n" in run.stdout


def test_the_file_replayed_is_never_written_over(tmp_path):
    path = tmp_path / "event.pbn"
    path.write_text(pbn := f'[Board "1"]\n[Deal "{ORDINARY}"]\n')
    assert smazzata("match", path, "-o", path).returncode == 2
    assert path.read_text() == pbn


def test_a_file_that_cannot_be_written_is_refused_before_the_match(tmp_path):
    run = smazzata("match", "--robot", "quick", "--against", "quick", "-o", tmp_path / "absent" / "match.pbn")
    assert (run.returncode, run.stdout, "match.pbn" in run.stderr) == (2, "", True)


def test_an_unknown_set_up_is_named():
    run = smazzata("match", "--robot", "acol:club")
    assert run.returncode == 2
    assert "acol" in run.stderr
