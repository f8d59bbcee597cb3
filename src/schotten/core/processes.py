"""Worker processes that stop when they are told to, and never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

MOST_ON_WINDOWS = 61  # it can wait for no more


class WorkerPool(ProcessPoolExecutor):
    """Each worker holds one end of a pipe, and exits when the other closes: even if we are killed.

    Workers ignore Ctrl-C, which is the parent's to handle. Each calls `prepare` as it starts.
    """

    def __init__(self, size: int, prepare: Callable[[], object] | None = None) -> None:
        self.size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
        # Forking a process that has threads isn't safe, and spawning is the same on every system.
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        super().__init__(self.size, context, _start, (self._lifeline[0], prepare))

    def stop(self, *, wait: bool = True) -> None:
        """Ends the workers, whatever they are doing. Unfinished work raises `BrokenExecutor`."""
        for end in self._lifeline:
            end.close()
        self.shutdown(wait)


def _start(lifeline: Connection, prepare: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with, args=[lifeline], daemon=True).start()
    if prepare:
        prepare()


def _exit_with(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
