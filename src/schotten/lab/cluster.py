"""Other machines' workers, through a Dask scheduler."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from importlib import metadata
from typing import Any

from schotten.core.errors import quote
from schotten.core.extras import require

ADDRESS = re.compile(r"((tcp|tls|wss?)://)?(\[[0-9a-fA-F:.]+\]|[\w.-]+):(?P<port>[0-9]{1,5})/?")
PORTS = range(1, 2**16)
CONNECT_SECONDS = 10
WORKER_SECONDS = 60
WATCH_SECONDS = 0.25


class ClusterError(OSError):
    """The cluster can't be used, or can't be any longer."""


def check_address(address: str) -> None:
    """Raises `ValueError`. It connects to nothing."""
    if not (found := ADDRESS.fullmatch(address)) or int(found["port"]) not in PORTS:
        raise ValueError(f"--cluster is like tcp://10.0.0.5:8786, not {quote(address)}.")
    try:
        require("distributed", "cluster")
    except ModuleNotFoundError as fault:
        raise ValueError(str(fault)) from None


@contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many tasks the workers take at once. Leaving drops unfinished work.

    Dask gives a lost worker's tasks to another, which gives the same result.
    """
    import distributed

    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # what matters is raised
    client = _connect(address.rstrip("/"))
    try:
        yield _ClusterExecutor(client), _ready_threads(client, address)
    except distributed.KilledWorker:
        raise ClusterError(
            "One task was on several workers as they died, and is given up"
        ) from None
    except (CancelledError, distributed.client.ClosedClientError, distributed.comm.CommClosedError):
        raise ClusterError(f"The connection to the scheduler at {address} was lost") from None
    finally:
        with suppress(OSError):
            client.close(timeout=CONNECT_SECONDS)


class _ClusterExecutor(Executor):
    """Dask's own executor never settles a task that has finished if its result can't be fetched."""

    def __init__(self, client: Any) -> None:
        self._client = client

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        task = self._client.submit(work, *arguments, pure=False, **named)
        return asyncio.run_coroutine_threadsafe(self._result(task), self._client.loop.asyncio_loop)

    async def _result(self, task: Any) -> Any:
        """Is cancelled once the scheduler is lost, where Dask would try to connect again."""
        fetching = asyncio.ensure_future(task)
        while not fetching.done() and self._client.status == "running":
            await asyncio.wait([fetching], timeout=WATCH_SECONDS)
        fetching.cancel()
        return await fetching


def _connect(address: str) -> Any:
    import distributed

    ours = metadata.version("distributed")
    try:
        # Asked first, since a client of another version can fail or stall as it connects.
        theirs = asyncio.run(asyncio.wait_for(_scheduler_version(address), CONNECT_SECONDS))
        if theirs == ours:
            return distributed.Client(
                address, timeout=CONNECT_SECONDS, set_as_default=False, direct_to_workers=False
            )
    except (OSError, ValueError, TypeError) as fault:
        reason = str(fault) or f"nothing answered in {CONNECT_SECONDS} s"
        raise ClusterError(f"No Dask scheduler can be reached at {address}: {reason}") from None
    raise ClusterError(
        f"The scheduler at {address} has Dask {theirs}, and this machine has {ours}: "
        "install one version of distributed on every machine"
    )


async def _scheduler_version(address: str) -> str:
    import distributed

    security = distributed.Security().get_connection_args("client")
    async with distributed.rpc(address, connection_args=security) as scheduler:
        return str((await scheduler.versions())["packages"]["distributed"])


def _ready_threads(client: Any, address: str) -> int:
    if not client.nthreads():
        logging.getLogger("schotten").warning("Waiting for a worker to join %s.", address)
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise ClusterError(f"No worker joined {address} in {WORKER_SECONDS} s") from None
    ours = metadata.version("schotten")
    for worker, theirs in client.run(metadata.version, "schotten", on_error="return").items():
        # An OSError is a worker that has just died, which the scheduler will soon notice.
        if theirs != ours and not isinstance(theirs, OSError):
            has = f"schotten {theirs}" if isinstance(theirs, str) else "no schotten"
            raise ClusterError(f"The worker {worker} has {has}: install version {ours} there")
    return max(1, sum(client.nthreads().values()))
