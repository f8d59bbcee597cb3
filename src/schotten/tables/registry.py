"""The tables in memory, and the one way in which a table changes: draft, commit, then tell."""

import time
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from schotten.core.errors import IllegalMove, NotationError
from schotten.core.messages import Message
from schotten.tables import seating, store
from schotten.tables.errors import Refused
from schotten.tables.ports import Statement, Workers
from schotten.tables.room import Room
from schotten.tables.settings import Limits
from schotten.tables.table import Table

NO_TABLE = Message("refused-no-such-table")


@dataclass(slots=True)
class Change:
    before: Table | None  # None for a new table
    table: Table
    now: float
    # Committed together with the table.
    also: list[Statement] = field(default_factory=list)
    new_tables: list[Table] = field(default_factory=list)


class Listener:
    """Follows every change of every table."""

    def writes(self, change: Change) -> list[Statement]:
        """What to commit together with the change."""
        return []

    def committed(self, room: Room) -> None:
        """The room's table has changed, or is new, or is cancelled."""


class Registry:
    def __init__(self, saved: store.Store, workers: Workers, limits: Limits) -> None:
        self._store, self._workers, self._limits = saved, workers, limits
        self.listeners: list[Listener] = []
        # A room lives as long as anything uses it, so a table never has two.
        self.rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Room] = OrderedDict()

    async def room(self, table_id: str, client: str = "") -> Room:
        room = self.rooms.get(table_id)
        if room is None and (table := self._store.table(table_id)):
            room = Room(table)
        if room is None or room.cancelled:
            raise Refused("not_found", NO_TABLE)
        self.keep(room)
        if not room.replayed:
            await self._replay(room, client)
        return room

    async def _replay(self, room: Room, client: str) -> None:
        async with room.lock:
            try:
                if room.table.record is not None:
                    await self._workers.run(client, getattr, room.table, "game")
            except (NotationError, IllegalMove):
                raise self._store.set_aside(room.table.id) from None
            room.replayed = True

    def keep(self, room: Room) -> None:
        room.used = time.monotonic()
        self.rooms[room.table.id] = self._recent[room.table.id] = room
        self._recent.move_to_end(room.table.id)
        if len(self._recent) > self._limits.tables_in_memory:
            self._recent.popitem(last=False)

    def forget(self, room: Room) -> None:
        self._recent.pop(room.table.id, None)

    def forget_idle_rooms(self) -> None:
        long_ago = time.monotonic() - self._limits.idle_seconds
        while self._recent and next(iter(self._recent.values())).used < long_ago:
            self._recent.popitem(last=False)

    async def add(self, table: Table, client: str, also: list[Statement]) -> None:
        await self._store.commit(self._statements(Change(None, table, self._store.uptime(), also)))
        self._admit(table, client)

    @asynccontextmanager
    async def changing(self, room: Room) -> AsyncIterator[Change]:
        """Nobody sees the draft unless the block ends well and the commit succeeds."""
        async with room.lock:
            if room.cancelled:
                raise Refused("not_found", NO_TABLE)
            change = Change(room.table, room.table.draft(), self._store.uptime())
            yield change
            if change.table == room.table and not change.also and not change.new_tables:
                return
            change.table.revision += 1
            change.table.updated = time.time()
            await self._store.commit(self._statements(change))
            room.replace(change.table)
            for table in change.new_tables:
                self._admit(table, room.client)
            self._tell(room)

    async def cancel(self, room: Room) -> None:
        async with room.lock:
            if not seating.can_be_cancelled(room.table):
                room.table.check_status({"waiting"})
            await self._store.commit(store.delete_table(room.table))
            room.cancelled = True
            self._tell(room)

    def _statements(self, change: Change) -> list[Statement]:
        table = change.table
        statements = [store.update_table(table)] if change.before else store.add_table(table)
        statements += change.also
        for listener in self.listeners:
            statements += listener.writes(change)
        for new in change.new_tables:
            statements += self._statements(Change(None, new, change.now))
        return statements

    def _admit(self, table: Table, client: str | None) -> None:
        room = self.rooms.get(table.id) or Room(table)
        room.replayed, room.client = True, client
        self.keep(room)
        self._tell(room)

    def _tell(self, room: Room) -> None:
        for listener in self.listeners:
            listener.committed(room)
