"""What has been worked out about an event, handed on from each state to the next."""

from collections.abc import Callable, Hashable
from typing import Any, cast


class Memory:
    """The last answer to each question. States share most of their parts, so comparing the facts is quick."""

    def __init__(self) -> None:
        self._answers: dict[Hashable, tuple[object, Any]] = {}

    def answer[T](self, question: Hashable, facts: object, work: Callable[[], T]) -> T:
        """`facts` are all that `work` depends on."""
        known = self._answers.get(question)
        answer = cast(T, known[1]) if known and known[0] == facts else work()
        self._answers[question] = facts, answer
        return answer
