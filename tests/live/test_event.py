"""An event's rules, through its pure functions. Every command is stored as JSON and read back, as a room does."""

import json
import random
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial

import pytest

from smazzata import Board, Deal, SmazzataError
from smazzata.live import Forbidden, Stale, person_of
from smazzata.live.event import EVENT, Session, Setup, details, planning
from smazzata.live.event import commands as c
from smazzata.live.event.memory import Memory
from smazzata.live.event.preview import preview
from smazzata.tournament import Plan
from tests.support import ORDINARY

DIRECTOR = "director"


class Evening:
    def __init__(self, plan=Plan("mitchell", 10, 5, 2), deals=lambda number: ORDINARY, **setup):  # noqa: B008
        self.setup = Setup(title="Tuesday", date="2027-01-05", secret="s", director=DIRECTOR, **setup)
        self.session, self.log = Session.open(self.setup), []
        if plan:
            self.move(plan)
            boards = [Board(number, deals(number)) for number in range(1, 17)]
            self.submit(DIRECTOR, planning.imported(self.session, boards))

    def submit(self, who, command, revision=0, present=frozenset()):
        EVENT.check(self.session, who, revision, command, present)
        self.log.append((who, command.model_dump_json()))
        self.session = EVENT.after(self.session, who, EVENT.commands.validate_json(self.log[-1][1]))

    def do(self, type, who=DIRECTOR, **fields):
        self.submit(who, EVENT.commands.validate_python({"type": type, **fields}))

    def move(self, plan):
        self.submit(DIRECTOR, planning.movement_for(self.session, plan))

    def link(self, kind, of):
        return person_of(self.session.key(kind, str(of)))

    def sitting(self, round, table):
        return next(one for one in self.session.book.schedule.movement.tables[str(table)] if one.round == round)

    def slot(self, round, table, board=None):
        sitting = self.sitting(round, table)
        return {"board": board or sitting.boards[0], "ns": sitting.ns, "ew": sitting.ew}

    def enter(self, round, table, text="4S N 10", board=None, steps=("enter", "confirm")):
        for step in steps:
            self.do(step, self.link("table", table), slot=self.slot(round, table, board), text=text)

    def correction(self, type, round, table, at=None, **fields):
        slot = self.slot(round, table, at)
        seen = self.session.book.entry(slot["board"], frozenset((slot["ns"], slot["ew"]))).revision
        return EVENT.commands.validate_python({"type": type, "slot": slot, "seen": seen, **fields})

    def repair(self, *what, **fields):
        self.submit(DIRECTOR, self.correction(*what, **fields))

    def play(self, *rounds):
        for sitting in self.session.book.schedule.sittings:
            for board in sitting.boards if sitting.round in rounds else ():
                if self.session.book.pages[board].status(frozenset(sitting.pairs)) == "missing":
                    self.enter(sitting.round, sitting.table, f"2S N {6 + int(sitting.ns[0]) % 7}", board)

    def view(self, who=DIRECTOR):
        return EVENT.view(self.session, who, frozenset())

    def traveller(self, board):
        return {one.line.pairs: one for one in self.session.results.travellers[board].lines}

    def replayed(self):
        session = Session.open(self.setup)
        for who, body in self.log:
            session = EVENT.after(session, who, EVENT.commands.validate_json(body))
        return session


def test_a_tables_link_enters_only_its_own_results_and_directs_nothing():
    evening = Evening()
    for who in (evening.link("table", 2), evening.link("pair", 1), "a stranger"):
        with pytest.raises(Forbidden):
            evening.do("enter", who, slot=evening.slot(1, 1), text="4S N 10")
        for type, fields in (("publish", {}), ("look", {}), ("undo", {"number": 1}), ("start_round", {"round": 1})):
            with pytest.raises(Forbidden, match="Only the director"):
                evening.do(type, who, **fields)
    with pytest.raises(SmazzataError, match="Only the director"):
        evening.enter(1, 1, "A+/A+")
    evening.enter(1, 1)
    with pytest.raises(Forbidden, match="already has a result"):
        evening.enter(1, 1, "7S N 13")


def test_east_confirms_only_what_north_entered_last():
    evening = Evening()
    evening.enter(1, 1, "4S N 10", steps=["enter"])
    evening.enter(1, 1, "4S N 11", steps=["enter"])
    with pytest.raises(Stale):
        evening.enter(1, 1, "4S N 10", steps=["confirm"])


def test_a_lead_is_queried_after_confirmation_and_only_once():
    evening = Evening()

    def queried():
        return evening.view(evening.link("table", 1))["sittings"][0]["statuses"][0] == "queried"

    evening.enter(1, 1, "4S N 10 SA", steps=["enter"])
    assert not queried()
    evening.enter(1, 1, "4S N 10 SA", steps=["confirm"])
    assert queried()
    evening.enter(1, 1, "4S N 10 CA")
    assert not queried()
    assert [slot["why"] for slot in evening.view()["director"]["attention"]] == ["declarer"]
    evening.repair("accept", 1, 1)
    assert evening.view()["director"]["attention"] == []


def told(evening, who):
    """All that `who` can get from the server, but for the ranking."""
    session = evening.session
    said = [evening.view(who)]
    said += [details.board_view(session, who, board) for board in range(1, 11)]
    said += [details.card_view(session, who, str(pair)) for pair in range(1, 11)]
    if who == DIRECTOR:
        said += [details.round_view(session, 1), details.trail_view(session, 99)["acts"][0]["changes"]]
        said[0]["director"]["last_act"] = None
        said.append(preview(session, who, evening.correction("write", 1, 3, text="4S N 9")) | {"act": 0})
        said += [preview(session, who, evening.correction("erase", 1, 2)) | {"act": 0}]
        said += [preview(session, who, evening.correction("write", 1, 2, text="4S N 10"))["moves"]]
    return json.dumps(said)


def test_other_cards_and_results_on_a_board_change_nothing_that_is_told_to_those_yet_to_play_it():
    spades = Deal.parse("N:AKQ743.J642.A2.6 6.AQ3.Q873.QJT85 T92.T8.KT54.9742 J85.K975.J96.AK3")
    one, other = Evening(), Evening(deals=lambda number: spades if number > 2 else ORDINARY)
    for evening, text in ((one, "4S N 10"), (other, "3NT W 7")):
        evening.enter(1, 1)
        evening.enter(1, 2, text)
        evening.repair("swap", 1, 2)
        evening.enter(1, 2, text, board=4)
        evening.repair("write", 1, 2, at=4, text="A+/A-")
    for who in (DIRECTOR, "a stranger", one.link("pair", 1), one.link("table", 2), one.link("table", 3)):
        assert told(one, who) == told(other, who)
    assert "A+/A-" in told(one, DIRECTOR)
    assert told(one, one.link("pair", 2)) != told(other, one.link("pair", 2))
    for evening in (one, other):
        evening.do("look", board=3)
    assert told(one, DIRECTOR) != told(other, DIRECTOR)
    assert details.board_view(one.session, DIRECTOR, 3)["hands"] is None
    assert details.trail_view(one.session, 1)["acts"][0]["what"]["code"] == "event.did.look.results"


def test_a_preview_shows_the_ranking_only_when_the_boards_that_it_scores_again_are_in_sight():
    evening = Evening()
    evening.play(1, 2)
    commands = [evening.correction("write", 3, 4, text="7NT N 13"), c.Regulate(settings={"method": "butler"})]
    commands.append(c.Penalise(entry="1", amount=25))

    def shown():
        return [bool(preview(evening.session, DIRECTOR, command)["moves"]) for command in commands]

    assert shown() == [False, False, True]
    with pytest.raises(Forbidden, match="ask to see"):
        preview(evening.session, DIRECTOR, evening.correction("rule", 1, 1, tricks=9))
    evening.do("look", board=commands[0].slot.board)
    assert shown() == [True, False, True]
    evening.do("look")
    assert shown() == [True, True, True]


def test_a_tables_link_is_told_no_result_even_before_it_is_confirmed():
    """Whoever sat there in an earlier round still has the link."""
    one, other = Evening(), Evening()
    one.enter(2, 1, "4S N 10", steps=["enter"])
    other.enter(2, 1, "3NT W 7", steps=["enter"])
    assert told(one, one.link("table", 1)) == told(other, one.link("table", 1))


def test_what_is_remembered_from_earlier_states_changes_nothing_that_is_told():
    evening, chance = Evening(Plan("mitchell", 9, 5, 2)), random.Random(3)
    people = [DIRECTOR, *(evening.link(kind, of) for kind in ("table", "pair") for of in (1, 2, 3))]
    steps = [
        *[lambda *where: evening.enter(*where, chance.choice(["4S N 10 SA", "3NT W 7", "Pass"]))] * 12,
        *(partial(evening.repair, type, **fields) for type, fields in REPAIRS),
        lambda *_: evening.do("undo", number=len(evening.session.trail)),
        lambda round, entry: evening.do("register", entry=str(entry), names=["A"], last=round),
        lambda *_: evening.do("regulate", settings={"neuberg": chance.choice(["all", "totals", "none"])}),
    ]
    for _ in range(80):
        with suppress(Forbidden, Stale):
            chance.choice(steps)(chance.randint(1, 5), chance.randint(1, 5))
        fresh = replace(evening.session, book=replace(evening.session.book, memory=Memory()))
        assert fresh.results == evening.session.results
        assert [EVENT.view(fresh, who, frozenset()) for who in people] == list(map(evening.view, people))
    assert len(evening.log) > 60


def test_a_board_opens_to_all_when_nobody_can_still_play_it():
    evening = Evening(Plan("mitchell", 9, 5, 1))
    evening.play(1, 2, 3, 4, 5)
    assert evening.view("a stranger")["open"] == []  # A late pair might yet take the phantom's seat.
    evening.do("publish")
    assert details.board_view(evening.session, "a stranger", 1)["hands"]["E"][0] == "S6"


def test_a_result_sent_for_a_round_to_come_shows_nobody_the_deal():
    evening = Evening(Plan("mitchell", 6, 3, 1))
    evening.play(1)
    evening.enter(2, 2)
    [board] = evening.sitting(3, 1).boards
    evening.enter(3, 1, "Pass")
    assert evening.session.book.pages[board].last_due is None
    for who in (evening.link("pair", 1), "a stranger", DIRECTOR):
        assert details.board_view(evening.session, who, board)["hands"] is None
    evening.do("start_round", round=3)
    for who in (evening.link("pair", 1), "a stranger"):
        assert details.board_view(evening.session, who, board)["hands"]


def test_a_sit_out_earns_nothing_and_a_late_pair_fills_the_phantoms_seat():
    evening = Evening(Plan("mitchell", 9, 5, 2))
    evening.play(1)
    evening.do("register", names=["Late", "Comer"], first=2)
    evening.play(2, 3, 4, 5)
    boards = {one.pair: one.boards for one in evening.session.results.ranking}
    assert (boards["10"], boards["5"], boards["1"], evening.session.book.missing) == (8, 8, 10, {})


def test_a_new_movement_keeps_the_scores_and_nobody_meets_a_board_twice():
    evening = Evening(Plan("mitchell", 12, 5, 2))
    evening.play(1)
    before = evening.session.results.event.lines
    evening.do("register", names=["Late", "Comer"], first=2)
    assert evening.view()["director"]["unplaced"] == ["13"]
    evening.move(Plan("mitchell", 13, 7, 2))
    assert evening.session.results.event.lines == before
    assert list(evening.session.book.schedule.movement.faults()) == []
    evening.play(*range(2, 8))
    assert evening.session.book.missing == {}
    assert len(evening.session.results.ranking) == 13


def test_a_new_movement_keeps_the_rounds_whose_results_are_still_on_paper():
    evening = Evening()
    evening.do("start_round", round=3)
    played = evening.session.book.schedule.sittings[:10]
    evening.move(Plan("mitchell", 14, 7, 2))
    assert [one for one in evening.session.book.schedule.sittings if one.round < 3] == played


def test_those_who_need_a_stationary_seat_get_one():
    evening = Evening(None)
    for number in range(1, 9):
        evening.do("register", names=[], stationary=number in (2, 3))
    evening.move(Plan("howell", 8, 7, 2))
    assert evening.session.book.schedule.movement.stationary == ["2"]
    assert [warning.text() for warning in planning.warnings(evening.session)] == [
        "There is no stationary seat for pair 3."
    ]


def test_law_15_a_wrong_board_stands_and_those_deprived_get_average_plus():
    evening = Evening()
    evening.enter(1, 1)
    command = evening.correction("wrong_board", 1, 1, board=3)
    assert {one["pair"] for one in preview(evening.session, DIRECTOR, command)["deprived"]} == {"10", "4"}
    evening.submit(DIRECTOR, command)
    evening.do("regulate", settings={"winners": 2, "averages": "flat"})
    evening.play(1, 2, 3, 4, 5)
    lines = evening.traveller(3)
    assert lines["1", "6"].line.score_ns == 420
    assert (lines["1", "10"][1:], lines["4", "6"][1:]) == ((None, Fraction(24, 5)), (Fraction(24, 5), None))
    with pytest.raises(Forbidden, match="Law 15B1"):
        evening.repair("wrong_board", 1, 1, at=2, board=5)
    with pytest.raises(Forbidden, match="Law 15B1"):
        evening.repair("write", 2, 1, text="1NT N 7")


def test_a_fouled_board_stays_fouled_in_the_rounds_to_come():
    evening = Evening()
    evening.play(1, 2, 3, 4)
    evening.repair("foul", 4, 3, version=1, onward=True)
    evening.play(5)
    assert sorted((one.line.round, one.line.version) for one in evening.traveller(1).values()) == [
        *((1, 0), (2, 0), (3, 0), (4, 1), (5, 1))
    ]


REPAIRS = [
    ("write", {"text": "6P N =", "notation": "it"}),
    ("write", {"text": "NP"}),
    ("swap", {}),
    ("erase", {}),
    ("rule", {"tricks": 13}),
    ("foul", {"version": 1, "onward": True}),
    ("wrong_board", {"board": 7}),
    ("adjust", {"ns": "plus", "ew": [{"contract": "4S", "declarer": "N", "tricks": 10, "weight": 3}]}),
]


@pytest.mark.parametrize(("type", "fields"), REPAIRS)
def test_each_repair_does_what_its_preview_says_and_can_be_undone(type, fields):
    evening = Evening()
    evening.play(1, 2)
    evening.do("look")
    before, command = evening.session.results, evening.correction(type, 1, 1, **fields)
    shown = preview(evening.session, DIRECTOR, command)
    assert evening.session.results == before
    evening.submit(DIRECTOR, command)
    ranks = {one.pair: one.rank for one in evening.session.results.ranking}
    assert evening.session.results != before
    assert all(ranks[move["pair"]] == move["rank"][1] for move in shown["moves"])
    with pytest.raises(Stale):
        evening.submit(DIRECTOR, command)
    evening.do("undo", number=shown["act"]["number"])
    assert evening.session.results == before
    assert evening.replayed() == evening.session


def test_a_repair_is_not_undone_under_a_later_one():
    evening = Evening()
    evening.play(1)
    evening.repair("swap", 1, 1)
    evening.repair("rule", 1, 1, tricks=3)
    evening.do("penalise", entry="1", amount="25")
    with pytest.raises(Stale):
        evening.do("undo", number=3)
    evening.do("undo", number=4)
    evening.do("undo", number=3)
    assert (("1", "6") in evening.traveller(1), evening.session.book.penalties) == (True, {"1": 25})


def test_a_team_match():
    evening = Evening(Plan("teams", 2, 1, 2), method="teams")
    for table, texts in ((1, ("4S N 10", "Pass")), (2, ("2S N 10", "1NT N 7"))):
        for board, text in enumerate(texts, 1):
            evening.enter(1, table, text, board)
    assert [(one["pair"], one["total"]) for one in details.standings_view(evening.session)["ranking"]] == [
        ("1", 6),
        ("2", 3),
    ]


def test_the_clock_stops_and_starts():
    evening = Evening()
    evening.do("start_round", round=1)
    start = evening.session.clock.ends - 15 * 60
    evening.do("clock", running=False, at=start + 100)
    evening.do("clock", running=True, seconds=60, at=start + 300)
    assert evening.session.clock.ends == pytest.approx(start + 15 * 60 + 260, abs=0.01)


def test_a_tables_card_follows_an_award_that_other_tables_have_taken_away():
    def statuses(session):
        return EVENT.view(session, evening.link("table", 1), frozenset())["sittings"][0]["statuses"]

    evening = Evening()
    evening.repair("write", 1, 1, text="A/A")
    before = statuses(evening.session)
    table = next(one.table for one in evening.session.book.schedule.sittings if (one.ew, one.round) == ("6", 3))
    evening.repair("wrong_board", 2, 1, board=1, text="4S N 10")
    evening.repair("wrong_board", 3, table, board=1, text="4S N 10")
    assert before != statuses(evening.session) == statuses(evening.replayed())
