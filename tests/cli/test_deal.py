import json

from smazzata import Seat, Suit, formats
from smazzata.analysis.dealer import Dealer
from tests.support import smazzata


def test_boards_are_strict_pbn_and_fit_the_request():
    run = smazzata("deal", "--count", 20, "--first", 5, "--north", "15-17 balanced", "--south", "5+ spades, 8+")
    records = list(formats.loads(run.stdout))
    assert [record.number for record in records] == list(range(5, 25))
    for record in records:
        north, south = record.deal[Seat.NORTH], record.deal[Seat.SOUTH]
        assert north.is_balanced
        assert 15 <= north.hcp <= 17
        assert south.length(Suit.SPADES) >= 5
        assert south.hcp >= 8
        assert not record.problems


def test_only_a_seed_repeats_the_boards():
    assert smazzata("deal", "-n", 1).stdout != smazzata("deal", "-n", 1).stdout
    lines = smazzata("deal", "-n", 2, "--seed", 7, "--json").stdout.splitlines()
    assert [json.loads(line)["deal"] for line in lines] == list(map(str, Dealer().deals(2, seed=7)))


def test_an_impossible_request_prints_one_sentence_and_no_board():
    run = smazzata("deal", "--nord", "7+ picche", "--sud", "7+P", "--notation", "it", "--lang", "it")
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr == "Nessuna smazzata ha tutte queste distribuzioni: ogni seme ha 13 carte.\n"


def test_a_file_of_boards_is_never_dealt_over(tmp_path):
    path = tmp_path / "monday.pbn"
    assert smazzata("deal", "-n", 3, "-o", path).returncode == 0
    dealt = path.read_bytes()
    assert [record.problems for record in formats.read(path, strict=True)] == [()] * 3
    assert smazzata("deal", "-o", path).returncode == 2
    assert path.read_bytes() == dealt
