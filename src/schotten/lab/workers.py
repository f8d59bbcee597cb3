"""Worker processes that stop when they are told to, and never outlive their parent."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from schotten.core.signals import handling

Task = TypeVar("Task")
Result = TypeVar("Result")


@contextmanager
def local_workers(count: int) -> Iterator[Executor | None]:
    """A pool of processes, or None if one will do. Leaving the block drops unfinished work."""
    if count == 1:
        yield None
        return
    others = set(multiprocessing.active_children())
    # Forking a process that has threads isn't safe, and spawning is the same on every system.
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker)
    try:
        # The workers inherit this, so Ctrl-C can't catch one halfway through its imports.
        with handling([signal.SIGINT], signal.SIG_IGN):
            for _ in range(count):
                pool.submit(int)
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def in_order(
    executor: Executor, work: Callable[[Task], Result], tasks: Iterable[Task], ahead: int
) -> Iterator[Result]:
    """Like `executor.map`, but submits only `ahead` tasks at a time: there may be millions."""
    pending: deque[Future[Result]] = deque()
    for task in tasks:
        pending.append(executor.submit(work, task))
        if len(pending) >= ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows doesn't inherit it
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
