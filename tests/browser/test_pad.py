"""Four people, real cards and a phone."""

import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, assert_accessible, assert_fits, button

NAMES = ["Anna", "Bruno", "Carla", "<b>Dario</b>"]


def choose(page, group, option):
    page.get_by_role("group", name=group, exact=True).get_by_role("radio", name=str(option), exact=True).check()


def write(page, declarer, level, strain, tricks=None, honours=None):
    count = page.locator(".current .deals li").count()
    button(page, "Segna la smazzata").click()
    for group, option in (("Dichiarante", declarer), ("Livello", level), ("Denominazione", strain)):
        choose(page, group, option)
    if tricks:
        choose(page, "Prese del dichiarante", tricks)
    if honours:
        page.get_by_text("Onori in una sola mano").click()
        page.get_by_label(honours).check()
        assert_accessible(page)
    button(page, "Salva").click()
    expect(page.locator(".current .deals li")).to_have_count(count + 1)


def test_a_rubber_is_scored_corrected_shared_and_followed_by_another(visit):
    page = visit("/pad", size=PHONE, language="it-IT")
    for at, name in enumerate(NAMES):
        page.locator(".names input").nth(at).fill(name)
    choose(page, "Primo mazziere", "Bruno")
    button(page, "Comincia a segnare").click()
    expect(page.locator("h1")).to_have_text("Distribuisce Bruno")
    friend = visit(page.url)
    totals = ".current .the-line tfoot td"

    write(page, "Anna", 3, "cuori", tricks=10)
    write(page, "Carla", 4, "picche", tricks=8, honours="Loro 100")
    expect(page.locator(totals)).to_have_text(["120", "200"])
    expect(page.locator("h1")).to_have_text("Distribuisce <b>Dario</b>")
    expect(page.locator(".sides [data-side=NS]")).to_contain_text("parziale di 90")

    page.locator(".deals button").first.click()
    choose(page, "Livello", 4)
    button(page, "Salva").click()
    expect(page.locator(".sides .vulnerable")).to_contain_text("Noi in zona")
    expect(page.locator(totals)).to_have_text(["120", "300"])
    assert_fits(page)
    assert_accessible(page)

    write(page, "Anna", 3, "SA")
    expect(page.locator("h1")).to_have_text("Vincono Anna e Carla, di 620 punti")
    expect(friend.locator(totals)).to_have_text(["920", "300"])

    button(page, "Prossimo rubber").click()
    choose(page, "Coppie", "Cambio di compagni")
    choose(page, "Chi gioca con Anna", "Bruno")
    button(page, "Comincia a segnare").click()
    expect(page.locator(".current .deals li")).to_have_count(0)
    write(page, "Bruno", 2, "picche")
    page.reload()
    expect(page.locator(".standings td")).to_have_text(["+680", "+560", "−560", "−680"])

    button(page, "Arbitro").click()
    expect(page.locator("dialog [data-topic=revoke]")).to_be_visible()
    button(page, "Chiudi").click()
    page.pdf()
    page.emulate_media(media="print")
    expect(page.locator(".the-line:visible")).to_have_count(2)
    expect(page.locator(".pad-tools")).to_be_hidden()


def test_a_phone_that_writes_second_keeps_what_it_typed_and_overwrites_nothing(visit, server):
    room = server.request("POST", "/api/pads", json={"names": NAMES}).json()
    page = visit(f"/pad/{room['id']}", size=PHONE, language="it-IT")
    with server.client(room["id"]) as friend:
        button(page, "Segna la smazzata").click()
        choose(page, "Dichiarante", "Bruno")
        choose(page, "Livello", 2)
        expect(page.get_by_text("Onori in una sola mano")).to_be_in_viewport()
        friend.do("enter", match=0, index=0, edition=0, deal={"contract": "4S", "declarer": "N", "tricks": 11})
        expect(page.locator(".current .deals li")).to_have_count(1)
        button(page, "Salva").click()
        expect(page.locator(".unsaved")).to_contain_text(re.compile(r"Ora la smazzata 1 è: 4♠.* \+1 Anna"))
        button(page, "Salva").click()
        expect(page.locator(".current .deals bdi")).to_have_text(["Anna", "Bruno"])
        expect(page.locator(".current .deals li").last).to_contain_text("2SA =")

        button(page, "Giocatori").click()
        friend.until(lambda view: view["revision"] == 2)
        friend.do("amend", match=0, terms={}, names=["Anna", "Bice", *NAMES[2:]])
        expect(page.locator(".standings")).to_contain_text("Bice")
        button(page, "Salva").click()
        expect(page.locator(".unsaved")).to_contain_text("Qualcun altro")
        expect(page.locator(".standings")).to_contain_text("Bice")
