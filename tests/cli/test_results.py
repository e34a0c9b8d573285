import json

from tests.support import smazzata

SHEET = "Torneo\nBoard;NS;EO;Contratto;Dichiarante;Prese\n1;1;2;4C;N;10\n1;3;4;2C;N;10\n2;1;4;3SA;O;9\n2;3;2;3SA;O;8\n"


def test_json_from_standard_input():
    done = smazzata("results", "-", "--notation", "it", "--json", input=SHEET)
    event = json.loads(done.stdout)
    assert [(one["pair"], one["total"], one["percent"], one["rank"]) for one in event["ranking"]] == [
        *(("4", 4, 100, 1), ("1", 2, 50, 2), ("3", 2, 50, 2), ("2", 0, 0, 4))
    ]
    line = event["boards"][0]["lines"][0]
    assert [line[name] for name in ("ns", "ew", "score_ns", "ns_points", "ew_points")] == ["1", "2", 420, 2, 0]
    assert done.returncode == 0


def test_for_people_with_a_setting_and_a_page_to_publish(tmp_path):
    options = ("--notation", "it", "--lang", "it", "--method", "cross-imps", "--travellers")
    done = smazzata("results", "-", *options, "-o", tmp_path / "torneo.html", input=SHEET)
    assert "IMP incrociati" in done.stdout
    assert "3SA O −1" in done.stdout
    assert "16,00" in (tmp_path / "torneo.html").read_text(encoding="utf-8")


def test_exit_statuses(tmp_path):
    faulty = smazzata("results", "-", input=SHEET)
    assert (faulty.returncode, faulty.stderr.count("English letters")) == (1, 2)
    assert smazzata("results", tmp_path / "none.xml").returncode == 2
    source = tmp_path / "results.csv"
    source.write_text(SHEET)
    assert smazzata("results", source, "--notation", "it", "-o", source).returncode == 2
    assert source.read_text() == SHEET
