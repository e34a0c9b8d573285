"""The solver is compiled once for each machine and version. This is how a program waits for that, or doesn't."""

import os
import sys
import threading
from concurrent.futures import Future

from smazzata.words import Language, say
lazy from smazzata.analysis.kernel import loader
lazy from smazzata.analysis.kernel.loader import Kernel

_lock = threading.Lock()
_loading: list[Future[Kernel]] = []  # the latest attempt, if there has been one


def warm_up(language: Language = "en") -> Future[Kernel]:
    """Start to load the solver, and return at once. The future is done when it is ready.

    If it must be compiled first, a line on standard error says so, and another process does the work.
    """
    with _lock:
        if not _loading or (_loading[0].done() and _loading[0].exception()):
            future: Future[Kernel] = Future()
            future.set_running_or_notify_cancel()  # It is shared, so nobody may cancel it.
            threading.Thread(target=_load, args=(future, language), name="solver warm-up", daemon=True).start()
            _loading[:] = [future]
        return _loading[0]


def is_ready() -> bool:
    """Whether a question would be answered without waiting for the solver to load. Asking starts nothing."""
    return any(future.done() and not future.exception() for future in _loading)


def _load(future: Future[Kernel], language: Language) -> None:
    try:
        code = loader.cached_code()
        if code is None:
            print(say("analysis.compiling", language), file=sys.stderr, flush=True)
            code = loader.compiled_code()
        future.set_result(loader.Kernel(code))
    except Exception as error:
        future.set_exception(error)


def _after_fork() -> None:
    """The thread that was loading is left behind in the parent, so the child must not wait for it."""
    if not is_ready():
        _loading.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
