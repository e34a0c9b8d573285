"""Penalty cards, leads and plays out of turn, and defective tricks, each through a game and through the desk."""

import pytest

from smazzata import Board, Card, Deal, Game, IllegalAction, Impossible, Rank, Suit
from tests.laws.scenes import (
    DUMMY_ON_LEAD,
    EAST_ON_LEAD,
    HEARTS,
    NOTRUMP,
    SOUTH_ON_LEAD,
    WEST_ON_LEAD,
    E,
    N,
    S,
    W,
    asked,
    desk,
    laws,
    legal,
    penalty_cards,
    play_out,
    ruling,
    scene,
    trick,
    won,
    words,
)
from tests.support import ORDINARY


def dropped(script, seat, cards):
    return scene(script).expose(seat, *map(Card.parse, cards.split())).call_director()


def test_law_43a1_dummy_may_not_call_the_director_during_the_play():
    game = scene(NOTRUMP + "H5")
    assert not game.view(N).may_call_director
    with pytest.raises(IllegalAction) as refused:
        game.call_director(N)
    assert refused.value.law == "43A1a"
    assert play_out(game).view(N).may_call_director


def test_law_43b2a_either_defender_chooses_the_hand_once_dummy_who_has_looked_warns_declarer():
    assert laws(scene(DUMMY_ON_LEAD).dummy_warns()) == {"42B2"}
    game = scene(DUMMY_ON_LEAD).dummy_looks().dummy_warns()
    assert (asked(game), asked(scene("?partner", game))[1]) == (("43B2a", W, "declarer dummy partner"), E)
    assert scene("?dummy", game).turn is N
    game = play_out(scene("?partner ?declarer H4", game))
    assert (game.finished_tricks[1].cards[0].seat, [one.law for one in game.irregularities]) == (S, ["43A2"])
    with pytest.raises(Impossible, match="about to lead"):
        scene(EAST_ON_LEAD).dummy_warns()


def test_law_43b2b_dummy_who_has_looked_asks_first():
    game = scene("D6 D2 DQ S:C2", scene(NOTRUMP).dummy_looks()).ask_revoke(N, S)
    assert legal(game) == "DK DT D5 D4"
    game = play_out(scene("DK", game), defenders_win=5)
    assert game.tricks == won(game) - 2
    assert "43B2b" in laws(game) & laws(ruling("dummy", "N asked_declarer yes yes"))


def test_law_42b1_dummy_who_has_not_looked_saves_declarer():
    game = play_out(scene(NOTRUMP + "D6 D2 DQ S:C2").ask_revoke(N, S))
    assert (game.tricks, game.pending) == (won(game), None)


def test_law_43b3_a_defenders_irregularity_that_such_a_dummy_points_out_is_not_rectified():
    game = scene(NOTRUMP + "D6 D2 E:C5 D4").dummy_looks().dummy_objects()
    assert (penalty_cards(game), len(game.finished_tricks)) == ({}, 1)
    assert asked(play_out(game)) == ("43B3", None, "no yes")


def test_law_45c4b_a_change_of_mind_about_dummys_card_comes_too_late():
    game = scene(NOTRUMP + "DJ D2").change_dummys_card(Card.parse("DA"))
    assert asked(game) == ("45C4b", None, "rethink slip misplaced")
    assert trick(scene("?rethink", game)) == "DJ D2"
    assert trick(scene("?slip", game)) == "DJ DA"
    assert "stands" in words(ruling("dummys_card", "rethink"))


def test_law_45d1_dummy_plays_a_card_that_was_not_named():
    game = scene("?misplaced", scene(NOTRUMP + "D6 D2 DQ DK S2").change_dummys_card(Card.parse("DA")))
    assert (trick(game), asked(game)) == ("D6 DA", ("45D1", E, "keep withdraw"))
    assert scene("?keep", game).finished_tricks[0].cards[3].card is Card.parse("DK")
    game = scene("?withdraw D3", game)
    assert (asked(game), penalty_cards(game)) == (("45D1", S, "keep withdraw"), {})
    assert laws(ruling("dummys_card", "misplaced no")) == {"45D1"}


def test_law_45d2_it_stands_once_both_sides_have_played_on():
    game = scene("?misplaced", scene(NOTRUMP + "D6 D2 DQ DK S2 S5").change_dummys_card(Card.parse("DA")))
    assert (trick(game), "45D2" in laws(game)) == ("S2 S5", True)


def test_law_45e_a_defenders_fifth_card_is_a_penalty_card():
    game = scene(NOTRUMP + "D6 D2 W:C3 ! ?fifth")
    assert (trick(game), penalty_cards(game)) == ("D6 D2", {"C3": "minor"})


def test_law_45f_a_play_that_dummy_suggests_is_reviewed_at_the_end():
    assert asked(play_out(scene(NOTRUMP + "D6").dummy_suggests())) == ("45F", None, "no yes")


@pytest.mark.parametrize(
    ("script", "called", "meant"),
    [
        (NOTRUMP + "S5", "high", "SA"),
        (NOTRUMP + "S5", "low", "S3"),
        (NOTRUMP + "S5", "win", "SQ"),
        (NOTRUMP + "SJ", Rank.QUEEN, "SQ"),
        (NOTRUMP + "D6", Suit.HEARTS, "H2"),
        (DUMMY_ON_LEAD, Rank.QUEEN, "SQ"),
        (DUMMY_ON_LEAD, Rank.JACK, "HJ"),
        (EAST_ON_LEAD + "H3 HT H7", "win", "HJ"),
        (HEARTS + "CA C6 C5 C2 CK", "win", "H2"),
        (DUMMY_ON_LEAD + "SK C5 S9 S8 D2 D3 DK D6 C2 CA C6 C8 SJ", "win", "SQ"),
        (NOTRUMP + "H5", "win", "46B4"),
        (DUMMY_ON_LEAD, "high", "46B4"),
        (DUMMY_ON_LEAD, Rank.TWO, "46B3b"),
        (NOTRUMP, "low", "45B"),
    ],
)
def test_law_46b_an_incomplete_call_of_dummys_card(script, called, meant):
    try:
        outcome = str(scene(script).dummys_card(called))
    except IllegalAction as refused:
        outcome = refused.law
    assert outcome == meant


def test_law_47e1_a_lead_that_an_opponent_invited_goes_back_free():
    game = scene("E:CQ !", scene(NOTRUMP).mislead(S, E))
    assert (game.turn, game.pending, penalty_cards(game), len(game.legal_actions())) == (W, None, {}, 13)
    assert "47E1" in laws(game) & laws(ruling("lead_out_of_turn", "E S opening misled"))


def test_law_47e1_so_does_a_card_played_too_soon():
    game = scene("E:HA !", scene(NOTRUMP + "D6 D2 DQ DK H4").mislead(S, E))
    assert (trick(game), game.pending, penalty_cards(game)) == ("H4", None, {})


def test_law_47e2_a_face_down_lead_goes_back_after_a_wrong_explanation():
    game = scene(NOTRUMP).lead_face_down(Card.parse("H5")).misinformed(W)
    assert len(scene("?explanation ?yes ?withdraw", game).legal_actions()) == 13


def test_law_48a_declarer_picks_up_a_dropped_card():
    game = dropped(HEARTS + "D6 D2 DQ", S, "HT")
    assert (penalty_cards(game), game.view(W).exposed, legal(game)) == ({}, (), "DK DT D5 D4")
    assert "48A" in laws(game) & laws(ruling("card_in_play", "S no"))


def test_law_50c_a_minor_penalty_card_goes_before_other_low_cards_of_its_suit():
    game = scene("H2", dropped(NOTRUMP + "H5", E, "H8"))
    assert (penalty_cards(game), legal(game)) == ({"H8": "minor"}, "HA H8")
    assert "50C" in laws(ruling("card_in_play", "E yes yes low")) & laws(ruling("playing_penalty_card", "E minor"))


def test_law_50b_a_second_penalty_card_makes_both_major():
    game = dropped(NOTRUMP + "S5", E, "H8").expose(E, Card.parse("D3")).call_director()
    assert penalty_cards(game) == {"H8": "major", "D3": "major"}
    assert "all of them are major" in words(ruling("card_in_play", "E yes yes several"))


def test_law_50d1_44c_following_suit_comes_before_a_major_penalty_card():
    game = scene("SA", dropped(NOTRUMP + "S5", E, "DQ"))
    assert legal(game) == "S6"
    assert legal(scene("S6 S2 SK", game)) == "DQ"
    assert laws(ruling("playing_penalty_card", "E major yes")) == {"50D1b"}


def test_law_50d2a_59_a_demand_that_cannot_be_met():
    game = dropped(NOTRUMP + "CA C6 C5 C2 CK S3 C8 C4 C3 S4 CT C7 H3 H4 HK H2", E, "CQ")
    assert asked(game) == ("50D2", S, "leave require:C forbid:C")
    game = scene("?require:C", game)
    assert (game.legal_actions(), penalty_cards(game)) == (tuple(game.hand(W)), {})
    assert {"50D2a", "50E2", "59"} <= laws(game) & laws(ruling("lead_options", "E S suits:C require:C"))


def test_law_50d2a_a_ban_lasts_while_the_lead_is_kept_and_does_not_return():
    game = scene("?forbid:D", dropped(NOTRUMP, E, "DQ"))
    assert penalty_cards(game) == {}
    for more in ("", "CA C6 C5 C2", "CK S3 C8 C4"):
        game = scene(more, game)
        assert "D" not in legal(game)
    assert "D" in legal(scene("C3 S4 CT C7 H3 H4 HK H2", game))
    assert "until the lead is lost" in words(ruling("lead_options", "E S suits:D forbid:D"))


def test_law_50d2b_a_card_left_down_brings_the_choice_back():
    assert asked(scene("?leave CA C6 C5 C2", dropped(NOTRUMP, E, "DQ")))[:2] == ("50D2", S)


def test_law_50d2_leading_before_declarer_has_chosen_makes_another_penalty_card():
    game = scene("W:H5 !", dropped(WEST_ON_LEAD, E, "DQ"))
    assert (penalty_cards(game), asked(game)[:2]) == ({"DQ": "major", "H5": "major"}, ("50D2", S))


def test_law_51a_declarer_picks_among_penalty_cards():
    game = scene("H2", dropped(NOTRUMP + "H5", E, "HA H3"))
    assert asked(game) == ("51A", S, "card:HA card:H3")
    assert legal(scene("?card:H3", game)) == "H3"


def test_law_51a_50e1_the_choice_shows_a_void_at_the_defenders_turn_and_no_sooner():
    """East has no spade left on the first deal, and one on the second."""
    swapped = Deal.parse("N:AKQ743.QJ62.A2.6 86.A83.Q873.QJT8 T92.T4.KT54.9742 J5.K975.J96.AK53")
    void, holding = (
        scene(DUMMY_ON_LEAD + "D2 DQ DK D6 S9 SJ", Game.start(Board(1, deal)))
        .expose(E, Card.parse("H8"), Card.parse("CQ"))
        .call_director()
        for deal in (ORDINARY, swapped)
    )
    assert void.view(S) == holding.view(S)
    void, holding = scene("SK", void), scene("SK", holding)
    assert (void.turn, asked(void)) == (E, ("51A", S, "card:H8 card:CQ"))
    assert (holding.pending, legal(holding)) == (None, "S8")


def test_law_51b_penalty_cards_in_two_suits():
    game = dropped(NOTRUMP, E, "HA D3")
    assert asked(game) == ("51B2", S, "leave require:H require:D forbid:H forbid:D forbid:HD")
    assert penalty_cards(scene("?require:H", game)) == {"D3": "major"}
    assert legal(scene("?forbid:HD", game)) == "SJ S8 S5 CA CK C3"


def test_law_52b_another_card_instead_of_the_penalty_card():
    wrong = scene("SA S6 S2 SK E:C5", dropped(NOTRUMP + "S5", E, "DQ"))
    game = wrong.call_director(S)
    assert asked(game) == ("52B1", S, "accept refuse")
    assert (trick(scene("?accept", game)), penalty_cards(scene("?accept", game))) == ("SK C5", {"DQ": "major"})
    game = scene("?refuse", game)
    assert (legal(game), penalty_cards(game)) == ("DQ", {"DQ": "major", "C5": "major"})
    assert "52B2" in laws(ruling("penalty_card_not_played", "E S no refuse"))
    assert "52B1b" in laws(scene("S9 !", wrong))


def test_law_53a_a_lead_out_of_turn_to_the_last_trick_cannot_be_accepted():
    before = play_out(scene(NOTRUMP), until=12)
    stray = before.turn.lho
    game = before.record(stray, next(iter(before.hand(stray))))
    assert (game.call_director().pending, game.call_director().turn) == (None, before.turn)
    assert play_out(game).tricks == play_out(before).tricks
    assert laws(ruling("lead_out_of_turn", "E S last nothing")) == {"53A"}


def test_law_53a_playing_to_a_lead_out_of_turn_accepts_it():
    game = scene(EAST_ON_LEAD + "W:C3 C6 !")
    assert (trick(game), game.pending, game.turn) == ("C3 C6", None, E)


def test_law_53b_the_proper_lead_stands():
    game = scene(EAST_ON_LEAD + "N:SA E:CQ !")
    assert asked(game) == ("53B", None, "no yes")
    game = scene("?yes", game)
    assert (trick(game), game.turn, Card.parse("SA") in game.hand(N)) == ("CQ", S, True)
    assert laws(ruling("lead_out_of_turn", "N S later rightful_played yes")) == {"53B"}
    assert trick(scene(EAST_ON_LEAD + "S:DK E:CQ")) == "CQ"


def test_law_53c_the_wrong_defender_plays_to_declarers_stray_lead():
    game = scene(DUMMY_ON_LEAD + "S:H4 E:HA !")
    assert (trick(game), asked(game)[:2]) == ("H4", ("57A", S))


def test_law_54_declarer_has_five_options():
    stray = scene(NOTRUMP + "E:DQ")
    assert (stray.pending, stray.view(S).hands[N.index]) == (None, None)
    game = stray.call_director()
    assert asked(game) == ("54", S, "accept spread require:D forbid:D leave")
    assert desk("lead_out_of_turn", "E S opening nothing suits:D").question == game.pending
    accepted, spread = scene("?accept", game), scene("?spread", game)
    assert (accepted.declarer, accepted.turn, accepted.faced_hands) == (S, S, (N,))
    assert (spread.declarer, spread.turn, spread.actor, spread.faced_hands) == (N, S, N, (S,))
    assert (legal(scene("?require:D", game)), penalty_cards(scene("?require:D", game))) == ("DJ D9 D6", {})
    assert ("D" in legal(scene("?forbid:D", game)), penalty_cards(scene("?forbid:D", game))) == (False, {})
    left = scene("?leave", game)
    assert (len(left.legal_actions()), penalty_cards(left), left.faced_hands) == (13, {"DQ": "major"}, ())


def test_law_54_partners_face_down_lead_goes_back():
    game = scene("E:DQ ! ?leave", scene(NOTRUMP).lead_face_down(Card.parse("H5")))
    assert len(game.legal_actions()) == 13


def test_law_54c_declarer_who_may_have_seen_dummy_must_accept():
    game = scene(NOTRUMP + "E:DQ").expose(N, Card.parse("SA")).call_director()
    assert (game.pending, game.declarer, game.turn, trick(game)) == (None, S, S, "DQ")
    assert "54C" in laws(game) & laws(ruling("lead_out_of_turn", "E S opening dummy_seen"))


def test_law_54e_an_opening_lead_by_declarer_goes_back():
    game = scene(NOTRUMP + "S:DK !")
    assert (game.turn, game.pending, len(game.hand(S)), "54E" in laws(game)) == (W, None, 13, True)


def test_law_55a_the_other_defender_chooses_if_the_next_does_not():
    game = scene(DUMMY_ON_LEAD + "S:H4 ! ?partner")
    assert asked(game) == ("55A", E, "accept refuse")
    assert (scene("?accept", game).turn, scene("?refuse", game).turn) == (W, N)
    assert "55B" in laws(ruling("lead_out_of_turn", "S S later nothing partner refuse"))


def test_law_55_the_next_defender_has_the_last_word_on_declarers_lead_from_the_wrong_hand():
    game = scene(DUMMY_ON_LEAD + "S:H4 !")
    assert asked(game) == ("55A", W, "accept refuse partner")
    assert scene("?accept", game).turn is W
    game = scene("?refuse", game)
    assert (game.turn, len(game.legal_actions()), penalty_cards(game)) == (N, 12, {})


def test_law_56_a_defenders_lead_out_of_turn():
    game = scene(WEST_ON_LEAD + "E:HA !")
    assert asked(game) == ("56", S, "accept refuse")
    assert asked(scene("?refuse", game)) == ("50D2", S, "leave require:H forbid:H")


SOUTH_LEADS_A_HEART = SOUTH_ON_LEAD + "H4 "


def test_law_57a_a_defender_plays_before_partner():
    game = scene(SOUTH_LEADS_A_HEART + "E:HA !")
    options = "highest lowest require:S require:D require:C forbid:S forbid:D forbid:C"
    assert (asked(game), penalty_cards(game)) == (("57A", S, options), {"HA": "major"})
    assert [legal(scene(f"?{option}", game)) for option in ("highest", "lowest", "require:C")] == [
        *("HK", "H5", "HK H9 H7 H5")
    ]
    assert desk("premature_play", "E before_partner no no S suits:H").question == game.pending


def test_law_57a_a_defender_leads_to_the_next_trick_before_partner_has_played():
    game = scene(SOUTH_LEADS_A_HEART + "HK H2 W:CA ! ?led")
    assert (asked(game)[:2], penalty_cards(game), game.turn) == (("57A", S), {"CA": "major"}, E)


def test_law_57c1_not_if_declarer_has_played_from_both_hands():
    game = scene(SOUTH_LEADS_A_HEART + "N:H2 E:HA !")
    assert (game.pending, penalty_cards(game), game.turn) == (None, {}, W)


def test_law_57c2_nor_if_dummy_had_suggested_a_card():
    game = scene("E:HA !", scene(SOUTH_LEADS_A_HEART).dummy_suggests())
    assert (game.pending, penalty_cards(game), game.turn, "57C2" in laws(game)) == (None, {}, W, True)
    assert scene(SOUTH_LEADS_A_HEART + "E:HA").dummy_suggests().call_director().pending.law == "57A"


@pytest.mark.parametrize(("card", "penalty"), [("H8", {}), ("C5", {"C5": "major"})])
def test_law_57d_a_card_at_rhos_turn_is_played_if_it_is_legal(card, penalty):
    game = scene(f"{SOUTH_LEADS_A_HEART} H5 E:{card} !")
    assert (penalty_cards(game), game.turn) == (penalty, N)


@pytest.mark.parametrize(("since", "law"), [("H4", "58B1"), ("H4 S6 S2", "67B2")])
def test_law_58b1_a_card_hidden_under_another_goes_back_unseen(since, law):
    hidden = Card.parse("DQ")
    stuck = scene(since, scene(NOTRUMP + "H5 H2").play_together(E, Card.parse("HA"), hidden, both_seen=False))
    assert (stuck.view(S), len(stuck.view(E).extra_cards)) == (scene(f"{NOTRUMP} H5 H2 HA {since}").view(S), 1)
    game = stuck.call_director(S)
    assert (hidden in game.hand(E), game.pending, penalty_cards(game), law in laws(game)) == (True, None, {}, True)
    assert "DQ" not in repr(game.view(S))


def test_law_58b2_50b_two_cards_at_once():
    game = scene(NOTRUMP + "H5 H2 E:HA E:H3 ! ?together")
    assert asked(game) == ("58B2", E, "card:HA card:H3")
    high, low = scene("?card:HA", game), scene("?card:H3", game)
    assert (trick(high), penalty_cards(high)) == ("H5 H2 HA", {"H3": "minor"})
    assert (trick(low), penalty_cards(low)) == ("H5 H2 H3", {"HA": "major"})
    assert "minor penalty card" in words(ruling("extra_card", "E no together yes no"))
    assert "major penalty card" in words(ruling("extra_card", "E no together yes yes"))


def test_law_60b_a_defender_plays_while_declarers_corrected_lead_is_awaited():
    game = scene(DUMMY_ON_LEAD + "S:H4 ! ?refuse W:H5 !")
    assert (game.pending, penalty_cards(game), game.turn) == (None, {"H5": "major"}, N)


def test_law_66c_66d_a_quitted_trick_stays_face_down_until_play_is_over():
    game = scene(DUMMY_ON_LEAD + "SK C5 S9 S8")
    assert game.inspect_trick(E, 2) == game.last_trick(E)
    with pytest.raises(IllegalAction, match="66C"):
        game.inspect_trick(E, 1)
    with pytest.raises(Impossible, match="Trick 3"):
        game.inspect_trick(E, 3)
    assert play_out(game).inspect_trick(N, 1) == game.finished_tricks[0]


def test_law_67a1_a_missing_card_is_supplied_before_both_sides_play_on():
    game = scene(NOTRUMP + "S5 SA S:S2 N:SK !")
    assert (game.turn, trick(game), legal(game)) == (E, "S5 SA S2", "S6")


def test_law_67b1b_a_card_supplied_later_costs_one_trick():
    game = scene(DUMMY_ON_LEAD + "SK S:S9 W:S8 N:SQ C5 ST SJ !")
    assert asked(game)[:2] == ("67B1", E)
    assert (len(game.pending.options), game.view(S).pending.options) == (11, ())
    game = scene("?card:H3", game)
    assert (game.finished_tricks[1].winner, len(game.hand(E))) == (N, 10)
    game = play_out(game, defenders_win=4)
    assert game.tricks == won(game) + 1
    assert "counts as a revoke" in words(ruling("omitted_card", "E no yes"))


def test_law_67b2_a_restored_card_can_make_a_revoke_of_a_later_discard():
    game = scene(NOTRUMP + "D6 DA").play_together(E, Card.parse("D3"), Card.parse("S6"))
    game = scene("D4 SA C5 S2 S5 SK !", game)
    assert Card.parse("S6") in game.hand(E)
    assert {"67B2", "62A"} <= laws(game)
