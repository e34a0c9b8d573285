"""A newcomer with a phone: the guided deal, MiniBridge, the rules and a quiz."""

import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, assert_accessible, assert_fits, button, call, enter, play

COACH = ".coach > p"
DUE = ".coach .primary, .advised, .outcome .primary"


def lesson(visit, server, course, **options):
    room = server.request("POST", "/api/lessons", json={"course": course, "pace": 0}).json()
    return enter(visit, room, page="lesson", size=PHONE, **options)


def listen(page):
    """Read on, until the coach advises something or the deal is over."""
    while page.locator(DUE).first.evaluate("due => due.matches('.coach .primary')"):
        said = page.locator(COACH).text_content()
        page.locator(".coach .primary").click()
        expect(page.locator(COACH)).not_to_have_text(said)


def take_the_advice(page):
    listen(page)
    while not page.locator(".outcome").count():
        card = page.locator(".card.advised").get_attribute("data-card")
        play(page, card)
        expect(page.locator(f".hand [data-card={card}].advised")).to_have_count(0)
        listen(page)


def test_the_guided_deal_goes_from_the_shuffle_to_the_score(visit, server):
    page = lesson(visit, server, "first_deal", language="it-IT")
    listen(page)
    page.get_by_role("link", name="mazziere").click()
    expect(page.get_by_role("dialog")).to_contain_text("parla per primo")
    button(page, "Chiudi").click()
    assert_fits(page)
    assert_accessible(page)
    call(page, "1S")
    expect(page.locator(COACH)).to_contain_text("manche")
    call(page, "2H")
    expect(page.locator(COACH)).to_contain_text(re.compile(r"non supera.*Art\. 18D"))
    call(page, "4S")
    expect(page.locator(COACH)).to_contain_text("Tre passo")
    page.reload()
    listen(page)
    page.locator("[data-card=DA]").press("Enter")
    expect(page.locator(COACH)).to_contain_text("Nord deve rispondere a colore")
    take_the_advice(page)
    expect(page.locator(".outcome")).to_contain_text("noi 420")
    page.goto(server.url)
    expect(page.get_by_role("link", name="Prima smazzata").first).to_be_visible()


def test_minibridge_is_begun_from_the_first_page_and_played_without_an_auction(visit):
    page = visit("/learn", size=PHONE)
    page.evaluate("localStorage.setItem('smazzata.setup', JSON.stringify({pace: 0}))")
    page.get_by_role("button", name="MiniBridge").click()
    listen(page)
    expect(page.locator(".seat.top .card[data-card]")).to_have_count(13)
    expect(page.locator(".box")).to_be_hidden()
    assert_fits(page)
    page.locator(".contracts .advised").click()
    expect(page.locator(".contracts")).to_have_count(0)
    take_the_advice(page)
    button(page, "Next deal").click()
    expect(page.locator(COACH)).to_contain_text("of the 40 points")


def test_a_quiz_is_finished_repeats_by_its_link_and_brings_back_what_was_missed(visit, server):
    page = visit("/quiz", size=PHONE, language="it-IT")
    page.get_by_role("link", name="Quiz veloce").click()
    page.locator(".asked").wait_for()
    questions = server.request("GET", page.url.replace(server.url, "/api")).json()["questions"]
    classmate = visit(page.url, language="it-IT")
    expect(classmate.locator(".asked")).to_have_text(page.locator(".asked").text_content())
    for number, question in enumerate(questions, 1):
        rights = [choice["right"] for choice in question["choices"]]
        page.locator(".choices button").nth(rights.index(number != 3)).click()
        if number == 3:
            page.reload()
            expect(page.locator(".verdict")).to_contain_text("La risposta giusta è")
            assert_accessible(page)
        assert_fits(page)
        page.locator(".asked .primary").click()
    expect(page.locator("h1")).to_have_text("Risposte giuste: 7 su 8")
    again = page.get_by_role("link", name="Un nuovo quiz")
    expect(again).to_have_attribute("href", re.compile(f"missed={questions[2]['topic']}$"))


def test_the_examples_among_the_rules_are_judged_by_the_engine(visit):
    page = visit("/learn/rules", size=PHONE)
    expect(page.locator("#score")).to_contain_text("a bonus of 300, or 500 when vulnerable")
    expect(page.locator("#faq h3")).to_have_count(7)
    call(page, "1D")
    expect(page.locator("#ending .verdict")).to_contain_text("Law 18D")
    for count, made in enumerate(("1S", "Pass", "4S", "Pass", "Pass", "Pass"), 3):
        call(page, made)
        expect(page.locator("#ending .made:not(.due)")).to_have_count(count)
    expect(page.locator("#ending .verdict")).to_contain_text("South is declarer")
    for card in page.locator("#play .hand .card").evaluate_all("cards => cards.map(card => card.dataset.card)"):
        page.locator(f"#play .hand [data-card={card}]").press("Enter")
        if page.locator("#play .verdict.right").count():
            break
    expect(page.locator("#play .verdict")).to_contain_text("Yours!")
    page.locator("#revoke .choices button").last.click()
    expect(page.locator("#revoke .verdict")).to_contain_text("Law 64")


def test_the_calculator_itemises_and_the_table_prints_on_one_page(visit):
    page = visit("/learn/scoring", language="it-IT")
    page.get_by_label("X", exact=True).check()
    page.get_by_label("Il dichiarante è in zona").check()
    expect(page.locator(".calculator .sum td")).to_have_text(["240", "50", "500", "790"])
    page.locator(".half").last.get_by_role("button", name="2980").click()
    expect(page.locator("dialog .sum td")).to_have_text(["880", "100", "500", "1500", "2980"])
    button(page, "Chiudi").click()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_every_page_fits_a_phone_and_is_accessible(visit, server):
    page = visit("/learn", size=PHONE, language="it-IT", color_scheme="dark")
    last = {"": ".tile", "/rules": "#out_of_turn .asked", "/seats": ".compass", "/conventions": "#michaels"}
    for path, drawn in (last | {"/scoring": ".imps", "/glossary": "#trump"}).items():
        page.goto(f"{server.url}/learn{path}")
        page.locator(drawn).first.wait_for()
        assert_fits(page)
        assert_accessible(page)
    page.get_by_role("searchbox").fill("STAYMAN")
    expect(page.locator("dt")).to_have_text(["Stayman"])
