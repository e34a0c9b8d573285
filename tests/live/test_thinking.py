"""The robots' processes, when they cannot keep up."""

from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from smazzata.live.table import thinking
from tests.support import game_after


@pytest.mark.parametrize("spare", [False, True])
def test_a_late_answer_or_a_full_queue_gives_the_quick_level_until_there_is_room(monkeypatch, spare):
    monkeypatch.setattr(thinking, "_PATIENCE", 0.01)
    thinkers, asked, answered = thinking.Thinkers(), [], []

    def submit(work, *arguments):
        asked.append(future := Future())
        future.set_running_or_notify_cancel()
        if answered:
            future.set_result(work(*arguments))
        return future

    def level():
        return thinkers.ask(lambda robot, _: robot.level, game_after().view(None), "expert", spare=spare)

    thinkers._pool = SimpleNamespace(submit=submit)
    assert {level() for _ in range(20)} == {"quick"}
    assert 0 < len(asked) < 10
    answered.append(asked[0].set_result(None))
    assert level() == "expert"
