"""How a game carries irregularities: its log, its views, undo, and the friendly way out."""

import subprocess
import sys

import pytest

from smazzata import Call, Card, Conditions, Game, IllegalAction, Impossible, Scoring, Suit
from tests.laws.scenes import NOTRUMP, E, N, S, W, asked, calls, legal, penalty_cards, play_out, scene, words

AT_RUBBER = Conditions(Scoring.RUBBER)


def test_regular_play_does_not_load_the_laws():
    code = "from tests.support import *; random_game(random.Random(1)); print('smazzata.laws' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_recording_a_legal_action_is_applying_it():
    assert scene("N:1S E:P") == scene("1S P")


@pytest.mark.parametrize(
    ("script", "law"), [(NOTRUMP + "W:SA", "44A"), (NOTRUMP + "H5 E:4C", "39A"), ("1S E:1H ! S:P", "9B2")]
)
def test_what_cannot_have_happened_is_refused(script, law):
    with pytest.raises(IllegalAction) as refused:
        scene(script)
    assert refused.value.law == law


def test_only_a_listed_option_decides():
    with pytest.raises(Impossible, match="accept and refuse"):
        scene("1S E:1H ! ?maybe")
    with pytest.raises(Impossible, match="No question"):
        scene("1S ?accept")


def test_a_decision_leaves_the_earlier_game_as_it_was():
    game = scene(NOTRUMP + "E:DQ !")
    before = [game.view(seat) for seat in (N, E, S, W)]
    for option in game.pending.options:
        play_out(game.decide(option))
    assert [game.view(seat) for seat in (N, E, S, W)] == before


def test_a_robot_can_tell_options_apart():
    options = scene(NOTRUMP + "E:DQ !").view(S).pending.options
    assert [option.kind for option in options] == ["accept", "spread", "require", "forbid", "leave"]
    assert (options[2].suits, options[0].suits, options[0].card) == ((Suit.DIAMONDS,), (), None)


def test_a_view_shows_bars_restrictions_and_what_was_withdrawn():
    view = scene("1S E:1H ! ?refuse P ?neither").view(N)
    assert [(bar.seat, bar.throughout, bar.law) for bar in view.bars] == [(W, True, "27B2")]
    assert [made.call for made in view.withdrawn] == [Call.parse("1H")]
    (restriction,) = scene(NOTRUMP + "E:DQ ! ?forbid:D").view(W).restrictions
    assert (restriction.seat, restriction.kind, restriction.suits) == (W, "forbid", (Suit.DIAMONDS,))


def test_a_view_says_what_its_seat_may_record():
    assert [scene("1S").view(seat).may_call for seat in (N, W, None)] == [True, True, False]
    game = scene(NOTRUMP + "H5")
    assert [game.view(seat).may_play for seat in (N, E, S)] == [(), (E,), (S, N)]
    assert scene(NOTRUMP).view(S).may_play == (S,)


def test_undo_takes_back_an_irregularity_with_its_ruling():
    game = scene(NOTRUMP + "E:DQ ! ?leave H5").undo(E)
    assert (game.view(E), game.irregularities) == (scene(NOTRUMP).view(E), ())
    assert Game.replay(game.board, game.log).view(E) == game.view(E)


def test_undo_keeps_a_ruling_made_before_the_action():
    assert legal(scene(NOTRUMP + "E:DQ ! ?require:D D6 DA").undo(W)) == "DJ D9 D6"


def test_an_explanation_goes_with_a_cancelled_call():
    game = scene("! ?refuse 2H ?same", scene("1S E:1H").alert(E, "hearts"))
    assert game.view(S).explanations == ()


def test_at_rubber_both_opponents_may_let_a_slip_be_taken_back():
    game = scene("1S E:1H !", conditions=AT_RUBBER)
    assert "Laws of duplicate" in words(game)
    assert (asked(game)[1], asked(scene("?yes", game))[1]) == (S, N)
    forgiven = scene("?yes ?yes", game)
    assert (calls(forgiven), forgiven.turn, scene("P", forgiven).pending) == ("1S", E, None)
    assert asked(scene("?yes ?no", game)) == ("27A1", S, "accept refuse")


def test_at_rubber_a_forgiven_revoke_leaves_no_penalty_card():
    game = scene(NOTRUMP + "D6 DA E:C5 D4 ! ?yes", conditions=AT_RUBBER)
    assert (game.turn, penalty_cards(game), Card.parse("D4") in game.hand(S)) == (E, {}, True)
