"""The lobby: who is here, the open seats and the games to watch. Tables by link are not listed."""

import heapq
import itertools
import time
from collections import deque
from typing import Any

from schotten.club.ladder import Ladder
from schotten.club.news import News
from schotten.club.players import Player
from schotten.club.settings import WAITING_SECONDS
from schotten.club.sittings import challenged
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
    def __init__(self, tables: Service, ladder: Ladder, news: News) -> None:
        self._store, self._registry = tables.store, tables.registry
        self._ladder, self._news = ladder, news
        self._said: deque[tuple[float, Player, str]] = deque(maxlen=KEPT_PHRASES)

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
            return round(self._ladder.rating(member, table.game_name).rating) if member else None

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
        here = self._news.here()
        ranked = ((self._news.is_at_a_table(each.id), each.name, each) for each in here.values())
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

    def unanswered(self) -> list[str]:
        query = "SELECT table_id FROM listings WHERE listing IN ('open', 'reserved') AND since < ?"
        return [row[0] for row in self._store.rows(query, time.time() - WAITING_SECONDS)]
