"""Each numbered folder is a store as one schema version wrote it. Every later release has to open it, whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from smazzata.live.store import FILE_NAME, SCHEMA_VERSION
from smazzata.web.app import KINDS
from tests.stores.facts import facts_of


def copy_of(version, folder):
    return shutil.copytree(Path(__file__).with_name(str(version)), folder / "data")


@pytest.mark.parametrize("version", range(1, SCHEMA_VERSION + 1))
def test_a_released_store_opens_whole(version, tmp_path):
    folder = copy_of(version, tmp_path)
    then = json.loads((folder / "facts.json").read_text(encoding="utf-8"))
    assert facts_of(folder, **then["opening"]) == then["facts"]


def test_the_latest_store_has_every_command(tmp_path):
    query = "SELECT DISTINCT kind, json_extract(body, '$.type') FROM commands JOIN rooms ON room = rooms.id"
    with closing(sqlite3.connect(copy_of(SCHEMA_VERSION, tmp_path) / FILE_NAME)) as store:
        stored = set(store.execute(query))
    stored |= {("lesson", type) for kind, type in stored if kind == "table"}  # A lesson is a table with a coach.
    for kind in KINDS:
        types = kind.commands.json_schema(mode="serialization")["discriminator"]["mapping"]
        assert [type for type in types if (kind.name, type) not in stored] == []
