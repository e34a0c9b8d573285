import pytest

from smazzata import IllegalAction, Seat
from smazzata.live import Forbidden, Stale
from tests.live.sitting import Sitting
from tests.server import given_board
from tests.support import ONE_SUIT_EACH, ORDINARY

FOUR = {"north": "N", "east": "E", "south": "S", "west": "W"}


def dealt(deal=ORDINARY, setup=None, **seats):
    sitting = Sitting(given_board(deal) | (setup or {}), **seats)
    sitting.staff_act()
    return sitting


def test_the_cut_decides_the_first_dealer():
    table = Sitting(south="S").settle().table
    assert table.cut[table.game.board.dealer.index] is max(table.cut)


def test_nobody_acts_for_another_seat():
    sitting = dealt(**FOUR)
    with pytest.raises(IllegalAction, match="17C"):
        sitting.do("east", "call", call="1S")
    with pytest.raises(Forbidden):
        sitting.do("stranger", "call", call="1S")
    with pytest.raises(Forbidden):
        sitting.do("N", "call", call="1S")
    with pytest.raises(Forbidden):
        sitting.do("north", "deal", deal=str(ONE_SUIT_EACH))
    with pytest.raises(IllegalAction, match="43A1c"):
        sitting.act("4S P P P CQ").do("south", "play", card="C2")


def test_a_second_tap_is_stale_even_when_it_is_that_players_turn_again():
    sitting = dealt(**FOUR).act("4S P P P S6 S2 S5")
    revision = sitting.table.revision
    sitting.do("north", "play", revision, card="SA")
    with pytest.raises(Stale):
        sitting.do("north", "play", revision, card="SK")


def test_nobody_who_has_seen_one_hand_moves_to_another_during_that_deal():
    sitting = dealt(south="S")
    with pytest.raises(Forbidden, match="another hand"):
        sitting.do("south", "sit", seat="W")
    sitting.do("south", "vacate", seat="S").do("guest", "sit", seat="E").do("guest", "vacate", seat="E")
    assert sitting.view("south")["deal"]["hands"] == dict.fromkeys("NESW")
    for who in ("south", "guest"):
        with pytest.raises(Forbidden, match="another hand"):
            sitting.do(who, "sit", seat="N")
    sitting.do("south", "sit", seat="S").act("P P P P").do("south", "sit", seat="W")
    assert sitting.view("south")["you"]["seat"] == "W"


def test_only_the_host_puts_a_robot_in_the_seat_of_somebody_who_is_there():
    sitting = dealt(**FOUR)
    with pytest.raises(Forbidden):
        sitting.do("east", "vacate", seat="W")
    sitting.present.remove("west")
    with pytest.raises(Forbidden):
        sitting.do("stranger", "vacate", seat="W")
    sitting.do("east", "vacate", seat="W").do("north", "vacate", seat="E")
    assert sitting.table.people == (Seat.NORTH, Seat.SOUTH)


def test_a_person_in_dummys_seat_plays_for_a_robot_declarer_once_the_lead_is_faced():
    sitting = dealt(south="S").act("4S P P P")
    assert sitting.view("south")["deal"]["hands"]["N"] is None
    view = sitting.act("CQ").view("south")
    assert (view["you"]["plays_as"], len(view["deal"]["hands"]["N"])) == ("N", 13)
    sitting.do("south", "play", card="C2").act("CA").do("south", "play", card="C6").do("south", "ask_undo")
    assert sitting.view("south")["deal"]["legal"] == ["C6"]


def test_standing_in_for_declarer_reveals_nothing_that_partner_told_the_opponents():
    sitting = dealt(**FOUR).do("north", "call", call="4S", alert=True, text="to play").act("P P P CQ")
    sitting.do("north", "vacate", seat="N")
    assert "to play" not in str(sitting.view("south"))
    assert "to play" in str(sitting.view("east"))


def test_an_undo_needs_both_opponents_and_stops_the_table_meanwhile():
    sitting = dealt(**FOUR).act("1S P 2S").do("north", "ask_undo")
    with pytest.raises(Forbidden):
        sitting.act("P")
    with pytest.raises(Forbidden):
        sitting.do("south", "answer_undo", agrees=True)
    revision = sitting.table.revision
    sitting.do("east", "answer_undo", revision, agrees=True).do("west", "answer_undo", revision, agrees=True)
    assert sitting.view("north")["deal"]["auction"] == []
    assert sitting.table.revision > revision


def test_a_refused_undo_changes_nothing():
    sitting = dealt(**FOUR).act("1S P 2S")
    before = sitting.view("north")["deal"]
    assert sitting.do("north", "ask_undo").do("west", "answer_undo", agrees=False).view("north")["deal"] == before


def test_a_double_tap_on_undo_takes_back_one_action():
    sitting = dealt(north="N").act("1S P 2S P 3S")
    revision = sitting.table.revision
    sitting.do("north", "ask_undo", revision)
    with pytest.raises(Stale):
        sitting.do("north", "ask_undo", revision)
    assert len(sitting.table.game.auction) == 4


def test_a_face_down_lead_waits_for_declarer_and_the_leaders_partner():
    sitting = dealt(setup={"face_down_lead": True}, **FOUR).act("4S P P P CQ").do("west", "ask", index=0)
    sitting.do("north", "explain", index=0, text="long spades").do("north", "no_questions")
    deal = sitting.view("west")["deal"]
    assert (deal["hands"]["S"], deal["trick"], deal["auction"][0]["text"]) == (None, [], "long spades")
    assert sitting.do("west", "no_questions").view("west")["deal"]["trick"] == [{"seat": "E", "card": "CQ"}]


def test_robots_agree_to_a_claim_that_they_can_verify_and_otherwise_play_on():
    good = dealt(ONE_SUIT_EACH, north="N").act("7S P P P H2").do("north", "claim", tricks=13).settle()
    assert good.view("north")["sheet"]["totals"] == {"NS": 1510, "EW": 0}
    bad = dealt(north="N").act("4S P P P CQ").do("north", "claim", tricks=13).settle().view("north")["deal"]
    assert (bad["claim"], bad["over"], bad["turn"]) == (None, False, "S")


def test_what_a_robots_call_means_is_open_to_everyone():
    sitting = dealt(south="S", west="W").settle()
    meanings = [sitting.view(who)["deal"]["auction"][0]["meaning"] for who in ("south", "west", "onlooker")]
    assert meanings[0] is not None
    assert meanings[0] == meanings[1] == meanings[2]


def test_a_convention_card_is_open_to_the_opponents_and_applies_from_the_next_deal():
    sitting = Sitting(**FOUR).settle().do("east", "write_card", system="sayc", notes="weak jumps")
    assert sitting.view("north")["cards"]["EW"] == {"system": "two-over-one", "notes": ""}
    sitting.act("P P P P")
    for who in FOUR:
        assert sitting.settle().table.game.is_over
        sitting.do(who, "ready")
    assert sitting.settle().view("north")["cards"]["EW"] == {"system": "sayc", "notes": "weak jumps"}
    assert sitting.table.game.conditions.cards[1].system == "sayc"


def test_stopping_a_rubber_scores_it_as_unfinished_and_another_can_follow():
    sitting = Sitting(**FOUR).settle().act("7NT P P P")
    game = sitting.table.game
    sitting.act(str(game.legal_actions()[0])).do(sitting.table.player_of(game.declarer), "claim", tricks=13)
    for seat in game.declarer.side.opponents.seats:
        sitting.do(sitting.table.player_of(seat), "answer_claim", agrees=True)
    with pytest.raises(Forbidden):
        sitting.do("east", "stop")
    view = sitting.do("north", "stop").view("north")
    assert (view["stage"], view["sheet"]["entries"][-1]["points"]) == ("over", 300)
    assert sitting.do("north", "start").settle().view("north")["sheet"]["entries"] == []


def test_dummy_answers_a_claim_after_declarer_has_agreed_and_left():
    sitting = dealt(**FOUR).act("1S P P P CQ").do("east", "claim", tricks=13).do("north", "answer_claim", agrees=True)
    assert sitting.do("north", "vacate", seat="N").do("south", "answer_claim", agrees=True).table.game.is_over


def test_a_robot_leaves_a_claim_to_its_human_partner():
    sitting = dealt(north="N", east="E").act("4S P P P CQ").do("north", "claim", tricks=13).settle()
    assert sitting.do("east", "answer_claim", agrees=True).settle().table.game.tricks == 13


def test_a_stand_in_asks_to_undo_in_their_own_name():
    sitting = dealt(south="S", east="E").act("4S P P P CQ C2").do("south", "ask_undo")
    assert sitting.view("east")["undo"] == {"seat": "S", "awaits": ["E"]}
