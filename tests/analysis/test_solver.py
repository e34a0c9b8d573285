import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smazzata import Card, Deal, IllegalAction, Seat
from smazzata.analysis import Position, Stop, Stopped, card_values, most_tricks, solve, trace
from smazzata.analysis.kernel import layout
from smazzata.analysis.solver import Analyst
from smazzata.analysis.workspace import Workspace
from smazzata.cards import SEATS, Impossible, Layout, Side, Strain
from tests.analysis.endings import cards, minimax_values, position, random_ending
from tests.support import ONE_SUIT_EACH, ORDINARY, game_after, generators


def test_a_table_is_read_by_declarer_and_strain():
    table = solve(ORDINARY)
    assert [table.tricks(seat, "S") for seat in SEATS] == [10, 3, 10, 3]
    assert [table.tricks(seat, Strain.NOTRUMP) for seat in SEATS] == [6, 5, 6, 5]
    assert table.to_json()["E"] == {"C": 8, "D": 8, "H": 7, "S": 3, "NT": 5}


def test_thirteen_trumps_make_every_trick_and_no_trick_at_notrump():
    table = solve(ONE_SUIT_EACH)
    assert [table.tricks(Seat.NORTH, strain) for strain in Strain] == [0, 13, 0, 13, 0]


def test_either_of_two_winners_takes_both_tricks():
    assert card_values(position("N:AK... 32... 54... 76...", "NT", "N")) == dict.fromkeys(cards("SA SK"), 2)


def test_a_trace_shows_the_card_that_spurns_a_finesse():
    finesse = position("N:AQ... 32... 54... K6...", "NT", "S")
    assert trace(finesse, cards("S4 S6 SA S2"), Side.NS) == [2, 2, 2, 1, 1]


def test_a_finished_play_has_no_tricks_and_no_cards():
    over = position("N:A... 3... 5... 7...", "NT", "N", "SA S3 S5 S7")
    assert (most_tricks(over), card_values(over)) == (0, {})


def test_a_game_gives_its_position():
    game = game_after("4S Pass Pass Pass", "CQ C2 C3 C6 CJ C4")
    reached = Position.of(game)
    assert (reached.turn, reached.tricks_left, reached.trick) == (Seat.WEST, 12, tuple(cards("CJ C4")))
    assert list(card_values(reached)) == list(game.legal_actions())


@settings(max_examples=400)
@given(generators(), st.integers(1, 4))
def test_agrees_with_plain_minimax(rng, size):
    ending = random_ending(rng, size)
    expected = minimax_values(ending)
    assert card_values(ending) == expected
    assert most_tricks(ending) == max(expected.values())


@pytest.mark.parametrize("strain", [Strain.HEARTS, Strain.NOTRUMP])
def test_proofs_kept_from_other_deals_stay_true(strain):
    """A pattern that claims too much shows when it meets positions that it was not proved on."""
    rng, shared = random.Random(1), Workspace()
    for _ in range(4000):
        ending = random_ending(rng, rng.randint(3, 6))
        ending = Position(ending.layout, strain, ending.leader, ending.trick)
        assert Analyst(shared, ending.turn.side).values(ending) == card_values(ending)


def test_a_suit_that_must_be_unblocked_is_no_sure_trick_once_its_top_card_is_forced_out():
    """East's hearts are three tricks only if West's king is played first."""
    ending = position("N:.964.73. .AQJ.J.4 ..92.KQJ .K3.T6.T", "NT", "N")
    assert card_values(ending) == minimax_values(ending)


def test_a_full_workspace_forgets_and_carries_on():
    small, roomy = Workspace(1 << 19), Workspace()
    for seed in range(8):
        opening = Position(Deal.random(seed), Strain.NOTRUMP, Seat.WEST)
        assert small.card_values(opening, 6) == roomy.card_values(opening, 6)
        assert small.words[layout.FREE] <= len(small.words)
    assert roomy.words[layout.FREE] > 2 * len(small.words)


def test_many_threads_get_the_same_answers():
    deals = [Deal.random(seed) for seed in range(16)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(solve, deals)) == [solve(deal) for deal in deals]


def test_another_thread_can_stop_a_search_under_way():
    """That thread could not run at all if the search held the GIL."""
    workspace, stop = Workspace(1 << 19), Stop()
    workspace.restart(stop)
    slow = position("N:Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74", "NT", "W")

    def stop_once_it_has_begun():
        while not workspace.words[layout.NODES]:
            pass
        stop.set()

    threading.Thread(target=stop_once_it_has_begun).start()
    with pytest.raises(Stopped):
        workspace.card_values(slow, 6)


def test_a_stopped_search_leaves_nothing_false_behind():
    workspace, opening = Workspace(), Position(ORDINARY, Strain.NOTRUMP, Seat.EAST)
    for _ in range(20):
        workspace.words[layout.NODE_LIMITS + 7] = workspace.words[layout.NODES] + 20
        with pytest.raises(Stopped):
            workspace.card_values(opening, 6)
    workspace.words[layout.NODE_LIMITS + 7] = 1 << 62
    assert workspace.card_values(opening, 6) == card_values(opening)


def test_a_time_limit_stops_a_search():
    with Stop.after(0.01) as stop, pytest.raises(Stopped):
        [solve(Deal.random(seed), stop=stop) for seed in range(1000)]


@pytest.mark.parametrize(
    ("hands", "trick", "cause"),
    [
        ("N:AK... 3... 54... 76...", "", "East has 1 card instead of 2"),
        ("N:AK... 32... 54... 76...", "SQ", "East has 2 cards instead of 3"),
        ("N:K... 32... 54... 76...", "S7", "♠7 cannot be played"),
        ("N:K... 2... 54... 76...", "SA SA", "♠A cannot be played"),
        ("N:K... 2... 4... 6...", "SA S3 S5 S7", "at most three cards"),
        ("N:AKQJT98765432.A.. - - -", "", "East has 0 cards instead of 14"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(hands, trick, cause):
    with pytest.raises(Impossible, match=cause):
        Position(Layout.parse(hands), Strain.NOTRUMP, Seat.NORTH, tuple(cards(trick)))


def test_a_deal_must_be_a_deal():
    with pytest.raises(TypeError):
        solve(str(ORDINARY))
    with pytest.raises(Impossible, match="no contract"):
        Position.of(game_after("Pass Pass Pass Pass"))


@pytest.mark.parametrize(("card", "law"), [("H2", "44C"), ("SK", "44B")])
def test_a_trace_refuses_an_illegal_card(card, law):
    with pytest.raises(IllegalAction) as refusal:
        trace(position("N:AK... 3.2.. 54... 76...", "NT", "N"), [Card.parse("SA"), Card.parse(card)], Side.NS)
    assert refusal.value.law == law


@pytest.mark.parametrize("side", ["NS", Seat.NORTH])
def test_tricks_are_counted_only_for_a_side(side):
    with pytest.raises(TypeError):
        most_tricks(Position(Layout.parse("N:AK... 32... 54... 76..."), Strain.NOTRUMP, Seat.NORTH), side)
