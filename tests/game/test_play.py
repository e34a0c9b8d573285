import pickle
from dataclasses import replace

import pytest
from hypothesis import given

from smazzata import Card, Game, IllegalAction, Impossible, Seat
from smazzata.cards import PACK
from tests.secrecy import redeal_unseen
from tests.support import ONE_SUIT_EACH, game_after, games, generators, random_action

N, E, S, W = Seat
SPADES = "4S P P P"  # By North. East leads, and South is dummy.


def refused(law):
    return pytest.raises(IllegalAction, match=rf"\(Law {law}\)")


def test_law_41_dummy_comes_down_after_the_lead_and_declarer_plays_it():
    assert game_after(SPADES).view(E).hands[S.index] is None
    game = game_after(SPADES, "CQ")
    assert all(game.view(seat).hands[S.index] == game.hand(S) for seat in (*Seat, None))
    assert (game.turn, game.actor) == (S, N)
    assert game.view(N).legal_actions == game.legal_actions()
    assert game.view(S).legal_actions == ()
    assert game.view(S).hands[N.index] is None


def test_law_44c_follow_suit():
    game = game_after(SPADES, "CQ")
    assert [str(card) for card in game.legal_actions()] == ["C9", "C7", "C4", "C2"]
    with refused("44C"):
        game.apply(Card.parse("ST"))
    with refused("44B"):
        game.apply(Card.parse("CA"))


@pytest.mark.parametrize(("calls", "winner"), [("7S P P P", N), ("7D P P P", S), ("7NT P P P", E)])
def test_law_44_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(calls, winner):
    game = game_after(calls, "H2 D3 CA S4", deal=ONE_SUIT_EACH)
    assert game.finished_tricks[0].winner is game.turn is winner


def test_law_41_questions_while_the_lead_is_face_down():
    game = game_after("1S 2C 4S P P P").lead_face_down(Card.parse("CQ"))
    assert game.view(N).hands[S.index] is None
    assert [game.view(seat).own_face_down_lead for seat in Seat] == [None, Card.parse("CQ"), None, None]
    with refused("20F2"):
        game.ask(S, 1)
    with refused("41A"):
        game.apply(Card.parse("CJ"))
    game = game.ask(W, 2).ask(N, 1).explain(S, 2, "weak")
    assert [question.index for question in game.view(E).questions] == [1]
    assert game.face_lead().current_trick[0].card is Card.parse("CQ")


def test_law_20f_ask_at_your_turn_about_an_opponents_call():
    game = game_after("1S 2C")
    with refused("20F1"):
        game.ask(N, 1)
    with refused("20F1"):
        game.ask(S, 0)
    with refused("20F1"):
        game.explain(S, 0, "partner's")
    with pytest.raises(Impossible):
        game.ask(S, 2)


def test_an_alert_reaches_the_opponents_and_leaves_partners_view_as_it_was():
    before = game_after("2C")
    game = before.alert(N, "strong")
    assert [[told.text for told in game.view(seat).explanations] for seat in Seat] == [["strong"]] * 2 + [
        [],
        ["strong"],
    ]
    assert game.view(S) == before.view(S)
    with pytest.raises(Impossible, match="500"):
        before.alert(N, "x" * 501)


def test_law_66_the_last_trick_may_be_seen_until_your_side_plays_again():
    game = game_after(SPADES, "CQ C2 CA C6 CK")
    assert game.last_trick(N).winner is W
    for seat in (E, W, S):
        with refused("66C"):
            game.last_trick(seat)


def test_law_68_a_claim_stops_play_shows_the_hand_and_needs_both_opponents():
    game = game_after(SPADES, "CQ C2 CA C6").claim(N, 10, "drawing trumps")
    assert game.legal_actions() == ()
    assert game.view(E).hands[N.index] == game.hand(N)
    with refused("68D"):
        game.apply(Card.parse("CK"))
    with refused("69A"):
        game.answer_claim(S, True)
    game = game.answer_claim(E, True)
    assert not game.is_over
    game = game.answer_claim(W, True)
    assert (game.is_over, game.tricks, game.score_ns) == (True, 10, 420)


def test_play_goes_on_after_a_claim_that_is_refused():
    before = game_after(SPADES, "CQ")
    game = before.claim(N, 13).answer_claim(W, True).answer_claim(E, False)
    assert game.legal_actions() == before.legal_actions()
    assert game.view(W).hands[N.index] == game.hand(N)


def test_law_68b2_a_defenders_concession_falls_if_partner_objects():
    game = game_after(SPADES, "CQ C2 CA C6").concede(E).answer_claim(N, True).answer_claim(S, True)
    assert game.answer_claim(W, True).tricks == 12
    assert game.answer_claim(W, False).turn is W


def test_claims_that_cannot_be_made():
    with refused("43A1c"):
        game_after(SPADES, "CQ").claim(S, 13)
    with refused("68A"):
        game_after("1S").claim(N, 13)
    with pytest.raises(Impossible, match="12 are left"):
        game_after(SPADES, "CQ C2 CA C6").claim(N, 13)


def test_undo_goes_back_to_the_askers_last_action():
    game = game_after(SPADES, "CQ C2 CA")
    assert game.undo(N).view(N) == game_after(SPADES, "CQ").view(N)
    assert game.undo(N).undo(N).view(N) == game_after().view(N)
    assert game.undo(S).view(S) == game_after("4S P").view(S)
    assert game.undo(N).log[:-1] == game.log
    with pytest.raises(Impossible):
        game_after("1S").undo(E)


def test_undo_keeps_the_explanations_of_the_calls_that_stay():
    game = game_after("2C 2D").alert(E, "majors").alert(N, "strong").undo(E)
    assert [told.text for told in game.view(W).explanations] == ["strong"]


def test_a_game_cannot_be_changed():
    with pytest.raises(AttributeError):
        game_after().turn = S


@given(games())
def test_cards_are_conserved(game):
    cards = [made.card for made in game.view(None).played] + [card for seat in Seat for card in game.hand(seat)]
    assert sorted(cards) == sorted(PACK)


@given(games(), generators())
def test_the_log_replays_to_the_same_game(game, rng):
    seat = rng.choice(list(Seat))
    if game.may_undo(seat):
        game = game.undo(seat)
        game = game.apply(random_action(game, rng))
    for twin in (Game.replay(game.board, game.log), pickle.loads(pickle.dumps(game))):
        assert twin == game
        assert [twin.view(seat) for seat in Seat] == [game.view(seat) for seat in Seat]


@given(games(), generators())
def test_a_view_ignores_the_unseen_cards(game, rng):
    seat = rng.choice([*Seat, None])
    board = replace(game.board, deal=redeal_unseen(game, [seat], rng))
    assert Game.replay(board, game.log).view(seat) == game.view(seat)
