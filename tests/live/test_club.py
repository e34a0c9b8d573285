"""Tables with club rules."""

import pytest
from hypothesis import given, settings

from smazzata import Deal, IllegalAction, SmazzataError
from smazzata.live import Forbidden
from smazzata.live.table import commands as c
from smazzata.live.table.state import STAFF
from tests.live.sitting import Sitting
from tests.server import given_board
from tests.support import ONE_SUIT_EACH, ORDINARY, generators

FOUR = {"north": "N", "east": "E", "south": "S", "west": "W"}


def club(deal=ORDINARY, **seats):
    sitting = Sitting(given_board(deal) | {"club_rules": True}, **seats)
    sitting.staff_act()
    return sitting


def question(sitting, who):
    heard = sitting.view(who)["club"]
    return heard["question"] and (heard["question"]["law"], heard["may_decide"])


def test_an_ordinary_table_prevents_it_all():
    sitting = Sitting(given_board(ORDINARY), **FOUR).settle().act("1S")
    with pytest.raises(IllegalAction):
        sitting.act("1H")
    with pytest.raises(Forbidden):
        sitting.do("south", "call_director")


def test_an_option_goes_to_the_player_and_a_judgement_to_the_host():
    sitting = club(**FOUR).act("1S 1H").do("west", "call_director")
    assert [question(sitting, who) for who in ("north", "south")] == [("27A1", False), ("27A1", True)]
    with pytest.raises(Forbidden):
        sitting.do("north", "decide", option="accept")
    with pytest.raises(Forbidden):
        sitting.do("south", "call", call="Pass")
    sitting.do("south", "decide", option="refuse").act("2H")
    assert [question(sitting, who) for who in ("north", "south")] == [("27B1", True), ("27B1", False)]


def test_a_person_named_as_director_judges_and_is_shown_no_hand():
    sitting = club(**FOUR).do("visitor", "watch", name="Director")
    with pytest.raises(Forbidden):
        sitting.do("visitor", "name_director", person=4)
    sitting.present.add("visitor")
    sitting.do("north", "name_director", person=4).act("1S 1H").do("south", "call_director")
    sitting.do("south", "decide", option="refuse").act("2H")
    assert [question(sitting, who)[1] for who in ("visitor", "north")] == [True, False]
    assert sitting.view("visitor")["deal"]["hands"] == dict.fromkeys("NESW")


def test_a_playing_host_judges_the_cards_only_after_play_and_with_the_opponents_agreement():
    sitting = club(**FOUR).act("4S P P P CQ").do("north", "claim", tricks=13)
    sitting.do("east", "answer_claim", agrees=False).do("east", "decide", option="rule")
    assert sitting.table.game.is_over
    assert sitting.view("north")["sheet"]["deals"] == []
    sitting.do("north", "decide", option="none").do("east", "answer_ruling", agrees=True)
    with pytest.raises(Forbidden):
        sitting.do("south", "answer_ruling", agrees=True)
    assert question(sitting.do("west", "answer_ruling", agrees=False), "north") == ("70A", True)
    for option in ("other", "tricks:9"):
        sitting.do("north", "decide", option=option)
        sitting.do("east", "answer_ruling", agrees=True).do("west", "answer_ruling", agrees=True)
    assert sitting.view("north")["sheet"]["totals"] == {"NS": 0, "EW": 50}


def test_a_ruling_after_the_deal_corrects_the_sheet():
    sitting = club(**FOUR).act("4S P P P CQ C2 CA").do("north", "play", card="S3").act("SA")
    sitting.do("north", "claim", tricks=9).do("east", "answer_claim", agrees=True)
    assert sitting.do("west", "answer_claim", agrees=True).view("east")["sheet"]["totals"] == {"NS": 420, "EW": 0}
    sitting.do("east", "call_director")
    assert sitting.view("east")["stage"] == "playing"
    outcomes = [{"contract": "4S", "declarer": "N", "tricks": tricks, "weight": 1} for tricks in (8, 9)]
    sitting.do("north", "adjust", ns=outcomes)
    sitting.do("east", "answer_ruling", agrees=True).do("west", "answer_ruling", agrees=True)
    sheet = sitting.view("east")["sheet"]
    assert (len(sheet["deals"]), sheet["totals"]) == (1, {"NS": 0, "EW": 75})


def test_robots_call_the_director_on_a_person_and_take_up_their_options():
    """West leads instead of East."""
    sitting = club(ONE_SUIT_EACH, west="W").act("3NT P P P").do("west", "play", card="C2").settle()
    assert [clause.law for clause in sitting.table.game.rulings if clause.law.startswith("54")][-1] == "54D"
    assert sitting.table.game.current_trick[0].seat.value == "E"


@settings(max_examples=25)
@given(generators())
def test_a_person_who_does_anything_at_all_and_robots_that_err_still_finish_the_deal(rng):
    setup = {"form": rng.choice(["rubber", "duplicate"]), "club_rules": True, "robot_mistakes": True}
    sitting = Sitting(setup | {"face_down_lead": rng.random() < 0.3}, south="S")
    sitting.submit(STAFF, c.DealCards(deal=Deal.random(rng)))
    for _ in range(1000):
        if rng.random() < 0.9:
            sitting.settle()
        if not sitting.table.in_play:
            break
        view = sitting.view("south")
        deal, heard = view["deal"], view["club"]
        choices = deal["legal"][:3] if rng.random() < 0.85 else deal["possible"][:20]
        if heard["may_decide"]:
            sitting.do("south", "decide", option=rng.choice(heard["question"]["options"])["id"])
        elif heard["question"]:
            continue
        elif "S" in view["lead_awaits"]:
            sitting.do("south", "no_questions")
        elif deal["claim"] and view["you"]["plays_as"] in deal["claim"]["awaiting"]:
            sitting.do("south", "answer_claim", agrees=rng.random() < 0.5)
        elif heard["may_call"] and rng.random() < 0.1:
            sitting.do("south", "call_director")
        elif choices:
            kind = "card" if deal["contract"] else "call"
            try:
                sitting.do("south", "play" if deal["contract"] else "call", **{kind: rng.choice(choices)})
            except SmazzataError:
                assert choices != deal["legal"][:3]
    assert len(sitting.settle().table.finished) == 1 or sitting.table.game.pending


def test_a_face_down_table_plays_on_after_an_opening_lead_out_of_turn():
    sitting = Sitting(given_board(ORDINARY) | {"club_rules": True, "face_down_lead": True}, **FOUR).settle()
    sitting.act("1S P P P").do("west", "play", card="CA").act("C6")
    assert len(sitting.table.game.current_trick) == 2


def conceded_and_complained_of():
    sitting = club(**FOUR).act("4S P P P CQ").do("north", "claim", tricks=0)
    sitting.do("east", "answer_claim", agrees=True).do("west", "answer_claim", agrees=True)
    return sitting.do("east", "call_director", about="hesitation", against="N")


def test_ending_the_game_during_a_hearing_keeps_the_deal():
    assert conceded_and_complained_of().do("north", "stop").view("east")["sheet"]["totals"] == {"NS": 0, "EW": 500}


def test_a_host_does_not_judge_alone_by_standing_up():
    sitting = conceded_and_complained_of().do("north", "vacate", seat="N").do("north", "decide", option="no")
    assert sitting.view("east")["club"]["proposal"]["awaits"] == ["E", "W"]


def test_a_director_without_a_hand_hears_the_explanations_and_so_cannot_sit_down():
    sitting = club(north="N", east="E", south="S").do("visitor", "watch", name="Director")
    sitting.do("north", "call", call="2C", alert=True, text="strong").do("north", "name_director", person=3)
    assert sitting.view("visitor")["deal"]["auction"][0]["text"] == "strong"
    with pytest.raises(Forbidden):
        sitting.do("north", "name_director", person=None).do("visitor", "sit", seat="W")
