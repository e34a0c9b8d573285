from collections import Counter
from dataclasses import replace

import pytest

from smazzata import Impossible
from smazzata.tournament import Plan, suggest
from smazzata.tournament.plans import possible_rounds


def assert_sound(plan):
    """Counted here afresh, without the movement's own check."""
    movement = plan.movement()
    sittings = movement.sittings
    assert max(Counter((pair, board) for one in sittings for pair in one.pairs for board in one.boards).values()) == 1
    assert max(Counter((pair, one.round) for one in sittings for pair in one.pairs).values()) == 1
    assert max(Counter(frozenset(one.pairs) for one in sittings).values()) == 1 + movement.revenge
    sharing = {table for share in movement.shares for table in share}
    places = Counter((one.round, one.copy, one.boards) for one in sittings)
    assert all(places[one.round, one.copy, one.boards] == 1 or one.table in sharing for one in sittings)
    assert len(sittings) == plan.tables * plan.rounds
    return movement


@pytest.mark.parametrize("kind", ["mitchell", "share-and-relay", "hesitation", "web", "barometer", "teams"])
def test_every_size_from_2_to_40_tables_is_sound(kind):
    for tables in range(2, 41):
        rounds = possible_rounds(kind, tables)
        for count in rounds if kind == "web" and tables < 25 else rounds[-2:]:
            assert_sound(Plan(kind, tables if kind == "teams" else 2 * tables, count, 1))


@pytest.mark.parametrize("tables", range(2, 9))
def test_howells_full_and_three_quarter(tables):
    for rounds in possible_rounds("howell", tables):
        movement = assert_sound(Plan("howell", 2 * tables, rounds, 2))
        assert {len(way) for way in movement.pairs.values()} == {len(movement.boards) // 2}
        assert len(movement.stationary) >= 2 * tables - rounds
    assert len({frozenset(one.pairs) for one in movement.sittings}) == tables * (2 * tables - 1)


@pytest.mark.parametrize(("tables", "rounds"), [(13, 25), (15, 16), (16, 17), (20, 30), (39, 41), (40, 79)])
def test_large_howells(tables, rounds):
    assert assert_sound(Plan("howell", 2 * tables, rounds, 1)).balance() > 70


@pytest.mark.parametrize("tables", [2, 4, 6])
def test_the_howells_that_can_be_perfectly_balanced_are(tables):
    assert Plan("howell", 2 * tables, 2 * tables - 1, 2).movement().balance() == 100


def test_a_web_has_everybody_play_the_same_boards_from_two_sets():
    movement = Plan("web", 20, 7, 3).movement()
    assert [one.boards[0] // 3 + 1 for one in movement.sittings[:10]] == [1, 2, 3, 4, 5, 4, 3, 2, 1, 7]
    assert (len(movement.boards), movement.copies, movement.shares) == (21, 2, ())


def test_one_switched_round_in_eight_is_fairer_than_none_or_half():
    plan = Plan("mitchell", 18, 9, 3)
    none, usual, half = (replace(plan, switches=count).movement() for count in (0, plan.for_one_winner().switches, 4))
    assert (none.winners, usual.winners, none.balance()) == (2, 1, 100)
    assert usual.balance() > 80 > max(none.balance(winners=1), half.balance())


def test_the_check_finds_each_kind_of_fault():
    movement = Plan("share-and-relay", 12, 6, 4).movement()
    first, *rest = movement.sittings

    def faults(**changes):
        return {fault.code.rpartition(".")[2] for fault in replace(movement, **changes).faults()}

    assert faults() == set()
    assert faults(shares=()) == {"board_in_two_places"}
    assert "board_twice" in faults(sittings=(first._replace(boards=(21,)), *rest))
    assert {"meet_twice", "two_places"} <= faults(sittings=(first._replace(ew="8"), *rest))


def test_a_phantom_gives_each_of_its_opponents_one_sit_out():
    movement = Plan("mitchell", 13, 7, 4).movement()
    assert sorted(one.ns for one in movement.sittings if movement.is_sit_out(one)) == list("1234567")


@pytest.mark.parametrize(
    ("tables", "usual"),
    [
        *((2, "howell 3 8"), (3, "howell 5 5"), (4, "howell 7 4"), (5, "howell 9 3"), (6, "howell 11 2")),
        *((7, "howell 13 2"), (8, "share-and-relay 8 3"), (9, "mitchell 9 3"), (13, "mitchell 13 2"), (17, "web 13 2")),
    ],
)
def test_the_usual_movement_is_suggested(tables, usual):
    plan = suggest(2 * tables)[0]
    assert f"{plan.kind} {plan.rounds} {plan.boards}" == usual


@pytest.mark.parametrize("pairs", [3, 15, 29, 47, 80, 161, 1000])
def test_what_is_suggested_fits_the_time_and_works(pairs):
    for plan in suggest(pairs, 180)[:3]:
        assert plan.minutes <= 180
        assert len(assert_sound(plan).pairs) == pairs + pairs % 2


def test_teammates_hold_opposite_cards_on_the_same_boards():
    movement = Plan("teams", 5, 5, 6).movement()
    tables = {(one.ns[0], one.ew[0]): (one.round, one.boards) for one in movement.sittings}
    assert len(tables) == 20
    assert all(tables[away, home] == played for (home, away), played in tables.items())


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        (Plan("mitchell", 1002, 13, 2, sections=26), "500 tables"),
        (Plan("mitchell", 80, 13, 4), "128 boards"),
        (Plan("share-and-relay", 14, 7, 4), "none for 7 tables"),
        (Plan("howell", 8, 9, 3), "5, 6 and 7"),
    ],
)
def test_what_cannot_be_is_refused_by_name(plan, words):
    with pytest.raises(Impossible, match=words):
        plan.movement()
