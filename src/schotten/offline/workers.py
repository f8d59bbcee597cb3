"""Where slow work is done: what needs the engine goes to the other worker, a job at a time."""

import asyncio
import pickle
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, cast

from schotten import bots
from schotten.bots.builtin import DEFAULT_SECONDS
from schotten.offline.engine import choose
from schotten.offline.page import Page
from schotten.tables.errors import Refused
from schotten.tables.ports import BotTurn, Result


class BrowserWorkers:
    bot_names = bots.NAMES

    def __init__(self, page: Page) -> None:
        self._page, self._opened = page, time.time()
        self._busy, self._unattended = asyncio.Lock(), asyncio.Lock()

    @property
    def is_busy(self) -> bool:
        return self._busy.locked()

    async def move(self, turn: BotTurn) -> str:
        if len(moves := turn.view.legal_moves()) == 1:
            return str(moves[0])
        # However many tables nobody watches, only one of them stands in line.
        async with self._unattended if turn.client is None else nullcontext(), self._busy:
            now = time.time()
            # Whoever is at a table this soon has been waiting for Python to start.
            due = now if now - self._opened < DEFAULT_SECONDS else now + DEFAULT_SECONDS
            return await self._send(choose, turn.bot, turn.view, due)

    def release(self, table_id: str) -> None:
        pass

    async def run(self, client: str, function: Callable[..., Result], *arguments: Any) -> Result:
        return function(*arguments)

    async def consult(
        self, client: str, question: Callable[..., Result], *arguments: Any, urgent: bool = False
    ) -> Result:
        """A review comes in short slices, so nothing waits long behind one."""
        async with self._busy:
            return await self._send(question, *arguments)

    async def _send(self, function: Callable[..., Result], *arguments: Any) -> Result:
        answer = await self._page.think(pickle.dumps((function, arguments)))
        if isinstance(answer, str):
            raise Refused("unavailable", answer)
        result, fault = pickle.loads(answer)
        if fault:
            raise fault
        return cast(Result, result)
