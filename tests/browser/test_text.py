"""Whatever people type or upload stays text, and the longest name pushes nothing off a phone's screen."""

import pytest
from playwright.sync_api import expect

from smazzata import formats
from tests.browser.driving import PHONE, assert_fits, button, call, enter, join, play
from tests.server import given_board
from tests.support import ORDINARY, game_after

MARKUP = '</title><s x="1">&lt;{0}'
NAME = MARKUP.ljust(60, "W")
COMPILING = 120_000


def assert_text(page, selector, text=MARKUP):
    expect(page.locator(selector).first).to_contain_text(text, timeout=COMPILING)
    assert page.locator("s").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def overfill(page, field, text, limit):
    field.focus()
    page.keyboard.insert_text(text.ljust(limit + 1, "W"))
    expect(field).to_have_value(text.ljust(limit, "W"))
    expect(page.locator(".field [role=status]")).to_have_text(f"That is the limit: {limit} characters.")


def test_at_a_table_and_in_its_review(visit, server):
    room = server.open_table(seat="N", start=False, **given_board(ORDINARY))
    north = enter(visit, room, size=PHONE)
    overfill(north, north.get_by_label("Your name"), MARKUP, 60)
    north.keyboard.press("Enter")
    east = join(visit, room, "East", "E", size=PHONE)
    assert_text(east, ".players", NAME)
    with server.client(room["id"], room["token"]) as client:
        client.do("write_card", system="sayc", notes=MARKUP)
    button(north, "Start").click()

    button(north, "Alert").click()
    overfill(north, north.get_by_label("What it means"), MARKUP, 500)
    call(north, "7NT")
    assert_text(east, ".meaning q")
    assert_text(east, ".seat.right .name", NAME)
    button(east, "Menu").click()
    button(east, "Convention cards").click()
    assert_text(east, ".notes")
    button(east, "Close").click()
    for page, made in ((east, "X"), (north, "XX"), (east, "Pass")):  # Which leaves the robots nothing but passes.
        call(page, made)
    play(east)
    button(north, "Claim").click()
    overfill(north, north.get_by_label("Your line of play"), MARKUP, 500)
    for _ in range(13):
        button(north, "One trick fewer").press("Enter")
    button(north, "Concede the rest").click()
    assert_text(east, ".prompt q")
    expect(button(east, "Agree")).to_be_in_viewport()
    assert_fits(east)
    button(east, "Agree").click()

    east.locator(".outcome").get_by_role("link", name="Review").click()
    assert_text(east, ".seat.top .name", NAME)
    assert_text(east, "aside")
    east.goto(server.url)
    assert_text(east, ".visits", MARKUP[:15])


def test_on_a_score_pad(visit, server):
    names = [NAME[:-1] + str(at) for at in range(4)]
    page = visit(f"/pad/{server.request('POST', '/api/pads', json={'names': names}).json()['id']}", size=PHONE)
    page.locator(".now .primary").click()
    assert_text(page, ".entry")
    page.locator(".entry input").first.check()
    button(page, "Save").click()
    for part in ("h1", ".the-line", ".deals", ".standings"):
        assert_text(page, part)
    page.goto(server.url)
    assert_text(page, ".visits")


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_in_an_uploaded_file(visit, server, format):
    record = formats.Record.of(game_after("1S P P P"), tags={"North": NAME, "Event": NAME})
    said = MARKUP.replace("{0}", "")
    text = formats.dumps(record, format)
    text = text.replace("mb|1S|", f"nt|{said}|mb|1S|").replace("[Dealer", f"{{{said}}}\n[Dealer")
    page = visit("/study", size=PHONE)
    page.get_by_label("South").fill(MARKUP)
    button(page, "Play with robots").click()
    assert_text(page, "[role=alert]", "</title><s")
    page.locator("input[type=file]").set_input_files({"name": NAME, "mimeType": "text/plain", "buffer": text.encode()})
    assert_text(page, ".seat.top .name", NAME)
    assert_text(page, "h1", NAME)
    assert_text(page, ".remarks", said)

    files = page.url.replace(f"{server.url}/", "/api/")
    for kind in formats.FORMATS:
        headers = server.request("GET", f"{files}/boards.{kind}").raise_for_status().headers
        assert headers["content-type"] == "application/octet-stream"
        assert "title" not in str(headers.multi_items())
    page.goto(server.url)
    assert_text(page, ".visits", NAME)
    page.goto(f"{server.url}{files}/print", timeout=COMPILING)
    expect(page).to_have_title(NAME)
    expect(page.locator("body")).to_contain_text(NAME)
    assert page.locator("s").count() == 0
