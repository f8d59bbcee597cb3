"""Running tournaments: entries, rounds and results. Each step is one transaction."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

from schotten.club.broadcast import PatchBroadcast
from schotten.club.presence import Presence
from schotten.club.push import Push
from schotten.club.results import places_at
from schotten.club.tournaments import describing, directing, entries, online
from schotten.club.tournaments.directing import finishing, progress
from schotten.club.tournaments.tournament import Tournament, TournamentPlan
from schotten.core.messages import Message
from schotten.tables.errors import Refused, surviving
from schotten.tables.keys import new_id
from schotten.tables.ports import Statement, encode
from schotten.tables.registry import Change, Listener
from schotten.tables.room import Room
from schotten.tables.service import Service

MOST_LISTED, MOST_OF_A_PLAYER = 10, 500
LISTED = ("name", "game", "options", "format", "real_cards")
THEIRS = "director = ?1 OR id IN (SELECT tournament FROM entrants WHERE player = ?1)"
ADD_PAIRING = (
    "INSERT INTO pairings (tournament, round, number, players, table_id, show_by, places)"
    " VALUES (?, ?, ?, ?, ?, ?, ?)"
)


class Tournaments(Listener):
    def __init__(self, tables: Service, presence: Presence, push: Push) -> None:
        self._tables, self._store, self._presence, self._push = tables, tables.store, presence, push
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._broadcasts: WeakValueDictionary[str, PatchBroadcast] = WeakValueDictionary()

    def load(self, tournament_id: str) -> Tournament:
        return Tournament.load(self._store, tournament_id)

    def broadcast(self, tournament_id: str) -> PatchBroadcast:
        new = PatchBroadcast(lambda: describing.for_pages(self.load(tournament_id)))
        return self._broadcasts.setdefault(tournament_id, new)

    def listed(self) -> list[dict[str, Any]]:
        """The newest of each status."""
        return [
            each
            for status, most in (("playing", MOST_LISTED), ("waiting", MOST_LISTED), ("over", 3))
            for each in self._newest(most, "status = ?1", status)
        ]

    def listed_for(self, player: str) -> list[dict[str, Any]]:
        """Those that they have entered, or direct."""
        return self._newest(MOST_OF_A_PLAYER, THEIRS, player)

    def _newest(self, most: int, condition: str, value: str) -> list[dict[str, Any]]:
        rows = self._store.rows(
            "SELECT id, status, created, plan,"
            " (SELECT count(*) FROM entrants WHERE tournament = id)"
            f" FROM tournaments WHERE {condition} ORDER BY created DESC LIMIT {most}",
            value,
        )
        return [
            {"id": each, "status": status, "created": created, "players": players}
            | {key: json.loads(plan)[key] for key in LISTED}
            for each, status, created, plan, players in rows
        ]

    def of_player(self, player: str) -> list[Tournament]:
        """The unfinished ones that they have entered, or direct."""
        query = f"SELECT id FROM tournaments WHERE status != 'over' AND ({THEIRS})"
        return [self.load(row[0]) for row in self._store.rows(query, player)]

    def rounds_with_no_table(self, player: str) -> list[dict[str, Any]]:
        """In each running tournament, their latest bye or round with real cards."""
        rows = self._store.rows(
            "SELECT id, max(round), players FROM tournaments JOIN pairings ON tournament = id"
            " WHERE status = 'playing' AND table_id IS NULL AND instr(players, ?) GROUP BY id",
            player,
        )
        return [
            {"tournament": each, "round": number, "bye": players == player}
            for each, number, players in rows
        ]

    def creation(self, director: str, plan: TournamentPlan) -> tuple[str, Statement]:
        row = [tournament_id := new_id(), director, time.time(), encode(plan)]
        return tournament_id, ("INSERT INTO tournaments VALUES (?, ?, 'waiting', ?, NULL, ?)", row)

    @asynccontextmanager
    async def changing(self, tournament_id: str) -> AsyncIterator[Tournament]:
        """Its latest state, which only the end of one of its games can change meanwhile."""
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            yield self.load(tournament_id)
            self._touch(tournament_id)

    def _touch(self, tournament_id: str) -> None:
        if broadcast := self._broadcasts.get(tournament_id):
            broadcast.stale = True

    async def start_round(self, tournament: Tournament) -> None:
        entries.check_not_over(tournament)
        if tournament.undecided:
            raise Refused("conflict", Message("club-round-under-way"))
        if len(tournament.active) < 2:
            raise Refused("conflict", Message("club-too-few-entrants"))
        if tournament.is_in_last_round():  # a round robin, after a withdrawal
            if tournament.plan.real_cards:  # whose director may yet bring somebody back
                raise Refused("conflict", Message("club-all-have-met"))
            await self._store.commit([finishing(tournament)])
            return
        run, now = self._tables.workers.run, self._store.uptime()
        groups = await run(tournament.id, tournament.next_round)
        tables = await run(tournament.id, online.tables_for, tournament, groups, now)
        statements = [progress(tournament, "playing", None)]
        for number, group in enumerate(groups):
            table = tables.get(group)
            row = [tournament.id, len(tournament.rounds), number, " ".join(group)]
            row += [table and table.id, table and table.arrive_by, "1" if len(group) == 1 else None]
            statements.append((ADD_PAIRING, row))
        await self._tables.registry.add(list(tables.values()), tournament.id, statements)
        for group in groups:
            path = f"/t/{tables[group].id}" if group in tables else f"/tournaments/{tournament.id}"
            for player in group:
                self._presence.nudge(player)
                self._push.notify(player, "round", tournament.plan.name, path)

    def writes(self, change: Change) -> list[Statement]:
        table = change.table
        if not (table.arranged_by and change.ends_game):
            return []
        tournament = self.load(table.arranged_by)
        places = " ".join(map(str, places_at(table)))
        update = "UPDATE pairings SET places = ?, forfeited = ?, show_by = NULL WHERE table_id = ?"
        return [(update, [places, table.aborted, table.id]), *after_result(tournament)]

    def changed(self, change: Change, room: Room) -> None:
        table = change.table
        if table.arranged_by and (change.ends_game or table.forfeited):
            self._touch(table.arranged_by)

    async def keep_time(self) -> None:
        """Calls the no-shows, and starts the rounds that are due."""
        late = "SELECT table_id FROM pairings WHERE show_by <= ?"
        for (table_id,) in self._store.rows(late, self._store.uptime()):
            with surviving(f"Calling the no-shows at table {table_id}"):
                await online.call_no_shows(self._tables, self._presence, table_id)
        for (due,) in self._store.rows("SELECT id FROM tournaments WHERE due <= ?", time.time()):
            with surviving(f"Starting a round of tournament {due}"):
                await self._go_on(due)
        for broadcast in list(self._broadcasts.values()):
            broadcast.publish()

    async def _go_on(self, tournament_id: str) -> None:
        async with self.changing(tournament_id) as tournament:
            if tournament.due and len(tournament.active) < 2:
                await self._store.commit([finishing(tournament)])
            elif tournament.due:
                await self.start_round(tournament)

    async def remove(self, player: str) -> None:
        """Withdraws them, and passes on the tournaments that they direct."""
        for each in self.of_player(player):
            async with self.changing(each.id) as tournament:
                statements = entries.withdraw(tournament, player)
                if tournament.director in (player, None):  # a banned one counts as gone
                    statements += directing.leave(tournament, player)
                await self._store.commit(statements)


def after_result(tournament: Tournament) -> list[Statement]:
    """What follows from deciding one of its undecided tables."""
    if len(tournament.undecided) > 1:
        return []
    if tournament.is_in_last_round():
        return [finishing(tournament)]
    if tournament.plan.real_cards:
        return []
    return [progress(tournament, "playing", time.time() + tournament.plan.break_seconds)]
