"""Whole games in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    LAPTOP,
    PASS,
    PHONE,
    PLAYABLE,
    assert_accessible,
    assert_fits,
    button,
    call,
    enter,
    join,
    play,
)
from tests.server import Server, given_board
from tests.support import ONE_SUIT_EACH, ORDINARY


def pass_until_the_play(page):
    while page.locator(f"{PASS}, {PLAYABLE}").first.get_attribute("data-call"):
        call(page, "Pass")


def declaring(visit, server, **options):
    """North, in 7♠ with a heart led and dummy to play."""
    north = enter(visit, server.open_table(seat="N", **given_board(ONE_SUIT_EACH)), **options)
    call(north, "7S")
    pass_until_the_play(north)
    return north


def test_one_click_seats_a_newcomer_south_in_their_own_language(visit):
    page = visit(size=PHONE, language="it-IT")
    button(page, "Gioca con i robot").click()
    expect(page.locator(".seat.bottom[data-seat=S] .card")).to_have_count(13)
    expect(page.locator(".auction th")).to_have_text(["Ovest", "Nord", "Est", "Sud"])
    page.reload()
    expect(page.locator(".seat.bottom[data-seat=S] .card")).to_have_count(13)
    button(page, "Menu").click()
    button(page, "Impostazioni").click()
    page.get_by_label("English").check()
    expect(page.locator(".auction th")).to_have_text(["West", "North", "East", "South"])
    page.go_back()
    expect(page.get_by_role("link", name="Rubber with robots")).to_be_visible()


def test_one_person_finishes_a_rubber_with_robots(visit, server):
    """South plays thirteen cards and from then on concedes, so that the rubber is soon over."""
    page = enter(visit, server.open_table(form="rubber"), size=PHONE)
    due = page.locator(f"{PASS}, {PLAYABLE}, .outcome .primary:enabled, .prompt .primary").first
    cards_played = 0
    while True:
        due.wait_for()
        if button(page, "Play again").count():
            break
        if cards_played >= 13 and page.locator(PLAYABLE).count() and button(page, "Claim").is_enabled():
            button(page, "Claim").click()
            while button(page, "Show hand and claim").count():
                button(page, "One trick fewer").press("Enter")
            button(page, "Concede the rest").click()
            expect(page.locator("form.claim")).to_have_count(0)
            cards_played -= 1  # A partner who objects (Law 68B2) gets another trick before the next try.
        else:
            cards_played += bool(page.locator(PLAYABLE).count())
            due.press("Enter")
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"(We|They) win, \d+ to \d+"))
    expect(page.locator(".outcome .parts")).to_contain_text(re.compile(r"Rubber bonus(We|They) [57]00"))
    expect(page.locator(".seat .card")).to_have_count(52)
    page.locator(".tally").click()
    figures = [int(text) for text in page.locator(".the-line tbody div").all_inner_texts()]
    assert sum(figures) == sum(map(int, page.locator(".the-line tfoot td").all_inner_texts()))
    assert_accessible(page)


def test_four_browsers_play_a_chicago_with_an_alert_an_undo_and_a_claim(visit, tmp_path):
    """On a name other than localhost, so that the browser withholds what it withholds on a home network."""
    with Server(tmp_path) as server:
        site = f"http://bridge.test:{server.port}"
        server.kill()
        server.options = ("--url", site)
        server.start()

        host = visit(site + "/")
        assert host.evaluate("isSecureContext") is False
        host.get_by_label("Chicago").check()
        button(host, "Invite friends").click()
        link = host.get_by_label("The link to send").input_value()
        button(host, "Copy").click()
        expect(button(host, "Copied")).to_be_visible()
        room = {"id": link.removeprefix(f"{site}/table/")}
        pages = {"S": host} | {
            seat: join(visit, room, name, seat, site, size=PHONE)
            for seat, name in (("W", "<b>Eva</b>"), ("N", "Partner"), ("E", "Rival"))
        }
        expect(host.locator(".players bdi")).to_have_text(["Partner", "Rival", "You", "<b>Eva</b>"])
        assert_accessible(host)
        button(host, "Start").click()

        first = "NESW".index(host.locator(".seat:has(.on-turn)").get_attribute("data-seat"))
        for number in range(4):
            dealer, left, partner, right = (pages["NESW"[(first + number + turn) % 4]] for turn in range(4))
            if number == 0:
                button(dealer, "Alert").click()
                dealer.get_by_label("What it means").fill("<i>any</i> shape")
                call(dealer, "1C")
                for opponent in (left, right):
                    expect(opponent.locator(".meaning q")).to_have_text("<i>any</i> shape")
                expect(partner.locator("button.made")).to_have_count(1)
                assert "shape" not in partner.content()
                assert partner.locator(".alerted").count() == 0
                button(dealer, "Undo").click()
                button(left, "Allow").click()
                button(right, "Allow").click()
                expect(partner.locator("button.made")).to_have_count(0)
            for page, made in ((dealer, "3NT"), (left, "Pass"), (partner, "Pass"), (right, "Pass")):
                call(page, made)
            for page in (left, dealer, right, dealer):
                play(page)
            expect(dealer.locator(".pointers i")).to_have_count(1)
            button(dealer, "Claim").click()
            button(dealer, "Show hand and claim").click()
            expect(left.locator(".seat.right .card")).to_have_count(12)
            button(left, "Agree").click()
            button(right, "Agree").click()
            for page in pages.values():
                expect(page.locator(".outcome")).to_contain_text(
                    f"Game bonus{'We' if page in (dealer, partner) else 'They'} {500 if number else 300}"
                )
            for page in pages.values() if number < 3 else ():
                button(page, "Next deal").click()
        expect(host.locator(".verdict")).to_be_visible()
        expect(host.locator(".deal-line")).to_have_count(4)


@pytest.mark.parametrize(("language", "bid", "diamonds"), [("en-GB", "7s", "d"), ("it-IT", "7p", "q")])
def test_a_deal_by_keyboard_alone_and_told_to_a_screen_reader(visit, server, language, bid, diamonds):
    page = enter(visit, server.open_table(seat="N", **given_board(ONE_SUIT_EACH)), language=language)
    page.locator(PASS).wait_for()
    page.keyboard.type(bid)
    while page.locator(f"{PASS}, {PLAYABLE}").first.get_attribute("data-call"):
        page.keyboard.type("p")
    page.keyboard.type(f"{diamonds}a")
    expect(page.locator(".trick [data-card=DA]")).to_be_visible()
    page.locator(f"{PLAYABLE}[data-card=S2]").wait_for()
    page.keyboard.type("o")
    told = {"en-GB": "dummy. spades: none.*diamonds: king, queen", "it-IT": "morto. picche: nessuna.*quadri: Re, Donna"}
    expect(page.get_by_role("log")).to_contain_text(re.compile(told[language]))
    for _ in range(25):
        expect(page.locator(f"{PLAYABLE}:focus")).to_be_visible()
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
    expect(page.locator(".outcome .primary")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text(re.compile("North: 7♠X* made|Nord: 7♠X* mantenuto"))


def test_a_double_tap_plays_one_card(visit, server):
    """North wins the trick with the card tapped, and is at once on lead with another card under the finger."""
    north = declaring(visit, server, size=PHONE, has_touch=True)
    play(north)
    box = north.locator(f"{PLAYABLE}[data-card=SJ]").bounding_box()
    for _ in range(2):
        north.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(north.locator(".pointers .won")).to_have_count(1)
    expect(north.locator(".seat.bottom .card[aria-disabled=false]")).to_have_count(12)
    north.reload()
    expect(north.locator(".seat.bottom .card")).to_have_count(12)


def test_open_browsers_carry_on_after_sigkill_in_mid_trick(visit, tmp_path):
    with Server(tmp_path) as server:
        north = declaring(visit, server, site=server.url)
        play(north, "D2")
        north.locator(f"{PLAYABLE}[data-card=S2]").wait_for()
        server.kill()
        play(north, "S2")
        expect(north.locator(".trick [data-card=S2]")).to_be_visible()  # Answered at once, with no server at all.
        expect(north.get_by_role("alert")).to_contain_text("Reconnecting")
        server.start()
        expect(north.locator(".pointers .won")).to_have_count(1)
        button(north, "Last trick").click()
        expect(north.locator(".looking-back .card")).to_have_count(4)
        expect(north.locator(".seat.bottom .card")).to_have_count(12)


def test_a_refused_card_is_explained_with_its_law(visit, server):
    room = server.open_table(seat="N", **given_board(ORDINARY))
    north = enter(visit, room)
    call(north, "7S")
    pass_until_the_play(north)
    north.locator(".seat.top .barred").first.click(force=True)
    expect(north.get_by_role("alert")).to_contain_text(re.compile(r"South must follow suit.*\(Law 44C\)"))


def test_a_guest_takes_over_a_robots_seat_and_gives_it_back(visit, server):
    room = server.open_table(seat="N", **given_board(ORDINARY))
    guest = join(visit, room, "Guest", "E")
    expect(guest.locator(".seat.bottom[data-seat=E] .card")).to_have_count(13)
    button(guest, "Menu").click()
    button(guest, "Players and invitation").click()
    button(guest, "Give up seat").click()
    expect(button(guest, "Sit East")).to_be_enabled()
    expect(button(guest, "Sit South")).to_be_disabled()
    expect(guest.locator("[data-card]")).to_have_count(0)


def test_a_closed_tab_is_found_again_at_home_and_a_robot_is_offered_for_whoever_has_gone(visit, server):
    room = server.open_table(seat="N", start=False, **given_board(ORDINARY))
    north, east = enter(visit, room, size=PHONE), join(visit, room, "Eva", "E")
    expect(north.locator(".players")).to_contain_text("Eva")
    button(north, "Start").click()
    north.locator(PASS).wait_for()
    north.goto(server.url)
    expect(east.locator(".prompt")).to_contain_text("North is away")
    resume = north.get_by_role("link", name="Duplicate with Eva")
    expect(resume).to_be_in_viewport()
    resume.click()
    expect(east.locator(".prompt")).to_have_count(0)
    east.close()
    call(north, "Pass")
    button(north, "Seat a robot").click()
    expect(north.locator(".seat[data-seat=E] .name")).to_have_text("Robot")
    expect(north.locator("button.made").nth(1)).to_be_visible()


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (LAPTOP, "dark")], ids=["phone", "laptop"])
def test_every_phase_fits_and_axe_finds_nothing_serious(visit, server, size, scheme):
    def check(page):
        assert_fits(page)
        assert_accessible(page)

    home = visit(size=size, color_scheme=scheme)
    home.get_by_text("More options").click()
    check(home)
    page = enter(visit, server.open_table(seat="N", **given_board(ORDINARY)), size=size, color_scheme=scheme)
    page.locator(PASS).wait_for()
    check(page)
    call(page, "7S")
    pass_until_the_play(page)
    check(page)
    for item in ("Players and invitation", "Convention cards", "Settings", "Keyboard"):
        button(page, "Menu").click()
        button(page, item).click()
        check(page)
        page.keyboard.press("Escape")
    button(page, "Claim").click()
    for _ in range(13):
        button(page, "One trick fewer").press("Enter")
    check(page)
    button(page, "Concede the rest").click()
    page.locator(".outcome").wait_for()
    check(page)
