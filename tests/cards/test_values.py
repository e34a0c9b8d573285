import copy
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given

from smazzata import Board, Call, Card, Contract, Deal, Hand, Impossible, Seat, Unreadable, Vulnerability, cut_for_deal
from smazzata.cards import BIDS, PACK
from tests.support import ORDINARY, generators


@pytest.mark.parametrize(
    ("kind", "text", "notation", "spelling"),
    [
        (Seat, "o", "it", "W"),
        (Seat, "North", "en", "N"),
        (Card, "h10", "en", "HT"),
        (Card, "♦\ufe0fQ", "en", "DQ"),
        (Card, "QQ", "it", "DQ"),
        (Card, "FF", "it", "CJ"),
        (Card, "CD", "it", "HQ"),
        (Call, "4C", "en", "4C"),
        (Call, "4C", "it", "4H"),
        (Call, "1SA", "it", "1NT"),
        (Call, "1P", "it", "1S"),
        (Call, "P", "it", "Pass"),
        (Call, " 3n ", "en", "3NT"),
        (Call, "xx", "en", "XX"),
        (Contract, "3N", "en", "3NT"),
        (Contract, "3SD", "en", "3SX"),
        (Contract, "3D", "en", "3D"),
        (Contract, "3DD", "en", "3DX"),
        (Contract, "5Dx", "en", "5DX"),
        (Contract, "3 SA xx", "it", "3NTXX"),
    ],
)
def test_spellings(kind, text, notation, spelling):
    assert str(kind.parse(text, notation=notation)) == spelling


@pytest.mark.parametrize(
    ("kind", "text", "notation"),
    [
        (Call, "1SA", "en"),
        (Call, "3S", "it"),
        (Call, "C", "it"),
        (Call, "0S", "en"),
        (Call, "1C", "fr"),
        (Contract, "1SA", "en"),
        (Contract, "4SXXX", "en"),
        (Contract, "", "en"),
        (Card, "SA", "it"),
        (Seat, "0", "it"),
        (Deal, "AKQ", "en"),
    ],
)
def test_nothing_is_guessed(kind, text, notation):
    with pytest.raises(Unreadable):
        kind.parse(text, notation=notation)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Contract.parse("7NT").parse_tricks("+3"), "16 tricks"),
        (lambda: Contract.parse("1C").score(tricks=-1, vulnerable=False), "-1 tricks"),
        (lambda: Contract.parse("8S"), "level 8"),
        (lambda: Deal.parse(str(ORDINARY).replace("J85", "A85")), "♠A is in two hands: North and West"),
        (lambda: Deal.parse(str(ORDINARY).replace("J85", "J8")), "West has 12 cards"),
        (lambda: Hand.parse("AA..."), "♠A appears twice"),
        (lambda: Board(0, ORDINARY), "board 0"),
    ],
)
def test_impossible_values_name_the_cause(make, cause):
    with pytest.raises(Impossible, match=cause):
        make()


def test_a_deal_may_be_written_from_any_seat():
    north, east, south, west = str(ORDINARY)[2:].split()
    assert Deal.parse(f"w:{west} {north.lower()}  {east.replace('T', '10')} {south}") == ORDINARY


def test_law_2_marks_the_boards():
    boards = [Board(number, ORDINARY) for number in range(1, 33)]
    assert "".join(str(board.dealer) for board in boards) == "NESW" * 8
    marks = "None NS EW All NS EW All None EW All None NS All None NS EW"
    assert " ".join(str(board.vulnerability) for board in boards) == f"{marks} {marks}"


def test_a_mismarked_board_keeps_its_markings():
    board = Board(7, ORDINARY, dealer=Seat.WEST, vulnerability=Vulnerability.NONE)
    assert (board.dealer, board.vulnerability) == (Seat.WEST, Vulnerability.NONE)


def test_there_are_35_bids():
    assert (len(BIDS), str(BIDS[0]), str(BIDS[4]), str(BIDS[5]), str(BIDS[-1])) == (35, "1C", "1NT", "2C", "7NT")


def test_a_hand_is_counted():
    north = ORDINARY[Seat.NORTH]
    assert (north.hcp, north.shape, north.is_balanced) == (16, (6, 4, 2, 1), False)


@given(generators())
def test_deals_round_trip(rng):
    deal = Deal.random(rng)
    assert Deal.parse(str(deal)) == deal == pickle.loads(pickle.dumps(deal))


def test_cards_and_calls_stay_themselves_when_copied():
    assert all(copy.deepcopy(value) is value for value in (*PACK, *BIDS, Call.parse("X")))


def test_only_a_seed_repeats_a_deal():
    assert Deal.random(5) == Deal.random(5)
    random.seed(5)
    first = Deal.random()
    random.seed(5)
    assert Deal.random() != first


def test_every_card_goes_to_every_seat_equally_often():
    rng, deals = random.Random(1), 2000
    counts = Counter((card, seat) for _ in range(deals) for seat, hand in enumerate(Deal.random(rng)) for card in hand)
    chi_square = sum((count - deals / 4) ** 2 / (deals / 4) for count in counts.values())
    assert 110 < chi_square < 210  # Its mean is 156, and its deviation 18.


@given(generators())
def test_the_highest_card_of_the_cut_deals(rng):
    dealer, drawn = cut_for_deal(rng)
    strength = {seat: (card.rank, "CDHS".index(str(card.suit))) for seat, card in drawn.items()}
    assert len(set(drawn.values())) == 4
    assert strength[dealer] == max(strength.values())
