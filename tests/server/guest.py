"""An outside bot that a test holds back."""

import threading

from tests.server.clients import PATIENCE


class Guest:
    def __init__(self, answer=None):
        self.answer, self.views = answer, []
        self.closed = threading.Event()
        self._allowed = threading.Semaphore(0)
        self.by_name = {"mine": lambda: self}

    def allow(self, moves=1000):
        self._allowed.release(moves)

    def choose(self, view):
        self.views.append(view)
        assert self._allowed.acquire(timeout=PATIENCE)
        return self.answer or view.legal_moves()[0]

    def close(self):
        self.closed.set()
