"""How much one address may open in an hour, so that a stranger cannot fill the disk."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import cast

from starlette.requests import Request
from starlette.responses import JSONResponse

from smazzata.web.requests import TooMany

Handler = Callable[[Request], Awaitable[JSONResponse]]


class Allowance:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._hour = 0.0
        self._used: Counter[str] = Counter()

    def spend(self, address: str) -> None:
        if (hour := time.time() // 3600) != self._hour:
            self._hour, self._used = hour, Counter()
        if self._used[address] >= self.limit:
            raise TooMany("web.too_many", limit=self.limit)
        self._used[address] += 1


def rationed(handler: Handler) -> Handler:
    """For a handler that opens something new: a table, an event, a lesson, a pad or a file."""

    @wraps(handler)
    async def within_allowance(request: Request) -> JSONResponse:
        cast(Allowance, request.app.state.allowance).spend(request.client.host if request.client else "")
        return await handler(request)

    return within_allowance
