import random

import pytest
from hypothesis import given

from smazzata import Card, Deal, Hand, Seat, Suit
from smazzata.analysis import Position, most_tricks
from smazzata.robots.bidding.system import Carding
from smazzata.robots.play import agrees_to_claim, rule_of_thumb, sure_tricks
from smazzata.robots.play.carding import agreed_card
from tests.support import ONE_SUIT_EACH, game_after, games, random_action, random_game

FINESSE = Deal.parse("N:AQ5.432.5432.432 876.JT98.876.765 432.AKQ.AKQ.AKQJ KJT9.765.JT9.T98")
THREE_NOTRUMP_BY_SOUTH = "P P 3NT P P P"


def chosen(game):
    return str(rule_of_thumb(game.view(game.actor)).card)


@given(games())
def test_every_card_is_legal_and_has_a_reason_in_both_languages(game):
    while game.contract and not game.is_over:
        card, reason = rule_of_thumb(game.view(game.actor))
        assert reason.text("en") != reason.text("it")
        game = game.apply(card)


@pytest.mark.parametrize(
    ("holding", "at_notrump", "fourth_best", "attitude"),
    [
        ("KQJ4", True, "K", "K"),
        ("KQ742", True, "4", "2"),
        ("KQ742", False, "K", "K"),
        ("KJT5", True, "J", "J"),
        ("A8642", False, "A", "A"),
        ("8642", False, "2", "6"),
        ("Q73", True, "3", "3"),
        ("73", False, "7", "7"),
    ],
)
def test_the_card_led_from_a_holding_is_the_agreed_one(holding, at_notrump, fourth_best, attitude):
    spades = Hand.parse(f"{holding}...").suit(Suit.SPADES)
    assert agreed_card(spades, "lead", Carding("fourth-best"), at_notrump)[0] is Card.parse("S" + fourth_best)
    assert agreed_card(spades, "lead", Carding("low-promises-honour"), at_notrump)[0] is Card.parse("S" + attitude)


def test_second_hand_plays_low_and_declarer_finesses():
    game = game_after(THREE_NOTRUMP_BY_SOUTH, "DJ D2 D6 DA S2", FINESSE)
    assert chosen(game) == "S9"
    assert chosen(game.apply(Card.parse("S9"))) == "SQ"


def test_third_hand_plays_the_lowest_of_its_top_cards():
    assert chosen(game_after(THREE_NOTRUMP_BY_SOUTH, "H5 H2", FINESSE)) == "H8"


def test_declarer_draws_trumps():
    assert chosen(game_after("2S P P P", "CQ C2 C3 C6 D3 D4 D9 DA")) in ("SA", "SK", "SQ")


def test_a_claim_of_top_tricks_is_agreed_and_one_that_needs_a_finesse_is_not():
    game = game_after(THREE_NOTRUMP_BY_SOUTH, "DJ D2 D6 DA", FINESSE)
    assert agrees_to_claim(game.claim(Seat.SOUTH, 10).view(Seat.WEST))
    assert not agrees_to_claim(game.claim(Seat.SOUTH, 11).view(Seat.WEST))


def test_a_defender_objects_to_partners_concession_only_with_a_sure_trick():
    conceded = game_after("1D P P P", "HA DA CA SA", ONE_SUIT_EACH).concede(Seat.EAST)
    assert agrees_to_claim(conceded.view(Seat.WEST))
    conceded = game_after("1C P P P", "HA", ONE_SUIT_EACH).concede(Seat.EAST)
    assert not agrees_to_claim(conceded.view(Seat.WEST))
    assert agrees_to_claim(conceded.view(Seat.NORTH))


def test_a_trump_that_must_fall_under_the_ace_is_no_sure_trick():
    deal = Deal.parse("N:432.432.5432.432 876.JT98.876.765 K.AKQ.AKQ.AKQJT9 AQJT95.765.JT9.8")
    game = game_after("P P 1S P P P", "SA S2 S6", deal)
    assert sure_tricks(game.view(Seat.SOUTH), Seat.SOUTH) == 0


@pytest.mark.parametrize("seed", range(60))
def test_sure_tricks_are_never_more_than_best_play_allows(seed):
    rng = random.Random(seed)
    game = random_game(rng, 40)
    while not game.is_over:
        if len(game.finished_tricks) > 3:
            position = Position.of(game)
            for seat in set(Seat) - {game.dummy}:
                assert sure_tricks(game.view(seat), seat) <= most_tricks(position, seat.side)
        game = game.apply(random_action(game, rng))
