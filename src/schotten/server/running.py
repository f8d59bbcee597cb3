"""Runs a server until it is stopped."""

import gc
import logging
import signal
import socket
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn

from schotten.core.signals import handling
from schotten.server.app import create_app
from schotten.server.connections import LimitedProtocol
from schotten.server.hall import Hall
from schotten.server.network import BACKLOG

# Longer than a reverse proxy keeps an idle connection, so that it never reuses a closed one.
KEEP_ALIVE_SECONDS = 130
NEVER = 2**31 - 1


class Server(uvicorn.Server):
    def __init__(self, hall: Hall, on_ready: Callable[[], object]) -> None:
        limits = hall.settings.limits
        config = uvicorn.Config(
            create_app(hall),
            http=partial(LimitedProtocol, limits, Counter()),  # type: ignore[arg-type]
            backlog=BACKLOG,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=3,
            ws_max_size=limits.message_bytes,
            ws_per_message_deflate=False,  # it would cost each socket some 50 KB
            server_header=False,
            access_log=False,
            log_config=None,
            log_level=logging.ERROR,
        )
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()


def run(hall: Hall, listener: socket.socket, on_ready: Callable[[], object]) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    server = Server(hall, on_ready)
    _allow_open_files(hall.settings.limits.connections + 1000)
    # The writer's thread needs the interpreter between statements, and every move waits for it.
    sys.setswitchinterval(0.001)
    # A full collection stops every table, for half a second with a thousand of them, and Python
    # takes the turnover of moves for growth that calls for one. The steward makes them, seldom.
    gc.set_threshold(*gc.get_threshold()[:2], NEVER)
    gc.freeze()
    # Uvicorn raises its signal again once it has stopped, and SIGTERM would skip Python's clean-up.
    with suppress(KeyboardInterrupt), handling([signal.SIGTERM], signal.default_int_handler):
        server.run([listener])


def _allow_open_files(count: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
