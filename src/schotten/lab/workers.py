"""Spreading work over this machine's cores."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import TypeVar

from schotten.core.processes import WorkerPool
from schotten.core.signals import handling

Task = TypeVar("Task")
Result = TypeVar("Result")


@contextmanager
def local_workers(count: int) -> Iterator[Executor | None]:
    """A pool of processes, or None if one will do. Leaving the block drops unfinished work."""
    if count == 1:
        yield None
        return
    pool = WorkerPool(count)
    try:
        # The workers inherit this, so Ctrl-C can't catch one halfway through its imports.
        with handling([signal.SIGINT], signal.SIG_IGN):
            for _ in range(pool.size):
                pool.submit(int)
        yield pool
    finally:
        pool.stop()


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
