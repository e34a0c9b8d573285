"""The SQLite store: each room's set-up and every command that it has accepted, and the files being studied."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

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


class Logged(NamedTuple):
    who: str
    id: str
    body: str


class Store:
    """Safe to call from any thread. When a method returns, what it wrote is on the disk."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        with _reporting("live.store.unwritable", folder), ExitStack() as opened:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # The store holds hands that are still secret.
            self._db = opened.enter_context(closing(sqlite3.connect(folder / FILE_NAME, check_same_thread=False)))
            if self._version() > SCHEMA_VERSION:
                raise StoreError("live.store.newer", folder=folder)
            opened.enter_context(closing(_claim(folder)))
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
            # Writing the version again finds a read-only file now, rather than at the first card.
            self._db.executescript(f"PRAGMA user_version = {SCHEMA_VERSION}" if self._version() else _SCHEMA)
            self._opened = opened.pop_all()

    def close(self) -> None:
        with self._lock:
            self._opened.close()

    def create(self, room: str, kind: str, setup: str, commands: Iterable[Logged]) -> None:
        with self._writing():
            self._db.execute("INSERT INTO rooms (id, kind, setup) VALUES (?, ?, ?)", (room, kind, setup))
            self._insert(room, commands)

    def append(self, room: str, command: Logged) -> None:
        with self._writing():
            self._insert(room, [command])

    def load(self, room: str) -> tuple[str, str, list[Logged]] | None:
        """A room's kind, set-up and commands."""
        with self._lock:
            found = self._db.execute("SELECT kind, setup FROM rooms WHERE id = ?", (room,)).fetchone()
            rows = self._db.execute("SELECT who, id, body FROM commands WHERE room = ? ORDER BY seq", (room,))
            return (found[0], found[1], [Logged(*row) for row in rows]) if found else None

    def put_file(self, id: str, name: str, records: Sequence[tuple[str, str]]) -> None:
        """Each record as its summary and its body."""
        with self._writing():
            self._db.execute("INSERT INTO files (id, name, count) VALUES (?, ?, ?)", (id, name, len(records)))
            rows = ((id, position, *record) for position, record in enumerate(records))
            self._db.executemany("INSERT INTO records VALUES (?, ?, ?, ?)", rows)

    def file(self, id: str) -> tuple[str, int] | None:
        """Its name, and how many records it has."""
        with self._lock:
            found = self._db.execute("SELECT name, count FROM files WHERE id = ?", (id,)).fetchone()
            return (found[0], found[1]) if found else None

    def records(self, file: str, first: int, count: int) -> list[tuple[str, str]]:
        query = "SELECT summary, body FROM records WHERE file = ? AND position >= ? ORDER BY position LIMIT ?"
        with self._lock:
            return self._db.execute(query, (file, first, count)).fetchall()

    def _insert(self, room: str, commands: Iterable[Logged]) -> None:
        rows = [(room, *command) for command in commands]
        self._db.executemany("INSERT INTO commands (room, who, id, body) VALUES (?, ?, ?, ?)", rows)

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._lock, _reporting("live.store.not_saved", self.folder), self._db:
            yield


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
