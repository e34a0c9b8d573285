"""Calls for the director as they come on a club night: one line of the table each, with what the Law's text gives."""

import pytest

from tests.laws.scenes import (
    DUMMY_ON_LEAD,
    HEARTS,
    NOTRUMP,
    SOUTH_ON_LEAD,
    SPADES,
    WEST_ON_LEAD,
    E,
    N,
    S,
    W,
    asked,
    calls,
    laws,
    legal,
    penalty_cards,
    scene,
    trick,
)

QUEEN_LEFT_DOWN = NOTRUMP + "E:DQ ! ?leave "

SEEN = {
    "turn": lambda game: game.turn,
    "declarer": lambda game: game.declarer,
    "contract": lambda game: str(game.contract),
    "calls": calls,
    "legal": legal,
    "suits": lambda game: "".join(dict.fromkeys(card[0] for card in legal(game).split())),
    "trick": trick,
    "down": lambda game: " ".join(sorted(card for card, size in penalty_cards(game).items() if size == "major")),
    "barred": lambda game: "".join(str(bar.seat) for bar in game.view(None).bars),
    "asks": lambda game: game.pending and asked(game)[:2],
    "options": lambda game: asked(game)[2],
}


def case(name, script, cites="", **expected):
    return pytest.param(script, set(cites.split()), {"asks": None} | expected, id=f"law_{name}")


AUCTION = [
    case("17d3_second_hand_is_skipped", "1S S:P P P", "17D3", calls="1S", turn=E),
    case("17d3_even_after_accepting", "1S P W:P ! ?accept P", "17D3", turn=S),
    case("17d3_last_pass_by_the_bidder", "1S P P N:P", "17D3", calls="1S Pass Pass", turn=W),
    case("24b_two_leads_bar_partner_once", "P E:C5 E:C8 ! P 1C P", "24C", barred="", turn=N),
    case("24e_an_honour_led_early", "P P 3NT E:CQ ! P P P", asks=("50D2", S), down="CQ"),
    case("25b1_calling_accepts_a_change", "1S N:1H 2C ! ?no ?yes", "25B1", calls="1H 2C"),
    case("26b_no_restriction_on_the_offenders_own_lead", "1S E:1H ! ?refuse P ?neither 2S P P P", suits="SHDC"),
    case(
        "26b_it_waits_for_partners_first_lead",
        "1S E:1H ! ?refuse P ?neither 2S P P P CQ C2 CK C6",
        asks=("26B", N),
        options="leave forbid:S forbid:H forbid:D forbid:C",
    ),
    case(
        "26b_a_lead_out_of_turn_is_no_turn_to_lead",
        "1S E:1H ! ?refuse P ?neither 2S P P P W:CA ! ?accept C6 C5 C2",
        asks=("26B", N),
    ),
    case("26b_leading_at_once_does_not_dodge_it", SPADES + "E:5D ! W:DJ !", asks=("26B", S), down="DJ"),
    case("26b_not_for_offenders_who_declare", "1S E:1H ! ?refuse 3H ?neither P P P", declarer=E, suits="SHDC"),
    case("27a1_accepted_and_doubled", "1S E:1H X P P P", contract="1HX", declarer=E),
    case("27a1_the_same_bid_again", "1S E:1S ! ?accept", calls="1S 1S", turn=S),
    case("27a1_the_auction_goes_on_from_the_low_bid", "2NT E:1C ! ?accept 1D P P P", contract="1D", declarer=S),
    case("27a1_a_pass_accepts", "1S E:1H P !", "27A1", turn=W, barred=""),
    case("27a1_over_partners_bid", "1NT P S:1S !", asks=("27A1", W)),
    case("27b2_a_pass_that_ends_the_auction", "1S P P W:1H ! ?refuse P ?neither", "27B2", asks=("26B", N)),
    case("27b3_a_redouble", "1S X S:1H ! ?refuse XX ?neither", "27B3", turn=S, barred="N"),
    case("27b3_even_the_cheapest_bid_then_bars", "1S E:1H ! ?refuse X ?neither 2H", barred="W"),
    case("27c_a_premature_double", "1S E:1H E:X ! ?refuse ?neither", "27B3", calls="1S", barred="W"),
    case("27c_a_premature_cheapest_bid", "1S E:1H E:2H ! ?refuse ?same", calls="1S 2H", barred=""),
    case("28a_after_a_barred_opponent", "1S E:1H ! ?refuse P ?neither 2S N:4S !", calls="1S Pass 2S Pass 4S"),
    case("28b_in_the_second_round", "1C P W:1S S:1H", "28B", calls="1C Pass 1H", turn=W),
    case("28b_a_dealer_who_bids_lower_is_opening", "W:1H N:1C !", "28B", calls="1C", turn=E),
    case("29a_a_dealer_who_overcalls_accepts", "W:1H N:1S !", "29A", calls="1H 1S", turn=E),
    case("30a_only_once", "E:P ! ?refuse P P 1C P 1S", barred="", turn=E),
    case("30b1_at_lhos_turn", "W:P ! ?refuse P P 1C 1H ?no", "30B1b", barred="E"),
    case("30b1_passing_again", "S:P ! ?refuse P P P ?yes", barred="", turn=W),
    case("31a1_the_dealer_passes", "E:3C ! ?refuse P 3C", barred="", turn=S),
    case("31a1_26b_no_turn_to_repeat_it", "P P 1S P P X P P E:2C ! ?refuse P", "26B", asks=("26B", None)),
    case("31a2_after_a_double", "1C 1H P N:2C ! ?refuse 2H 3C ?yes", "31A2a", barred=""),
    case("31b_at_lhos_turn", "W:1H ! ?refuse 1S P 2S P ?no", "31A2b", barred="E"),
    case("32a2_rho_bids", "1S P W:X ! ?refuse 2S P ?no", "32A2b", barred="E"),
    case("32b_at_partners_turn", "1S W:X ! ?refuse P P X ?yes", "32B", barred=""),
    case("32_an_accepted_double_counts", "1S W:X P P P", contract="1SX"),
    case("36a_with_a_redouble_on_top", "1H P S:X W:XX !", "36A", calls="1H Pass", barred=""),
    case("36b_a_redouble_with_no_double", "1H E:XX !", "36B2", turn=E, barred="W"),
    case("36b_before_any_bid", "N:X !", "36B2", turn=N, barred="S"),
    case("36b4_out_of_turn", "1H S:X !", "36B4", turn=E, barred="N"),
    case("36c_a_second_double", "1H X P W:X P P P CQ !", "36C", contract="1HX"),
    case("37a_the_bar_goes_on", "1S E:1H ! ?refuse P ?neither P W:2C 2S !", "37A", barred="W", turn=E),
    case("37b_a_double", "1S E:1H ! ?refuse P ?neither 2S W:X !", "37B", barred="EW", legal="Pass"),
    case("38c_the_pass_ends_the_auction", "7S P P W:8C ! P", "38C", contract="7S", asks=("26B", N)),
    case("39a_after_a_pass_out", "P P P P N:1S !", "39A", contract="None"),
    case("39b_dummy_redoubles", "P P 4S X P P P N:XX !", "39B", contract="4SX"),
]

PLAY = [
    case("50d1_a_penalty_card_must_ruff", HEARTS + "E:H8 ! ?leave S5 SA S6 S2 SK", legal="H8"),
    case("50d1_and_be_led", QUEEN_LEFT_DOWN + "H5 H2 HA H4", legal="DQ"),
    case("50d2a_a_demand_is_for_one_lead", NOTRUMP + "E:CQ ! ?require:C CA C6 C5 C2", suits="SHDC"),
    case("50d2a_the_card_picked_up_is_free", NOTRUMP + "E:DQ ! ?require:D D6 D2", legal="DQ D8 D7 D3"),
    case("50d2a_a_ban_ends_when_partner_wins", NOTRUMP + "E:DQ ! ?forbid:D H5 H2 HA H4", suits="SHDC"),
    case("50d2a_a_ban_does_not_bind_discards", NOTRUMP + "E:CQ ! ?forbid:C H5 H2 HA H4 CQ C2", legal="CA CK C3"),
    case("50d2b_no_options_once_it_is_played", QUEEN_LEFT_DOWN + "D6 DA DQ D4 C6 C5 C2 CK", down="", turn=W),
    case("51a_two_cards_to_lead", QUEEN_LEFT_DOWN + "H5 H2 E:C5 ! HA H4", asks=("51A", S), options="card:DQ card:C5"),
    case("51a_only_one_follows", QUEEN_LEFT_DOWN + "H5 HQ E:C5 ! H3 H4 C6", legal="C5", down="C5 DQ"),
    case("51b1_two_of_a_suit_are_picked_up", QUEEN_LEFT_DOWN + "H5 H2 E:D3 ! H3 H4 ?forbid:D", down="", suits="SHC"),
    case("52b1_another_lead", QUEEN_LEFT_DOWN + "H5 H2 HA H4 E:CQ !", asks=("52B1", S)),
    case("52b2_a_lower_card_of_the_suit", QUEEN_LEFT_DOWN + "D6 D2 E:D3 ! ?refuse", legal="DQ", down="D3 DQ"),
    case("53a_declarer_plays_to_it", WEST_ON_LEAD + "E:HA H4 !", "53A", trick="HA H4"),
    case("53b_declarers_own_lead", SOUTH_ON_LEAD + "W:CA S:S2", "53B", trick="S2", down=""),
    case("54a_the_new_declarer_plays_both_hands", NOTRUMP + "E:DQ ! ?spread DK D6", declarer=N, legal="DA D2"),
    case("54b1_declarer_plays_second", NOTRUMP + "E:DQ ! ?accept", turn=S, legal="DK DT D5 D4"),
    case("54b2_dummys_card_stays", NOTRUMP + "E:DQ ! ?accept N:DA !", trick="DQ DA", turn=S),
    case("54d_left_down_the_choice_returns", QUEEN_LEFT_DOWN + "CA C6 C5 C2", asks=("50D2", S), down="DQ"),
    case("54d_60c_both_defenders_lead", NOTRUMP + "E:DQ W:H5 ! ?leave", down="DQ H5", legal="H5"),
    case("55a_from_dummy_east_decides", SOUTH_ON_LEAD + "N:SA !", asks=("55A", E)),
    case("55b1_at_a_defenders_turn", WEST_ON_LEAD + "N:SA ! ?refuse", turn=W, down="", suits="SHDC"),
    case("55b2_any_suit_from_the_right_hand", SOUTH_ON_LEAD + "N:SA ! ?refuse", turn=S, suits="SHDC"),
    case("56a_accepted", DUMMY_ON_LEAD + "W:CA ! ?accept", turn=N, legal="C6"),
    case("56b_at_declarers_turn", SOUTH_ON_LEAD + "W:C3 ! ?refuse C2", down="C3", legal="C3"),
    case("57a_west_before_east", DUMMY_ON_LEAD + "H2 W:HK ! ?highest", legal="HA", down="HK"),
    case("57a3_a_void_partner_must_discard_a_suit", DUMMY_ON_LEAD + "SK W:S8 ! ?require:D", suits="D"),
    case("57a4_or_may_not_ruff", HEARTS + "S5 SA S6 S2 SK W:S8 ! ?forbid:H", suits="DC"),
    case("57b_highest_of_no_cards", DUMMY_ON_LEAD + "SK W:S8 ! ?highest", suits="HDC"),
    case("57c3_declarers_early_card_stays", DUMMY_ON_LEAD + "H2 S:HT ! HA", "57C3", turn=W, trick="H2 HA HT"),
    case("45e1_a_second_card_later_in_the_trick", SOUTH_ON_LEAD + "H4 HK H2 W:CA !", asks=("45E", None)),
    case("45e1_56_third_hand_leads_on_too_soon", NOTRUMP + "H5 H2 HA E:CQ ! ?led", asks=("56", S)),
    case("45e1_56a_it_can_be_accepted", NOTRUMP + "H5 H2 H8 E:CQ ! ?led ?accept HT", trick="CQ", turn=S, down=""),
    case("45e1_56b_or_refused", NOTRUMP + "H5 H2 HA E:CQ ! ?led ?refuse H4", legal="CQ", down="CQ"),
    case("45e2_55_declarer_leads_on_too_soon", DUMMY_ON_LEAD + "SK N:SQ ! ?led", asks=("55A", E)),
    case("60a1_playing_on_forfeits", DUMMY_ON_LEAD + "H2 W:HK E:H3 S:H4 !", "60A", down="", turn=W),
    case("60a3_a_demand_outlasts_an_accepted_lead", NOTRUMP + "E:DQ ! ?require:D E:C5 C2 CA C6", suits="D"),
]

REVOKES = [
    case("61a_a_forbidden_lead", NOTRUMP + "E:DQ ! ?forbid:D W:D6 !", "62B1", down="D6", suits="SHC"),
    case("61a_declarer_can_count_that_it_is_one", NOTRUMP + "E:DQ ! ?forbid:D W:D6 !S", "62B1", down="D6"),
    case("61a_but_cannot_tell_a_void", NOTRUMP + "E:DQ ! ?require:D W:H5 !S", "9B", down="", trick="H5"),
    case("61a_not_the_highest_card", DUMMY_ON_LEAD + "H2 W:HK ! ?highest E:H3 !", legal="HA", down="H3 HK"),
    case("62a_though_declarer_has_led_on", NOTRUMP + "D6 DA E:C5 D4 SA !", "62A", suits="D", down="C5"),
    case("62b2_dummy", HEARTS + "D6 N:H2 !", "62B2", legal="DA D2", down=""),
    case("62b2_a_faced_card", QUEEN_LEFT_DOWN + "H5 H2 E:DQ !", "62B2", suits="H", down="DQ"),
    case("62c1_a_defender_changes_free", HEARTS + "D6 N:H2 D3 ! D2 ?withdraw DQ", down="", turn=S),
    case("62c2_declarer_then_may_too", HEARTS + "D6 N:H2 D3 D4 ! D2 ?withdraw DQ", asks=("62C2", S)),
    case("62c3_a_defenders_next_lead_too", NOTRUMP + "DJ D2 E:C5 S:C2 CA !", "62C3", down="C5 CA"),
    case("63a1_by_partners_lead", NOTRUMP + "DJ D2 E:C5 D4 CA !", "63B", down="", trick="CA"),
    case("63a1_by_dummys_lead", NOTRUMP + "D6 DA D3 S:C2 SA !", "63B", trick="SA"),
    case("63a1_by_a_lead_that_is_refused", NOTRUMP + "D6 DA E:C5 D4 E:HA ! ?refuse", "63B", down="HA", turn=N),
    case("63a1_by_declarers_lead_from_the_wrong_hand", NOTRUMP + "D6 DA D3 S:C2 S:S2 ! ?refuse", "63B", turn=N),
    case("63a1_by_a_lead_ahead_of_partner", HEARTS + "S5 SA S6 S2 D2 E:HA D4 E:CQ ! ?led ?lowest", "63B", down="CQ"),
    case("63a1_the_second_of_two_is_corrected", NOTRUMP + "D6 DA E:C5 D4 D2 E:C8 !", "63B 62A", down="C8", suits="D"),
]


@pytest.mark.parametrize(("script", "cites", "expected"), [*AUCTION, *PLAY, *REVOKES])
def test_ruling(script, cites, expected):
    game = scene(script)
    assert {name: SEEN[name](game) for name in expected} == expected
    assert cites <= laws(game)
