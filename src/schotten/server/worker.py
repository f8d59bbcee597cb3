"""A process for bots and solvers.

Threads would do for the compiled search, but compiling and the Python around it hold the
interpreter's lock, and a solver that runs out of memory would take every table with it.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from schotten.server.errors import Refused

Result = TypeVar("Result")


class Worker:
    """Does one job at a time. Started when it is first needed, and again after a crash."""

    def __init__(self, most_waiting: int | None = None) -> None:
        self.waiting = 0
        self._most_waiting = most_waiting
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()

    async def run(self, function: Callable[..., Result], *arguments: Any) -> Result:
        if self._most_waiting is not None and self.waiting >= self._most_waiting:
            raise Refused("too_many", "The server has too much to think about: try again soon.", 5)
        pool = self._pool = self._pool or self._start()
        self.waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(function, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise
        finally:
            self.waiting -= 1

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        return ProcessPoolExecutor(1, context, _prepare, (self._lifeline[0],))

    def close(self) -> None:
        """Ends the process at once, whatever it is doing."""
        for end in self._lifeline:
            end.close()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool, self._lifeline = None, ()


def _prepare(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    """The pipe closes when the server stops, even if it is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
