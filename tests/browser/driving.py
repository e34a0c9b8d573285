"""Sitting at a table and playing, as a person does."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1440, "height": 900}

PLAYABLE = "button.card[aria-disabled=false]"
PASS = "[data-call=Pass]:enabled"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def enter(visit, room, page="table", site="", **options):
    """Open a room in the browser of the person who holds its token."""
    opened = visit(site + "/", **options)
    opened.evaluate("room => localStorage.setItem(`smazzata.room.${room.id}`, JSON.stringify(room))", room)
    opened.goto(f"{opened.url}{page}/{room['id']}")
    return opened


def join(visit, room, name, seat, site="", **options):
    page = visit(f"{site}/table/{room['id']}", **options)
    page.locator("[autocomplete=nickname]").fill(name)
    page.locator(f".players [data-seat={seat}] button").click()
    return page


def call(page, text):
    if text[0].isdigit():
        page.locator(".box .keys").first.get_by_text(text[0]).click()
    page.locator(f"[data-call='{text}']:enabled").press("Enter")


def play(page, card=None):
    """By Enter, since the page takes two quick clicks on one spot for a double tap."""
    page.locator(PLAYABLE + (f"[data-card={card}]" if card else "")).first.press("Enter")


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    assert not serious, [(fault["id"], [node["html"][:150] for node in fault["nodes"][:3]]) for fault in serious]


def assert_fits(page):
    """Nothing to scroll sideways, and no button too small for a finger."""
    expect(page.locator("main")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    small = """[...document.querySelectorAll('button')]
        .filter(b => b.offsetWidth && (b.offsetWidth < 44 || b.offsetHeight < 44)).map(b => b.outerHTML)"""
    assert not page.evaluate(small), page.evaluate(small)
