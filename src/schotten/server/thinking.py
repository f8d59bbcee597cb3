"""Where each kind of bot does its thinking. A bot is handed a view, and nothing else."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from schotten import bots
from schotten.bots.asking import ask
from schotten.core.machine import cores
from schotten.core.protocols import Bot, View
from schotten.server.errors import Refused
from schotten.server.settings import Settings
from schotten.server.worker import Worker

# Bots take turns in one process, because each would hold its own engine and its own solved tracks.
# They get the spare cores as threads, and one core is left for the tables.
THREADS = max(1, min(cores() - 1, 4))
LEAST_SECONDS = 0.02
GUESTS_AT_ONCE = 4


class Forfeit(Exception):
    """An outside bot failed."""


def choose(name: str, view: View, seconds: float) -> str:
    return str(ask(bots.load(name, seconds=seconds, threads=THREADS), view))


class Thinkers:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._worker = Worker(solved_bytes=settings.limits.solved_bytes)
        self._guest_threads = ThreadPoolExecutor(GUESTS_AT_ONCE, "schotten-guest")
        self._guests: dict[tuple[str, int | None], Bot] = {}
        self._proven: set[tuple[str, str]] = set()  # each bot and game that has had a move

    @property
    def engine(self) -> str:
        if self._proven:
            return "ready"
        return "compiling" if self._worker.waiting else "cold"

    @property
    def idle_worker(self) -> Worker | None:
        """For a hint: it has the engine loaded, and no bot needs it just now."""
        return None if self._worker.waiting else self._worker

    def give_way(self) -> None:
        self._worker.give_way()

    def is_ready(self, name: str, game: str) -> bool:
        return name == "random" or name in self._settings.guests or (name, game) in self._proven

    async def move(self, table_id: str, name: str, view: View) -> str:
        if name in self._settings.guests:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(
                self._guest_threads, self._ask_guest, table_id, name, view
            )
        if name not in bots.NAMES:
            raise Refused("conflict", "The server was started without this table's bot.")
        if len(moves := view.legal_moves()) == 1:
            return str(moves[0])
        if name == "random":
            return await asyncio.to_thread(choose, name, view, LEAST_SECONDS)
        return await self.search(name, view, self._fair_seconds())

    async def search(self, name: str, view: View, seconds: float) -> str:
        move = await self._worker.run(choose, name, view, seconds)
        self._proven.add((name, view.game))
        return move

    def _fair_seconds(self) -> float:
        """Bots that wait in line share the time, so that a busy server's still answer promptly."""
        seconds = self._settings.think_seconds
        return max(seconds / (self._worker.waiting + 1), min(seconds, LEAST_SECONDS))

    def _ask_guest(self, table_id: str, name: str, view: View) -> str:
        try:
            if (table_id, view.seat) not in self._guests:
                self._guests[table_id, view.seat] = self._settings.guests[name]()
            return str(ask(self._guests[table_id, view.seat], view))
        except (Exception, SystemExit) as fault:
            raise Forfeit(str(fault) or type(fault).__name__) from None

    def dismiss_guests(self, table_id: str | None = None) -> None:
        """Of one table, or of all."""
        for key in [key for key in list(self._guests) if table_id in (None, key[0])]:
            self._guest_threads.submit(_close, self._guests.pop(key))

    def close(self) -> None:
        self._worker.close()
        self.dismiss_guests()
        self._guest_threads.shutdown(wait=False)


def _close(guest: Bot) -> None:
    with suppress(Exception):
        getattr(guest, "close", lambda: None)()
