"""A state that many watch, such as the lobby: encoded once, and sent at most once a tick."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from schotten.tables.encoding import encode
from schotten.tables.room import Watcher


class Broadcast:
    def __init__(self, state: Callable[[], dict[str, Any]]) -> None:
        self._state, self._watchers, self._sent = state, set[Watcher](), ""
        self.stale = False

    @contextmanager
    def watching(self, watcher: Watcher) -> Iterator[None]:
        self.stale |= not self._watchers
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
        if text != self._sent:
            self._sent = text
            for watcher in self._watchers:
                watcher.send(text)
