"""The laws of the auction, each through a game and through the desk."""

import pytest

from smazzata import Board, Call, Card, IllegalAction, Vulnerability
from tests.laws.scenes import (
    NOTRUMP,
    SPADES,
    E,
    N,
    S,
    W,
    asked,
    calls,
    desk,
    laws,
    legal,
    penalty_cards,
    play_out,
    ruling,
    scene,
    words,
)
from tests.support import ORDINARY


def refusal(game, call):
    with pytest.raises(IllegalAction) as refused:
        game.apply(Call.parse(call))
    return refused.value.law


def test_law_2_board_23_is_marked_like_board_7():
    board = Board(23, ORDINARY)
    assert (board.dealer, board.vulnerability) == (S, Vulnerability.ALL)


def test_law_22b_a_passed_out_board_scores_zero_and_is_not_redealt():
    game = scene("P P P P !")
    assert (game.is_over, game.score_ns, game.pending) == (True, 0, None)
    assert laws(ruling("misdeal", "passed_out")) == {"22B"}


def test_law_17d3_34_three_passes_do_not_end_an_auction_in_which_a_player_was_skipped():
    game = scene("1S P W:P P")
    assert (calls(game), game.turn, game.contract) == ("1S Pass", S, None)
    assert laws(game) == laws(ruling("three_passes", "W S")) == {"17D3", "16C"}
    assert "East may make no use" in words(game)


def test_law_17d3_a_first_pass_out_of_turn_costs_nobody_a_call():
    assert scene("E:P P P P").score_ns == 0


def test_law_20f1_a_player_who_must_pass_may_not_ask():
    assert (scene("1S").may_ask(E), scene("E:P ! ?refuse 1S").may_ask(E)) == (True, False)


def test_law_21b1_21b2_only_the_last_defender_to_pass_may_change():
    game = scene("P P 1NT P 3NT P P P")
    west = scene("?explanation ?yes", game.misinformed(W))
    assert asked(west) == ("21B1a", W, "keep withdraw")
    assert str(scene("?withdraw X P P P", west).contract) == "3NTX"
    east = scene("?explanation", game.misinformed(E))
    assert (east.pending, calls(east)) == (None, calls(game))
    assert asked(play_out(east)) == ("21B3", None, "no yes")
    assert {"21B1a", "21B2"} <= laws(ruling("wrong_explanation", "W explanation call yes withdraw"))
    assert "21B3" in laws(ruling("wrong_explanation", "E explanation too_late"))


def test_law_21b2_the_next_player_calls_again_too():
    game = scene("?explanation ?yes ?withdraw", scene("1C P 1H").misinformed(E))
    assert (calls(game), game.turn) == ("1C", E)


def test_law_24a_24e_50b_a_low_card_dropped_in_the_auction_becomes_a_minor_penalty_card():
    game = scene("P").expose(E, Card.parse("C8")).call_director()
    assert (game.view(W).bars, str(game.view(W).exposed[0].card)) == ((), "C8")
    game = scene("P 3NT P P P", game)
    assert (penalty_cards(game), game.pending) == ({"C8": "minor"}, None)
    assert {"24A", "24E"} <= laws(ruling("card_in_auction", "E yes low"))


def test_law_24b_a_card_led_during_the_auction_bars_partner_once_and_is_major():
    game = scene("P E:C5 ! P 3NT")
    assert (legal(game), refusal(game, "X")) == ("Pass", "24B")
    assert penalty_cards(scene("P P P", game)) == {"C5": "major"}


def test_law_24c_24d_two_cards_bar_partner_once_and_declarer_picks_them_up():
    game = scene("P P 1NT").expose(S, Card.parse("C2"), Card.parse("C4")).call_director()
    assert legal(scene("2C", game)) == "Pass"
    assert len(scene("2C P P 2NT P", game).legal_actions()) > 1
    game = scene("P P P", game)
    assert (game.declarer, game.view(W).exposed, penalty_cards(game)) == (S, (), {})
    assert {"24C", "24D"} <= laws(ruling("card_in_auction", "S yes several"))


def test_law_25a_a_slip_is_replaced_and_the_next_player_may_change():
    game = scene("?yes", scene("P P 1H 2C").change_call(S, Call.parse("1S")))
    assert asked(game) == ("25A6", W, "keep withdraw")
    assert calls(scene("?keep", game)) == "Pass Pass 1S 2C"
    game = scene("?withdraw", game)
    assert (calls(game), game.turn) == ("Pass Pass 1S", W)
    assert "26B" not in laws(game) | laws(ruling("changed_call", "S lho_called yes withdraw"))


def test_law_25a_comes_before_law_27():
    game = scene("1S E:1H !").change_call(E, Call.parse("2H"))
    assert (calls(scene("?yes", game)), scene("?yes", game).pending) == ("1S 2H", None)
    assert asked(scene("?no ?refuse ?yes", game)) == ("27A1", S, "accept refuse")


def test_law_25a2_25b_a_lapse_is_no_slip():
    game = scene("3H P P S:4S ! ?no")
    assert asked(game) == ("25B1", W, "accept refuse")
    assert calls(scene("?accept", game)) == "3H Pass 4S"
    assert calls(scene("?refuse", game)) == "3H Pass Pass"
    expected = {"25A2", "25B2", "25B3", "26B"}
    assert expected <= laws(scene("?refuse ?no", game)) & laws(ruling("changed_call", "S at_once no refuse no"))


def test_law_25a4_a_slip_stands_once_partner_has_called():
    game = scene("P P 1H P 2H").change_call(S, Call.parse("1S"))
    assert (calls(game), game.pending) == ("Pass Pass 1H Pass 2H", None)
    assert "25A4" in laws(game) & laws(ruling("changed_call", "S too_late"))


def test_law_25a5_the_final_pass_can_be_a_slip_until_the_lead_is_faced():
    assert scene("?yes", scene(NOTRUMP).change_call(E, Call.parse("X"))).turn is S
    assert "25A4" in laws(scene(NOTRUMP + "H5").change_call(E, Call.parse("X")))


def test_law_26b_declarer_may_forbid_one_suit_that_the_offender_did_not_show():
    game = scene("1S E:1H ! ?refuse 2C ?neither 3NT P P P")
    assert asked(game)[:2] == ("26B", None)
    assert game.pending.options[0].id == "suits:C"
    game = scene("?suits:C", game)
    assert asked(game) == ("26B", S, "leave forbid:S forbid:H forbid:D")
    assert "H" not in legal(scene("?forbid:H", game))
    assert "H" not in legal(scene("?forbid:H CA C6 C5 C2", game))
    offered = desk("lead_restriction", "E S suits:C").question.options
    assert offered == game.pending.options


def test_law_27a1_18c_calling_accepts_an_insufficient_bid():
    game = scene("1S E:1D 1H !")
    assert (calls(game), game.pending, game.turn) == ("1S 1D 1H", None, W)
    assert "27A1" in laws(game) & laws(ruling("insufficient_bid", "E lho_called"))


def test_law_27a2_an_insufficient_bid_out_of_turn_goes_under_31():
    assert asked(scene("1S P W:1H !")) == ("29A", N, "accept refuse")
    assert "31A" in laws(desk("insufficient_bid", "W out_of_turn rho nothing refuse"))


@pytest.mark.parametrize(
    ("script", "replacement", "verdict", "law"),
    [
        pytest.param("1S E:1H ! ?refuse 2H", "bid", "same", "27B1a", id="law_27b1a_the_same_suit"),
        pytest.param("2NT P S:2D ! ?refuse 3D", "bid", "same", "27B1a", id="law_27b1a_the_suit_shown_not_named"),
        pytest.param("2NT P S:2C ! ?refuse 3C", "bid", "comparable", "27B1b", id="law_27b1b_23a3_the_same_purpose"),
        pytest.param("1D 1S S:1H ! ?refuse X", "double", "comparable", "27B1b", id="law_27b1b_a_negative_double"),
    ],
)
def test_law_27b1_a_correction_without_rectification(script, replacement, verdict, law):
    game = scene(script)
    assert asked(game)[:2] == ("27B1", None)
    game = scene(f"?{verdict} P", game)
    assert len(game.legal_actions()) > 1
    for ruled in (game, ruling("insufficient_bid", f"E plain refuse {replacement} {verdict}")):
        assert {law, "27D"} <= laws(ruled)
        assert not {"26B", "16C"} & laws(ruled)
    assert asked(play_out(scene("P P", game))) == ("27D", None, "no yes")


def test_law_27b2_any_other_bid_bars_partner_throughout():
    game = scene("1S E:1H ! ?refuse 3H ?neither 3NT")
    assert (legal(game), refusal(game, "4H")) == ("Pass", "27B2")
    assert legal(scene("P 4C P 4NT", game)) == "Pass"
    assert asked(scene("P P P ?suits:H", game)) == ("26B", S, "leave forbid:S forbid:D forbid:C")
    assert {"27B2", "26B", "72C"} <= laws(game) & laws(ruling("insufficient_bid", "E plain refuse bid neither"))


def test_law_27b3_a_double_that_is_not_comparable_is_cancelled():
    game = scene("1S E:1H ! ?refuse X ?neither")
    assert (calls(game), game.turn, refusal(game, "X")) == ("1S", E, "27B3")
    assert legal(scene("2H P", game)) == "Pass"


def test_law_27b4_a_second_insufficient_bid():
    game = scene("1S E:1H ! ?refuse E:1D !")
    assert asked(game) == ("27B4", S, "accept refuse")
    assert len(scene("?accept P", game).legal_actions()) > 1
    assert legal(scene("?refuse 2H P", game)) == "Pass"
    assert calls(scene("?refuse X ?no", game)) == "1S"
    assert {"27B4", "26B", "72C"} <= laws(ruling("insufficient_bid", "E plain refuse insufficient no refuse bid"))


def test_law_27c_a_premature_replacement_binds_unless_the_first_bid_is_accepted():
    game = scene("1S E:1H E:2D !")
    assert asked(game) == ("27A1", S, "accept refuse")
    assert calls(scene("?accept", game)) == "1S 1H"
    game = scene("?refuse ?neither", game)
    assert (calls(game), legal(scene("P", game))) == ("1S 2D", "Pass")
    assert {"27C", "27B2"} <= laws(ruling("insufficient_bid", "E replaced refuse bid neither"))


def test_law_28a_a_call_at_the_turn_of_an_opponent_who_must_pass_is_in_turn():
    game = scene("E:P ! ?refuse 1S S:2S !")
    assert (calls(game), game.pending, game.turn) == ("1S Pass 2S", None, W)
    assert laws(ruling("call_out_of_turn", "S rho bid rho_barred")) == {"28A"}


def test_law_28b_the_rightful_players_call_wipes_out_the_stray_one():
    game = scene("E:1H N:1C")
    assert (calls(game), game.turn, game.pending, game.view(W).bars) == ("1C", E, None, ())
    assert laws(game) == laws(ruling("call_out_of_turn", "E rho bid rho_called")) == {"28B", "16C2"}


def test_law_29a_a_call_out_of_turn_can_be_accepted():
    for game in (scene("S:1S ! ?accept P"), scene("S:1S P !")):
        assert (calls(game), game.turn, game.pending) == ("1S Pass", N, None)
    assert scene("S:1S P P P").declarer is S


def test_law_29_a_second_call_out_of_turn_by_partner_gets_its_own_ruling():
    first = scene("E:1H W:1S !")
    assert asked(first) == ("29A", S, "accept refuse")
    assert asked(scene("?accept", first)) == ("29A", N, "accept refuse")
    game = scene("?refuse", first)
    assert (calls(game), asked(game)) == ("1S", ("29A", N, "accept refuse"))
    assert [(one.law, one.seat) for one in game.irregularities] == [("29", E), ("29", W)]
    game = scene("?refuse", game)
    assert (calls(game), game.turn, [str(made.call) for made in game.view(N).withdrawn]) == ("", N, ["1H", "1S"])
    assert legal(scene("P", game)) == "1H"
    assert legal(scene("P 1H P 2H ?no P", game)) == "Pass"
    assert "a ruling of its own" in words(desk("call_out_of_turn", "E rho bid partner_called refuse"))


def test_law_29_so_does_one_made_over_partners_insufficient_bid():
    game = scene("1S E:1H W:2H ! ?refuse")
    assert asked(game) == ("29A", N, "accept refuse")
    assert asked(scene("?refuse 2H", game))[0] == "27B1"


def test_law_30a_a_pass_at_rhos_turn_bars_the_offender_once():
    game = scene("E:P ! ?refuse 1S")
    assert (legal(game), refusal(game, "2C")) == ("Pass", "30A")
    assert len(scene("P 2S", game).legal_actions()) > 1
    assert len(scene("P 2S P P", game).legal_actions()) > 1
    assert {"30A", "72C"} <= laws(game) & laws(ruling("call_out_of_turn", "E rho pass nothing refuse no"))


def test_law_30b1_a_pass_at_partners_turn_and_then_a_call_that_is_not_comparable():
    game = scene("S:P ! ?refuse 1H P 1S")
    assert asked(game) == ("23A", None, "no yes")
    assert len(scene("?yes P", game).legal_actions()) > 1
    assert legal(scene("?no P", game)) == "Pass"
    assert len(scene("?no 2C P P 2S P", game).legal_actions()) > 1
    at_the_desk = ruling("call_out_of_turn", "S partner pass nothing refuse no called no")
    assert {"30B1b", "16C", "26B", "72C"} <= laws(scene("?no", game)) & laws(at_the_desk)


def test_law_30c_a_pass_of_an_artificial_call_counts_as_a_bid():
    game = scene("2D S:P ! ?refuse")
    assert asked(game) == ("30C", None, "no yes")
    assert "31A" in laws(scene("?yes", game))


def test_law_31a1_the_bid_is_repeated_after_a_pass():
    game = scene("E:1H ! ?refuse P")
    assert (legal(game), refusal(game, "P")) == ("1H", "31A1")
    assert len(scene("1H P", game).legal_actions()) > 1
    assert "31A1" in laws(ruling("call_out_of_turn", "E rho bid nothing refuse pass"))


def test_law_31a1_a_repeated_bid_that_is_insufficient_goes_under_27():
    assert asked(scene("1S P W:1H ! ?refuse P 1H")) == ("27A1", N, "accept refuse")


def test_law_31a2_after_any_other_call_the_replacement_is_tested():
    assert legal(scene("E:1H ! ?refuse 1S P ?no 2S")) == "Pass"


def test_law_31b_a_bid_at_partners_turn():
    game = scene("S:1S ! ?refuse")
    assert (game.turn, len(game.legal_actions())) == (N, 36)
    assert legal(scene("1C P 1NT ?no P", game)) == "Pass"
    assert {"31B", "31A2b", "26B"} <= laws(ruling("call_out_of_turn", "S partner bid nothing refuse called no"))


def test_law_31c_25b_a_second_bid_is_a_change_of_call():
    game = scene("P P 1H S:2H ! ?no")
    assert asked(game) == ("25B1", W, "accept refuse")
    assert calls(scene("?refuse", game)) == "Pass Pass 1H"
    assert calls(scene("P P 1H S:2H P")) == "Pass Pass 2H Pass"
    assert desk("call_out_of_turn", "S lho_again at_once no").question.law == "25B1"


def test_law_32a1_the_double_is_repeated_after_a_pass():
    game = scene("1S P W:X !")
    assert asked(game) == ("29A", N, "accept refuse")
    assert legal(scene("?refuse P", game)) == "X"
    assert "32A1" in laws(ruling("call_out_of_turn", "W rho double nothing refuse pass"))


def test_law_36a_an_inadmissible_double_is_erased_with_the_later_calls():
    game = scene("1H P S:X P 2H !")
    assert (calls(game), game.turn, game.view(N).bars) == ("1H Pass", S, ())


def test_law_36b_an_inadmissible_double_cannot_be_accepted():
    game = scene("1H P S:X !")
    assert (calls(game), game.turn, game.pending) == ("1H Pass", S, None)
    assert legal(scene("2H P", game)) == "Pass"
    assert {"36B2", "26B", "72C"} <= laws(game) & laws(ruling("inadmissible_call", "S double at_once"))


def test_law_36c_one_found_after_the_lead_is_not_scored():
    game = scene("1H P S:X P P P CQ !")
    assert (str(game.contract), "36C" in laws(game)) == ("1H", True)


BARRED_WEST = "P P W:P ! ?refuse 1H W:2S "


def test_law_37a_a_barred_players_bid_stands_once_the_next_player_has_called():
    assert calls(scene(BARRED_WEST + "P !")) == "Pass Pass 1H 2S Pass"


def test_law_37b_otherwise_it_becomes_a_pass_and_both_partners_are_barred():
    game = scene(BARRED_WEST + "!")
    assert [legal(scene(more, game)) for more in ("", "P 2H", "P 2H P 3H")] == ["Pass"] * 3
    assert {"37B", "26B", "72C"} <= laws(game) & laws(ruling("inadmissible_call", "W barred no"))


def test_law_38_a_bid_of_eight_is_cancelled_with_the_double():
    game = scene("7S E:8C X !")
    assert (calls(game), legal(game), legal(scene("P P", game))) == ("7S", "Pass", "Pass")
    for ruled in (game, ruling("inadmissible_call", "E above_seven yes")):
        assert "38D" in laws(ruled)
        assert not {"26B", "72C"} & laws(ruled)


def test_law_38a_a_contract_of_eight_is_never_played_even_if_nobody_objects():
    game = scene("7S E:8C P P P")
    assert (calls(game), game.turn) == ("7S", E)


def test_law_39c_a_defenders_bid_after_the_final_pass_brings_a_lead_restriction():
    game = scene(SPADES + "E:5D !")
    assert str(game.contract) == "4S"
    assert asked(game) == ("26B", S, "leave forbid:S forbid:H forbid:D forbid:C")
    assert "39C" in laws(game) & laws(ruling("inadmissible_call", "E after_end no yes"))


@pytest.mark.parametrize("late", ["E:P", "N:5D", "E:5D S:X"])
def test_law_39b_any_other_late_call_costs_nothing(late):
    assert scene(f"{SPADES} {late} !").pending is None
