import json

from tests.support import smazzata

REVOKE = ("revoke", "established", "defender", "offender", "yes", "no")


def test_a_revoke_by_questions_with_a_way_back_and_a_mistyped_score():
    done = smazzata("rule", input="1\n2\nb\n1\n1\n99\n1\n2\n1\n9S\n4S\n8\n2\n")
    assert done.returncode == 0
    for expected in ("from 1 to 3", "costs two tricks. (Law 64A1)", "no level 9", "4♠ made: 620 to the declaring side"):
        assert expected in " ".join(done.stdout.split())
    assert done.stdout.count("Say at the table") == 1


def test_a_count_is_typed_as_itself():
    two_revokes = "2\n1\n1\n1\n1\n3\n2\n3\n2\n2\n4\n11\n"
    done = smazzata("rule", "revoke", "several", "--contract", "4S", "--tricks", "7", input=two_revokes)
    for expected in ("from 10 to 13", "2 tricks go to declarer", "Declarer gets 11 tricks"):
        assert expected in " ".join(done.stdout.split())


def test_in_italian_with_italian_letters():
    done = smazzata("rule", *REVOKE, "--contract", "4C", "--tricks", "-2", "--notation", "it", "--lang", "it")
    assert "2 prese passano al dichiarante. (Art. 64A)" in done.stdout
    assert "4♥" in done.stdout


def test_a_players_options_come_with_what_follows():
    done = smazzata("rule", "insufficient_bid", "E", "plain", input="1\n")
    assert "South chooses alone." in done.stdout
    assert "any comparable call" in " ".join(done.stdout.split())


def test_json_gives_the_topics_the_next_question_or_the_ruling():
    assert json.loads(smazzata("rule", "--json").stdout.splitlines()[0])["id"] == "revoke"
    assert json.loads(smazzata("rule", *REVOKE[:2], "--json").stdout)["question"]["name"] == "revoker.1"
    ruling = json.loads(smazzata("rule", *REVOKE, "--json", "--contract", "4S", "--tricks", "8").stdout)
    assert (ruling["question"], ruling["corrected"]["score"]) == (None, 420)


def test_unusable_input_ends_with_its_cause():
    for arguments, cause in [(["rain"], "no topic"), (["revoke"], "input ended"), (["--contract", "4S"], "both")]:
        done = smazzata("rule", *arguments, input="")
        assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (2, True, False)
