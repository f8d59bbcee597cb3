"""A process for bots and solvers.

Threads would do for the compiled search, but compiling and the Python around it hold the
interpreter's lock, and a solver that runs out of memory would take every table with it.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from schotten.server.errors import Refused

Result = TypeVar("Result")


class Worker:
    """Does one job at a time. Started when it is first needed, and again after a crash."""

    def __init__(self, most_waiting: int | None = None, solved_bytes: int | None = None) -> None:
        self.waiting = 0
        self._most_waiting, self._solved_bytes = most_waiting, solved_bytes
        self._last_used = time.monotonic()
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()
        self._gives_way = False

    async def run(self, function: Callable[..., Result], *arguments: Any) -> Result:
        if self._most_waiting is not None and self.waiting >= self._most_waiting:
            raise Refused("too_many", "The server has too much to think about: try again soon.", 5)
        pool = self._pool = self._pool or self._start()
        self.waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(_do, self._gives_way, function, arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise
        finally:
            self.waiting -= 1
            self._last_used = time.monotonic()

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        return ProcessPoolExecutor(1, context, _prepare, (self._lifeline[0], self._solved_bytes))

    def give_way(self) -> None:
        """From the next job on, takes only the processor time that nothing else wants.

        A low priority is not enough for a crowded server on two cores: Linux still leaves the
        worker a core of its own. It is not the default, as a busy laptop would starve the bots.
        """
        self._gives_way = True

    def close_if_idle(self, seconds: float) -> None:
        if not self.waiting and time.monotonic() - self._last_used > seconds:
            self.close()

    def close(self) -> None:
        """Ends the process at once, whatever it is doing."""
        for end in self._lifeline:
            end.close()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool, self._lifeline = None, ()


def _prepare(lifeline: Connection, solved_bytes: int | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
    if solved_bytes is not None:
        from schotten.engine.rennen.library import LIBRARY  # the server itself never loads Numba

        LIBRARY.most_bytes = solved_bytes


def _do(give_way: bool, function: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
    if give_way and sys.platform == "linux":
        for thread in threading.enumerate():
            with suppress(OSError):  # it may just have ended
                os.sched_setscheduler(thread.native_id or 0, os.SCHED_IDLE, os.sched_param(0))
    return function(*arguments)


def _end_with(lifeline: Connection) -> None:
    """The pipe closes when the server stops, even if it is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
