"""A club's evening in real browsers: the director's laptop, and the phones on the tables."""

import csv
import random
from collections import defaultdict
from fractions import Fraction

from playwright.sync_api import expect

from smazzata import Board, Contract, Seat, Vulnerability, formats
from smazzata.formats.events import load_events
from smazzata.tournament import score
from tests.browser.driving import PASS, PHONE, PLAYABLE, assert_accessible, assert_fits, button, enter
from tests.live.test_event_online import ask, open_event
from tests.server import Server
from tests.support import ORDINARY

MOVES = f"{PASS}, {PLAYABLE}, .prompt .primary"
REVOKE = {
    "When was": "and play is over",
    "Who revoked": "from hand",
    "Who won": "The hand that revoked",
    "any later trick": "Yes",
    "Law 64C1": "No",
}


def tab(page, name):
    page.locator(".event-tabs").get_by_role("link", name=name).click()


def apply(director):
    button(director, "Apply").click()
    expect(director.locator("dialog")).to_have_count(0)


def open_result(director, round, table, board):
    tab(director, "Room")
    while (shown := int(director.locator(".stepper h2").inner_text().split()[1])) != round:
        button(director, "The round after" if shown < round else "The round before").click()
    director.locator(f"[data-table='{table}']").get_by_role("button", name=f"Board {board}:").click()


def tap_in(phone, level, strain, declarer, tricks, lead=None, action="Enter"):
    taps = {"level": level - 1, "strain": "CDHSN".index(strain), "declarer": "NESW".index(declarer), "tricks": tricks}
    taps |= {"suit": "CDHS".index(lead[0]), "rank": "AKQJT98765432".index(lead[1])} if lead else {}
    for keys, at in taps.items():
        phone.locator(f".keys-{keys} input").nth(at).check()
    button(phone, action).click()


def expected_percentages(played, averages):
    """By the book, sharing nothing with the product: compare each two results, and then Neuberg to 7 tables."""
    earned = defaultdict(list)
    for results in played.values():
        for (ns, ew), points in results.items():
            won = sum(2 * (points > other) + (points == other) for other in results.values()) - 1
            share = (Fraction((won + 1) * 7, len(results)) - 1) / 12
            earned[ns].append(100 * share)
            earned[ew].append(100 - 100 * share)
    for pair, bound, best in averages:
        earned[pair].append(best(bound, sum(earned[pair]) / len(earned[pair])))
    return {pair: sum(shares) / len(shares) for pair, shares in earned.items()}


def test_six_and_a_half_tables_from_registration_to_export(visit, tmp_path):
    with Server(tmp_path / "data") as server:
        director = visit(server.url + "/event")
        director.get_by_label("Name", exact=True).fill("Tuesday <b>pairs</b>")
        button(director, "Create it").click()
        for pair in range(1, 14):
            director.get_by_label("Player 1").fill(f"North{pair}")
            director.get_by_label("Player 2").fill(f"South{pair}")
            director.keyboard.press("Enter")
        expect(director.get_by_role("heading", name="13 pairs")).to_be_visible()
        button(director, "Choose a movement").click()
        director.locator(".plans").get_by_role("button", name="Mitchell: 7 rounds").click()
        director.get_by_text("Make your own").click()
        director.get_by_label("Boards a round").fill("2")
        expect(director.locator("dialog .callout")).to_contain_text("7 rounds of 2")
        expect(director.locator("dialog .callout")).to_contain_text("Pair 14 is a phantom")
        button(director, "Use this movement").click()
        formats.write(tmp_path / "boards.pbn", [Board(number, ORDINARY) for number in range(1, 15)])
        director.locator("[type=file]").set_input_files(tmp_path / "boards.pbn")
        expect(director.get_by_text("14 boards are ready.")).to_be_visible()
        button(director, "Links and QR codes").click()
        director.locator("dialog select").select_option(label="Table 1")
        expect(director.get_by_label("The link to send")).not_to_have_value(director.url + "/results")
        phone = visit(director.get_by_label("The link to send").input_value(), size=PHONE)
        director.keyboard.press("Escape")
        assert_accessible(director)
        button(director, "Start play").click()
        expect(phone.get_by_role("timer")).to_contain_text("14:")

        # Board 1: the lead shows that North entered the wrong declarer. It is queried only once East has confirmed.
        phone.get_by_role("button", name="Board 1").click()
        assert_fits(phone)
        assert_accessible(phone)
        tap_in(phone, 4, "S", "S", 10, "CQ")
        expect(phone.locator(".confirming")).to_contain_text("NS +420")
        button(phone, "Confirm").click()
        expect(phone.get_by_text("That lead does not fit")).to_be_visible()
        button(phone, "Change it").click()
        tap_in(phone, 4, "S", "N", 10, "CQ")
        button(phone, "Confirm").click()
        expect(phone.get_by_role("button", name="Board 1")).to_contain_text("Entered")
        expect(phone.get_by_role("button", name="Board 1")).to_contain_text("North")

        # Board 2 is entered while the laptop is dead, and the phone's page is closed before it comes back.
        server.kill()
        phone.get_by_role("button", name="Board 2").click()
        tap_in(phone, 3, "N", "W", 7)
        button(phone, "Confirm").click()
        expect(phone.get_by_role("button", name="Board 2")).to_contain_text("Waiting to be sent")
        expect(phone.get_by_text("Pair 8 goes to table 2, East-West.")).to_be_visible()
        expect(phone.get_by_role("button", name="Board 1")).not_to_contain_text("North")  # The next pair is coming.
        link = phone.url
        phone.goto("about:blank")
        server.start()
        phone.goto(link)
        expect(director.locator("[data-table='1'] .chip.entered")).to_have_count(2)
        played = defaultdict(dict, {1: {(1, 8): 420}, 2: {(1, 8): 100}})

        # The late pair takes the phantom's seat from round 2.
        button(director, "Start round 2").click()
        expect(director.locator(".attention li")).to_have_count(10)
        tab(director, "Set-up")
        director.get_by_label("Player 1").fill("=Late")
        button(director, "Add the pair in the phantom's seat").click()
        apply(director)

        # The other results come in on paper. Board 9 at table 3 is never played.
        tab(director, "Paper")
        chance = random.Random(7)
        for board in range(1, 15):
            expect(director.get_by_role("heading", name=f"Board {board}", exact=True)).to_be_visible()
            expect(director.locator(".typed input:focus")).to_have_count(1)
            for ns in range(1, 8):
                round = ((board - 1) // 2 - (ns - 1)) % 7
                ew = 8 + (ns - 1 - round) % 7
                if (ns, ew) in played[board] or (ew, round) == (14, 0):
                    continue
                contract, declarer, tricks = *chance.choice(["4S N", "2S N", "3NT S"]).split(), chance.randint(8, 11)
                if (board, ns) == (5, 2):
                    contract, declarer, tricks = "4S", "N", 10
                if (board, ns) != (9, 3):
                    director.keyboard.type(f"{contract}{declarer}{tricks}")
                    vulnerable = Seat.NORTH in Vulnerability.of_board(board)
                    played[board][ns, ew] = Contract.parse(contract).score(tricks, vulnerable)
                director.keyboard.press("Enter")
            expect(director.locator(".typed .line-text")).to_have_count(len(played[board]))
            director.keyboard.press("Enter")

        open_result(director, 2, 4, 9)
        button(director, "Sat the wrong way").click()
        expect(director.get_by_text("it would give away results")).to_have_count(0)  # The director wrote them all.
        expect(director.locator("dialog .moves")).to_be_visible()
        assert_accessible(director)
        apply(director)
        played[9][10, 4] = played[9].pop((4, 10))

        open_result(director, 3, 3, 9)
        button(director, "Averages").click()
        director.get_by_role("group", name="North-South").get_by_label("Ave+").check()
        director.get_by_role("group", name="East-West").get_by_label("Ave−").check()
        button(director, "Preview").click()
        apply(director)

        # Declarer ruffed by a revoke and won that trick and more: two tricks go to the defenders (Law 64A1).
        open_result(director, 2, 2, 5)
        button(director, "Give a ruling").click()
        director.locator(".topics").get_by_role("button", name="A revoke").click()
        for question, answer in REVOKE.items():
            director.locator(".question").filter(has_text=question).get_by_role("button", name=answer).click()
        button(director, "Apply this ruling").click()
        expect(director.locator("dialog .change")).to_contain_text("−200")
        apply(director)
        played[5][2, 8] = -200

        # A slip, undone.
        open_result(director, 2, 2, 6)
        button(director, "Erase").click()
        apply(director)
        button(director, "Undo").click()
        apply(director)
        expect(director.locator("[data-table='2'] .chip.entered")).to_have_count(2)

        server.kill()
        server.start()
        director.reload()
        tab(director, "Results")
        button(director, "Publish the results").click()
        percentages = expected_percentages(played, [(3, 60, max), (8, 40, min)])
        for at, field in enumerate((range(1, 8), range(8, 15))):
            order = sorted(field, key=lambda pair: -percentages[pair])
            ranking = director.locator(".ranking").nth(at)
            expect(ranking.locator("td.pair")).to_have_text([str(pair) for pair in order])
            expect(ranking.locator("td.percent")).to_have_text([f"{float(percentages[pair]):.2f}" for pair in order])

        files = {}
        for name in ("USEBIO", "PBN", "CSV", "HTML"):
            with director.expect_download(timeout=300_000) as download:  # The solver may have to be compiled.
                director.get_by_role("link", name=name).click()
            files[name] = download.value.path().read_text(encoding="utf-8")
    for name in ("USEBIO", "PBN", "CSV"):
        [loaded] = load_events(files[name])
        assert {int(one.pair): one.percent for one in score(loaded.event).ranking} == percentages
    assert "'=Late" in {cell for row in csv.reader(files["CSV"].splitlines()) for cell in row}
    page = visit()
    page.goto("about:blank")
    page.set_content(files["HTML"])
    expect(page.get_by_role("heading", level=1)).to_have_text("Tuesday <b>pairs</b>")
    expect(page.locator(".double-dummy")).to_have_count(14)
    assert "http" not in files["HTML"]


def test_one_person_against_a_field_of_robots(visit, server):
    page = enter(visit, open_event(server, tables=3, rounds=1, boards=1, alone="Eva"), "event", size=PHONE)
    while not page.locator(".outcome").count():
        page.locator(f"{MOVES}, .outcome").first.wait_for()
        page.evaluate("wanted => document.querySelector(wanted)?.click()", MOVES)
    expect(page.locator(".outcome")).to_contain_text("with 3 of 3 results in")
    expect(page.locator(".merit")).to_contain_text("%")
    assert_fits(page)
    page.get_by_role("link", name="Traveller").click()
    expect(page.locator(".traveller tbody tr")).to_have_count(3)
    expect(page.locator(".diagram")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)


def test_a_director_with_a_phone_mends_a_wrong_board_and_changes_the_movement(visit, server):
    room = open_event(server, "cards")
    ask(server, room, "preview", plan={"kind": "mitchell", "entries": 10, "rounds": 5, "boards": 2}, apply=True)
    director = enter(visit, room, "event", size=PHONE, color_scheme="dark")
    button(director, "Start play").click()
    open_result(director, 1, 1, 1)
    button(director, "Wrong board played").click()
    director.get_by_label("The board that they played").fill("3")
    tap_in(director, 3, "N", "S", 9, action="Preview")
    expect(director.get_by_text("Pair 10 can no longer play board 3 in round 2")).to_be_visible()
    apply(director)
    expect(director.locator("[data-table='1'] .chip")).to_have_text(["1", "2", "3✓"])
    open_result(director, 1, 1, 3)
    button(director, "Sat the wrong way").click()
    expect(director.get_by_text("it would give away results")).to_be_visible()
    button(director, "Show the results").last.click()
    expect(director.get_by_text("it would give away results")).to_have_count(0)
    apply(director)

    tab(director, "Set-up")
    button(director, "Change the movement").click()
    director.get_by_label("Pairs", exact=True).fill("12")
    expect(director.locator("dialog .callout").first).to_contain_text("Skip Mitchell: 5 rounds of 2")
    button(director, "Use this movement").click()
    expect(director.get_by_role("heading", name="12 pairs")).to_be_visible()
    for name in ("Set-up", "Room", "Paper", "Results", "Boards", "Log"):
        tab(director, name)
        expect(director.locator(".event-tabs [aria-current]")).to_contain_text(name)
        assert_fits(director)
    assert_accessible(director)

    projector = visit(f"/event/{room['id']}/projector")
    expect(projector.locator(".ranking").first).to_contain_text("Pair 1")
    assert_accessible(projector)


def test_a_whole_evening_that_was_kept_in_a_phone_is_sent(visit, server):
    """That is more commands than the server takes from one connection in a second."""
    room = open_event(server, "cards")
    ask(server, room, "preview", plan={"kind": "mitchell", "entries": 6, "rounds": 1, "boards": 40}, apply=True)
    key = ask(server, room, "links").json()["tables"]["1"]
    slots = [{"board": board, "ns": "1", "ew": "4"} for board in range(1, 41)]
    commands = [{"type": type, "slot": slot, "text": "4S N 10"} for slot in slots for type in ("enter", "confirm")]
    outbox = [{"id": str(at), "revision": 0, "command": command} for at, command in enumerate(commands)]
    phone = visit(size=PHONE)
    phone.evaluate(
        "([name, sent]) => localStorage.setItem(name, JSON.stringify(sent))",
        [f"smazzata.outbox.{room['id']}?{key}", outbox],
    )
    phone.goto(f"{server.url}/event/{room['id']}/{key}")
    expect(phone.locator(".board-button.entered")).to_have_count(40)
