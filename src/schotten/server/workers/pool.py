"""Where each kind of slow work is done."""

import asyncio
from collections.abc import Callable
from typing import Any

from schotten import bots
from schotten.bots.asking import ask
from schotten.bots.ratings import RATED_EFFORT
from schotten.core.machine import cores
from schotten.core.messages import Message
from schotten.core.protocols import View
from schotten.server.settings import Settings
from schotten.server.workers.guests import Guests
from schotten.server.workers.process import Worker
from schotten.server.workers.queue import FairQueue
from schotten.tables.errors import Refused
from schotten.tables.ports import BotTurn, Result

# Bots take turns in one process, because each would hold its own engine and its own solved tracks.
# They get the spare cores as threads, and one core is left for the tables.
THREADS = max(1, min(cores() - 1, 4))
LEAST_SECONDS = 0.02
# Long enough for a browser nearby to ask for a review's next slice.
GRACE_SECONDS = 0.15


def choose(name: str, view: View, seconds: float, rated: bool = False) -> str:
    """A rated bot searches as much as when it was rated, however long that takes."""
    if rated:
        return str(ask(bots.load(name, effort=RATED_EFFORT), view))
    return str(ask(bots.load(name, seconds=seconds, threads=THREADS), view))


class ServerWorkers:
    def __init__(self, settings: Settings) -> None:
        self._settings, solved_bytes = settings, settings.limits.solved_bytes
        self._bots, self._bot_queue = Worker(solved_bytes), FairQueue()
        self._coach, self._coach_queue = Worker(solved_bytes), FairQueue(GRACE_SECONDS)
        # One thread at a time: more would only take the interpreter from the tables.
        self._thread_queue = FairQueue()
        self._guests = Guests(settings.guests)

    @property
    def bot_names(self) -> tuple[str, ...]:
        return (*bots.NAMES, *self._settings.guests)

    @property
    def is_busy(self) -> bool:
        return bool(self._bot_queue or self._coach_queue)

    async def move(self, turn: BotTurn) -> str:
        if turn.bot in self._settings.guests:
            return await self._guests.move(turn)
        if turn.bot not in bots.NAMES:
            raise Refused("conflict", Message("refused-bot-missing"))
        if turn.bot == "random" or len(turn.view.legal_moves()) == 1:
            return await self.run(turn.client, choose, "random", turn.view, LEAST_SECONDS)
        # Bots that wait in line share the time, so that a busy server's still answer promptly.
        seconds = self._settings.think_seconds
        async with self._bot_queue.turn(turn.client):
            fair = max(seconds * self._bot_queue.share(turn.client), min(seconds, LEAST_SECONDS))
            return await self._bots.run(choose, turn.bot, turn.view, fair, turn.rated)

    def release(self, table_id: str) -> None:
        self._guests.dismiss(table_id)

    async def run(
        self, client: str | None, function: Callable[..., Result], *arguments: Any
    ) -> Result:
        async with self._thread_queue.turn(client):
            return await asyncio.to_thread(function, *arguments)

    async def consult(
        self, client: str, question: Callable[..., Result], *arguments: Any, urgent: bool = False
    ) -> Result:
        if urgent and not self._bot_queue:  # the bots' process has the engine loaded, and is free
            async with self._bot_queue.turn(client):
                return await self._bots.run(question, *arguments)
        if self._coach_queue.count(client) >= self._settings.limits.analyses_waiting:
            raise Refused("too_many", Message("refused-too-many-questions"), 5)
        async with self._coach_queue.turn(client):
            return await self._coach.run(question, *arguments)

    def rest(self, crowded: bool) -> None:
        if crowded:
            self._bots.give_way()
            self._coach.give_way()
        if not self._coach_queue:
            self._coach.end_if_idle(self._settings.limits.idle_seconds)

    def close(self) -> None:
        self._bots.close()
        self._coach.close()
        self._guests.close()
