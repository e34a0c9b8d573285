"""A room is anything that people share live, such as a table. Its rule is: commit, then tell."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter

from smazzata.live.store import Logged, Store

Json = dict[str, Any]

logger = logging.getLogger(__name__)


class Wire(BaseModel):
    """A set-up or a command: what comes in over the wire, and is stored."""

    model_config = ConfigDict(frozen=True, extra="forbid")


@dataclass(frozen=True)
class Kind[S]:
    """A kind of room, as pure functions on its immutable state. `who` is a person, or a name that no token has.

    `check(state, who, revision, command, present)` refuses what `who` may not do. It runs once, when the
    command arrives; `after(state, who, command)` runs again whenever the log is replayed.
    `attendants` act on the room's own behalf, and run while anybody is there.
    """

    name: str
    setup: type[Wire]
    commands: TypeAdapter[Any]
    open: Callable[[Any], S]
    check: Callable[[S, str, int, Any, Set[str]], None]
    after: Callable[[S, str, Any], S]
    view: Callable[[S, str, Set[str]], Json]
    attendants: Sequence[Callable[[Room[S]], Coroutine[Any, Any, None]]] = ()


class Room[S]:
    def __init__(self, id: str, kind: Kind[S], store: Store, setup: str, log: Iterable[Logged]) -> None:
        self.id = id
        self.kind = kind
        self.state = kind.open(kind.setup.model_validate_json(setup))
        self.present: frozenset[str] = frozenset()
        self._store = store
        self._done: set[tuple[str, str]] = set()
        self._turnstile = asyncio.Lock()
        self._watchers: dict[asyncio.Event, str | None] = {}
        self._news: asyncio.TimerHandle | None = None
        self._attending: list[asyncio.Task[None]] = []
        for who, command_id, body in log:
            self.state = kind.after(self.state, who, kind.commands.validate_json(body))
            self._done.add((who, command_id))

    def view(self, who: str) -> Json:
        return self.kind.view(self.state, who, self.present)

    async def submit(self, who: str, revision: int, command: Wire, id: str | None = None) -> None:
        """Carry out a command, or raise and change nothing. A repeat of its `id` does nothing, and succeeds."""
        # A connection that drops in mid-write must not leave the store ahead of the state.
        await asyncio.shield(self._commit(who, revision, command, id or secrets.token_hex(8)))

    async def _commit(self, who: str, revision: int, command: Wire, id: str) -> None:
        async with self._turnstile:
            if (who, id) in self._done:
                return
            self.kind.check(self.state, who, revision, command, self.present)
            state = self.kind.after(self.state, who, command)
            logged = Logged(who, id, command.model_dump_json())
            await asyncio.wrap_future(self._store.append(self.id, logged))
            self.state = state
            self._done.add((who, id))
            self.tell()

    def tell(self) -> None:
        """Wake everybody who watches. Each then takes the latest view, so a slow reader builds up no backlog."""
        self._news = None
        for changed in self._watchers:
            changed.set()

    @contextmanager
    def watching(self, who: str | None = None) -> Iterator[asyncio.Event]:
        """An event that is set at once, and after every change. `who` counts as present meanwhile."""
        changed = asyncio.Event()
        changed.set()
        self._watchers[changed] = who
        self._attend()
        try:
            yield changed
        finally:
            del self._watchers[changed]
            self._attend()

    def _attend(self) -> None:
        before, self.present = self.present, frozenset(filter(None, self._watchers.values()))
        if self.present != before and not self._news:  # After a restart hundreds come at once, and are news once.
            self._news = asyncio.get_running_loop().call_later(0.1, self.tell)
        if self.present and not self._attending:
            self._attending = [asyncio.create_task(self._keep_on(attendant)) for attendant in self.kind.attendants]
        while self._attending and not self.present:
            self._attending.pop().cancel()

    async def _keep_on(self, attendant: Callable[[Room[S]], Coroutine[Any, Any, None]]) -> None:
        """A disk that was full may have room again: one failure must not stop the robots for good."""
        while True:
            try:
                return await attendant(self)
            except Exception:
                logger.exception("%s failed, and will try again", attendant.__name__)
                await asyncio.sleep(3)
