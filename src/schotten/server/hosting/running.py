"""Runs a server until it is stopped."""

import logging
import signal
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn

from schotten.core.signals import handling
from schotten.server import tuning
from schotten.server.backend import Backend
from schotten.server.http.app import create_app
from schotten.server.http.connections import LimitedProtocol


class Server(uvicorn.Server):
    def __init__(self, backend: Backend, on_ready: Callable[[], object]) -> None:
        limits = tuning.fitted(backend.settings.limits)
        config = uvicorn.Config(
            create_app(backend),
            http=partial(LimitedProtocol, limits, Counter()),  # type: ignore[arg-type]
            loop=tuning.EVENT_LOOP,
            backlog=tuning.BACKLOG,
            timeout_keep_alive=tuning.KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=3,
            ws_max_size=limits.message_bytes,
            ws_per_message_deflate=False,  # it would cost each socket some 50 KB
            server_header=False,
            access_log=False,
            log_config=None,
            log_level=logging.ERROR,
        )
        super().__init__(config)
        self._backend, self._on_ready = backend, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._backend.hurry()
        await super().shutdown(sockets)


def run(backend: Backend, listener: socket.socket, on_ready: Callable[[], object]) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    server = Server(backend, on_ready)
    tuning.tune_process(backend.settings.limits)
    # Uvicorn raises its signal again once it has stopped, and SIGTERM would skip Python's clean-up.
    with suppress(KeyboardInterrupt), handling([signal.SIGTERM], signal.default_int_handler):
        server.run([listener])
