from smazzata import Auction, Deal, Layout, Seat
from tests.formats.samples import ORDINARY, PBN, one
from tests.support import game_after


def test_a_deal():
    deal = Deal.parse(ORDINARY)
    assert str(deal) == ORDINARY
    assert deal.diagram().splitlines()[:7] == [
        "            North",
        "            ♠ A K Q 7 4 3",
        "            ♥ Q J 6 2",
        "            ♦ A 2",
        "            ♣ 6",
        "West                        East",
        "♠ J 8 5                     ♠ 6",
    ]
    assert "Ovest" in deal.diagram("it")


def test_a_void_is_a_dash_and_an_unknown_hand_is_blank():
    assert Layout.parse("N:AK... - - -").diagram().count("—") == 3


def test_an_auction():
    assert str(Auction.parse(Seat.EAST, "1NT X XX P")).splitlines() == [
        "West   North   East   South",
        "               1NT    X",
        "XX     Pass    ?",
    ]
    assert "1SA" in Auction.parse(Seat.EAST, "1NT").diagram("it")


def test_a_game_in_play_shows_the_cards_left():
    text = str(game_after("1S P P P", "CQ C2").alert(Seat.NORTH, "five"))
    assert all(part in text for part in ("♣ J 10 8 5\n", "1♠! (1)", "(1)   five", "♣Q ←", "1♠ by North"))


def test_a_record_ends_with_its_result():
    assert str(one(PBN)).endswith("4♠ made, played by North: NS +420")


def test_a_name_stays_text_in_a_notebook_and_in_a_terminal():
    record = one(PBN).with_tags(North="<b>\x1b[2J")
    assert "&lt;b&gt;" in record._repr_html_()
    assert "\x1b" not in str(record)
