import re

from playwright.sync_api import expect

from smazzata import formats
from tests.browser.driving import PHONE, PLAYABLE, assert_accessible, assert_fits, button, call, enter
from tests.server import given_board
from tests.support import ONE_SUIT_EACH, game_after

# North discards on the second trick, instead of ruffing.
PLAYED = game_after("1S P 2S P 3S P P P", "CQ C2 C3 C6 CJ C4 CK D2")
COMPILING = 120_000


def test_drop_a_file_step_through_it_try_another_line_and_replay_the_deal(visit):
    page = visit("/study")
    record = formats.Record.of(PLAYED, tags={"North": "<b>Eva</b>"})
    broken = '\n[Board "2"]\n[Deal "N:AKQ... A... - -"]\n'
    content = (formats.dumps(record) + broken).encode("utf-16")
    page.locator("input[type=file]").set_input_files({"name": "<i>.PBN", "mimeType": "text/plain", "buffer": content})
    expect(page.locator("h1")).to_have_text("<i>.PBN")
    expect(page.locator(".seat.top .name")).to_have_text("<b>Eva</b>")
    expect(page.locator(".par")).to_contain_text("Par", timeout=COMPILING)
    assert_accessible(page)

    page.locator(".costly", has_text=re.compile("Trick 2: North")).click()
    expect(page.locator(".trick .card")).to_have_count(3)
    expect(page.locator(".seat.top [data-card=D2]")).to_have_class(re.compile("worse"))
    page.locator(".seat.top [data-card=S3].best").click()
    expect(page.locator(".trick [data-card=S3]")).to_be_visible()
    button(page, "As played").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".trick [data-card=D2]")).to_be_visible()

    button(page, "Next board").click()
    expect(page.locator("aside")).to_contain_text("is in two hands")
    button(page, "Previous board").click()
    button(page, "West").click()
    expect(page.locator(".table .seat.bottom[data-seat=W] [data-card=CA]")).to_be_visible()


def test_paste_a_link_on_a_phone_and_be_told_of_text_that_is_not_bridge(visit):
    page = visit("/study", size=PHONE)
    page.locator("textarea").fill("a shopping list")
    button(page, "Open").click()
    expect(page.get_by_role("alert")).to_contain_text("bridge")
    page.locator("textarea").fill(formats.link(PLAYED))
    button(page, "Open").click()
    expect(page.locator(".choices button")).to_have_count(13, timeout=COMPILING)
    assert_fits(page)
    assert_accessible(page)


def test_deal_to_order_and_sit_down_to_it(visit):
    page = visit("/study")
    page.get_by_label("South").fill("8 spades, 6 hearts")
    button(page, "Play with robots").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_label("South").fill("8 spades, 5 hearts")
    button(page, "Play with robots").click()
    expect(page.locator(".seat.bottom [data-card^=S]")).to_have_count(8)
    expect(page.locator(".seat.bottom [data-card^=H]")).to_have_count(5)


def test_take_a_hint_and_then_review_and_download_what_was_played(visit, server):
    page = enter(visit, server.open_table(seat="N", name="=Eva", **given_board(ONE_SUIT_EACH)))
    button(page, "Hint").click()
    expect(button(page, "Make this call")).to_be_enabled()
    button(page, "Hint").click()
    call(page, "7S")
    while page.locator(f"[data-call=Pass]:enabled, {PLAYABLE}").first.get_attribute("data-call"):
        call(page, "Pass")
    button(page, "Claim").click()
    button(page, "Show hand and claim").click()
    page.locator(".outcome").get_by_role("link", name="Review").click()
    button(page, "Play, print or download").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="PBN").click()
    [record] = formats.read(download.value.path())
    assert (record.deal, record.tricks, record.tags["North"], record.problems) == (ONE_SUIT_EACH, 13, "=Eva", ())
    with page.expect_popup() as printed:
        page.get_by_role("link", name="Hand records to print").click()
    expect(printed.value.locator(".par")).to_contain_text("1510", timeout=COMPILING)
    expect(printed.value.locator(".board")).to_have_css("display", "grid")
