"""Irregularities at a table with club rules, in four browsers."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import LAPTOP, PHONE, assert_accessible, assert_fits, button, call, enter, join, play
from tests.server import given_board
from tests.support import ORDINARY


@pytest.fixture
def four(visit, server):
    """North, who is the host, then East, South and West."""
    room = server.open_table(seat="N", start=False, club_rules=True, **given_board(ORDINARY))
    north = enter(visit, room, size=PHONE)
    others = [join(visit, room, "", seat, size=size) for seat, size in zip("ESW", (LAPTOP, PHONE, PHONE), strict=True)]
    expect(north.locator(".players").get_by_text("Robot", exact=True)).to_have_count(0)
    button(north, "Start").click()
    return north, *others


def at_turn(page):
    expect(page).to_have_title("● Your turn · Smazzata")
    return page


def bid_four_spades(four):
    for page, made in zip(four, ("4S", "Pass", "Pass", "Pass"), strict=True):
        call(at_turn(page), made)


def call_director(page):
    button(page, "Director").click()
    button(page, "Director! Something is wrong").click()


def answer(page, option):
    page.locator(f"[data-option='{option}']").click()


def agree(*pages):
    for page in pages:
        button(page, "Agree").click()


def test_an_insufficient_bid(four):
    north, east, south, west = four
    call(north, "1S")
    call(at_turn(east), "1H")
    expect(west.locator("button.made")).to_have_count(2)
    call_director(west)
    expect(south.locator(".hearing h2")).to_contain_text("Law 27A1")
    expect(north.locator(".hearing")).to_contain_text("Waiting for South")
    assert_fits(south)
    assert_accessible(south)
    answer(south, "refuse")
    button(east, "Understood").click()
    call(east, "Pass")
    answer(north, "neither")  # The host is asked whether the pass is comparable.
    expect(west.locator(".seat.bottom .plate")).to_contain_text("must pass")
    expect(west.locator(".hearing")).to_contain_text("Law 27B2")


def test_an_opening_lead_out_of_turn(four):
    north, east, _, west = four
    bid_four_spades(four)
    play(west, "CA")
    expect(north.locator(".trick [data-card=CA]")).to_be_visible()
    call_director(north)
    expect(north.locator(".options small")).to_have_count(5)
    answer(north, "leave")
    expect(east.get_by_role("img", name="penalty card: ace of clubs")).to_be_visible()
    play(at_turn(east), "CQ")
    expect(north.locator(".seat.top .card")).to_have_count(13)


def test_a_revoke(four):
    north, east, _, west = four
    bid_four_spades(four)
    for page, card in ((east, "CQ"), (north, "C2"), (west, "CA"), (north, "S3"), (north, "C6")):
        play(at_turn(page), card)
    expect(west.locator(".trick [data-card=C6]")).to_be_visible()
    call_director(west)
    expect(west.locator(".hearing")).to_contain_text("Law 63")
    button(north, "Claim").click()
    for _ in range(3):
        button(north, "One trick fewer").press("Enter")
    button(north, "Show hand and claim").click()
    for defender in (east, west):
        button(defender, "Understood").click()
    agree(east, west)
    expect(north.locator(".hearing")).to_contain_text("Law 64A1")
    north.get_by_text("Evidence on the claim or the revoke").click(timeout=90_000)
    expect(north.locator(".evidence")).to_contain_text("had North followed suit")
    answer(north, "no")
    agree(east, west)
    expect(east.locator(".outcome h2").last).to_contain_text("down 2")


def test_a_contested_claim(four):
    north, east, _, west = four
    bid_four_spades(four)
    play(at_turn(east), "CQ")
    button(north, "Claim").click()
    north.get_by_label("Your line of play").fill("drawing trumps")
    button(north, "Show hand and claim").click()
    button(west, "Call the director").click()
    answer(west, "rule")
    expect(north.locator(".seat .card")).to_have_count(52)
    for option in ("other", "tricks:9"):
        answer(north, option)
        expect(west.locator(".hearing")).to_contain_text("Proposed by the host")
        agree(east, west)
    expect(east.locator(".outcome h2").last).to_contain_text("down 1")
