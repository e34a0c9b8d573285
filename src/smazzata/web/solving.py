"""Double-dummy work for the pages, kept off the event loop and to a share of the cores."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from smazzata import analysis
from smazzata.cards import Board, Deal
from smazzata.live.room import Json

_SOLVERS = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) // 2), "solving")


async def solved[**P, T](work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The first call may wait for the solver to be compiled."""
    return await asyncio.wrap_future(_SOLVERS.submit(work, *args, **kwargs))


def table_and_par(board: Board) -> tuple[analysis.Table, analysis.Par]:
    table = _table(board.deal)
    return table, analysis.par(table, board.dealer, board.vulnerability)


def double_dummy(board: Board) -> Json:
    """What the browser's `DoubleDummy` draws."""
    table, par = table_and_par(board)
    return {"tricks": table.to_json(), "par": par.message.to_json()}


@lru_cache(maxsize=4096)
def _table(deal: Deal) -> analysis.Table:
    return analysis.solve(deal)
