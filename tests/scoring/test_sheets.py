from dataclasses import replace

import pytest

from smazzata import (
    Chicago,
    Contract,
    Deal,
    Duplicate,
    Impossible,
    Result,
    Rubber,
    Seat,
    Side,
    Strain,
    imps,
    matchpoints,
)
from smazzata.scoring import Honours
from tests.support import ONE_SUIT_EACH, ORDINARY

NS, EW = Side


def after(sheet, *results):
    """Each result as `4S N 10`, or `Pass`."""
    for text in results:
        contract, *rest = text.split()
        sheet = sheet.after(Result(Contract.parse(contract), Seat.parse(rest[0]), int(rest[1])) if rest else Result())
    return sheet


def totals(sheet):
    return sheet.total(NS), sheet.total(EW)


@pytest.mark.parametrize(
    ("contract", "tricks", "scores"),
    [("7H", 13, (1510, 2210)), ("4SX", 10, (590, 790)), ("2HX", 8, (470, 670)), ("7NTXX", 0, (-7000, -7600))],
)
def test_law_77(contract, tricks, scores):
    assert tuple(Contract.parse(contract).score(tricks, vulnerable) for vulnerable in (False, True)) == scores


def test_a_score_is_itemised():
    parts = Contract.parse("6NTXX").score_parts(13, vulnerable=True)
    expected = [("tricks", 760), ("overtricks", 400), ("made_redoubled", 100), ("game", 500), ("small_slam", 750)]
    assert [(part.kind, part.points) for part in parts] == expected


def test_law_78b_imps():
    assert [imps(points) for points in (10, 20, 2990, 3000, 3500, 4000, -50, 0)] == [0, 1, 21, 22, 23, 24, -2, 0]


def test_law_78a_matchpoints():
    assert matchpoints([420, 450, 420, -50, 0]) == [5, 8, 5, 0, 2]


def test_part_scores_add_up_to_a_game_and_overtricks_do_not():
    rubber = after(Rubber(), "2S N 10", "1NT E 7")
    assert (rubber.part_scores, str(rubber.vulnerability)) == ((60, 40), "None")
    assert [(entry.part.points, entry.below_the_line) for entry in rubber.entries] == [(60, 1), (60, 0), (40, 1)]
    rubber = after(rubber, "2C S 8")
    assert (rubber.part_scores, str(rubber.vulnerability), totals(rubber)) == ((0, 0), "NS", (160, 40))


def test_the_rubber_bonus_is_700_or_500():
    assert totals(after(Rubber(), "3NT N 9", "4H S 10")) == (920, 0)
    rubber = after(Rubber(), "3NT N 9", "5C E 11", "6H S 12")
    assert (totals(rubber), rubber.is_over) == ((100 + 180 + 750 + 500, 100), True)
    with pytest.raises(Impossible):
        after(rubber, "Pass")


def test_the_higher_total_wins_whoever_ends_the_rubber():
    rubber = after(Rubber(), "3NT N 9", "7SX N 8", "3NT N 9")
    assert (totals(rubber), rubber.leader) == ((900, 1400), EW)


@pytest.mark.parametrize(
    ("results", "bonuses"),
    [
        (["3NT N 9"], (300, 0)),
        (["3NT N 9", "2H E 8"], (300, 100)),
        (["3NT N 9", "3NT E 9"], (0, 0)),
        (["1C N 7", "1C E 7"], (0, 0)),
        (["1C E 7", "3NT N 9"], (300, 0)),
    ],
)
def test_an_unfinished_rubber(results, bonuses):
    rubber = after(Rubber(), *results)
    assert rubber.stop().is_over
    assert tuple(end - before for end, before in zip(totals(rubber.stop()), totals(rubber), strict=True)) == bonuses


def test_honours():
    aces = Deal.parse("N:KQJT.KQJ.KQJ.KQJ A98.AT98.AT9.AT9 765.765.8765.876 432.432.432.5432")
    assert Honours.held(ONE_SUIT_EACH, Strain.HEARTS) == Honours(EW, 150)
    assert Honours.held(aces, Strain.SPADES) == Honours(NS, 100)
    assert Honours.held(aces, Strain.NOTRUMP) == Honours(EW, 150)
    assert Honours.held(ORDINARY, Strain.SPADES) is None
    down = Result(Contract.parse("4S"), Seat.NORTH, 9, Honours(NS, 100))
    sheets = (Rubber(), Chicago(), Chicago(carry=False), Duplicate.numbered(1))
    assert [totals(sheet.after(down)) for sheet in sheets] == [(100, 50), (100, 50), (0, 50), (0, 50)]


def test_what_a_pass_out_does():
    rubber, chicago, boards = (after(sheet, "Pass") for sheet in (Rubber(), Chicago(), Duplicate.numbered(2)))
    assert (rubber.dealer, totals(rubber)) == (Seat.EAST, (0, 0))
    assert (chicago.dealer, chicago.number, str(chicago.vulnerability)) == (Seat.NORTH, 1, "None")
    assert (boards.dealer, boards.number, totals(boards)) == (Seat.EAST, 2, (0, 0))


@pytest.mark.parametrize(("dealer_vulnerable", "order"), [(True, "None NS EW All"), (False, "None EW NS All")])
def test_both_orders_of_vulnerability_at_chicago(dealer_vulnerable, order):
    start = Chicago(Seat.EAST, dealer_vulnerable=dealer_vulnerable)
    deals = [after(start, *["1C N 6"] * played) for played in range(4)]
    assert " ".join(str(sheet.vulnerability) for sheet in deals) == order
    assert "".join(str(sheet.dealer) for sheet in deals) == "ESWN"


def test_chicago_with_part_scores_carried_or_each_deal_alone():
    results = ("2S N 8", "1NT E 7", "2H S 8", "3C W 9")
    carried = after(Chicago(), *results)
    assert (totals(carried), carried.is_over) == ((60 + 60 + 500, 40 + 60 + 100), True)
    assert totals(after(Chicago(carry=False), *results)) == (220, 200)


def test_no_bonus_for_a_last_part_score_that_completes_a_game():
    assert totals(after(Chicago(), "1C N 6", "1C N 6", "2S E 8", "2S E 8")) == (0, 100 + 120 + 500)


def test_correcting_a_deal_changes_all_that_follows():
    rubber = after(Rubber(), "3NT N 9", "4S N 9")
    corrected = replace(rubber, results=(replace(rubber.results[0], tricks=8), rubber.results[1]))
    assert (totals(rubber), totals(corrected)) == ((100, 100), (0, 100))
