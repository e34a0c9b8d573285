import json

from tests.support import smazzata


def test_a_suggestion_with_its_balance_and_the_alternatives():
    said = smazzata("movement", "--tables", "6.5").stdout
    assert said.startswith("Howell: 13 rounds of 2")
    assert all(
        words in said
        for words in ("Pair 14 is a phantom", "One winner. Balance: ", "Hesitation Mitchell: 8 rounds of 3")
    )


def test_table_cards_in_italian():
    said = smazzata("movement", "--pairs", "16", "--kind", "mitchell", "--cards", "--lang", "it").stdout
    assert "Dopo il turno 4 Est-Ovest salta un tavolo." in said
    assert said.count("Tavolo ") == 8


def test_json():
    movement = json.loads(smazzata("movement", "--pairs", "18", "--one-winner", "--json").stdout)
    assert (movement["kind"], movement["switches"], movement["winners"], len(movement["sittings"])) == (
        "mitchell",
        1,
        1,
        81,
    )
    assert movement["sittings"][0] == {"round": 1, "table": "1", "ns": "1", "ew": "10", "boards": [1, 2, 3], "copy": 1}


def test_what_cannot_be():
    done = smazzata("movement", "--pairs", "8", "--kind", "howell", "--rounds", "9")
    assert (done.returncode, done.stderr) == (2, "Howell at 4 tables: the possible numbers of rounds are 5, 6 and 7.\n")
    assert smazzata("movement").returncode == 2


def test_a_large_field_is_divided_into_sections_and_too_many_teams_are_refused():
    assert "3 sections" in smazzata("movement", "--tables", "100", "--rounds", "9").stdout
    assert "at most 40 teams" in smazzata("movement", "--teams", "41").stderr
