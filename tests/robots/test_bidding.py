"""The calls that robots make."""

import random
import subprocess
import sys

import pytest

from smazzata import Board, Call, Deal, Game, Seat
from smazzata.cards import PACK, PASS, Hand, Impossible, Unreadable, Vulnerability
from smazzata.game import Auction, Conditions, ConventionCard, Scoring
from smazzata.robots import SYSTEMS, Robot, meanings
from smazzata.robots.bidding.choice import candidates
from smazzata.robots.bidding.meaning import meaning_of
from smazzata.robots.bidding.position import follow
from smazzata.robots.bidding.rule import Force, OneHand
from tests.laws.scenes import scene
from tests.support import game_after


def view_with(hand, calls="", system="two-over-one", others=0, vulnerability=Vulnerability.NONE, **conditions):
    """North deals, and the player on turn holds this hand."""
    held, calls = Hand.parse(hand), [Call.parse(call) for call in calls.split()]
    rest = random.Random(others).sample([card for card in PACK if card not in held], 39)
    hands = [Hand.of(rest[first::3]) for first in range(3)]
    hands.insert(len(calls) % 4, held)
    board = Board(1, Deal(tuple(hands)), vulnerability=vulnerability)
    game = Game.start(board, Conditions(cards=(ConventionCard(system),) * 2, **conditions))
    for call in calls:
        game = game.apply(call)
    return game.view(game.actor)


def call_with(hand, calls="", system="two-over-one", level="quick", **conditions):
    return str(Robot(system, 1, level).choose(view_with(hand, calls, system, **conditions)))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("hand", "calls", "expected"),
    [
        ("Q32.J65.K742.Q83", "", "Pass"),
        ("AQ3.KJ6.KQ72.J83", "", "1NT"),
        ("AQ932.KJ652.K7.3", "", "1S"),
        ("KQT932.65.J72.83", "", "2S"),
        ("3.65.KQJ9732.832", "", "3D"),
        ("AKQJ32.AKQ.A7.K3", "", "2C"),
        ("K32.Q652.K742.83", "1S P", "2S"),
        ("K932.Q652.K74.83", "1C P", "1H"),
        ("KQ32.Q65.KJ42.83", "1NT P", "2C"),
        ("32.Q9652.742.853", "1NT P", "2D"),
        ("AQ3.KJ6.KQ72.J83", "1NT P 2D P", "2H"),
        ("AQ32.K6.KQ72.983", "1D P 1S P", "2S"),
        ("A2.KQ65.AKJ72.Q3", "1D P 1S P", "2H"),
        ("AQ932.K6.J72.983", "1D", "1S"),
        ("AQ32.KJ65.7.K983", "1D", "X"),
        ("KQ932.QJT65.7.98", "1D", "2D"),
        ("AQ3.KJ6.KQ72.J83", "1D", "1NT"),
        ("832.KJ65.Q72.K98", "1D 1S", "X"),
        ("8432.965.872.983", "1D X P", "1S"),
        ("8432.965.872.983", "1D X XX", "1S"),
        ("A932.K65.7.Q9832", "1D P P", "X"),
        ("832.Q65.J742.K83", "1S 2S X", "3H"),
        ("3.AQT64.A7.Q9654", "1S 2S X P P", "3C"),
        ("A6.KQJ942.KQ98.K", "1H P 3H P 4NT P 5S P", "6H"),
        ("K9832.6.Q8742.83", "1S 2H", "4S"),
        ("832.KQT5.A742.K8", "1NT 4H", "X"),
    ],
)
def test_textbook_calls(hand, calls, expected, system):
    assert call_with(hand, calls, system) == expected


@pytest.mark.parametrize(
    ("hand", "calls", "expected"),
    [
        ("AQ32.KJ65.K72.83", "", ("1D", "1D", "1C")),
        ("AQ3.KQ6.AKJ2.K83", "", ("2C", "2C", "2NT")),
        ("AQ32.K65.KQ72.83", "1S P", ("2NT", "2NT", "2D")),
        ("32.K65.AQJ72.J83", "1S P", ("1NT", "2D", "2NT")),
        ("AQ32.KJ65.KQ7.J8", "1NT P 2C P", ("2H", "2H", "2NT")),
        ("KQ32.965.AQ72.83", "1S P 3S P 4NT P", ("5S", "5D", "5S")),
        ("Q932.K65.AQ72.83", "1S P 3S P 4NT P", ("5C", "5D", "5D")),
    ],
)
def test_where_the_systems_differ(hand, calls, expected):
    assert tuple(call_with(hand, calls, system) for system in SYSTEMS) == expected


@pytest.mark.parametrize(("level", "boards"), [("quick", 200), ("club", 12)])
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_call_fits_its_explanation_and_no_force_is_passed(system, level, boards):
    rng = random.Random(system + level)
    robot, forces = Robot(system, 1, level), 0
    for number in range(1, boards + 1):
        part_scores = (rng.choice([0, 0, 0, 40, 60, 90]), 0)
        conditions = Conditions(Scoring.RUBBER, part_scores, (ConventionCard(system),) * 2)
        game = Game.start(Board(number, Deal.random(rng)), conditions)
        while not game.auction.is_over:
            game = game.apply(robot.choose(game.view(game.actor)))
        calls = game.auction.calls
        for at, meaning in enumerate(meanings(game.auction, conditions, game.board.vulnerability)):
            assert meaning.fits(game.board.deal[calls[at].seat]), (game.board, game.auction, at)
            if meaning.is_forcing and calls[at + 1].call is PASS:
                forces += 1
                assert calls[at + 2].call is not PASS, (game.board, game.auction, at)
    assert forces > boards / 4


@pytest.mark.parametrize("system", SYSTEMS)
def test_so_does_any_call_that_judgement_might_choose(system):
    rng = random.Random(system)
    for number in range(1, 501):
        deal, vulnerability = Deal.random(rng), Vulnerability.of_board(number)
        conditions = Conditions(part_scores=(rng.choice([0, 0, 60]), 0), cards=(ConventionCard(system),) * 2)
        _, position = follow(Auction.start(Seat.NORTH), conditions, vulnerability)
        calls = []
        while not position.situation.is_over:
            hand = deal.hands[position.situation.turn]
            calls.append(rng.choice(candidates(position.rules, OneHand(hand))).call)
            assert meaning_of(position, calls[-1]).fits(hand), (hand, calls)
            is_forced = position.situation.passes == 1 and position.situation.partners_force >= Force.ROUND
            assert not (is_forced and calls[-1] is PASS), (hand, calls)
            position = position.after(calls[-1])


def test_robots_mean_what_they_say_beside_a_player_who_calls_at_random():
    rng, robot = random.Random(2), Robot(seed=1, level="quick")
    for number in range(1, 301):
        game = Game.start(Board(number, Deal.random(rng)))
        while not game.auction.is_over:
            if game.actor is Seat.SOUTH:
                game = game.apply(PASS if rng.random() < 0.3 else rng.choice(game.legal_actions()[:9]))
                continue
            view = game.view(game.actor)
            game = game.apply(robot.choose(view))
            assert meanings(game.auction, view.conditions, view.vulnerability)[-1].fits(view.hand), (
                view.hand,
                game.auction,
            )


def test_a_hint_does_not_credit_a_player_who_has_strayed_with_the_hand_that_was_shown():
    hint = Robot(level="quick").hint(view_with("AKQJ32.AKQ.A7.K3", "P P 1S P 2S P 3S P"))
    assert "Your hand is not the one that your calls describe" in hint.reason.text()
    rng, robot, untrue = random.Random(3), Robot(seed=1, level="quick"), 0
    for number in range(1, 301):
        game = Game.start(Board(number, Deal.random(rng)))
        while not game.auction.is_over:
            view = game.view(game.actor)
            call, reason = robot.hint(view)
            if not meanings(game.auction.apply(call), view.conditions, view.vulnerability)[-1].fits(view.hand):
                untrue += 1
                assert reason.code == "bidding.hint.strayed", (view.hand, game.auction)
            game = game.apply(rng.choice(game.legal_actions()[:6]) if rng.random() < 0.3 else call)
    assert untrue


@pytest.mark.parametrize(("script", "call"), [("E:7H ! ?refuse P", "7H"), ("E:P ! ?refuse P", "Pass")])
def test_a_call_that_a_ruling_imposes_is_made_and_said_to_be_imposed(script, call):
    hint = Robot(level="quick").hint(scene(script).view(Seat.EAST))
    assert (str(hint.action), hint.reason.code) == (call, "bidding.hint.only")


def test_a_part_score_lowers_game():
    hand, calls = "AKJ32.AQ5.KJ72.3", "1S P 2S P"
    assert call_with(hand, calls) == "4S"
    assert call_with(hand, calls, scoring=Scoring.RUBBER, part_scores=(60, 0)) == "Pass"
    assert call_with(hand, calls, scoring=Scoring.RUBBER, part_scores=(30, 0)) == "3S"
    assert call_with(hand, calls, scoring=Scoring.RUBBER, part_scores=(0, 60)) == "4S"


def test_judgement_sees_what_points_do_not():
    quacks, tricks = "QJ432.QJ5.KQJ.KQ", "AKT932.3.AQT92.3"
    assert call_with(quacks, "1S P 2S P") == "4S"
    assert call_with(quacks, "1S P 2S P", level="expert") != "4S"
    assert call_with(tricks, "1S P 2S P", level="expert") == "4S"


def test_a_judged_hint_names_the_calls_it_was_weighed_against():
    hint = Robot(seed=1).hint(view_with("AKT932.3.AQT92.3", "1S P 2S P"))
    assert hint.reason.text().startswith("4♠. Game: ")
    assert "3♠" in hint.reason.text("it")


def test_redealing_the_unseen_cards_never_changes_a_judgement():
    hand, calls = "AJ932.K5.KQ72.Q3", "1S 2H 2S 3H"
    hints = {Robot(seed=5).hint(view_with(hand, calls, others=others)) for others in range(4)}
    assert [hint.reason.code for hint in hints] == ["bidding.hint.judged"]


def test_a_quick_robot_loads_neither_numpy_nor_numba():
    program = (
        "import sys; from smazzata import *; from smazzata.robots import Robot\n"
        "game = Game.start(Board(1, Deal.random(3)))\n"
        "while not game.is_over: game = game.apply(Robot(level='quick').choose(game.view(game.actor)))\n"
        "sys.exit(bool({'numpy', 'numba'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_bad_requests_are_refused_by_name():
    with pytest.raises(Unreadable, match="“acol” is not a bidding system"):
        Robot("acol")
    with pytest.raises(Unreadable, match="“best” is not a robot's level"):
        Robot(level="best")
    with pytest.raises(Impossible, match="no call or card"):
        Robot().choose(game_after().view(Seat.EAST))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_passed_hand_whose_length_makes_it_worth_an_opening_still_responds(system):
    view = view_with("J9632.AKJT84.94.", "P P 1D P", system)
    assert str(Robot(system, level="quick").choose(view)) in ("1H", "1S")
