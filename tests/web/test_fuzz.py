"""Every command of every kind of room, with likely and unlikely values: each is carried out, or refused in words."""

import json
import random
from contextlib import closing

import pytest
from pydantic import ValidationError

from smazzata import SmazzataError
from smazzata.live import person_of
from smazzata.live.room import Room
from smazzata.live.store import Store, back_up
from smazzata.web.app import KINDS
from smazzata.web.requests import reason
from tests.support import ORDINARY

TEXTS = ["", "1", "2", "3", "N", "S", "4S", "Pass", "SA", "4S N 10", "A6040", "<b>{x}</b>", "=1+1", "\0", str(ORDINARY)]
NUMBERS = [0, 1, 1, 1, 2, 2, 3, 4, 10, 13, -1, 129, 10**12]
EVENT = {"title": "Evening", "date": "2027-01-02", "level": "quick"}
ROOMS = {
    "table": ("/api/tables", {"setup": {"level": "quick", "club_rules": True}}),
    "lesson": ("/api/lessons", {}),
    "pad": ("/api/pads", {"names": ["a", "b", "c", "d"]}),
    "event": ("/api/events", {"setup": EVENT}),
    "online event": ("/api/events", {"setup": EVENT | {"venue": "online"}, "alone": "Eva"}),
}


def value_for(schema, rng, definitions):
    if "$ref" in schema:
        return value_for(definitions[schema["$ref"].rpartition("/")[2]], rng, definitions)
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        return value_for(rng.choice(choices), rng, definitions)
    if "const" in schema or "enum" in schema:
        return rng.choice(schema.get("enum") or [schema["const"]])
    match schema.get("type"):
        case "object":
            fields = schema.get("properties", {}).items()
            wanted = ("type", *schema.get("required", ()))
            return {key: value_for(of, rng, definitions) for key, of in fields if key in wanted or rng.random() < 0.5}
        case "array":
            items = schema.get("prefixItems") or [schema.get("items", {})] * rng.randrange(5)
            return [value_for(item, rng, definitions) for item in items]
        case "integer" | "number":
            return rng.choice(NUMBERS)
        case "boolean":
            return rng.random() < 0.5
        case "null":
            return None
    return rng.choice(TEXTS)


def test_every_kind_of_room_is_fuzzed():
    assert {kind.name for kind in KINDS} <= ROOMS.keys()


@pytest.mark.parametrize("name", ROOMS)
def test_no_command_breaks_a_room(server, tmp_path, name):
    path, body = ROOMS[name]
    opened = server.request("POST", path, json=body).raise_for_status().json()
    with server.client(**opened) as client:  # The room's own staff make their first moves.
        client.until(lambda view: name != "table" or view["deal"])
    back_up(server.folder, tmp_path)
    with closing(Store(tmp_path)) as store:
        kind_name, setup, log = store.load(opened["id"])
    kind = next(kind for kind in KINDS if kind.name == kind_name)
    state, owner = Room("", kind, store, setup, log).state, person_of(opened["token"])
    schema, rng, done = kind.commands.json_schema(mode="serialization"), random.Random(name), 0
    for _ in range(2500):
        who, present = rng.choice([owner, owner, owner, "stranger"]), {owner, "stranger"}
        try:
            command = kind.commands.validate_python(value_for(schema, rng, schema["$defs"]))
            kind.check(state, who, kind.view(state, who, present)["revision"], command, present)
            state, done = kind.after(state, who, command), done + 1
        except (SmazzataError, ValidationError) as error:
            assert reason(error).text("it")  # noqa: PT017
        else:
            assert kind.commands.validate_json(command.model_dump_json()) == command
            assert json.dumps(kind.view(state, who, present), allow_nan=False)
    assert done > 20
