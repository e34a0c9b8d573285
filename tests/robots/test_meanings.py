"""What calls are said to mean, and what is inferred from them."""

import random
from dataclasses import replace

import pytest

from smazzata import Call, Seat
from smazzata.cards import BIDS, DOUBLE, PASS, REDOUBLE, SEATS, Hand, Strain, Vulnerability
from smazzata.game import Auction, Conditions, ConventionCard
from smazzata.robots import SYSTEMS, convention_card, inferences, meanings, options
from smazzata.words import LANGUAGES, Message


def public(calls, north_south="two-over-one", east_west="two-over-one"):
    conditions = Conditions(cards=(ConventionCard(north_south), ConventionCard(east_west)))
    return Auction.parse(Seat.NORTH, calls), conditions, Vulnerability.NONE


def test_a_meaning_in_both_languages():
    meaning = meanings(*public("1NT P 2D"))[-1]
    assert meaning.message.text("en") == "Transfer to hearts: 5+ hearts. Forcing."
    assert meaning.message.text("it") == "Transfer per le cuori: 5+ carte di cuori. Forzante."
    assert meaning.alert
    assert not meanings(*public("1NT"))[0].alert


def test_an_explanation_includes_the_stretch_that_judgement_allows():
    raised = meanings(*public("1S P 2S"))[-1]
    assert str(raised.message) == "Raise: 5–11 points with ♠ as trumps (usually 6–10) and 3+ spades."
    assert raised.fits(Hand.parse("K32.Q652.742.853"))
    assert not raised.fits(Hand.parse("K32.J652.742.853"))
    assert not raised.fits(Hand.parse("K2.Q652.K742.853"))


def test_conditions_on_shape_are_put_as_a_player_would():
    assert str(meanings(*public("1NT P 2C"))[-1].message) == (
        "Stayman, asking for a major: 8+ HCP, 4 cards in a major, no 6-card major, "
        "a 5-card major only with 4+ cards in the other and not 4-3-3-3. Forcing."
    )


def test_a_length_that_another_implies_goes_unsaid():
    assert "10+ HCP, 0–1 spades, 3+ cards in each minor and 4+ hearts;" in str(meanings(*public("1S X"))[-1].message)


def test_a_bid_that_completes_a_part_score_is_not_called_a_game():
    auction, conditions, vulnerability = public("1H 2D 2H")
    message = str(meanings(auction, replace(conditions, part_scores=(70, 0)), vulnerability)[-1].message)
    assert "part-score" in message
    assert "Game:" not in message


def test_each_side_is_read_by_its_own_card():
    assert "2+ clubs" in str(meanings(*public("P 1C", east_west="quinta-nobile"))[1].message)
    assert "3+ clubs" in str(meanings(*public("P 1C", north_south="quinta-nobile"))[1].message)
    unknown, natural = (meanings(*public("1S P 1NT", system))[-1] for system in ("../Precision", "sayc"))
    assert unknown.message == natural.message


def test_options_are_the_meanings_that_the_calls_would_have():
    auction, *rest = public("1H 1S")
    offered = options(auction, *rest)
    assert tuple(offered) == auction.legal_calls()
    for call, meaning in offered.items():
        assert meanings(auction.apply(call), *rest)[-1].message == meaning.message


def test_no_auction_is_too_odd_to_explain():
    rng, sayable = random.Random(1), [*BIDS, DOUBLE, REDOUBLE, Call(8, Strain.CLUBS), Call(9, Strain.NOTRUMP)]
    for _ in range(50):
        auction = Auction.start(rng.choice(SEATS))
        cards = (ConventionCard(rng.choice(SYSTEMS)), ConventionCard("home-made"))
        rest = Conditions(part_scores=(rng.choice([0, 40, 90]), 0), cards=cards), Vulnerability.NS
        while not auction.is_over and len(auction) < 20:
            for meaning in options(auction, *rest).values():
                assert meaning.message.text(rng.choice(LANGUAGES)).endswith(".")
            if rng.random() < 0.15:
                auction = auction.after(rng.choice(SEATS), rng.choice(sayable))
            else:
                auction = auction.apply(PASS if rng.random() < 0.4 else rng.choice(auction.legal_calls()[:8]))
        assert len(meanings(auction, *rest)) == len(auction)
        assert all(low <= high for each in inferences(auction, *rest).values() for low, high in each.lengths)


def test_inferences_hold_what_was_shown_and_what_was_denied():
    shown = inferences(*public("1NT P 2C P 2S"))
    assert shown[Seat.NORTH].hcp == (15, 17)
    assert shown[Seat.NORTH].lengths[:2] == ((4, 13), (0, 3))
    opener = inferences(*public("1S"))[Seat.NORTH]
    notrump_hand = Hand.parse("AQ932.KJ6.KQ7.J8")
    assert opener.fits(notrump_hand)
    assert opener.surprises(notrump_hand) == 1
    assert opener.surprises(Hand.parse("AQ932.KJ62.K72.8")) == 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_convention_card_is_made_of_the_explanations(system):
    card = dict(convention_card(system))
    openings = {line.fields["call"]: line.fields["meaning"] for line in card[Message("bidding.card.openings")]}
    assert openings[Call.parse("2NT")] == meanings(*public("2NT", system))[0].message
    for language in LANGUAGES:
        assert Message(f"bidding.system.{system}").text(language)
        assert all(heading.text(language) and line.text(language) for heading, lines in card.items() for line in lines)
    assert ("odd discard" in str(card[Message("bidding.card.carding")][-1])) == (system == "quinta-nobile")
