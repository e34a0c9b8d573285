"""Listen, and serve until stopped."""

import errno
import gc
import logging
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette

from smazzata.words import SmazzataError


def listen(port: int, lan: bool) -> socket.socket:
    """Done before anything else, so that a browser opened at once is kept waiting rather than turned away."""
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SmazzataError("web.port_in_use", port=port) from error
        raise SmazzataError("web.cannot_listen", port=port, reason=error.strerror) from error
    # asyncio does this only for sockets that it opens. Without it, the second of two small messages waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: Starlette, listener: socket.socket, hosted: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("smazzata").setLevel(logging.INFO if hosted else logging.WARNING)
    # A thread that reads a file or loads a room would otherwise keep the event loop waiting 5 ms at each of its steps.
    sys.setswitchinterval(0.001)
    # A full collection stops every table while it looks at all of memory. Nearly everything is freed without one.
    gc.freeze()
    gc.set_threshold(400, 1, 20_000)
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,  # An address is an invitation, and does not belong in a log.
        ws_per_message_deflate=False,  # It costs each connection some 300 kB, to shrink a message of 4.
        ws="websockets-sansio",
        ws_max_size=1 << 20,  # Well past our own limit, so that it is ours that refuses, by name.
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # A service manager's stop is as tidy as Ctrl+C.
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
