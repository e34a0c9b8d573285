"""Many questions at once: on all of this machine's cores, or on any executor, such as a Dask cluster's."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from itertools import islice

from smazzata.analysis.position import Position
from smazzata.analysis.solver import card_values, solve
from smazzata.analysis.stop import Stop
from smazzata.analysis.table import Table
from smazzata.cards import Card, Layout

# Elsewhere a task costs milliseconds to send, and there may be hundreds of workers to keep busy.
_REMOTE_BATCH, _REMOTE_AHEAD = 16, 1024
_AHEAD_PER_THREAD = 32


def solve_all(
    deals: Iterable[Layout], executor: Executor | None = None, *, threads: int | None = None, stop: Stop | None = None
) -> Generator[Table]:
    """Each deal's table, in order. The deals are read as they are needed, and closing the iterator ends the work."""
    return _answers(solve, deals, executor, threads, stop)


def card_values_all(
    positions: Iterable[Position],
    executor: Executor | None = None,
    *,
    threads: int | None = None,
    stop: Stop | None = None,
) -> Generator[dict[Card, int]]:
    """`card_values` for each position, in the manner of `solve_all`."""
    return _answers(card_values, positions, executor, threads, stop)


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _answers[Answer, Question](
    ask: Callable[..., Answer],
    questions: Iterable[Question],
    executor: Executor | None,
    threads: int | None,
    stop: Stop | None,
) -> Generator[Answer]:
    if executor is not None:  # A `Stop` cannot reach another process, so there it takes effect between batches.
        yield from _in_order(executor, ask, questions, _REMOTE_BATCH, _REMOTE_AHEAD, stop or Stop())
        return
    threads = cores() if threads is None else threads
    with ThreadPoolExecutor(threads, "solver") as pool, Stop.within(stop) as ours:
        yield from _in_order(pool, partial(ask, stop=ours), questions, 1, _AHEAD_PER_THREAD * threads, ours)


def _in_order[Question, Answer](
    executor: Executor,
    ask: Callable[[Question], Answer],
    questions: Iterable[Question],
    size: int,
    ahead: int,
    stop: Stop,
) -> Generator[Answer]:
    """Keep up to `ahead` batches under way, and give out the oldest one's answers as soon as they are there."""
    unread = iter(questions)
    under_way: deque[Future[list[Answer]]] = deque()
    try:
        while (batch := list(islice(unread, size))) or under_way:
            stop.check()
            if batch:
                under_way.append(executor.submit(_answer_batch, ask, batch))
            if not batch or len(under_way) >= ahead or under_way[0].done():
                yield from under_way.popleft().result()
    finally:
        for future in under_way:
            future.cancel()


def _answer_batch[Question, Answer](ask: Callable[[Question], Answer], batch: list[Question]) -> list[Answer]:
    return [ask(question) for question in batch]
