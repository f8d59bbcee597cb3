"""Serves clients one job at a time, and first whoever has lately had the least time."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

HALF_LIFE_SECONDS = 60
MOST_REMEMBERED = 1000
# Work for no client, at a table that nobody attends, counts this many times over: it gives way.
UNATTENDED_WEIGHT = 20


class Ticket(NamedTuple):
    client: str | None
    called: asyncio.Future[None]


class FairQueue:
    def __init__(self, grace_seconds: float = 0) -> None:
        """For `grace_seconds` after a job, its client's place is kept from those who had more.

        That is for work that comes in slices, each asked for only once the last is answered.
        """
        self._grace_seconds = grace_seconds
        self._tickets: list[Ticket] = []  # the one being served too
        self._serving: Ticket | None = None
        # Seconds of service and when they were counted, the latest client last.
        self._used: dict[str | None, tuple[float, float]] = {}

    def __len__(self) -> int:
        return len(self._tickets)

    def count(self, client: str | None) -> int:
        return sum(ticket.client == client for ticket in self._tickets)

    def share(self, client: str | None) -> float:
        """The part of the time that each of this client's jobs can fairly take."""
        return 1 / len({ticket.client for ticket in self._tickets}) / self.count(client)

    @asynccontextmanager
    async def turn(self, client: str | None) -> AsyncIterator[None]:
        ticket, started = Ticket(client, asyncio.get_running_loop().create_future()), None
        self._tickets.append(ticket)
        try:
            self._call_next()
            await ticket.called
            started = time.monotonic()
            yield
        finally:
            self._tickets.remove(ticket)
            if started is not None:
                self._charge(client, time.monotonic() - started)
            if self._serving is ticket:
                self._serving = None
                self._call_next()

    def _call_next(self) -> None:
        # Reversed, so that each client is left with its oldest ticket.
        oldest = {each.client: each for each in reversed(self._tickets) if not each.called.done()}
        if self._serving or not oldest:
            return
        client = min(oldest, key=self._usage)
        if self._used:
            latest = next(reversed(self._used))
            wait = self._used[latest][1] + self._grace_seconds - time.monotonic()
            if wait > 0 and client != latest and self._usage(client) > self._usage(latest):
                asyncio.get_running_loop().call_later(wait, self._call_next)
                return
        self._serving = oldest[client]
        self._serving.called.set_result(None)

    def _usage(self, client: str | None) -> float:
        seconds, counted = self._used.get(client, (0, 0))
        return seconds * float(0.5 ** ((time.monotonic() - counted) / HALF_LIFE_SECONDS))

    def _charge(self, client: str | None, seconds: float) -> None:
        usage = self._usage(client) + seconds * (UNATTENDED_WEIGHT if client is None else 1)
        self._used.pop(client, None)
        self._used[client] = usage, time.monotonic()
        if len(self._used) > MOST_REMEMBERED:
            del self._used[next(iter(self._used))]
