import pytest

from smazzata import Board, Deal, Seat, formats
from smazzata.robots import Robot, System
from smazzata.robots.match import Estimate, Fixture, GivenAway, Tally, play_board, random_fixtures
from tests.support import ORDINARY, game_after

FINESSE = Deal.parse("N:AQ5.432.5432.432 876.JT98.876.765 432.AKQ.AKQ.AKQJ KJT9.765.JT9.T98")


def test_an_estimate_has_its_standard_error():
    assert Estimate.of([1, 3, 5, 7]) == pytest.approx((4, (20 / 3) ** 0.5 / 2, 4))
    assert Estimate.of([2]) == (2, None, 1)
    assert Estimate.of([]) is None


def test_a_trick_given_away_is_charged_to_whoever_gave_it():
    def given_away(cards):
        return GivenAway.in_game(game_after("P P 6NT P P P", cards, FINESSE))

    assert given_away("DJ D2 D6 DA S2 S9 SQ") == (0, 0, 0)
    assert given_away("DJ D2 D6 DA S2 S9 SA").declarer > 0
    assert GivenAway.in_game(game_after("P P P P")) is None


def test_a_record_with_a_contract_and_no_auction_is_played_in_that_contract():
    (record,) = formats.loads(f'[Board "2"]\n[Deal "{ORDINARY}"]\n[Declarer "N"]\n[Contract "4SXX"]\n')
    (room,) = play_board(Fixture.of(record), Robot(level="quick")).rooms
    assert (str(room.game.contract), room.game.declarer, room.game.is_over) == ("4SXX", Seat.NORTH, True)


def test_changing_the_teams_round_changes_the_sign():
    home, away = Robot("sayc", 1, "quick"), Robot("quinta-nobile", 1, "quick")
    swings = [(play_board(f, home, away).imps, play_board(f, away, home).imps) for f in random_fixtures(60, seed=1)]
    assert any(one for one, _ in swings)
    assert all(one == -other for one, other in swings)


def test_each_team_is_charged_with_its_own_tricks():
    calls = tuple(game_after("4S P P P").auction)
    outcome = play_board(Fixture(Board(1, ORDINARY), calls), Robot(seed=1, level="quick"), Robot(seed=1, level="club"))
    ours, theirs = (room.given_away for room in outcome.rooms)
    assert Tally([outcome]).given_away == {
        "declarer": ([ours.declarer], [theirs.declarer]),
        "defence": ([theirs.defence], [ours.defence]),
        "lead": ([theirs.lead], [ours.lead]),
    }


def test_the_opponents_read_a_system_file_by_its_own_rules(tmp_path):
    """North's 1C shows spades, so East does not overcall in them, as it would over a natural club."""
    (tmp_path / "ours.txt").write_text('opening\n  1C "Spades" S 5+, hcp 12+, about S, alert\ninclude sayc')
    deal = Deal.parse("N:KJ654.AK2.K32.32 AQT98.Q43.A54.54 32.J765.J76.J876 7.T98.QT98.AKQT9")
    home, away = Robot(System.read(tmp_path / "ours.txt"), 1, "quick"), Robot("sayc", 1, "quick")
    assert str(away.choose(game_after("1C", deal=deal).view(Seat.EAST))) == "1S"
    for teams, room in (((home, away), 0), ((away, home), 1)):
        opening, overcall, *_ = map(str, play_board(Fixture(Board(1, deal)), *teams).rooms[room].game.auction)
        assert (opening, overcall == "1S") == ("1C", False)
