"""The worker for bots and the coach. A search can't be interrupted, so no table lives here."""

import importlib
import pickle
import time
import traceback

from schotten import bots
from schotten.bots.asking import ask
from schotten.core.protocols import View

LEAST_SECONDS = 0.1


class Engine:
    async def warm_up(self) -> None:
        """Loads what every search needs, while the player still looks at the first screen."""
        importlib.import_module("numpy")

    async def do(self, job: bytes) -> bytes:
        """A function and its arguments in, and its result and its fault out, all pickled."""
        try:
            function, arguments = pickle.loads(job)
            return pickle.dumps((function(*arguments), None))
        except Exception as fault:
            fault.add_note(traceback.format_exc())  # which is not pickled
            return pickle.dumps((None, fault))


def choose(name: str, view: View, due: float) -> str:
    """A player who has waited for this worker to start is not kept waiting all over again."""
    return str(ask(bots.load(name, seconds=max(due - time.time(), LEAST_SECONDS)), view))
