"""Revokes, each through a game and through the desk."""

import random

import pytest

from smazzata import Board, Card, Deal, Game, Seat, Side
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
    legal,
    penalty_cards,
    play_out,
    ruling,
    scene,
    trick,
    won,
)
from tests.support import ORDINARY

EAST_RUFFS = HEARTS + "D6 D2 E:HA D4 "
WEST_WINS = NOTRUMP + "DJ D2 E:C5 D4 "
DUMMY_WINS = NOTRUMP + "D6 DA E:C5 D4 "


def transferred(game):
    """To declarer, once the director has been called. The question of equity is then open."""
    game = game.call_director()
    assert game.pending.law.startswith("64C")
    return game.tricks - won(game)


def at_the_desk(answers):
    return ruling("revoke", answers, "3NT", 7).corrected.tricks - 7


def test_law_61a_64a2_disobeying_a_lead_restriction_is_a_revoke():
    game = scene(NOTRUMP + "E:CQ ! ?require:C W:S5 SA S6 S2")
    assert transferred(play_out(game, defenders_win=4)) == 1 == at_the_desk("established defender opponents yes no")


def test_law_61b_a_player_who_is_asked_has_to_own_up():
    assert penalty_cards(scene(NOTRUMP + "D6 DA E:C5").ask_revoke(S, E)) == {"C5": "major"}
    assert penalty_cards(scene(NOTRUMP + "S5 SA S6 S2 SK C5").ask_revoke(W, E)) == {}


def test_law_62b1_62c_a_revoke_is_corrected_and_later_cards_may_change():
    game = scene(NOTRUMP + "S5 SA S6 S2 H2 E:C5 H4 H5 !E")
    assert (game.turn, legal(game), penalty_cards(game)) == (E, "HA H8 H3", {"C5": "major"})
    game = scene("H8", game)
    assert asked(game) == ("62C1", S, "keep withdraw")
    assert scene("?keep", game).finished_tricks[1].winner is E  # West had no choice.
    game = scene("?withdraw HT", game)
    assert asked(game) == ("62C2", W, "keep withdraw")
    game = scene("?withdraw HK", game)
    assert penalty_cards(game) == {"C5": "major", "H5": "major"}
    game = play_out(game)
    assert game.tricks == won(game)
    assert {"62A", "62B1", "62C"} <= laws(game) & laws(ruling("revoke", "open E defender"))


def test_law_62b2_declarer_corrects_at_no_cost_though_a_defender_has_led_on():
    game = scene(NOTRUMP + "D6 D2 DQ S:C2 CQ !")
    assert (legal(game), penalty_cards(game), len(game.hand(E))) == ("DK DT D5 D4", {}, 12)


def test_law_62c3_both_sides_revoke_on_one_trick():
    game = scene(NOTRUMP + "D6 DA E:C5 S:C2 SA ! D3")
    assert (asked(game), penalty_cards(game)) == (("62C1", S, "withdraw"), {"C5": "major"})
    game = play_out(game)
    assert ("62C3" in laws(game), game.call_director().tricks) == (True, won(game))


def test_law_62c1_a_correction_does_not_force_a_concealed_revoke_into_the_open():
    """East discards on a diamond: with four of them on the first deal, and with none on the second."""
    void = Deal.parse("N:AKQ743.QJ62.A2.6 6.AK9873..AQJT85 T92.T4.KT54.9742 J85.5.QJ98763.K3")
    revoked, honest = (scene(NOTRUMP + "D6 N:H2 E:C5 !S D2", Game.start(Board(1, deal))) for deal in (ORDINARY, void))
    assert asked(revoked) == ("62C1", E, "keep withdraw")
    assert revoked.view(S) == honest.view(S)
    kept = scene("?keep", revoked)
    assert (kept.view(S), trick(kept)) == (scene("?keep", honest).view(S), "D6 D2 C5")
    assert [(one.law, one.seat) for one in kept.irregularities] == [("61A", N), ("61A", E)]
    assert transferred(play_out(kept, defenders_win=4)) == 1
    owned_up = scene("?withdraw", revoked)
    assert (legal(owned_up), penalty_cards(owned_up)) == ("DQ D8 D7 D3", {"C5": "major"})


def test_law_62c2_nor_one_by_the_offenders_partner():
    game = scene(NOTRUMP + "D6 N:H2 D3 S:C2 !W D2 ?keep")
    assert (game.pending, [str(made.card) for made in game.finished_tricks[0].cards]) == (
        None,
        ["D6", "D2", "D3", "C2"],
    )


def twelfth_trick_revoke():
    for opening in scene(NOTRUMP).legal_actions():
        game = play_out(scene(NOTRUMP).apply(opening), until=11)
        for lead in game.legal_actions() if game.turn is not S else ():
            led = game.apply(lead)
            while led.turn is not S:
                led = led.apply(led.legal_actions()[0])
            if wrong := [card for card in led.hand(S) if card not in led.legal_actions()]:
                return led, play_out(led.record(S, wrong[0]))
    raise AssertionError("South never has the choice")


def test_law_62d1_64b6_a_revoke_at_trick_12_is_corrected_even_when_established():
    before, revoked = twelfth_trick_revoke()
    game = revoked.call_director()
    assert (game.is_over, game.turn, game.legal_actions()) == (False, S, before.legal_actions())
    game = play_out(game)
    assert game.tricks == won(game)
    assert {"62D1", "64B6"} <= laws(game) & laws(ruling("revoke", "twelfth no S declarer"))


def test_law_64b6_once_the_hands_are_put_away_it_stands_and_moves_nothing():
    assert transferred(twelfth_trick_revoke()[1].end_round()) == 0 == at_the_desk("twelfth yes declarer no")


def test_law_62d1_a_claim_does_not_save_it_from_correction():
    before, revoked = twelfth_trick_revoke()
    game = Game.replay(revoked.board, revoked.log[: len(before.log) + 1])
    game = agreed(game.claim(S, 13 - len(game.finished_tricks))).call_director()
    assert (game.claimed, game.turn, game.legal_actions()) == (None, S, before.legal_actions())


def test_law_63a3_a_claim_establishes_the_claimers_revoke():
    game = agreed(scene(HEARTS + "D6 D2 DQ S:HT").claim(S, 9))
    assert (game.tricks, game.call_director().tricks) == (10, 8)
    assert at_the_desk("established declarer offender yes no") == -2


def test_law_63a4_an_opponents_claim_establishes_it_only_with_the_agreement():
    game = agreed(scene(DUMMY_WINS).claim(S, 7))
    assert asked(game.call_director())[:2] == ("70A", None)
    assert "64B4" in laws(game.next_deal().call_director())


def test_law_63a4_the_award_is_not_lost_to_the_transfer_for_an_earlier_revoke():
    game = agreed(scene(DUMMY_WINS + "SA S6 S2 S5 H2 E:C8").claim(S, 5)).call_director()
    assert (game.tricks, game.pending.law) == (8, "64C1")
    game = scene("?no ?tricks:10", game)
    assert (game.tricks, game.pending) == (10, None)


def test_law_62a_one_that_comes_to_light_as_a_claim_is_withdrawn_is_corrected():
    game = scene("?play_on ?yes ?yes ?yes", scene(HEARTS + "D6 N:H2").claim(W, 12).contest_claim(S))
    assert legal(game.call_director(E)) == "DA D2"


def test_law_47e1_a_lead_that_an_opponent_invited_establishes_nothing():
    game = scene("E:HA !", scene(DUMMY_WINS).mislead(S, E))
    assert (penalty_cards(game), legal(game)) == ({"C5": "major"}, "DQ D8 D7 D3")


def test_law_63a1_nor_does_a_fifth_card_that_was_not_led():
    game = scene(HEARTS + "S5 SA S6 S2 D2 E:HA D4 E:CQ ! ?fifth")
    assert (penalty_cards(game), legal(game)) == ({"HA": "major", "CQ": "major"}, "DQ D8 D7 D3")


def test_law_64a1_the_revoker_wins_the_trick_and_the_side_wins_more():
    game = play_out(scene(EAST_RUFFS), defenders_win=5)
    assert transferred(game) == 2 == at_the_desk("established defender offender yes no")
    assert game.call_director().score_ns == game.contract.score(won(game) + 2)


def test_law_64a1_one_trick_only_if_it_wins_no_more():
    game = agreed(scene(EAST_RUFFS).claim(E, 0))
    assert game.call_director().tricks == 13
    assert at_the_desk("established defender offender no no") == 1


def test_law_64a2_partner_wins_the_trick():
    game = play_out(scene(WEST_WINS), defenders_win=4)
    assert transferred(game) == 1 == at_the_desk("established defender partner yes no")


def test_law_64a2_declarer_wins_it_and_there_is_no_second_trick_for_winning_with_the_card_held_back():
    game = scene(DUMMY_WINS + "D2 DQ D5 D9")
    assert transferred(play_out(game)) == 1 == at_the_desk("established defender opponents yes no")


def test_law_64a2_a_trick_won_in_dummy_is_not_won_by_declarer():
    assert transferred(play_out(scene(NOTRUMP + "D6 DA D3 S:C2"), defenders_win=5)) == -1


def test_law_64b1_tricks_won_before_the_revoke_never_move():
    game = scene(NOTRUMP + "CA C6 C5 C2 CK S3 C8 C4 D6 DA E:H3 D4 SA S6").claim(S, 10)
    game = agreed(game).call_director()
    assert (game.tricks, "64B1" in laws(game)) == (11, True)
    assert at_the_desk("established defender opponents no no") == 0


def test_law_64b2_64c2a_a_repeat_in_the_same_suit_moves_nothing_more():
    game = play_out(scene(DUMMY_WINS + "D2 E:C8 DK D9"), defenders_win=3)
    assert (transferred(game), game.call_director().pending.law) == (1, "64C2a")
    assert at_the_desk("several 2 established defender repeat defender opponents 3 no") == 1


@pytest.mark.parametrize(("later", "moved"), [(1, 1), (2, 2)])
def test_law_64a_revokes_in_two_suits_never_move_a_trick_twice(later, moved):
    game = scene(DUMMY_WINS + "SA E:C8 S2 S5 SK S6").claim(S, 11 - later)
    assert agreed(game).call_director().tricks == 13 - later + moved
    assert at_the_desk(f"several 2 established defender established defender{f' opponents {later}' * 2} no") == moved


def test_law_64b3_64c1_dummys_revoke_moves_nothing():
    game = play_out(scene(HEARTS + "D6 N:H2 D3 D4"), defenders_win=5)
    assert transferred(game) == 0 == at_the_desk("established dummy no")
    assert scene("! ?yes ?tricks:7", game).tricks == 7


def test_law_64b3_nor_does_failing_to_play_a_penalty_card():
    game = scene("SA E:C5 S2", scene(NOTRUMP + "S5").expose(E, Card.parse("S6")).call_director())
    assert transferred(play_out(game, defenders_win=4)) == 0 == at_the_desk("established penalty_card no")


def test_law_64b4_64c1_too_late_after_a_call_on_the_next_deal():
    game = play_out(scene(EAST_RUFFS), defenders_win=5).next_deal()
    assert transferred(game) == 0 == at_the_desk("next_deal defender no")
    assert "64B4" in laws(game.call_director())


def test_law_64b5_64c1_too_late_after_the_round():
    game = play_out(scene(EAST_RUFFS), defenders_win=5).end_round()
    assert transferred(game) == 0 == at_the_desk("round_over defender no")
    assert "64B5" in laws(game.call_director())


def test_law_64b7_64c2b_both_sides_have_an_established_revoke():
    game = play_out(scene(DUMMY_WINS + "SA S6 S:C2 S5"), defenders_win=4)
    assert (transferred(game), game.call_director().pending.law) == (0, "64C2b")
    assert at_the_desk("several 2 established defender established declarer no") == 0


def test_law_64c1_equity_replaces_the_transfer():
    game = play_out(scene(DUMMY_WINS), defenders_win=6).call_director()
    assert (won(game), game.tricks) == (7, 8)
    assert scene("?no", game).score_ns == -50
    game = scene("?yes ?tricks:10", game)
    assert (game.tricks, game.score_ns, game.pending) == (10, 430, None)
    assert ruling("revoke", "established defender opponents yes yes tricks:10", "3NT", 7).corrected.points == 430


def test_a_revoke_that_nobody_points_out_stands():
    game = play_out(scene(EAST_RUFFS))
    assert (game.tricks, game.pending, game.rulings) == (won(game), None, ())
    assert [(one.law, one.seat, game.log[one.event].card) for one in game.irregularities] == [
        ("61A", E, Card.parse("HA"))
    ]


def test_an_established_revoke_found_during_the_play_is_settled_at_the_end():
    game = scene(EAST_RUFFS + "CQ !")
    assert (game.pending, game.turn, game.tricks) == (None, S, 0)
    game = play_out(game, defenders_win=5)
    assert (game.tricks, game.pending.law) == (won(game) + 2, "64C1")


@pytest.mark.parametrize("seat", [S, W])
def test_a_call_cannot_probe_for_a_concealed_revoke_which_is_examined_when_play_ends(seat):
    game = scene(EAST_RUFFS).call_director(seat)
    assert (penalty_cards(game), laws(game)) == ({}, {"9B"})
    game = play_out(game, defenders_win=5)
    assert game.tricks == won(game) + 2


def test_a_seat_finds_a_revoke_once_the_card_that_proves_it_is_seen():
    assert "63B" in laws(scene(EAST_RUFFS + "D3 !S"))
    assert legal(scene(HEARTS + "D6 N:H2 !E")) == "DA D2"


def test_any_player_finds_it_when_play_is_over():
    game = play_out(scene(EAST_RUFFS), defenders_win=5)
    assert {game.call_director(seat).tricks for seat in Seat if seat.side is Side.NS} == {won(game) + 2}


@pytest.mark.parametrize("since", ["", "H4 SA S6"])
def test_a_penalty_card_not_played_does_not_give_away_that_the_card_was_a_revoke_too(since):
    game = scene(f"{NOTRUMP} E:DQ ! ?leave H7 HQ E:C5 {since}").call_director(S)
    assert ("52" in laws(game), "61A" in laws(game)) == (True, False)
    game = play_out(game, defenders_win=4)
    assert game.call_director().tricks == won(game) + 1


@pytest.mark.parametrize("seed", range(40))
def test_law_64_any_one_revoke_moves_the_same_tricks_in_a_game_and_at_the_desk(seed):
    rng = random.Random(seed)
    game = scene(rng.choice([NOTRUMP, HEARTS]), Game.start(Board(1, Deal.random(rng))))
    game = play_out(game, until=rng.randrange(8))
    while not (wrong := [card for card in game.hand(game.turn) if card not in game.legal_actions()]):
        game = game.apply(rng.choice(game.legal_actions()))
    seat, at = game.turn, len(game.finished_tricks)
    game = play_out(game.record(seat, rng.choice(wrong)))
    winner, *later = (done.winner for done in game.finished_tricks[at:])
    more = any(other.side is seat.side for other in later)
    due = 0 if seat is N else 1 + more if winner is seat else int(more or winner is seat.partner)
    assert transferred(game) == (-due if seat is S else due)

    who = {N: "dummy", S: "declarer"}.get(seat, "defender")
    whose = {seat: "offender", seat.partner: "partner"}.get(winner, "opponents")
    answers = "dummy" if seat is N else f"{who} {whose} {'yes' if more else 'no'}"
    desks = ruling("revoke", f"established {answers} no", str(game.contract), won(game))
    assert desks.corrected.points == game.call_director().score_ns
