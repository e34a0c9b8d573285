"""The SQLite store: each room's set-up and every command that it has accepted, and the files being studied."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from smazzata.live.errors import StoreError

FILE_NAME = "smazzata.sqlite3"
SCHEMA_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    setup TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE TABLE commands (
    seq INTEGER PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms,
    who TEXT NOT NULL,
    id TEXT NOT NULL,
    body TEXT NOT NULL,
    at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    UNIQUE (room, who, id)
);
CREATE TABLE files (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    count INTEGER NOT NULL,
    created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE TABLE records (
    file TEXT NOT NULL REFERENCES files,
    position INTEGER NOT NULL,
    summary TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (file, position)
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_APPEND = "INSERT INTO commands (room, who, id, body) VALUES (?, ?, ?, ?)"
_RECORDS_AT_ONCE = 200

_Change = tuple[str, Sequence[tuple[object, ...]]]  # A statement, and the rows to run it on.


class Logged(NamedTuple):
    who: str
    id: str
    body: str


class Store:
    """Safe to call from any thread. One thread of its own writes, in turn, and reading never holds that up."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._waiting: SimpleQueue[tuple[str, Logged, Future[None]]] = SimpleQueue()
        self._reading = threading.Lock()
        with _reporting("live.store.unwritable", folder), ExitStack() as opened:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # The store holds hands that are still secret.
            self._db, self._reader = (
                opened.enter_context(closing(sqlite3.connect(folder / FILE_NAME, check_same_thread=False)))
                for _ in range(2)
            )
            if self._version() > SCHEMA_VERSION:
                raise StoreError("live.store.newer", folder=folder)
            opened.enter_context(closing(_claim(folder)))
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
            # Writing the version again finds a read-only file now, rather than at the first card.
            self._db.executescript(f"PRAGMA user_version = {SCHEMA_VERSION}" if self._version() else _SCHEMA)
            self._writer = opened.enter_context(ThreadPoolExecutor(1, "store"))
            self._opened = opened.pop_all()

    def close(self) -> None:
        with self._reading:
            self._opened.close()

    def create(self, room: str, kind: str, setup: str, commands: Iterable[Logged]) -> None:
        self._write(
            ("INSERT INTO rooms (id, kind, setup) VALUES (?, ?, ?)", [(room, kind, setup)]),
            (_APPEND, [(room, *command) for command in commands]),
        )

    def append(self, room: str, command: Logged) -> Future[None]:
        """Done once it is on the disk. Commands that come during one sync share the next, so a slow disk keeps up."""
        stored: Future[None] = Future()
        stored.set_running_or_notify_cancel()
        self._waiting.put((room, command, stored))
        self._writer.submit(self._append_waiting)
        return stored

    def load(self, room: str) -> tuple[str, str, list[Logged]] | None:
        """A room's kind, set-up and commands."""
        found = self._read("SELECT kind, setup FROM rooms WHERE id = ?", room)
        rows = self._read("SELECT who, id, body FROM commands WHERE room = ? ORDER BY seq", room)
        return (found[0][0], found[0][1], [Logged(*row) for row in rows]) if found else None

    def put_file(self, id: str, name: str, records: Iterable[tuple[str, str]]) -> None:
        """Each record as its summary and its body. They go in a few at a time, so that no card waits behind them."""
        rows = ((id, position, *record) for position, record in enumerate(records))
        self._write(("INSERT INTO files (id, name, count) VALUES (?, ?, 0)", [(id, name)]))
        try:
            while some := list(islice(rows, _RECORDS_AT_ONCE)):
                self._write(
                    ("INSERT INTO records VALUES (?, ?, ?, ?)", some),
                    ("UPDATE files SET count = count + ? WHERE id = ?", [(len(some), id)]),
                )
        except Exception:
            self._write(("DELETE FROM records WHERE file = ?", [(id,)]), ("DELETE FROM files WHERE id = ?", [(id,)]))
            raise

    def file(self, id: str) -> tuple[str, int] | None:
        """Its name, and how many records it has."""
        return next(iter(self._read("SELECT name, count FROM files WHERE id = ?", id)), None)

    def records(self, file: str, first: int, count: int) -> list[tuple[str, str]]:
        query = "SELECT summary, body FROM records WHERE file = ? AND position >= ? ORDER BY position LIMIT ?"
        return self._read(query, file, first, count)

    def _append_waiting(self) -> None:
        waiting = [self._waiting.get() for _ in range(self._waiting.qsize())]
        try:
            if waiting:
                self._commit((_APPEND, [(room, *command) for room, command, _ in waiting]))
        except Exception as error:
            for *_, stored in waiting:
                stored.set_exception(error)
        else:
            for *_, stored in waiting:
                stored.set_result(None)

    def _write(self, *changes: _Change) -> None:
        self._writer.submit(self._commit, *changes).result()

    def _commit(self, *changes: _Change) -> None:
        with _reporting("live.store.not_saved", self.folder), self._db:
            for statement, rows in changes:
                self._db.executemany(statement, rows)

    def _read(self, query: str, *values: object) -> list[Any]:
        with self._reading:
            return self._reader.execute(query, values).fetchall()

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])


def back_up(folder: Path, to: Path) -> None:
    """Copy a store as it stands at one moment. The copy gets its name only once it is whole."""
    source, target, draft = folder / FILE_NAME, to / FILE_NAME, to / f"{FILE_NAME}.part"
    if not source.is_file():
        raise StoreError("live.store.none", folder=folder)
    if target.exists():
        raise StoreError("live.store.exists", folder=to)
    with _reporting("live.store.not_copied", to), closing(sqlite3.connect(source)) as store:
        to.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        store.execute("VACUUM INTO ?", (str(draft),))
        draft.rename(target)


@contextmanager
def _reporting(code: str, folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StoreError(code, folder=folder, reason=getattr(error, "strerror", None) or error) from error


def _claim(folder: Path) -> sqlite3.Connection:
    """Keep a second server out. SQLite's lock works on every system, and dies with the process."""
    lock = sqlite3.connect(folder / "server.lock", timeout=1, check_same_thread=False)
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError("live.store.in_use", folder=folder) from error
        raise
    return lock
