import re
from pathlib import Path

import pytest

import smazzata
from smazzata.words import Message, catalogue, say, topics


def test_both_languages_have_the_same_topics():
    assert topics("en") == topics("it")


@pytest.mark.parametrize("topic", topics())
def test_both_languages_have_the_same_codes_and_fields(topic):
    def fields(language):
        found = {}
        for code, text in catalogue(language, topic).items():
            names = found.setdefault(re.sub(r"\.(one|other)$", "", code), set())
            names |= set(re.findall(r"\{(\w+)[:}]", text)) - {"count"}
        return found

    assert fields("en") == fields("it")


def test_every_code_that_a_page_spells_out_exists():
    known = {re.sub(r"\.(one|other)$", "", code) for topic in topics() for code in catalogue("en", topic)}
    pages = (Path(smazzata.__file__).parent / "web" / "static").rglob("*.js")
    used = {code for page in pages for code in re.findall(r'\bt\("([\w.-]+)"', page.read_text(encoding="utf-8"))}
    assert "table.your_turn" in used
    assert used - known == set()


def test_fields_are_put_into_the_readers_language():
    assert say("game.insufficient_bid", "it", call="1NT", last="2H") == "1SA non supera 2♥, l'ultima dichiarazione."
    message = Message("cards.impossible.in_two_hands", card="HT", seats=["N", "W"])
    assert message.text("it") == "La carta ♥10 è in due mani: Nord e Ovest."


def test_a_users_braces_are_not_filled_in():
    assert "“{text}{0}”" in say("cards.unreadable.hand", text="{text}{0}")
