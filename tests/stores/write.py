"""Write a store with every kind of room and command, once for each schema version: python -m tests.stores.write"""

import json
import random
import tempfile
from contextlib import closing
from pathlib import Path

from smazzata import Board, Deal
from smazzata.formats import Record
from smazzata.live import Store, new_token, person_of
from smazzata.live.event import EVENT, planning
from smazzata.live.event import commands as in_event
from smazzata.live.lesson import LESSON
from smazzata.live.lesson.kind import next_move
from smazzata.live.pad import PAD
from smazzata.live.shelf import FileShelf
from smazzata.live.store import SCHEMA_VERSION, Logged, back_up
from smazzata.live.table import TABLE
from smazzata.live.table.commands import Sit
from smazzata.live.table.robots import robot_command, robot_due, robots_move
from smazzata.live.table.staff import next_deal
from smazzata.live.table.state import STAFF
from smazzata.tournament import Plan
from tests.server import given_board
from tests.stores.facts import facts_of
from tests.support import ORDINARY, random_game

TOKEN = new_token()
OWNER = person_of(TOKEN)


class Script:
    def __init__(self, kind, **setup):
        self.kind, self.setup, self.log = kind, kind.setup(**setup), []
        self.state = kind.open(self.setup)

    def submit(self, who, command, revision=None):
        revision = getattr(self.state, "revision", 0) if revision is None else revision
        self.kind.check(self.state, who, revision, command, {OWNER, "e", "s", "w"})
        return self.log_unchecked(who, command)

    def log_unchecked(self, who, command):
        self.state = self.kind.after(self.state, who, command)
        self.log.append(Logged(who, str(len(self.log)), command.model_dump_json()))
        return self

    def do(self, type, who=OWNER, **fields):
        return self.submit(who, self.kind.commands.validate_python({"type": type, **fields}))

    def act(self, actions):
        for action in actions.split():
            game = self.state.game
            who = self.state.player_of(game.actor)
            self.do("play", who, card=action) if game.auction.is_over else self.do("call", who, call=action)
        return self


def next_at(table):
    """Who moves next, and how. People play as a robot would."""
    if seat := robot_due(table):
        seat, command = robots_move(table, seat)
        return str(seat), command
    if table.deal_is_due:
        return STAFF, next_deal(table)
    if not table.in_play:
        return OWNER, TABLE.commands.validate_python({"type": "ready"})
    return OWNER, robot_command(table.game.view(table.plays_as(OWNER)))


def with_robots(form, deals):
    script = Script(TABLE, form=form, level="quick", boards=deals).do("sit", seat="S", name="Niccolò").do("start")
    while len(script.state.finished) < deals and not script.state.is_over:
        script.submit(*next_at(script.state))
    return script


def rubber_in_mid_trick():
    script = with_robots("rubber", 1).do("stop").do("start")
    while not (script.state.in_play and len(script.state.game.current_trick) == 2):
        script.submit(*next_at(script.state))
    return script


def four_people(**setup):
    script = Script(TABLE, **given_board(ORDINARY), **setup).do("sit", seat="N", name="North")
    for seat in "ESW":
        script.do("sit", seat.lower(), seat=seat, name=seat)
    return script.do("write_card", system="sayc", notes="Weak jumps").do("start").submit(STAFF, next_deal(script.state))


def friends():
    script = four_people(face_down_lead=True).do("rename", name="<b>Eva</b>").do("arrange", hints=True).act("1S")
    script.do("ask_undo").do("answer_undo", "e", agrees=True).do("answer_undo", "w", agrees=True)
    script.do("call", call="4S", alert=True, text="To play").do("ask", "e", index=0)
    script.do("explain", index=0, text="Long spades").act("P P P CQ").do("no_questions").do("no_questions", "w")
    script.do("claim", tricks=9, statement="Trumps first")
    script.do("answer_claim", "e", agrees=True).do("answer_claim", "w", agrees=True).do("vacate", "w", seat="W")
    return script.do("compare", STAFF, index=0, contract="3S", declarer="N", tricks=9)


def club_rules():
    script = four_people(club_rules=True).do("watch", "visitor", name="Director").do("name_director", person=None)
    script.act("1S 1H").do("call_director", "s").do("decide", "s", option="accept")
    script.act("4S P P P CQ C2 CA").do("play", card="S3").act("SA").do("claim", tricks=9)
    script.do("answer_claim", "e", agrees=True).do("answer_claim", "w", agrees=True).do("call_director", "e")
    script.do("adjust", ns=[{"contract": "4S", "declarer": "N", "tricks": tricks} for tricks in (8, 9)])
    return script.do("answer_ruling", "e", agrees=True).do("answer_ruling", "w", agrees=True)


def lesson(course):
    script = Script(LESSON, course=course)
    script.log_unchecked(OWNER, Sit(seat="S"))
    while not script.state.finished:
        remark = script.state.remark
        if remark.shows == "contracts":
            script.do("declare", contract=str(remark.advice))
        elif remark.name:
            script.do("read", name=remark.name)
        else:
            script.submit(*(next_move(script.state) or next_at(script.state)))
    return script


def pad():
    script = Script(PAD, names=["A", "B", "C", "D"])

    def write(type, match, index, contract=None, **deal):
        place = {"match": match, "index": index, "edition": script.state.matches[match].edition}
        written = {"contract": contract, "declarer": "N", "tricks": 10} if contract else {}
        script.do(type, **place, **({} if type == "remove" else {"deal": written | deal}))

    write("enter", 0, 0, "4S", honours={"side": "NS", "points": 100})
    write("enter", 0, 1, "3NTX")
    script.do("begin", match=1, terms={})
    write("enter", 1, 0, "2H", declarer="E")
    write("enter", 1, 1)
    write("correct", 0, 1, "3NTX", tricks=7)
    script.do("rejoin")
    write("remove", 0, 3)
    script.do("stop").do("begin", match=1, terms={"form": "chicago", "seating": [0, 2, 1, 3]})
    write("enter", 1, 0, "6D", tricks=12)
    return script.do("amend", match=1, terms={"form": "chicago", "first_dealer": "E"}, names=["A", "B", "C", "È"])


def event(plan, **setup):
    script = Script(EVENT, title="Martedì", date="2027-01-05", secret="secret", director=OWNER, **setup)
    if not script.state.is_online:
        script.do("register", names=["No", "Show"]).do("remove", entry="1").do("register", names=["Eva", "=Zoë"])
    script.submit(OWNER, planning.movement_for(script.state, plan))
    return script.submit(OWNER, planning.imported(script.state, [Board(at, Deal.random()) for at in range(1, 11)]))


def club_evening():
    script, rng = event(Plan("mitchell", 10, 5, 2)), random.Random(1)
    script.do("start_round", round=1).do("clock", running=False, seconds=60)
    slots = []
    for sitting in script.state.book.schedule.sittings:
        for board in sitting.boards:
            slots.append({"board": board, "ns": sitting.ns, "ew": sitting.ew})
            text, link = f"3{rng.choice('HS')} N {rng.randint(7, 11)}", script.state.key("table", sitting.table)
            for step in ("enter", "confirm"):
                script.do(step, person_of(link), slot=slots[-1], text=text)
    repairs = {
        "write": {"text": "A+/A-"},
        "swap": {},
        "accept": {},
        "foul": {"version": 1},
        "rule": {"tricks": 5},
        "adjust": {"ns": [{"contract": "4S", "declarer": "N", "tricks": 10, "weight": 2}], "ew": "even"},
        "erase": {},
    }
    script.do("look")
    for slot, (type, fields) in zip(slots[::3], repairs.items(), strict=False):
        seen = script.state.book.entry(slot["board"], frozenset((slot["ns"], slot["ew"]))).revision
        script.do(type, slot=slot, seen=seen, **fields)
    script.do("penalise", entry="2", amount="50").do("undo", number=len(script.state.trail))
    script.do("penalise", entry="1", amount="25", note="Slow play").do("regulate", settings={"winners": 2})
    return script.do("look_away").do("publish")


def wrong_board():
    script = event(Plan("mitchell", 10, 5, 2), method="butler")
    sitting = script.state.book.schedule.sittings[0]
    slot = {"board": sitting.boards[0], "ns": sitting.ns, "ew": sitting.ew}
    return script.do("wrong_board", slot=slot, seen=0, board=5, text="4S N 10")


def online():
    script = event(Plan("barometer", 4, 2, 1), venue="online", level="quick")
    script.do("join", "guest", entry="2", place=0, name="Guest").do("leave", "guest", entry="2", place=0)
    script.do("join", entry="1", place=0, name="Eva").do("start_round", round=1)
    [name] = script.state.tables
    while not (table := script.state.tables[name]).is_over:
        who, command = next_at(table)
        script.submit(who, in_event.AtTable(table=name, command=command), table.revision)
    return script.do("move_on")


def write(to):
    scripts = {
        "rubber": rubber_in_mid_trick(),
        "whole rubber": with_robots("rubber", 100),
        "chicago": with_robots("chicago", 4),
        "friends": friends(),
        "club rules": club_rules(),
        "first deal": lesson("first_deal"),
        "minibridge": lesson("minibridge"),
        "pad": pad(),
        "club evening": club_evening(),
        "wrong board": wrong_board(),
        "online": online(),
    }
    records = [Record.of(random_game(random.Random(seed))) for seed in range(3)]
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(Path(folder))) as store:
            for id, script in scripts.items():
                store.create(id, script.kind.name, script.setup.model_dump_json(), script.log)
            opening = {"tokens": dict.fromkeys(scripts, TOKEN), "files": [FileShelf.put(store, "città.pbn", records)]}
        back_up(Path(folder), to)
        facts = {"opening": opening, "facts": facts_of(Path(folder), **opening)}
    (to / "facts.json").write_text(json.dumps(facts, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write(Path(__file__).with_name(str(SCHEMA_VERSION)))
