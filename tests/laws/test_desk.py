"""Every path through every topic of the desk."""

import json

import pytest

from smazzata import Contract, Impossible
from smazzata.laws import Kind
from smazzata.laws.desk import TOPICS, Score, consult
from smazzata.words import LANGUAGES

FOUR_SPADES = Score(Contract.parse("4S"), 8, vulnerable=True)


def paths(topic, answers=(), **options):
    """Every step of every consultation, but with one seat, suit or number of tricks standing for the rest."""
    step = consult(topic, answers, **options)
    yield step
    if step.question:
        ids = [option.id for option in step.question.options]
        if step.question.name == "revokes":
            ids = ids[:1]
        elif ids == list("NESW") and not answers:
            ids = ["E"]
        elif len(ids) > 4 and ids[0].startswith(("suits:", "tricks:")):
            ids = [ids[0], ids[-1]]
        elif step.question.name.startswith(("later_tricks", "revoker.2")):
            ids = ids[:2]
        for answer in ids:
            yield from paths(topic, (*answers, answer), **options)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_path_ends_in_a_ruling_with_its_law_in_both_languages(topic):
    for step in paths(topic, table=FOUR_SPADES):
        for language in LANGUAGES:
            assert "{" not in "".join(part["text"] for part in step.to_json(language)["say"])
        if step.question:
            assert step.question.law
            assert len({option.label.text() for option in step.question.options}) == len(step.question.options) > 1
        else:
            assert step.say
            assert all(clause.law for clause in step.say)
            assert (step.corrected is not None) == step.takes_score


@pytest.mark.parametrize("topic", [topic for topic in TOPICS if topic != "revoke"])
def test_an_answer_only_adds_to_what_has_been_said(topic):
    for step in paths(topic):
        if step.answered:
            before = consult(topic, [option.id for _, option in step.answered[:-1]])
            assert step.say[: len(before.say)] == before.say


@pytest.mark.parametrize("topic", TOPICS)
def test_the_score_can_be_entered_after_the_last_answer(topic):
    for step in paths(topic):
        if step.takes_score and step.question is None:
            scored = consult(topic, [option.id for _, option in step.answered], FOUR_SPADES)
            assert scored.answered[-1][1].id == step.answered[-1][1].id
            assert scored.corrected or scored.question.name in ("award", "offenders", "claimer_declares")


def test_an_opening_lead_from_declarers_left_was_in_turn():
    step = consult("lead_out_of_turn", ["W", "S", "opening"])
    assert (step.question, [clause.law for clause in step.say]) == (None, ["41A"])


@pytest.mark.parametrize(
    ("answers", "cited"),
    [("W lho bid lho_in_turn", ["28B", "16C2"]), ("E rho bid nothing refuse last_pass", ["22A", "16C", "26B"])],
)
def test_a_call_out_of_turn_that_is_never_replaced(answers, cited):
    step = consult("call_out_of_turn", answers.split())
    assert (step.question, [clause.law for clause in step.say][-len(cited) :]) == (None, cited)


def test_an_established_revoke_takes_six_taps_at_most():
    rulings = [step for step in paths("revoke", ["established"]) if step.question is None]
    assert max(1 + len(step.answered) for step in rulings) == 6  # The first tap picks the topic.


def test_a_player_is_told_what_follows_from_each_option():
    question = consult("lead_out_of_turn", ["E", "S", "opening", "nothing", "suits:D"]).question
    assert (question.kind, str(question.decider), question.law) == (Kind.CHOICE, "S", "54")
    follows = {option.kind: option.follows.text() for option in question.options}
    assert "North plays the contract" in follows["spread"]
    assert "West must lead diamonds" in follows["require"]
    assert "West may not lead diamonds" in follows["forbid"]
    assert "West may lead anything" in follows["leave"]
    assert "South plays second" in follows["accept"]


def test_the_corrected_score():
    answers = ["established", "defender", "offender", "yes", "no"]
    assert consult("revoke", answers).takes_score
    ruling = consult("revoke", answers, FOUR_SPADES)
    assert (ruling.corrected.tricks, ruling.corrected.points) == (10, 620)
    assert ruling.to_json("it")["corrected"]["text"].endswith("620 alla linea dichiarante.")


def test_without_a_language_messages_stay_codes_for_the_browser():
    step = json.loads(json.dumps(consult("insufficient_bid", ["E", "plain"]).to_json()))
    assert step["question"]["decider"] == "S"
    assert step["question"]["text"]["code"] == "laws.ask.accept_bid"
    assert [answer["id"] for answer in step["answered"]] == ["E", "plain"]


def test_at_rubber_a_slip_may_be_taken_back_and_the_remedies_are_said_to_be_duplicates():
    assert "Laws of duplicate" in consult("misdeal", rubber=True).say[0].message.text()
    forgiven = consult("insufficient_bid", ["yes"], rubber=True)
    assert forgiven.question is None
    assert forgiven.say[-1].message.code == "rulings.taken_back"
    assert consult("insufficient_bid", ["no", "E", "plain"], rubber=True).question.law == "27A1"


@pytest.mark.parametrize(
    ("topic", "answers", "table", "cause"),
    [
        ("rain", [], None, "no topic “rain”"),
        ("revoke", ["perhaps"], None, "not one of the answers"),
        ("revoke", ["playing", "yes"], None, "ruling is complete"),
        ("revoke", [], FOUR_SPADES._replace(tricks=14), "14"),
        ("revoke", ["established", "defender", "offender", "yes"], FOUR_SPADES._replace(tricks=12), "does not fit"),
    ],
)
def test_unusable_input_is_refused_with_its_cause(topic, answers, table, cause):
    with pytest.raises(Impossible, match=cause):
        consult(topic, answers, table)
