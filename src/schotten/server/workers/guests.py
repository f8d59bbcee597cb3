"""Bots from outside the package, which the host offers. Each seat has its own, on a thread."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from schotten.bots.asking import ask
from schotten.core.protocols import Bot
from schotten.tables.ports import BotTurn, Forfeit

AT_ONCE = 4


class Guests:
    def __init__(self, makers: Mapping[str, Callable[[], Bot]]) -> None:
        self._makers = makers
        self._threads = ThreadPoolExecutor(AT_ONCE, "schotten-guest")
        self._seated: dict[tuple[str, int | None], Bot] = {}

    async def move(self, turn: BotTurn) -> str:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._ask, turn)

    def _ask(self, turn: BotTurn) -> str:
        seat = turn.table_id, turn.view.seat
        try:
            if seat not in self._seated:
                self._seated[seat] = self._makers[turn.bot]()
            return str(ask(self._seated[seat], turn.view))
        except (Exception, SystemExit) as fault:
            raise Forfeit(str(fault) or type(fault).__name__) from None

    def dismiss(self, table_id: str | None = None) -> None:
        """Those of one table, or of all."""
        for seat in [seat for seat in list(self._seated) if table_id in (None, seat[0])]:
            self._threads.submit(_close, self._seated.pop(seat))

    def close(self) -> None:
        self.dismiss()
        self._threads.shutdown(wait=False)


def _close(guest: Bot) -> None:
    with suppress(Exception):
        getattr(guest, "close", lambda: None)()
