"""Claims, adjusted scores, and the laws that only the desk needs."""

import pytest

from smazzata import Chicago, Contract, Duplicate, IllegalAction, Impossible, Result, Rubber, Side, Vulnerability
from smazzata.scoring import Adjustment, Average
from tests.laws.scenes import (
    HEARTS,
    NOTRUMP,
    E,
    N,
    S,
    W,
    agreed,
    asked,
    laws,
    penalty_cards,
    play_out,
    ruling,
    scene,
    won,
    words,
)

CLAIMED = scene(HEARTS + "D6 DA D3 D4").claim(S, 9, "spades")
AGREED = agreed(CLAIMED)


def result(contract, tricks, declarer=S):
    return Result(Contract.parse(contract), declarer, tricks)


def test_law_68b2_partner_objects_to_a_concession():
    game = scene(NOTRUMP + "D6 DA").concede(E).contest_claim(W)
    assert (game.claimed, game.pending, penalty_cards(game), len(game.legal_actions())) == (None, None, {}, 4)
    assert "68B2" in laws(game) & laws(ruling("claim", "E partner_objects"))


def test_law_68d2b_play_goes_on_if_the_other_side_asks_and_all_agree():
    game = CLAIMED.contest_claim(W)
    assert asked(game) == ("68D2", W, "rule play_on")
    with pytest.raises(IllegalAction):
        game.answer_claim(E, True)
    assert scene("?play_on ?yes ?no", game).pending.law == "70A"
    game = play_out(scene("?play_on ?yes ?yes ?yes", game))
    assert (game.tricks, game.pending) == (won(game), None)
    assert "is void" in words(ruling("claim", "S doubted play_on yes yes yes"))


def test_law_68d2_dummy_may_doubt_a_claim_and_calling_the_director_contests_it():
    assert CLAIMED.call_director(N).pending.law == CLAIMED.contest_claim(N).pending.law == "68D2"


def test_law_70c_a_forgotten_trump():
    game = scene("?rule", CLAIMED.contest_claim(W))
    assert (game.is_over, game.pending.needs_cards) == (True, True)
    assert scene("?trump ?yes", game).tricks == 10
    game = scene("?trump ?no ?yes ?yes ?tricks:9", game)
    assert (game.tricks, game.score_ns, game.pending) == (9, -50, None)
    assert ruling("claim", "S doubted rule yes trump no yes yes tricks:9", "4H", 10).corrected.points == -50


def test_law_70e1_an_unstated_finesse_fails():
    game = scene("?rule ?guess", CLAIMED.contest_claim(E))
    assert (scene("?yes", game).tricks, scene("?no ?tricks:9", game).tricks) == (10, 9)
    assert "guess wrong" in words(ruling("claim", "S doubted rule yes guess no"))


def test_law_70d2_a_defender_cannot_count_on_partners_choice():
    game = scene(NOTRUMP + "D6 DA").claim(E, 5).contest_claim(S)
    assert scene("?rule ?partner ?yes ?tricks:9", game).tricks == 9


def test_law_69a_agreement_can_be_withdrawn_under_70_until_it_is_established():
    assert AGREED.contest_claim(W).pending.law == "70A"


def test_law_69b2_after_that_the_trick_must_have_been_likely():
    game = AGREED.end_round().contest_claim(W)
    assert asked(game) == ("69B2", None, "no yes")
    assert (scene("?no", game).tricks, scene("?yes ?tricks:9", game).tricks) == (10, 9)
    assert "result stands" in words(ruling("claim", "S agreed yes no no"))


def test_law_71b_a_concession_stands_if_careless_play_could_lose_the_trick():
    game = AGREED.end_round().contest_claim(S)
    assert asked(game) == ("71B", None, "no yes")
    assert (scene("?yes", game).tricks, scene("?no ?tricks:11", game).tricks) == (10, 11)
    assert "concession stands" in words(ruling("claim", "S conceded yes no yes"))


def test_law_71b_dummy_who_doubts_a_concession_can_get_tricks_back():
    game = scene(HEARTS + "CA C6 C5 C2").concede(S).contest_claim(N)
    assert asked(game) == ("71B", None, "no yes")
    assert scene("?no ?tricks:5", game).tricks == 5


def test_law_12c1_an_assigned_result_replaces_the_one_at_the_table():
    game = AGREED.adjust(result("3NTX", 7, E))
    assert (game.score_ns, game.result.contract, game.contract) == (300, Contract.parse("3NTX"), AGREED.contract)
    assert AGREED.adjust(result("4H", 8)).tricks == 8


def test_law_12c1c_78b_results_are_converted_before_they_are_weighted():
    adjustment = Adjustment.of([(result("4S", 10), 60), (result("4S", 9), 40)])
    assert [adjustment.imps(side, Vulnerability.NS, 170) for side in Side] == [3.2, -3.2]
    assert adjustment.percent(Side.NS, Vulnerability.NS, [620, 170]) == 45
    assert "not the raw scores" in words(ruling("adjusted_score", "yes yes no"))


def test_law_12c1e_12c4_a_split_score():
    game = AGREED.adjust(result("4H", 9), result("4H", 10))
    assert [game.adjustment.points(side, Vulnerability.NONE) for side in Side] == [-50, -420]
    assert (game.score_ns, Duplicate.numbered(1).after(game.result).total(Side.NS)) == (-50, 185)


def test_law_12c2c_an_average_gives_way_to_a_better_or_worse_session():
    assert (Average.PLUS.percent(64), Average.MINUS.percent(35)) == (64, 35)
    assert (Average.PLUS.percent(55), Average.MINUS.percent(55), Average.EVEN.percent(70)) == (60, 40, 50)
    assert "North-South get 60%" in words(ruling("adjusted_score", "no pairs none directly"))


def test_law_12a2_an_artificial_score_ends_a_board_that_cannot_be_played():
    game = scene("1S E:1H !").adjust(Average.PLUS)
    assert (game.is_over, game.pending, game.score_ns, game.legal_actions()) == (True, None, None, ())
    assert [game.adjustment.imps(side, Vulnerability.NONE, 0) for side in Side] == [3, -3]
    assert Chicago().after(game.result).number == 2


def test_a_weighted_score_goes_above_the_line_at_rubber():
    sheet = Rubber().after(AGREED.adjust([(result("4H", 10), 1), (result("4H", 9), 1)]).result)
    assert (sheet.total(Side.NS), sheet.games, sheet.part_scores) == (185, (), (0, 0))


@pytest.mark.parametrize("weights", [[], [0], [1, -1], [float("nan")]])
def test_weights_must_be_above_zero(weights):
    with pytest.raises(Impossible, match="weight"):
        Adjustment.of([(result("4H", 10), weight) for weight in weights])


def test_law_86b1_a_good_result_at_the_other_table_is_not_lost():
    assert laws(ruling("adjusted_score", "no teams yes")) == {"86B1"}


def test_law_16b_a_hesitation_is_judged_when_play_is_over():
    game = play_out(scene("?yes", scene(NOTRUMP).reserve_rights(S, against=E)), defenders_win=5)
    assert scene("?yes ?no", game).tricks == 8
    assert scene("?yes ?yes ?yes ?tricks:9", game).score_ns == 400


def test_law_73e2_a_pause_that_deceived_is_redressed_when_play_is_over():
    with pytest.raises(Impossible, match="not over"):
        scene(NOTRUMP).deceived(S, by=E)
    game = play_out(scene(NOTRUMP), defenders_win=5).deceived(S, by=E)
    assert (scene("?yes", game).tricks, scene("?no ?yes ?yes ?tricks:9", game).score_ns) == (8, 400)


def test_law_77_two_hearts_doubled_is_game_and_five_down_doubled_is_1100():
    assert (Contract.parse("2HX").score(8), Contract.parse("4HX").score(5)) == (470, -1100)


def test_rubber_law_80_an_unfinished_rubber():
    sheet = Rubber().after(result("3NT", 9)).after(result("2C", 8, E))
    assert [sheet.stop().total(side) - sheet.total(side) for side in Side] == [300, 100]


def test_chicago_a_game_is_paid_by_the_vulnerability_of_the_deal_that_completes_it():
    sheet = Chicago().after(result("2H", 8)).after(result("1S", 6, E))
    assert sheet.after(result("1NT", 7)).total(Side.NS) - sheet.total(Side.NS) == 40 + 500


@pytest.mark.parametrize(
    ("topic", "answers", "law"),
    [
        ("misdeal", "card_seen no", "6D1"),
        ("misdeal", "unshuffled", "6D2"),
        ("wrong_number", "no_call yes", "13A2"),
        ("wrong_number", "called yes", "13B1"),
        ("wrong_number", "called no", "13B2"),
        ("wrong_number", "surplus no", "13C"),
        ("wrong_number", "over", "13D"),
        ("missing_card", "no no", "14A2"),
        ("missing_card", "yes played", "14B1"),
        ("missing_card", "yes elsewhere", "14B4"),
        ("wrong_board", "hand yes", "15A2a"),
        ("wrong_board", "hand no", "15A2b"),
        ("wrong_board", "board yes", "15B1"),
        ("wrong_board", "board no", "15B2"),
        ("unauthorized_information", "E yes yes yes yes yes", "16B3"),
        ("extraneous_information", "yes no reseat", "16D2a"),
        ("wrong_explanation", "W misunderstood", "21A"),
        ("wrong_explanation", "W call", "75C"),
        ("wrong_explanation", "W no_agreement over yes", "75D3"),
        ("face_down_lead", "second_thoughts", "41A"),
        ("dummy", "N warned yes dummy", "43B2a"),
        ("card_played", "defender yes", "45C1"),
        ("incomplete_call", "win no", "46B1b"),
        ("inspecting_tricks", "quitted", "66C"),
        ("misleading_manner", "no yes yes", "73E2"),
    ],
)
def test_the_desk_cites_the_paragraph(topic, answers, law):
    assert law in laws(ruling(topic, answers))
