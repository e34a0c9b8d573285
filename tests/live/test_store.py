import sqlite3
from contextlib import closing

import pytest

from smazzata.live import Store, StoreError
from smazzata.live.store import FILE_NAME, Logged


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as opened:
        opened.create("room", "table", "{}", [])
        yield opened


def test_commands_that_wait_for_the_disk_are_stored_in_order_and_can_be_read_past(store):
    log = [Logged("who", str(number), "{}") for number in range(50)]
    with closing(sqlite3.connect(store.folder / FILE_NAME)) as slow:
        slow.execute("BEGIN IMMEDIATE")
        waiting = [store.append("room", command) for command in log]
        assert store.load("room") == ("table", "{}", [])
        assert not any(stored.done() for stored in waiting)
    assert [stored.result() for stored in waiting] == [None] * 50
    assert store.load("room") == ("table", "{}", log)


def test_a_command_that_is_not_stored_says_so_and_the_next_one_is(store):
    with pytest.raises(StoreError):
        store.append("no such room", Logged("who", "1", "{}")).result()
    store.append("room", Logged("who", "1", "{}")).result()
    assert len(store.load("room")[2]) == 1


def test_a_file_is_stored_whole_or_not_at_all(store):
    def records(fails):
        yield from ((f"summary {number}", f"body {number}") for number in range(450))
        if fails:
            raise ValueError("unreadable")

    store.put_file("good", "a.pbn", records(False))
    with pytest.raises(ValueError, match="unreadable"):
        store.put_file("bad", "b.pbn", records(True))
    assert (store.file("good"), store.records("good", 449, 5)) == (("a.pbn", 450), [("summary 449", "body 449")])
    assert (store.file("bad"), store.records("bad", 0, 5)) == (None, [])
