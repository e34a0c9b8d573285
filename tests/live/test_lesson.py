import json
import random

import pytest

from smazzata import Deal, IllegalAction, Seat
from smazzata.analysis import solve
from smazzata.cards import SEATS, Hand, Impossible
from smazzata.learn import coach, minibridge
from smazzata.live import Forbidden, Stale
from smazzata.live.lesson import LESSON, Setup
from smazzata.live.lesson.kind import next_move
from smazzata.live.table.commands import DealCards, Sit
from smazzata.words import LANGUAGES


class Class:
    """A lesson without a server. `heard` is every remark that the coach has made."""

    def __init__(self, course):
        self.setup, self.log, self.heard = Setup(course=course), [("learner", Sit(seat=Seat.SOUTH))], []
        self.lesson = LESSON.after(LESSON.open(self.setup), *self.log[0])

    def submit(self, who, command):
        LESSON.check(self.lesson, who, self.lesson.revision, command, {"learner"})
        self.lesson = LESSON.after(self.lesson, who, command)
        self.log.append((who, command))
        self.heard.append(self.lesson.remark)

    def do(self, type, who="learner", **fields):
        self.submit(who, LESSON.commands.validate_python({"type": type, **fields}))

    @property
    def view(self):
        return LESSON.view(self.lesson, "learner", {"learner"})

    def step(self, pick=None):
        """Whatever is due. The learner takes the coach's advice, unless `pick` chooses among the legal actions."""
        remark, game = self.lesson.remark, self.lesson.game
        if move := next_move(self.lesson):
            self.submit(*move)
        elif remark.name:
            self.do("read", name=remark.name)
        elif remark.shows == "contracts":
            self.do("declare", contract=pick(minibridge.CONTRACTS) if pick else remark.advice)
        elif game.is_over:
            self.do("ready")
        else:
            action = pick(game.legal_actions()[:6]) if pick else remark.advice
            self.do("play", card=action) if game.contract else self.do("call", call=action)

    def until(self, holds, pick=None):
        while not holds(self.lesson):
            self.step(pick)
        return self


def is_over(lesson):
    return lesson.is_over


def is_advised(lesson):
    return lesson.remark.advice is not None


def test_the_coachs_advice_bids_and_makes_a_game_and_teaches_each_point_once():
    taught = Class("first_deal").until(is_over)
    game = taught.lesson.game
    assert " ".join(map(str, game.auction)) == "1S Pass 2S Pass 4S Pass Pass Pass"
    assert game.score_ns == 420
    read = [command.name for _, command in taught.log if command.type == "read"]
    assert " ".join(read[:11]) == "welcome cut shuffle hand auction ranks contract lead dummy follow first_trick"
    assert sorted(read[11:]) == ["lost", "made", "ruff", "void"]


def test_the_first_deal_takes_under_ten_minutes_to_read_and_play():
    """At 150 words a minute, with three seconds to find each button or card and the robots at their usual pace."""
    taught = Class("first_deal").until(is_over)
    taps = sum(who == "learner" for who, _ in taught.log)
    shown = [remark for remark in taught.heard if remark.name or remark.advice]
    for language in LANGUAGES:
        words = sum(len(message.text(language).split()) for remark in shown for message in remark.said)
        assert words / 150 + (3 * taps + 1.5 * (len(taught.log) - taps)) / 60 < 10


def test_the_first_deal_makes_against_any_defence():
    assert solve(coach.FIRST_DEAL).tricks(Seat.SOUTH, "S") >= 10


@pytest.mark.parametrize(("course", "times"), [("first_deal", 60), ("minibridge", 8)])
def test_the_coach_has_words_for_whatever_the_learner_does(course, times):
    for seed in range(times):
        taught = Class(course).until(is_over, random.Random(seed).choice)
        assert all(said.text(language) for remark in taught.heard for said in remark.said for language in LANGUAGES)
        replayed = LESSON.open(taught.setup)
        for who, command in taught.log:
            replayed = LESSON.after(replayed, who, LESSON.commands.validate_json(command.model_dump_json()))
        assert replayed == taught.lesson


def test_the_robots_wait_until_the_learner_has_read():
    taught = Class("first_deal").until(lambda lesson: lesson.remark.name == "lead")
    assert next_move(taught.lesson) is None
    with pytest.raises(Stale):
        taught.do("read", name="contract")
    taught.do("read", name="lead")
    assert next_move(taught.lesson)[0] == "W"


def test_a_call_or_card_that_is_not_allowed_is_refused_with_its_law():
    taught = Class("first_deal").until(lambda lesson: is_advised(lesson) and len(lesson.game.auction) == 4)
    assert "2H" in taught.view["table"]["deal"]["possible"]
    with pytest.raises(IllegalAction, match=r"2♥ is not higher than 2♠.*18D"):
        taught.do("call", call="2H")
    taught.until(lambda lesson: is_advised(lesson) and lesson.game.current_trick)
    with pytest.raises(IllegalAction, match=r"follow suit.*44C"):
        taught.do("play", card="DA")


def test_nobody_else_sees_or_touches_a_lesson():
    taught = Class("minibridge").until(is_advised)
    assert LESSON.view(taught.lesson, "other", set())["table"] is None
    for command in ({"type": "sit", "seat": "N"}, {"type": "declare", "contract": "3NT"}):
        with pytest.raises(Forbidden):
            taught.do(who="other", **command)


def dealt(text):
    taught = Class("minibridge")
    taught.step()
    taught.submit("table", DealCards(deal=Deal.parse(text)))
    return taught


def hands_shown(taught):
    return "".join(seat for seat, cards in taught.view["table"]["deal"]["hands"].items() if cards)


HANDS = "T932.K6.A862.743 76.9852.QT53.KT9 AKQJ5.A73.K4.Q82 84.QJT4.J97.AJ65"


@pytest.mark.parametrize(("first", "declarer", "shown"), [("N", "S", "NS"), ("S", "N", "NS"), ("E", "W", "ES")])
def test_minibridge_announces_the_points_and_shows_dummy_before_the_contract(first, declarer, shown):
    taught = dealt(f"{first}:{HANDS}")
    assert sorted(taught.view["table"]["deal"]["hcp"].values()) == [5, 7, 9, 19]
    assert hands_shown(taught) == "S"
    taught.step()
    assert hands_shown(taught) == shown
    assert (declarer != "W") == ('"SA"' in json.dumps(taught.view))
    taught.step()
    game = taught.lesson.game
    assert (str(game.contract), str(game.declarer), game.turn) == ("4S", declarer, Seat(declarer).lho)
    assert taught.view["table"]["deal"]["auction"] == []
    assert taught.until(lambda lesson: lesson.game.is_over).lesson.sheet.results[0].declarer is Seat(declarer)


def test_minibridge_has_no_calls_and_no_other_contracts_and_an_undo_goes_back_to_the_choice():
    taught = dealt(f"N:{HANDS}").until(is_advised)
    with pytest.raises(Forbidden):
        taught.do("call", call="1S")
    with pytest.raises(Impossible, match="not a MiniBridge contract"):
        taught.do("declare", contract="2S")
    taught.do("declare", contract="5C")
    taught.do("ask_undo")
    assert taught.lesson.remark.shows == "contracts"
    assert not taught.lesson.game.auction.calls


def test_who_declares_at_minibridge():
    tied_partners = Deal.parse("N:AKQJ.AKQ.432.432 T98.J432.8765.65 765.765.AKQJ.AKQ 432.T98.T9.JT987")
    assert [minibridge.declarer(tied_partners, dealer) for dealer in SEATS] == [Seat(at) for at in "NSSN"]
    twenty_all = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    assert minibridge.declarer(twenty_all, Seat.NORTH) is None


@pytest.mark.parametrize(
    ("hand", "dummy", "contract"),
    [
        ("AKQJ5.A73.K4.Q82", "T932.K6.A862.743", "4S"),
        ("AK5.A73.KQJ4.Q82", "T93.K6.A8632.743", "3NT"),
        ("AK5.A73.KJ54.982", "T93.K6.A8632.743", "1D"),
        ("AK5.A73.KJ5.9852", "T93.K62.A863.743", "1NT"),
    ],
)
def test_the_contract_advised_at_minibridge(hand, dummy, contract):
    assert str(minibridge.advice(Hand.parse(hand), Hand.parse(dummy))[0]) == contract


def test_a_concession_ends_the_deal_or_is_refused_and_the_lesson_goes_on():
    for _ in range(5):
        taught = Class("minibridge")
        while not taught.lesson.is_over:
            taught.until(lambda lesson: lesson.is_over or (is_advised(lesson) and lesson.game.current_trick))
            if not taught.lesson.is_over:
                taught.do("claim", tricks=0)
                taught.until(lambda lesson: lesson.game.is_over)
        assert len(taught.lesson.sheet.results) == 4


@pytest.mark.parametrize(
    ("hands", "tricks", "said"),
    [
        (f"N:{HANDS}", 13, "not convinced"),
        ("N:A2.432.5432.5432 KQJT9.AKQ.AK.AKQ 43.8765.T987.876 8765.JT9.QJ6.JT9", 0, "North still expects"),
    ],
)
def test_the_coach_says_why_a_claim_or_concession_did_not_end_the_deal(hands, tricks, said):
    taught = dealt(hands).until(lambda lesson: is_advised(lesson) and lesson.game.current_trick)
    for _ in range(2):
        taught.do("claim", tricks=tricks)
        taught.until(lambda lesson: not lesson.game.claimed)
        assert said in taught.lesson.remark.said[0].text()
        assert next_move(taught.lesson) is None
        taught.step()
        assert is_advised(taught.lesson)
