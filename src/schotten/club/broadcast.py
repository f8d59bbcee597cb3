"""A state that many watch, such as the lobby: encoded once, and sent at most once a tick."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from schotten.tables.encoding import encode
from schotten.tables.room import Watcher

FRESH_SECONDS = 1


class Broadcast:
    def __init__(self, state: Callable[[], dict[str, Any]]) -> None:
        self._state, self._watchers, self._sent = state, set[Watcher](), ""
        self.stale, self._made = False, 0.0

    @contextmanager
    def watching(self, watcher: Watcher) -> Iterator[None]:
        # Even unchanged it ages, since it may hold a countdown.
        self.stale |= not self._watchers or time.monotonic() > self._made + FRESH_SECONDS
        self._send_if_stale()
        watcher.send(self._sent)
        self._watchers.add(watcher)
        try:
            yield
        finally:
            self._watchers.remove(watcher)

    def publish(self) -> None:
        if self._watchers:
            self._send_if_stale()

    def _send_if_stale(self) -> None:
        if not self.stale:
            return
        self.stale, text = False, encode({"type": "state", **self._state()})
        self._made = time.monotonic()
        if text != self._sent:
            self._sent = text
            for watcher in self._watchers:
                watcher.send(text)
