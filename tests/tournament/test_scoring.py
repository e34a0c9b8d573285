from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smazzata import Contract, Result, Seat, Unreadable, imps
from smazzata.scoring import Adjustment
from smazzata.tournament import Entrant, Event, Line, Settings, rounded, score, victory_points
from smazzata.tournament.doubts import doubts
from smazzata.tournament.notation import filled, parse_awards, spell_awards
from tests.support import ORDINARY


def board(number, *texts, versions=""):
    """Pairs n1, n2... against e1, e2..."""
    blanks = (Line(number, f"n{at + 1}", f"e{at + 1}", version=int(versions[at : at + 1] or 0)) for at in range(99))
    return tuple(filled(blank, str(text)) for blank, text in zip(blanks, texts, strict=False))


def points(lines, number=1, **settings):
    return [(one.ns, one.ew) for one in score(Event(lines, Settings(**settings))).travellers[number].lines]


def standings(lines, penalties=None, **settings):
    return {one.pair: one for one in score(Event(lines, Settings(**settings), penalties=penalties or {})).ranking}


SCORES = st.lists(st.integers(-150, 150).map(lambda tens: 10 * tens), min_size=2, max_size=12)


@given(SCORES)
def test_matchpoints_and_cross_imps_agree_with_comparing_each_two(scores):
    lines = board(1, *scores)
    won = [sum((mine > other) + (mine >= other) for other in scores) - 1 for mine in scores]
    assert points(lines) == [(mine, 2 * len(scores) - 2 - mine) for mine in won]
    swings = [Fraction(sum(imps(mine - other) for other in scores), len(scores) - 1) for mine in scores]
    assert points(lines, method="cross-imps") == [(swing, -swing) for swing in swings]


def test_neuberg_for_a_board_played_less_often_is_a_setting():
    lines = board(1, 420, 400, -50) + board(2, 10, 20, 30, 40)
    assert [ns for ns, _ in points(lines)] == [Fraction(17, 3), 3, Fraction(1, 3)]
    assert [ns for ns, _ in points(lines, neuberg="averages")] == [4, 2, 0]


def test_an_artificial_score_is_left_out_of_the_comparison():
    lines = board(1, 420, 400, -50, "A6040")
    assert points(lines)[::3] == [(Fraction(17, 3), Fraction(1, 3)), (Fraction(18, 5), Fraction(12, 5))]
    assert points(lines, neuberg="none")[0] == (5, 1)


def test_law_12c2c_a_pair_keeps_its_own_average_beyond_60_or_40():
    lines = board(1, "A+/A-", "A-/A+", "A=") + board(2, 420, 400, -50)
    assert points(lines) == [(4, 0), (Fraction(8, 5), Fraction(12, 5)), (2, 2)]
    assert points(lines, averages="flat")[0] == (Fraction(12, 5), Fraction(8, 5))
    assert points(lines, method="cross-imps")[:2] == [(Fraction(11, 2), Fraction(-11, 2)), (-3, 3)]


def test_not_played_is_no_average():
    ranking = standings(board(1, "NP", 100, 200) + board(2, 420, 400, -50))
    assert (ranking["n1"].percent, ranking["n1"].boards, ranking["n1"].total) == (100, 1, 8)
    assert standings(board(1, "NP", 100, 200) + board(2, 420, 400, -50), factor="none")["n1"].total == 4


def test_each_outcome_is_matchpointed_before_it_is_weighted():
    # Against 170 and 620: +620 would earn 3 and -100 nothing.
    assert points(board(1, "620@60&-100@40", 170, 620))[0] == (Fraction(9, 5), Fraction(11, 5))
    made, down = (Result(Contract.parse("4S"), Seat.NORTH, tricks) for tricks in (10, 9))
    ruled = Line(2, "n", "e").adjusted(Adjustment.of([(made, 1), (down, 2)]))
    assert ruled.awards[0] == ((620, Fraction(1, 3)), (-100, Fraction(2, 3)))


def test_a_split_score_need_not_balance():
    assert points(board(1, "-100/620", 170, 200)) == [(0, 0), (2, 4), (4, 2)]


def test_each_version_of_a_fouled_board_is_scored_apart():
    lines = board(1, 10, 20, 30, 40, 500, 600, versions="000011")
    assert [ns for ns, _ in points(lines)[:4]] == [Fraction(1, 2), Fraction(7, 2), Fraction(13, 2), Fraction(19, 2)]
    assert points(lines)[4:] == [(Fraction(11, 2), Fraction(13, 2)), (Fraction(13, 2), Fraction(11, 2))]
    assert points(lines, small_groups="neuberg")[4:] == [(2, 8), (8, 2)]
    assert points(board(1, 10, 20, 30, 40, 50, 60, versions="000001"))[5] == (6, 6)


@pytest.mark.parametrize(
    ("settings", "datum"),
    [
        ({}, -90),
        ({"datum_drops": 0}, -70),
        ({"datum_drops": 99}, -100),
        ({"datum_rounding": "half-to-zero"}, -80),
        ({"datum_rounding": "none"}, -85),
    ],
)
def test_the_butler_datum(settings, datum):
    lines = board(1, 120, 50, -80, -80, -110, -140, -150, -150)
    traveller = score(Event(lines, Settings("butler", **settings))).travellers[1]
    assert (traveller.datum, traveller.lines[0].ns) == (datum, imps(120 - datum))


def test_ties_penalties_and_two_winners():
    lines = board(1, 420, 420, -50)
    assert [(one.pair, one.rank, one.tied) for one in standings(lines, winners=2).values()] == [
        *(("n1", 1, True), ("n2", 1, True), ("n3", 3, False), ("e3", 1, False), ("e1", 2, True), ("e2", 2, True))
    ]
    penalised = standings(lines, {"n1": Fraction(25)})
    assert (penalised["n1"].total, penalised["n1"].rank, penalised["n2"].rank) == (2, 3, 2)


def test_a_half_is_rounded_away_from_zero():
    assert [str(rounded(number)) for number in (Fraction(1, 8), Fraction(-1, 8), 3)] == ["0.13", "-0.13", "3.00"]


def test_the_wbf_scale():
    sixteen = {0: 1000, 1: 1031, 10: 1280, 14: 1375, 20: 1500, 60: 2000, 99: 2000, -10: 720}
    assert {margin: 100 * victory_points(margin, 16) for margin in sixteen} == sixteen
    assert (victory_points(1, 8), victory_points(43, 8)) == (Fraction(1044, 100), 20)


def match(home, away, round, *boards):
    return tuple(
        filled(Line(10 * round + at, ns, ew, round=round), str(text))
        for at, both in enumerate(boards)
        for (ns, ew), text in zip(((home, away), (away, home)), both, strict=True)
    )


def test_a_match_is_decided_by_imps_and_a_round_robin_by_victory_points():
    first = match("A", "B", 1, (620, 170), (-50, 110), ("A+/A-", 400), ("620@1&170@1", 170))
    results = score(Event(first, Settings("teams"), {"B": Entrant(carry_over=Fraction(2))}))
    assert [(one.pair, one.total) for one in results.ranking] == [("A", 18), ("B", 6)]
    assert score(Event(first, Settings("teams"), {"C": Entrant()})).unit == "victory_points"
    ranking = standings(first + match("A", "C", 2, (100, 100)), method="teams")
    assert (ranking["A"].total, ranking["C"].total) == (victory_points(14, 4) + 10, 10)


@pytest.mark.parametrize(
    ("text", "notation", "score_ns"),
    [
        *(("3N N 9", "en", 400), ("3NN=", "en", 400), ("3SD S 8", "en", -100), ("5Dx w-2 hq", "en", 300)),
        *(("1HEx-2", "en", 300), ("4C O =", "it", -420), ("4C W =", "en", -130), ("3saS+1 QK", "it", 430)),
        *(("4♠ N 10 ♥10", "en", 420), ("passo", "it", 0), ("-620", "en", -620)),
    ],
)
def test_a_line_as_people_write_it(text, notation, score_ns):
    assert filled(Line(1, "1", "2"), text, notation).score_ns == score_ns


@pytest.mark.parametrize("text", ["3SA N =", "4S", "4S N", "A60", "42", "4S O ="])
def test_what_is_no_line_is_refused(text):
    with pytest.raises(Unreadable):
        filled(Line(1, "1", "2"), text)


@pytest.mark.parametrize(
    "text", ["A+/A-", "60%/40%", "NP", "A+/NP", "+620@1&-100@2", "+620/-100", "+620@70&+170@30/A-"]
)
def test_awards_are_written_as_they_are_read(text):
    assert spell_awards(parse_awards(text)) == text


def test_doubtful_results():
    lines = board(1, "4S N = CQ", "4S S = CQ", "4S N = SA", "4S E -1", "4H E -3")
    assert doubts(lines, ORDINARY) == [None, "declarer", "lead", "side", None]
    assert doubts(lines, None) == [None, None, None, "side", None]
