"""Random people do random things at a table. Whatever one of them is told, they would be told of any twin table."""

import copy
import json
import random
import re

from hypothesis import given, settings
from pydantic import ValidationError

from smazzata import Deal, SmazzataError
from smazzata.cards import BIDS, PACK
from smazzata.live.table import TABLE
from smazzata.live.table import commands as c
from smazzata.live.table.state import STAFF
from smazzata.web.requests import reason
from tests.live.sitting import Sitting
from tests.secrecy import redeal_unseen
from tests.support import generators, random_action

PEOPLE = ["first", "second", "third", "fourth", "fifth"]


def random_command(sitting, rng):
    """Mostly what is due; otherwise any kind of command, by anybody, allowed or not."""
    table = sitting.table
    game = table.in_play
    if game and game.pending and rng.random() < 0.7:
        who = table.player_of(game.pending.decider) if game.pending.decider else table.director or table.host
        return who, {"type": "decide", "option": rng.choice(game.pending.options).id}
    if game and game.legal_actions() and not table.undo_for and not game.face_down_lead and rng.random() < 0.6:
        action, who = str(random_action(game, rng)), table.player_of(game.actor)
        if game.auction.is_over:
            return who, {"type": "play", "card": action}
        alert = who in PEOPLE and rng.random() < 0.4
        return who, {"type": "call", "call": action, "alert": alert, "text": f"secret of {game.actor}" * alert}
    who = rng.choice(PEOPLE)
    index = rng.randrange(len(game.auction) + 1) if game else 0
    fields = {
        "sit": {"seat": rng.choice("NESW"), "name": who},
        "vacate": {"seat": rng.choice("NESW")},
        "call": {"call": str(rng.choice(BIDS))},
        "play": {"card": str(rng.choice(PACK))},
        "ask": {"index": index},
        "explain": {"index": index, "text": f"secret of {table.seat_of(who)}", "alert": rng.random() < 0.5},
        "claim": {"tricks": rng.randrange(40)},
        "answer_claim": {"agrees": rng.random() < 0.6},
        "answer_undo": {"agrees": rng.random() < 0.6},
        "write_card": {"system": "sayc"},
        "rename": {"name": who},
        "arrange": {"hints": True},
        "watch": {"name": who},
        "name_director": {"person": rng.randrange(5)},
        "call_director": {"about": rng.choice(["irregularity", "claim", "explanation", "hesitation"])},
        "decide": {"option": "no"},
        "adjust": {"ns": "plus"},
        "answer_ruling": {"agrees": rng.random() < 0.7},
        **{name: {} for name in ("ask_undo", "no_questions", "ready", "start")},
    }
    kind = rng.choice([*fields, "sit", "answer_claim", "answer_undo", "no_questions"])
    return who, {"type": kind, **fields[kind]}


def reply(sitting, who, command):
    try:
        sitting.submit(who, TABLE.commands.validate_python(command))
    except (SmazzataError, ValidationError) as error:
        return reason(error).to_json()
    return None


def twin_of(sitting, who, rng):
    """The same commands, with the cards that `who` may not know dealt again."""
    table, game = sitting.table, sitting.table.game
    own = table.seat_of(who)
    dummy_is_down = game.current_trick or game.finished_tricks
    stands_in = dummy_is_down and who in PEOPLE and own is game.dummy and table.seats[game.declarer.index] is None
    deal = redeal_unseen(game, [own, game.declarer] if stands_in else [own], rng)
    last_deal = max(at for at, (_, command) in enumerate(sitting.log) if isinstance(command, c.DealCards))
    twin = copy.copy(sitting)
    twin.state, twin.log = TABLE.open(sitting.setup), []
    for at, (by, command) in enumerate(sitting.log):
        twin.state = TABLE.after(
            twin.state, by, command.model_copy(update={"deal": deal}) if at == last_deal else command
        )
    return twin


@settings(max_examples=40)
@given(generators())
def test_no_message_tells_of_an_unseen_card_or_of_partners_explanation(rng):
    seats = dict(zip(PEOPLE, rng.sample("NESW", rng.randint(1, 4)), strict=False))
    sitting = Sitting(
        {"form": rng.choice(["rubber", "duplicate"])}
        | {name: rng.random() < 0.5 for name in ("face_down_lead", "club_rules")},
        **seats,
    )
    sitting.present = set(PEOPLE)
    for _ in range(150):
        if sitting.table.deal_is_due:
            sitting.submit(STAFF, c.DealCards(deal=Deal.random(rng)))
        who, command = random_command(sitting, rng)
        if rng.random() > 0.12 or not sitting.table.game:
            reply(sitting, who, command)
            continue
        twin = twin_of(sitting, who, rng)
        told = json.dumps(sitting.view(who))
        assert told == json.dumps(twin.view(who))
        seat, lead = sitting.table.seat_of(who), sitting.table.game.face_down_lead
        directs_only = who == sitting.table.director and who not in sitting.table.seen
        assert directs_only or not re.search(f"secret of {seat.partner if seat else ''}", told)
        assert not lead or seat is sitting.table.game.turn or f'"{lead}"' not in told
        assert reply(sitting, who, command) == reply(twin, who, command)


def test_the_property_tries_every_command_that_people_have():
    rng, sitting = random.Random(1), Sitting(first="S")
    tried = {random_command(sitting, rng)[1]["type"] for _ in range(500)}
    kinds = set(TABLE.commands.json_schema(mode="serialization")["discriminator"]["mapping"])
    assert kinds - tried == {"deal", "compare", "stop"}
