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
from smazzata.live.store import SCHEMA_VERSION, back_up
from smazzata.live.table import TABLE
from smazzata.live.table.commands import Sit
from smazzata.live.table.robots import robot_command
from smazzata.live.table.staff import next_deal
from smazzata.live.table.state import STAFF
from smazzata.tournament import Plan
from tests.live.script import Script, staff_move
from tests.server import given_board
from tests.stores.facts import facts_of
from tests.support import ORDINARY, random_game

TOKEN = new_token()
OWNER = person_of(TOKEN)


def opened(kind, **setup):
    return Script(kind, {OWNER, "e", "s", "w"}, **setup)


def next_at(table):
    """Who moves next, and how. People play as a robot would."""
    if move := staff_move(table):
        return move
    if not table.in_play:
        return OWNER, TABLE.commands.validate_python({"type": "ready"})
    return OWNER, robot_command(table.game.view(table.plays_as(OWNER)))


def with_robots(form, deals):
    script = (
        opened(TABLE, form=form, level="quick", boards=deals)
        .do(OWNER, "sit", seat="S", name="Niccolò")
        .do(OWNER, "start")
    )
    while len(script.state.finished) < deals and not script.state.is_over:
        script.submit(*next_at(script.state))
    return script


def rubber_in_mid_trick():
    script = with_robots("rubber", 1).do(OWNER, "stop").do(OWNER, "start")
    while not (script.state.in_play and len(script.state.game.current_trick) == 2):
        script.submit(*next_at(script.state))
    return script


def four_people(**setup):
    script = opened(TABLE, **given_board(ORDINARY), **setup).do(OWNER, "sit", seat="N", name="North")
    for seat in "ESW":
        script.do(seat.lower(), "sit", seat=seat, name=seat)
    return (
        script.do(OWNER, "write_card", system="sayc", notes="Weak jumps")
        .do(OWNER, "start")
        .submit(STAFF, next_deal(script.state))
    )


def friends():
    script = (
        four_people(face_down_lead=True)
        .do(OWNER, "rename", name="<b>Eva</b>")
        .do(OWNER, "arrange", hints=True)
        .act("1S")
    )
    script.do(OWNER, "ask_undo").do("e", "answer_undo", agrees=True).do("w", "answer_undo", agrees=True)
    script.do(OWNER, "call", call="4S", alert=True, text="To play").do("e", "ask", index=0)
    script.do(OWNER, "explain", index=0, text="Long spades").act("P P P CQ").do(OWNER, "no_questions").do(
        "w", "no_questions"
    )
    script.do(OWNER, "claim", tricks=9, statement="Trumps first")
    script.do("e", "answer_claim", agrees=True).do("w", "answer_claim", agrees=True).do("w", "vacate", seat="W")
    return script.do(STAFF, "compare", index=0, contract="3S", declarer="N", tricks=9)


def club_rules():
    script = (
        four_people(club_rules=True).do("visitor", "watch", name="Director").do(OWNER, "name_director", person=None)
    )
    script.act("1S 1H").do("s", "call_director").do("s", "decide", option="accept")
    script.act("4S P P P CQ C2 CA").do(OWNER, "play", card="S3").act("SA").do(OWNER, "claim", tricks=9)
    script.do("e", "answer_claim", agrees=True).do("w", "answer_claim", agrees=True).do("e", "call_director")
    script.do(OWNER, "adjust", ns=[{"contract": "4S", "declarer": "N", "tricks": tricks} for tricks in (8, 9)])
    return script.do("e", "answer_ruling", agrees=True).do("w", "answer_ruling", agrees=True)


def lesson(course):
    script = opened(LESSON, course=course)
    script.log_unchecked(OWNER, Sit(seat="S"))
    while not script.state.finished:
        remark = script.state.remark
        if remark.shows == "contracts":
            script.do(OWNER, "declare", contract=str(remark.advice))
        elif remark.name:
            script.do(OWNER, "read", name=remark.name)
        else:
            script.submit(*(next_move(script.state) or next_at(script.state)))
    return script


def pad():
    script = opened(PAD, names=["A", "B", "C", "D"])

    def write(type, match, index, contract=None, **deal):
        place = {"match": match, "index": index, "edition": script.state.matches[match].edition}
        written = {"contract": contract, "declarer": "N", "tricks": 10} if contract else {}
        script.do(OWNER, type, **place, **({} if type == "remove" else {"deal": written | deal}))

    write("enter", 0, 0, "4S", honours={"side": "NS", "points": 100})
    write("enter", 0, 1, "3NTX")
    script.do(OWNER, "begin", match=1, terms={})
    write("enter", 1, 0, "2H", declarer="E")
    write("enter", 1, 1)
    write("correct", 0, 1, "3NTX", tricks=7)
    script.do(OWNER, "rejoin")
    write("remove", 0, 3)
    script.do(OWNER, "stop").do(OWNER, "begin", match=1, terms={"form": "chicago", "seating": [0, 2, 1, 3]})
    write("enter", 1, 0, "6D", tricks=12)
    return script.do(
        OWNER, "amend", match=1, terms={"form": "chicago", "first_dealer": "E"}, names=["A", "B", "C", "È"]
    )


def event(plan, **setup):
    script = opened(EVENT, title="Martedì", date="2027-01-05", secret="secret", director=OWNER, **setup)
    if not script.state.is_online:
        script.do(OWNER, "register", names=["No", "Show"]).do(OWNER, "remove", entry="1").do(
            OWNER, "register", names=["Eva", "=Zoë"]
        )
    script.submit(OWNER, planning.movement_for(script.state, plan))
    return script.submit(OWNER, planning.imported(script.state, [Board(at, Deal.random()) for at in range(1, 11)]))


def club_evening():
    script, rng = event(Plan("mitchell", 10, 5, 2)), random.Random(1)
    script.do(OWNER, "start_round", round=1).do(OWNER, "clock", running=False, seconds=60)
    slots = []
    for sitting in script.state.book.schedule.sittings:
        for board in sitting.boards:
            slots.append({"board": board, "ns": sitting.ns, "ew": sitting.ew})
            text, link = f"3{rng.choice('HS')} N {rng.randint(7, 11)}", script.state.key("table", sitting.table)
            for step in ("enter", "confirm"):
                script.do(person_of(link), step, slot=slots[-1], text=text)
    repairs = {
        "write": {"text": "A+/A-"},
        "swap": {},
        "accept": {},
        "foul": {"version": 1},
        "rule": {"tricks": 5},
        "adjust": {"ns": [{"contract": "4S", "declarer": "N", "tricks": 10, "weight": 2}], "ew": "even"},
        "erase": {},
    }
    script.do(OWNER, "look")
    for slot, (type, fields) in zip(slots[::3], repairs.items(), strict=False):
        seen = script.state.book.entry(slot["board"], frozenset((slot["ns"], slot["ew"]))).revision
        script.do(OWNER, type, slot=slot, seen=seen, **fields)
    script.do(OWNER, "penalise", entry="2", amount="50").do(OWNER, "undo", number=len(script.state.trail))
    script.do(OWNER, "penalise", entry="1", amount="25", note="Slow play").do(
        OWNER, "regulate", settings={"winners": 2}
    )
    return script.do(OWNER, "look_away").do(OWNER, "publish")


def wrong_board():
    script = event(Plan("mitchell", 10, 5, 2), method="butler")
    sitting = script.state.book.schedule.sittings[0]
    slot = {"board": sitting.boards[0], "ns": sitting.ns, "ew": sitting.ew}
    return script.do(OWNER, "wrong_board", slot=slot, seen=0, board=5, text="4S N 10")


def online():
    script = event(Plan("barometer", 4, 2, 1), venue="online", level="quick")
    script.do("guest", "join", entry="2", place=0, name="Guest").do("guest", "leave", entry="2", place=0)
    script.do(OWNER, "join", entry="1", place=0, name="Eva").do(OWNER, "start_round", round=1)
    [name] = script.state.tables
    while not (table := script.state.tables[name]).is_over:
        who, command = next_at(table)
        script.submit(who, in_event.AtTable(table=name, command=command), table.revision)
    return script.do(OWNER, "move_on")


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
                script.keep(store, id)
            opening = {"tokens": dict.fromkeys(scripts, TOKEN), "files": [FileShelf.put(store, "città.pbn", records)]}
        back_up(Path(folder), to)
        facts = {"opening": opening, "facts": facts_of(Path(folder), **opening)}
    (to / "facts.json").write_text(json.dumps(facts, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write(Path(__file__).with_name(str(SCHEMA_VERSION)))
