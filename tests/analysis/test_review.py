import random

from smazzata import Card, Seat
from smazzata.analysis import outlook, review, revoke_evidence, solve
from tests.analysis.endings import cards
from tests.analysis.test_evidence import FINESSE, THREE_NOTRUMP_BY_SOUTH
from tests.support import game_after, random_game


def test_the_card_that_spurns_the_finesse_is_the_costly_one():
    game = game_after(THREE_NOTRUMP_BY_SOUTH, "S7 S2 S8 SA C2 C5 CA C7 CK C8 C3 C6", deal=FINESSE)
    (costly,) = review(game).costly
    assert (costly.trick, costly.seat, costly.card) == (3, Seat.NORTH, Card.parse("CK"))
    assert (costly.before, costly.after, costly.cost) == (13, 12, 1)
    assert costly.message.text().startswith("Trick 3: North’s ♣K costs a trick. Best: ")


def test_the_steps_lead_from_the_table_to_the_result():
    games = (random_game(random.Random(seed)) for seed in range(8))
    for game in (game for game in games if game.contract):
        steps = review(game).steps
        assert steps[0].before == solve(game.board.deal).tricks(game.declarer, game.contract.strain)
        assert [step.after for step in steps] == [*(step.before for step in steps[1:]), game.tricks]


def test_another_line_can_be_tried_from_any_point():
    game = game_after(THREE_NOTRUMP_BY_SOUTH, "S7 S2 S8 SA C2 C5", deal=FINESSE)
    assert list(outlook(game)) == cards("CA CK CJ")
    assert outlook(game) == review(game.apply(Card.parse("CJ"))).steps[-1].values


def test_a_deal_passed_out_has_nothing_to_review():
    assert review(game_after("Pass Pass Pass Pass")).steps == ()


def test_a_revoke_is_set_beside_what_following_suit_would_have_given():
    regular = game_after("4S Pass Pass Pass", "CQ C2 CK")
    game = regular.record(Seat.NORTH, Card.parse("S3")).apply(Card.parse("SA"))
    (revoke,) = revoke_evidence(game)
    assert (revoke.trick, revoke.seat, revoke.card) == (1, Seat.NORTH, Card.parse("S3"))
    assert revoke.values == outlook(regular) == {Card.parse("C6"): revoke.tricks}
    assert revoke_evidence(regular) == ()
    ruff, after_it = review(game).steps[3:]
    assert (ruff.after, ruff.cost) == (None, 0)
    assert (after_it.trick, after_it.seat, after_it.before) == (2, Seat.NORTH, 10)
