"""Processes between games. Starting one for each game would take longer than most games do."""

import atexit
import threading

from schotten.lab.outside.process import Process
from schotten.lab.outside.source import Source

IDLE_SECONDS = 30

_lock = threading.Lock()
_idle: dict[Process, tuple[Source, threading.Timer]] = {}


def borrow(source: Source) -> Process | None:
    for process, (its_source, _) in list(_idle.items()):
        if its_source == source and _take(process):
            if process.is_quiet:
                return process
            process.close()
    return None


def give_back(source: Source, process: Process) -> None:
    timer = threading.Timer(IDLE_SECONDS, _dismiss, [process])
    timer.daemon = True
    with _lock:
        _idle[process] = source, timer
    timer.start()


@atexit.register
def dismiss_all() -> None:
    for process in list(_idle):
        _dismiss(process)


def _dismiss(process: Process) -> None:
    if _take(process):
        process.close(gently=True)


def _take(process: Process) -> bool:
    with _lock:
        entry = _idle.pop(process, None)
    if entry:
        entry[1].cancel()
    return entry is not None
