"""The tables in memory, and the one way in which a table changes: draft, commit, then tell."""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from schotten.server import messages, store
from schotten.server.errors import Refused
from schotten.server.keys import digest
from schotten.server.rates import Allowance
from schotten.server.retries import Retries
from schotten.server.room import Room
from schotten.server.settings import Settings
from schotten.server.table import Table
from schotten.server.thinking import Thinkers
from schotten.server.worker import Worker
from schotten.server.writer import Statement

NO_TABLE = "There is no such table. Check the link, or ask for a new one."
NO_TOKEN = "That key opens no seat. The seat may have moved to another device."


@dataclass(slots=True)
class Change:
    table: Table
    now: float
    # Committed together with the table.
    also: list[Statement] = field(default_factory=list)


class Hall:
    def __init__(self, settings: Settings) -> None:
        limits = settings.limits
        self.settings = settings
        self.store = store.Store(settings.data, limits.locked_seconds)
        self.retries = Retries(self.store)
        self.thinkers = Thinkers(settings)
        self.analyst = Worker(limits.analyses_waiting, limits.solved_bytes)
        self.requests = Allowance(limits.requests_at_once, limits.requests_a_second, "requests")
        self.new_tables = Allowance(
            limits.tables_an_hour, limits.tables_an_hour / 3600, "new tables"
        )
        self.sockets: Counter[str] = Counter()
        self.bot_turns: dict[str, asyncio.Task[None]] = {}
        self.on_change: Callable[[Room], None] = lambda room: None
        # A room lives as long as anything uses it, so a table never has two.
        self.rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Room] = OrderedDict()

    async def close(self) -> None:
        self.thinkers.close()
        self.analyst.close()
        await self.store.close()

    async def room(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room is None and (table := self.store.table(table_id)):
            room = Room(table)
        if room is None or room.cancelled:
            raise Refused("not_found", NO_TABLE)
        self.keep(room)
        if not room.replayed:
            async with room.lock:
                if room.table.record is not None:
                    await asyncio.to_thread(getattr, room.table, "game")
                room.replayed = True
        return room

    def admit(self, table: Table) -> None:
        """Takes in a table that has just been committed."""
        room = self.rooms.get(table.id) or Room(table)
        room.replayed = True
        self.keep(room)
        self.on_change(room)

    def keep(self, room: Room) -> None:
        room.used = time.monotonic()
        self.rooms[room.table.id] = self._recent[room.table.id] = room
        self._recent.move_to_end(room.table.id)
        if len(self._recent) > self.settings.limits.tables_in_memory:
            self._recent.popitem(last=False)

    def leave(self, room: Room) -> None:
        """A socket has closed. People come back to a live game, but seldom to a finished one."""
        if room.table.status == "over":
            self._recent.pop(room.table.id, None)
        else:
            self.keep(room)
        self.publish(room)

    def forget_idle_rooms(self) -> None:
        long_ago = time.monotonic() - self.settings.limits.idle_seconds
        while self._recent and next(iter(self._recent.values())).used < long_ago:
            self._recent.popitem(last=False)

    def identify(self, room: Room, token: str | None) -> str | None:
        """The holder of a token at this table; None, for a spectator, if there is no token."""
        if token is None:
            return None
        token_hash = digest(token)
        holder = room.known_holders.get(token_hash) or self.store.holder(token)
        if holder is None:
            raise Refused("unauthorized", NO_TOKEN)
        if holder not in room.table.holders:
            raise Refused("forbidden", "That key belongs to another table.")
        room.known_holders[token_hash] = holder
        room.see(holder)
        return holder

    @asynccontextmanager
    async def changing(self, room: Room) -> AsyncIterator[Change]:
        """Nobody sees the draft unless the block ends well and the commit succeeds."""
        async with room.lock:
            if room.cancelled:
                raise Refused("not_found", NO_TABLE)
            change = Change(room.table.draft(), self.store.uptime())
            yield change
            if change.table == room.table and not change.also:
                return
            change.table.revision += 1
            change.table.updated = time.time()
            await self.store.commit([store.update_table(change.table), *change.also])
            room.replace(change.table)
            self.on_change(room)
        self.publish(room)

    async def cancel(self, room: Room) -> None:
        async with room.lock:
            room.table.check_status({"waiting"})
            await self.store.commit(store.delete_table(room.table))
            room.cancelled = True
        for watcher in room.watchers:
            watcher.dismiss(Refused("not_found", "The host has cancelled this table."))

    def revoke(self, holder: str) -> None:
        """Follows the commit of a holder's new token."""
        for table_id in self.store.tables_of(holder):
            if room := self.rooms.get(table_id):
                room.revoke(holder)

    def state(self, room: Room, holder: str | None) -> bytes:
        return messages.state(room, holder, self._surroundings(room))

    def publish(self, room: Room) -> None:
        if not room.watchers:
            return
        common = self._surroundings(room)
        holders = {watcher.holder for watcher in room.watchers}
        states = {holder: messages.state(room, holder, common).decode() for holder in holders}
        for watcher in room.watchers:
            watcher.send(states[watcher.holder])

    def _surroundings(self, room: Room) -> bytes:
        away_seconds = self.settings.limits.away_seconds
        return messages.surroundings(
            room, self.store.uptime(), away_seconds, self._bot_status(room)
        )

    def _bot_status(self, room: Room) -> str | None:
        if (bot := room.table.bot_to_act) is None:
            return None
        if room.bot_stuck:
            return "stuck"
        return "thinking" if self.thinkers.is_ready(bot, room.table.game_name) else "compiling"
