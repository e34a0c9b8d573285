from playwright.sync_api import expect

from tests.browser.driving import PHONE, assert_accessible, assert_fits, button


def test_an_established_revoke_in_six_taps_with_a_way_back_and_the_corrected_score(visit):
    page = visit("/desk", size=PHONE)
    taps = ["A revoke", "It is established, and play is over", "A defender"]
    for label in taps:
        page.get_by_role("button", name=label).first.click()
    question = page.locator(".question h2")
    expect(question).to_contain_text("revoke trick")
    assert_fits(page)
    assert_accessible(page)
    button(page, "Back").click()
    expect(question).to_have_text("Who revoked?")
    page.go_forward()
    page.reload()
    for option in (".options button >> nth=0", "[data-option=yes]", "[data-option=no]"):
        asked = question.inner_text()
        page.locator(option).click()
        expect(page.get_by_role("heading", name=asked)).to_have_count(0)
    expect(page.locator(".ruling")).to_contain_text("Law 64A1")
    page.get_by_text("Work out the corrected score").click()
    page.get_by_role("group", name="Declarer's tricks").get_by_label("8").check()
    assert_accessible(page)
    button(page, "Correct the score").click()
    expect(page.locator(".corrected")).to_contain_text("420")
    page.locator(".ruling").get_by_role("link", name="revoke").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("follow suit")
    button(page, "Close").click()
    button(page, "Italiano").click()
    expect(page.locator(".ruling")).to_contain_text("Art. 64A1")
