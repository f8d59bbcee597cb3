"""Calls time on turns that have run out, and holds those that were interrupted."""

import asyncio
import time
from functools import partial
from itertools import islice

from schotten.tables import clocks, playing
from schotten.tables.errors import Refused, surviving
from schotten.tables.registry import Registry
from schotten.tables.store import Store
from schotten.tables.table import Table

# After this long without a tick, the machine has slept or the process was frozen.
LONGEST_GAP_SECONDS = 4
# So many holds share a commit, without keeping the other tables waiting.
AT_ONCE = 50


class Timekeeper:
    def __init__(self, registry: Registry, store: Store, stand_in: str) -> None:
        self._registry, self._store, self._stand_in = registry, store, stand_in
        # The tables that are yet to be held, each with the uptime of its interruption.
        self._interrupted = dict.fromkeys(store.running_tables(), store.uptime())
        self._last_time, self._last_uptime = time.time(), store.uptime()

    def is_behind(self) -> bool:
        """Whether there was an interruption that some table has not yet been held for."""
        return (
            self._has_slept() or self._store.interrupted_at is not None or bool(self._interrupted)
        )

    def note_absence(self, table: Table) -> None:
        if not table.separate and table.deadline is not None:
            self._interrupted.setdefault(table.id, self._store.uptime())

    async def tick(self) -> None:
        await self._store.heartbeat()
        self._note_time()
        while self.is_behind():
            await self._hold_some()
            if self._store.interrupted_at is not None:
                return  # nothing can be saved yet
            self._note_time()
        await asyncio.gather(*map(self._call_time, self._store.tables_out_of_time()))

    def _has_slept(self) -> bool:
        # On most systems the monotonic clock sleeps with the machine.
        return time.time() - self._last_time > LONGEST_GAP_SECONDS

    def _note_time(self) -> None:
        if self._has_slept():
            self._store.interrupt(self._last_uptime)
        self._last_time, self._last_uptime = time.time(), self._store.uptime()

    async def _hold_some(self) -> None:
        if (since := self._store.interrupted_at) is not None:
            self._store.interrupted_at = None
            running = dict.fromkeys(self._store.running_tables(), since)
            self._interrupted = running | self._interrupted
        await asyncio.gather(*map(self._hold, list(islice(self._interrupted, AT_ONCE))))

    async def _hold(self, table_id: str) -> None:
        since = self._interrupted.pop(table_id)
        with surviving(f"Holding the clock at table {table_id}"):
            try:
                await self._registry.amend(table_id, partial(clocks.interrupt, since=since))
            except Refused as refused:
                if refused.code == "storage":
                    self._interrupted[table_id] = since

    async def _call_time(self, table_id: str) -> None:
        with surviving(f"Calling time at table {table_id}"):
            async with self._registry.changing(await self._registry.room(table_id)) as change:
                playing.run_out_of_time(change.table, change.now, self._stand_in)
