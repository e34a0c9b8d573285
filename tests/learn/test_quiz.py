import json
import random
from collections import Counter

import pytest

from smazzata import Board, Contract, Deal, Game
from smazzata.cards import PASS, Hand, Impossible, Suit
from smazzata.game import Conditions, ConventionCard
from smazzata.learn import TOPICS, question, quiz
from smazzata.learn.questions import rulings
from smazzata.robots import SYSTEMS, options
from smazzata.words import LANGUAGES


def asked(topic, count=200, **more):
    return [question(topic, seed, **more) for seed in range(count)]


def test_ten_thousand_questions_have_one_right_choice_and_words_in_both_languages():
    questions = [made for seed in range(100) for made in quiz(seed, 100, system=list(SYSTEMS)[seed % len(SYSTEMS)])]
    assert len(questions) == 10_000
    assert {made.topic for made in questions} == set(TOPICS)
    for made in questions:
        assert sum(choice.is_right for choice in made.choices) == 1
        assert 2 <= len(made.choices) <= 4
        assert made.reasons
        whys = [choice.why for choice in made.choices if choice.why]
        for language in LANGUAGES:
            labels = [choice.label.text(language) for choice in made.choices]
            assert len(set(labels)) == len(labels)
            texts = [message.text(language) for message in (made.prompt, *made.exhibit.lines, *made.reasons, *whys)]
            assert all(text and "{" not in text and "None" not in text for text in texts)
        json.dumps(made.to_json())


def test_the_same_seed_gives_the_same_quiz_and_another_does_not():
    assert quiz("class-3b", 20) == quiz("class-3b", 20) != quiz("class-3c", 20)


def test_a_short_quiz_repeats_no_topic_and_a_long_one_has_them_all():
    assert len({made.topic for made in quiz(1, 8)}) == 8
    assert min(Counter(made.topic for made in quiz(1, 100))[topic] for topic in TOPICS) == 7


def test_a_missed_topic_comes_back_more_often():
    counts = Counter(made.topic for made in quiz(1, 96, missed={"revoke": 3}))
    assert counts.pop("revoke") == 24
    assert set(counts.values()) == {6}


@pytest.mark.parametrize("bad", [{"count": 0}, {"count": 101}, {"topics": []}, {"topics": ["poker"]}])
def test_a_quiz_that_cannot_be_made_is_refused(bad):
    with pytest.raises(Impossible):
        quiz(1, **bad)


@pytest.mark.parametrize("topic", TOPICS)
def test_no_place_or_answer_is_a_safe_guess(topic):
    questions = asked(topic, 100)
    assert max(Counter(made.choices.index(made.answer) for made in questions).values()) < 70
    assert max(Counter(made.answer.label.text() for made in questions).values()) < 70


# The answers again, from nothing but what the learner is shown.


def test_a_call_is_said_to_be_legal_only_if_it_is():
    for made in asked("legal_call"):
        legal = made.exhibit.auction.legal_calls()
        if "call" in made.prompt.fields:
            assert (made.answer.label.text() == "Yes") == (made.prompt.fields["call"] in legal)
        else:
            assert all(choice.is_right == (choice.label.fields["call"] in legal) for choice in made.choices)


def test_an_auction_is_over_after_three_passes_but_not_the_first_three():
    for made in asked("auction_over"):
        calls = list(made.exhibit.auction)
        assert made.answer.label.text().startswith("Yes") == (len(calls) > 3 and calls[-3:] == [PASS] * 3)


def test_declarer_named_the_strain_first_and_the_lead_comes_from_the_left():
    for topic, turns in (("declarer", 0), ("leader", 1)):
        for made in asked(topic):
            if made.exhibit.auction:
                bids = [at for at in made.exhibit.auction.calls if at.call.is_bid]
                first = next(
                    at for at in bids if (at.seat.side, at.call.strain) == (bids[-1].seat.side, bids[-1].call.strain)
                )
                assert made.answer.label.fields["seat"] is first.seat.after(turns)


def test_the_best_trump_or_else_the_best_of_the_suit_led_wins():
    for made in asked("trick_winner"):
        trick, trump = made.exhibit.trick, made.exhibit.contract.strain.suit
        best = max(trick, key=lambda at: (at.card.suit is trump, at.card.suit is trick[0].card.suit, at.card.rank))
        assert made.answer.label.fields["seat"] is best.seat


def test_the_playable_cards_are_the_suit_led_or_else_all():
    for made in asked("playable"):
        hand = made.exhibit.hand
        following = hand.suit(made.exhibit.trick[0].card.suit)
        assert list(made.answer.label.fields.get("cards", hand)) == list(following or hand)


def test_the_score_is_that_of_the_contract_named():
    for made in asked("score"):
        fields, label = made.prompt.fields, made.answer.label
        points = label.fields["points"] * (-1 if "defenders" in label.text() else 1)
        assert points == fields["contract"].score(fields["count"], "not vulnerable" not in made.prompt.text())


def test_matchpoints_are_two_a_win_and_one_a_tie():
    for made in asked("matchpoints"):
        sign = 1 if str(made.prompt.fields["side"]) == "NS" else -1
        others = [sign * int(line.fields["score"].replace("−", "-")) for line in made.exhibit.lines]
        own = others.pop(made.prompt.fields["number"] - 1)
        assert made.answer.label.fields["count"] == sum((own > other) + (own >= other) for other in others)


def test_the_rubber_stands_as_a_pencil_would_have_it():
    for made in asked("rubber"):
        games, below = Counter(), Counter()
        for line in made.exhibit.lines:
            side, outcome = str(line.fields["side"]), line.fields["outcome"]
            below[side] += 0 if outcome.code.endswith("down") else outcome.fields["contract"].trick_points
            if below[side] >= 100:
                games[side], below = games[side] + 1, Counter()
        standing = f"Games: NS {games['NS']}, EW {games['EW']}\nPart-score: NS {below['NS']}, EW {below['EW']}"
        assert made.answer.label.text() == standing


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_hand_fits_the_right_call_and_no_other(system):
    conditions = Conditions(cards=(ConventionCard(system),) * 2)
    for made in asked("bid", 60, system=system):
        meant = options(made.exhibit.auction, conditions, made.exhibit.vulnerability)
        assert all(meant[at.label.fields["call"]].fits(made.exhibit.hand) == at.is_right for at in made.choices)


def test_no_call_is_marked_wrong_that_a_teacher_would_allow_or_that_nobody_would_make():
    openings = [made for made in asked("bid", 250) if not any(call.is_bid for call in made.exhibit.auction)]
    assert len(openings) > 100
    for made in openings:
        hand = made.exhibit.hand
        wrong = {str(choice.label.fields["call"]) for choice in made.choices if not choice.is_right}
        assert hand.hcp >= 12 or len(made.exhibit.auction) < 2
        assert "1NT" not in wrong or not (14 <= hand.hcp <= 18 and min(hand.shape) >= 2)
        assert "Pass" not in wrong or hand.hcp > 12 or max(hand.shape) > 4
        assert "1S" not in wrong or hand.length(Suit.SPADES) >= 4
        assert "2NT" not in wrong


def test_every_wrong_answer_on_the_end_of_the_auction_names_its_mistake():
    assert all(choice.is_right or choice.why for made in asked("auction_over") for choice in made.choices)


def started(deal, contract, declarer):
    game = Game.start(Board(1, deal, dealer=declarer))
    for call in (contract.bid, PASS, PASS, PASS):
        game = game.apply(call)
    return game


def test_a_revoke_costs_what_the_director_takes_in_a_real_game():
    rng, costs = random.Random(1), Counter()
    for scene in filter(None, (rulings.some_revoke(rng) for _ in range(600))):
        contract, declarer, _, dealt = scene.play.declaration
        game = started(Deal(tuple(map(Hand, dealt))), contract, declarer)
        for made in (made for trick in scene.play.tricks for made in trick.cards):
            game = game.record(made.seat, made.card)
        cost = rulings.tricks_moved(scene.ruling())
        assert abs(game.call_director().tricks - scene.play.won(declarer.side)) == cost
        costs[cost] += 1
    assert min(costs[0], costs[1], costs[2]) > 20


def test_declarers_options_are_those_that_a_real_game_offers():
    checked = 0
    for made in asked("options"):
        line = made.exhibit.lines[0]
        if line.code == "quiz.line.opening_lead":
            cast = line.fields
            deals = (Deal.random(seed) for seed in range(100))
            deal = next(deal for deal in deals if cast["card"] in deal[cast["offender"]])
            game = started(deal, Contract.parse("3NT"), cast["declarer"]).record(cast["offender"], cast["card"])
            offered = {option.id for option in game.call_director().pending.options}
            for label, _, is_right in made.choices:
                option = ":".join(filter(None, (label.code.rpartition(".")[2], label.fields["suit"])))
                assert (option in offered) == (is_right != ("NOT" in made.prompt.text()))
            checked += 1
    assert checked > 50
