"""Ending a search early."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Stopped(Exception):
    """The search was stopped before it had an answer."""


class Stop:
    """A signal that any thread may set. Every search that was given it then raises `Stopped`, within microseconds."""

    def __init__(self) -> None:
        self._flag = ctypes.c_int64(0)
        self._dependants: list[Stop] = []

    @classmethod
    @contextmanager
    def after(cls, seconds: float) -> Iterator[Stop]:
        """`with Stop.after(0.5) as stop:` sets itself when the time is up."""
        stop = cls()
        timer = threading.Timer(seconds, stop.set)
        if seconds <= 0:
            stop.set()
        timer.start()
        try:
            yield stop
        finally:
            timer.cancel()

    @classmethod
    @contextmanager
    def within(cls, outer: Stop | None) -> Iterator[Stop]:
        """A signal that is set when the outer one is, and in any case on leaving the block."""
        stop, outer = cls(), outer or cls()
        outer._dependants.append(stop)
        try:
            outer.check()
            yield stop
        finally:
            stop.set()
            outer._dependants.remove(stop)

    def set(self) -> None:
        self._flag.value = 1
        for dependant in self._dependants.copy():
            dependant.set()

    def check(self) -> None:
        if self._flag.value:
            raise Stopped

    @property
    def address(self) -> int:
        """Where compiled code finds the flag."""
        return ctypes.addressof(self._flag)
