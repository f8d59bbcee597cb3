"""What is set in the interpreter and the system so that one process carries many tables."""

import asyncio
import gc
import sys
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from schotten.server.settings import Limits

# Windows' usual event loop closes the listening socket when a client drops while it is accepted.
# Its other loop fails past 512 sockets, which the connections and one backlog must stay under.
WINDOWS = sys.platform == "win32"
EVENT_LOOP = "asyncio:SelectorEventLoop" if WINDOWS else "auto"
BACKLOG = 32 if WINDOWS else 2048
WINDOWS_CONNECTIONS = 400

# Longer than a reverse proxy keeps an idle connection, so that it never reuses a closed one.
KEEP_ALIVE_SECONDS = 130
# With this many sockets open, bots and the coach take only the time that nothing else wants.
CROWD_OF_SOCKETS = 500
YOUNG_COLLECTION_SECONDS, FULL_COLLECTION_SECONDS = 0.25, 600
NEVER = 2**31 - 1


def fitted(limits: Limits) -> Limits:
    """The limits that this system can keep."""
    return replace(limits, connections=WINDOWS_CONNECTIONS) if WINDOWS else limits


def encode_view(view: dict[str, Any]) -> str:
    """With the standard encoder, views take a fifth of a busy server's time."""
    return to_json(view).decode()


def tune_process(limits: Limits) -> None:
    _allow_open_files(limits.connections + 1000)
    # The writer's thread needs the interpreter between statements, and every move waits for it.
    sys.setswitchinterval(0.001)
    # A full collection stops every table, for half a second with a thousand of them, and Python
    # takes the turnover of moves for growth that calls for one. `collect_garbage` makes them.
    gc.set_threshold(*gc.get_threshold()[:2], NEVER)
    gc.freeze()


async def collect_garbage() -> None:
    """Little and often, so that pauses are short.

    Only old cycles wait for a full collection: a few kilobytes for each socket that has closed.
    """
    while True:
        for _ in range(round(FULL_COLLECTION_SECONDS / YOUNG_COLLECTION_SECONDS)):
            await asyncio.sleep(YOUNG_COLLECTION_SECONDS)
            gc.collect(1)
        gc.collect()


def _allow_open_files(count: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
