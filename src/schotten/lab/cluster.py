"""Other machines' workers, through a Dask scheduler."""

import logging
import re
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from importlib import metadata
from typing import Any

from schotten.core.errors import quote
from schotten.core.extras import require

ADDRESS = re.compile(r"((tcp|tls|wss?)://)?(\[[0-9a-fA-F:.]+\]|[\w.-]+):(?P<port>[0-9]{1,5})/?")
PORTS = range(1, 2**16)
CONNECT_SECONDS = 10
WORKER_SECONDS = 60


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

    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # what matters is raised
    try:
        client = distributed.Client(
            address.rstrip("/"),
            timeout=CONNECT_SECONDS,
            set_as_default=False,
            direct_to_workers=False,
        )
    except (OSError, ValueError, TypeError) as fault:
        raise ClusterError(f"No Dask scheduler can be reached at {address}: {fault}") from None
    executor = client.get_executor(pure=False)
    try:
        yield executor, _ready_threads(client, address)
    except distributed.KilledWorker:
        raise ClusterError(
            "One task was on several workers as they died, and is given up"
        ) from None
    except (CancelledError, distributed.client.ClosedClientError, distributed.comm.CommClosedError):
        raise ClusterError(f"The connection to the scheduler at {address} was lost") from None
    finally:
        with suppress(OSError):
            client.close(timeout=CONNECT_SECONDS)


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
