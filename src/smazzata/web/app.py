"""The routes, put together."""

import mimetypes
from typing import Any

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles

from smazzata.live import House, Kind, Store
from smazzata.live.event import EVENT
from smazzata.live.lesson import LESSON
from smazzata.live.pad import PAD
from smazzata.live.table import TABLE
from smazzata.web import desk, events, learning, pads, pages, sockets, study, tables
from smazzata.web.allowance import Allowance
from smazzata.web.guard import Guard
from smazzata.web.requests import refuse
from smazzata.web.site import Site
from smazzata.words import SmazzataError

KINDS: list[Kind[Any]] = [EVENT, LESSON, PAD, TABLE]


def create_app(store: Store, site: Site, max_new: int) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # The Windows registry can say otherwise, and modules then fail.
    app = Starlette(
        routes=[
            *pages.ROUTES,
            *tables.ROUTES,
            *desk.ROUTES,
            *events.ROUTES,
            *study.ROUTES,
            *learning.ROUTES,
            *pads.ROUTES,
            WebSocketRoute("/socket/{id}", sockets.connect),
            Mount("/static", StaticFiles(directory=pages.STATIC)),
        ],
        middleware=[Middleware(Guard, site, pages.import_map_hash()), Middleware(GZipMiddleware)],
        exception_handlers={SmazzataError: refuse, ValidationError: refuse},
    )
    app.state.house = House(store, KINDS)
    app.state.site = site
    app.state.allowance = Allowance(max_new)
    return app
