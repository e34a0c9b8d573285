"""A system that somebody writes."""

import pytest

from smazzata.cards import Unreadable
from smazzata.robots import Robot, System, convention_card, meanings
from tests.robots.test_bidding import view_with

BERGEN = """
after 1M
  3C  "Bergen raise"  support M 7-9, M 4+, forcing, alert, agrees M
include two-over-one
"""


def read(folder, text):
    (folder / "mine.txt").write_text(text, encoding="utf-8")
    return System.read(folder / "mine.txt")


def test_one_new_rule_is_bid_explained_obeyed_and_printed(tmp_path):
    system = read(tmp_path, BERGEN)
    robot = Robot(system, level="quick")
    assert str(robot.choose(view_with("K932.Q65.K742.83", "1S P"))) == "3C"
    view = view_with("AQJ65.K72.Q83.72", "1S P 3C P")
    explained = meanings(view.auction, view.conditions, view.vulnerability, (system, system))[2]
    assert str(explained.message) == "Bergen raise: 7–9 points with ♠ as trumps and 4+ spades. Forcing."
    assert str(robot.choose(view)) == "3S"
    assert any("Bergen raise" in str(line) for _, lines in convention_card(system) for line in lines)


def test_agreements_switch_parts_of_the_core(tmp_path):
    beginners = read(tmp_path, "agreement transfers no\nagreement weak-twos no\ninclude quinta-nobile")
    robot = Robot(beginners, level="quick")
    assert str(robot.choose(view_with("32.Q9652.742.853", "1NT P"))) == "2H"
    assert str(robot.choose(view_with("KQT932.65.J72.83"))) == "Pass"
    assert str(robot.choose(view_with("AKQJ32.AK5.K7.32"))) == "2S"
    assert beginners.carding.discards == "odd-encourages"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# Mine\n1C opening hcp 12+", "comes before any"),
        ("opening\n1Z opening hcp 12+", "“1Z” is not a call"),
        ("opening\n8C opening hcp 12+", "“8C” is not a call"),
        ("opening\n1C openin hcp 12+", "“openin” is not a known name"),
        ("opening\n1C opening hpc 12+", "“hpc 12+” is not a condition"),
        ("opening\n1C opening hcp 14-12", "runs backwards"),
        ("opening\n1C opening if raining", "“raining” is neither"),
        ("opening\n1C opening OM 4+", "nothing here names the first"),
        ("opening\n2NT transfer hcp 5+", "needs a suit"),
        ("opening\n1C", "is not a rule"),
        ("\nafter 1C (1Q)", "“1Q” is not a call"),
        ("\nafter 1C if bergen", "“bergen” is neither"),
        ("\nleads top-of-nothing", "is not a setting"),
        ("\ninclude nothing", "no file “nothing.txt”"),
        ("\ninclude mine", "included twice"),
        ("\nagreement weak-tows no\ninclude core", "no rule depends on"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, text, cause):
    with pytest.raises(Unreadable) as raised:
        read(tmp_path, text)
    assert str(raised.value).startswith("mine.txt, line 2: ")
    assert cause in str(raised.value)
    assert raised.value.message.text("it").startswith("mine.txt, riga 2: ")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(Unreadable, match=r"absent\.txt cannot be read"):
        System.read(tmp_path / "absent.txt")


def test_an_empty_file_is_no_system(tmp_path):
    with pytest.raises(Unreadable, match="has no opening bids"):
        read(tmp_path, "")
