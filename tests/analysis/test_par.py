import pytest
from hypothesis import given
from hypothesis import strategies as st

from smazzata.analysis import Table, par, solve
from smazzata.cards import SEATS, Impossible, Seat, Strain, Vulnerability
from smazzata.scoring import Result
from tests.support import ONE_SUIT_EACH


def table(**makeable):
    """Such as `NS_S=10` or `E_NT=7`. Everything else takes five tricks."""
    cells = {(seat, strain): 5 for strain in Strain for seat in SEATS}
    for name, tricks in makeable.items():
        seats, strain = name.split("_")
        cells |= {(Seat(seat), Strain(strain)): tricks for seat in seats}
    return Table(tuple(cells.values()))


def spelled(table, dealer="N", vulnerable="None"):
    score, contracts = par(table, Seat(dealer), Vulnerability(vulnerable))
    return score, [str(contract) for contract in contracts]


def test_a_grand_slam_that_nobody_can_outbid_cheaply():
    assert spelled(solve(ONE_SUIT_EACH)) == (1510, ["NS 7S="])


def test_a_deal_on_which_nothing_makes_is_passed_out():
    assert spelled(table()) == (0, [])
    assert par(table(), Seat.NORTH, Vulnerability.ALL).message.text("it") == "Par: 0, passata da tutti."


def test_every_strain_that_scores_par_is_listed_with_those_who_can_make_it():
    assert spelled(table(NS_H=11, S_S=11, NS_NT=9)) == (450, ["NS 4H+1", "S 4S+1"])


def test_a_sacrifice_pays_only_at_the_right_vulnerability():
    both_fit = table(NS_H=10, EW_S=7)
    assert spelled(both_fit, vulnerable="NS") == (500, ["EW 4SX-3"])
    assert spelled(both_fit, vulnerable="None") == (420, ["NS 4H="])


def test_a_part_score_is_bid_high_enough_to_shut_the_opponents_out():
    assert spelled(table(NS_S=9)) == (140, ["NS 1S+2"])
    assert spelled(table(NS_S=9, EW_H=8)) == (140, ["NS 3S="])


def test_the_dealer_gets_there_first_when_both_sides_make_one_notrump():
    contested = table(NS_NT=7, EW_NT=7)
    assert spelled(contested, dealer="S") == (90, ["NS 1NT="])
    assert spelled(contested, dealer="W") == (-90, ["EW 1NT="])


@given(st.lists(st.integers(0, 13), min_size=20, max_size=20), st.sampled_from(SEATS), st.sampled_from(Vulnerability))
def test_any_score_but_nought_comes_with_contracts_that_earn_it(cells, dealer, vulnerability):
    score_ns, contracts = par(Table(tuple(cells)), dealer, vulnerability)
    earned = {Result(each.contract, each.declarers[0], each.tricks).score_ns(vulnerability) for each in contracts}
    assert earned == {score_ns} - {0}


@pytest.mark.parametrize("cells", [(7,) * 19, (14,) * 20])
def test_an_impossible_table_is_refused(cells):
    with pytest.raises(Impossible):
        Table(cells)
