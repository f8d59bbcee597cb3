"""The lobby: who is here, the open seats and the games to watch. Tables by link are not listed."""

import asyncio
import heapq
import itertools
import time
from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

from schotten.club.leaderboard import Leaderboard
from schotten.club.player_tables import challenged, offered_by
from schotten.club.players import Player
from schotten.club.presence import Presence
from schotten.club.settings import WAITING_SECONDS
from schotten.core.messages import Message
from schotten.tables.errors import Refused
from schotten.tables.ports import Statement
from schotten.tables.registry import Change, Listener
from schotten.tables.service import Service
from schotten.tables.table import ANYBODY, Table

MOST_OPEN, MOST_LIVE, MOST_HERE = 100, 30, 50
KEPT_PHRASES, PHRASE_SECONDS, PHRASE_GAP_SECONDS = 8, 900, 5


def _listing(table: Table | None) -> str | None:
    if table is None or not table.listed or table.status == "over":
        return None
    if table.status == "playing":
        return "live"
    vacant = [seat for seat in table.seats if seat.kind == "open"]
    return "open" if any(seat.open_to == ANYBODY for seat in vacant) else "reserved"


class Lobby(Listener):
    def __init__(self, tables: Service, leaderboard: Leaderboard, presence: Presence) -> None:
        self._store, self._registry = tables.store, tables.registry
        self._leaderboard, self._presence = leaderboard, presence
        self._said: deque[tuple[float, Player, str]] = deque(maxlen=KEPT_PHRASES)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def writes(self, change: Change) -> list[Statement]:
        table, listing = change.table, _listing(change.table)
        if listing == _listing(change.before):
            return []
        if listing is None:
            return self.deletes(table)
        row = [table.id, listing, table.updated]
        return [("INSERT OR REPLACE INTO listings VALUES (?, ?, ?)", row)]

    def deletes(self, table: Table) -> list[Statement]:
        return [("DELETE FROM listings WHERE table_id = ?", [table.id])]

    def tables(self) -> dict[str, Any]:
        """The newest first."""
        query = "SELECT table_id FROM listings WHERE listing = ? ORDER BY since DESC LIMIT ?"
        return {
            listing: [
                self.describe(table)
                for table in self._registry.peek(
                    row[0] for row in self._store.rows(query, listing, most)
                )
            ]
            for listing, most in (("open", MOST_OPEN), ("live", MOST_LIVE))
        }

    def describe(self, table: Table) -> dict[str, Any]:
        def rating(member: str | None) -> int | None:
            return round(self._leaderboard.rating(member, table.pool).rating) if member else None

        players = [
            {"id": seat.member, "name": seat.name, "bot": seat.bot, "rating": rating(seat.member)}
            for seat in table.seats
            if seat.kind != "open"
        ]
        return {
            "id": table.id,
            "game": table.game_name,
            "options": table.options,
            "clock": table.clock and vars(table.clock),
            "rated": table.rated,
            "seats": len(table.seats),
            "players": players,
        }

    def company(self) -> dict[str, Any]:
        """In a crowd, those who are free to play are the ones shown."""
        here = self._presence.here()
        ranked = (
            (self._presence.is_at_a_table(each.id), each.name, each) for each in here.values()
        )
        shown = [
            {**player.to_dict(), "playing": playing}
            for playing, _, player in heapq.nsmallest(MOST_HERE, ranked)
        ]
        recent = itertools.dropwhile(
            lambda said: said[0] < time.time() - PHRASE_SECONDS, self._said
        )
        said = [{"time": when, "name": who.name, "phrase": phrase} for when, who, phrase in recent]
        return {"here": shown, "count": len(here), "said": said}

    def say(self, player: Player, phrase: str) -> None:
        """Each player has one line, so that nobody can crowd out the others."""
        now = time.time()
        for when, who, _ in self._said:
            if who.id == player.id and when > now - PHRASE_GAP_SECONDS:
                raise Refused("too_many", Message("club-said-enough"), PHRASE_GAP_SECONDS)
        self.silence(player)
        self._said.append((now, player, phrase))

    def silence(self, player: Player) -> None:
        self._said = deque((said for said in self._said if said[1].id != player.id), KEPT_PHRASES)

    async def decline(self, table_id: str, player: Player) -> None:
        room = await self._registry.room(table_id)
        if player.id not in challenged(room.table):
            raise Refused("forbidden", Message("club-not-challenged"))
        await self._registry.cancel(room, Message("club-declined", name=player.name))
        if challenger := offered_by(room.table):
            insert = "INSERT OR IGNORE INTO declines VALUES (?, ?)", [challenger, player.id]
            await self._store.commit([insert])
            self._presence.nudge(challenger)

    def declines(self, player: Player) -> list[dict[str, Any]]:
        """Who has declined a challenge of theirs, until they have been told."""
        query = "SELECT id, name FROM declines JOIN players ON id = rival WHERE player = ?"
        return [{"id": rival, "name": name} for rival, name in self._store.rows(query, player.id)]

    async def forget_decline(self, player: Player, rival: str) -> None:
        query = "DELETE FROM declines WHERE player = ? AND rival = ?"
        await self._store.commit([(query, [player.id, rival])])
        self._presence.nudge(player.id)

    @asynccontextmanager
    async def one_at_a_time(self, players: Iterable[str]) -> AsyncIterator[None]:
        """Held from looking at these players' waiting tables until one is made or begun."""
        async with AsyncExitStack() as held:
            for player in sorted(players):
                await held.enter_async_context(self._locks.setdefault(player, asyncio.Lock()))
            yield

    def unanswered(self) -> list[str]:
        query = "SELECT table_id FROM listings WHERE listing IN ('open', 'reserved') AND since < ?"
        return [row[0] for row in self._store.rows(query, time.time() - WAITING_SECONDS)]
