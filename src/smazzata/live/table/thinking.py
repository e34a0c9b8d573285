"""Where robots think: in processes of their own, at low priority, so that people's actions never wait for them.

A robot goes by rules of thumb while those processes are starting or are all busy; and if its answer is late.
"""

import logging
import os
import secrets
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from multiprocessing import get_context, parent_process
from threading import BoundedSemaphore, Event, Lock, Thread

from smazzata import analysis, robots
from smazzata.game import SeatView
from smazzata.robots import Level, Robot
from smazzata.words import Language

_SEED = secrets.randbits(64)  # One for all, so that a hint asked for twice is the same.
_WORKERS = min(4, max(1, (os.cpu_count() or 1) - 1))  # Each takes some 200 MB.
_PATIENCE = 3.0  # Seconds

logger = logging.getLogger(__name__)


class Thinkers:
    def __init__(self) -> None:
        self.ready = Event()
        self._pool: ProcessPoolExecutor | None = None
        self._latest: ProcessPoolExecutor | None = None  # Also while it starts.
        self._starting = Lock()
        # The questions that may be open at once: from tables where people wait, and from those that only compare.
        self._room = {False: BoundedSemaphore(_WORKERS + 1), True: BoundedSemaphore(_WORKERS)}

    def start(self, language: Language = "en") -> None:
        """Load, and the first time compile, all that robots think with. It takes seconds: use a spare thread."""
        analysis.warm_up(language).result()
        pool = self._latest = ProcessPoolExecutor(_WORKERS, get_context("spawn"), _prepare)
        wait([pool.submit(os.getpid)])  # The others start when needed. If one ends meanwhile, `ask` will find out.
        self._pool = pool
        self.ready.set()

    def stop(self) -> None:
        """Without waiting for their answers, which on a busy machine might never come."""
        self._pool = None
        if self._latest:
            self._latest.kill_workers()

    def ask[T](
        self,
        question: Callable[[Robot, SeatView], T],
        view: SeatView,
        level: Level,
        *,
        spare: bool = False,
        seed: int = _SEED,
    ) -> T:
        """The answer of the robot in that seat. `question` has to be one that can be pickled."""
        pool, room = self._pool, self._room[spare]
        if level != "quick" and pool and room.acquire(blocking=False):
            answer: Future[T] = Future()
            answer.cancel()
            try:
                answer = pool.submit(_answer, question, view, level, seed)
                return answer.result(_PATIENCE)
            except TimeoutError:
                answer.cancel()
            except BrokenExecutor:
                self._restart(pool)
            finally:
                answer.add_done_callback(lambda _: room.release())
        return _answer(question, view, "quick", seed)

    def _restart(self, broken: ProcessPoolExecutor) -> None:
        with self._starting:
            if self._pool is broken:
                logger.warning("A robots' process ended, and is being started again")
                self._pool = None
                Thread(target=self.start, daemon=True).start()


THINKERS = Thinkers()


def _answer[T](question: Callable[[Robot, SeatView], T], view: SeatView, level: Level, seed: int) -> T:
    system = view.conditions.cards[view.seat.side.index if view.seat else 0].system
    return question(Robot(system=system, seed=seed, level=level), view)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends this.
    if sys.platform != "win32":
        os.nice(10)
    Thread(target=_end_with_the_server, daemon=True).start()
    robots.warm_up()
    analysis.warm_up().result()
    if sys.platform == "linux":  # Unlike a nice process, an idle one gives up its core the moment that it is wanted.
        with suppress(OSError):  # A sandbox may forbid it.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _end_with_the_server() -> None:
    """Also when it is killed."""
    if server := parent_process():
        server.join()
        os._exit(0)
