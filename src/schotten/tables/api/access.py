"""Who is asking, and what they are at the table that they ask about."""

import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any

from schotten.core.messages import Message
from schotten.tables.errors import Refused
from schotten.tables.idempotency import Attempt
from schotten.tables.keys import digest
from schotten.tables.ports import Result
from schotten.tables.registry import Change
from schotten.tables.room import Room
from schotten.tables.service import Service

NO_TOKEN = Message("refused-key-opens-nothing")
# A view holds the game's history, so a race that is dragged out costs more to show.
RECORD_WORTH_A_REQUEST = 2048


@dataclass(frozen=True, slots=True)
class Visit:
    service: Service
    room: Room
    # None for a spectator.
    holder: str | None

    def require_token(self) -> str:
        """The holder, for a request that spectators may not make."""
        if self.holder is None:
            raise Refused("unauthorized", Message("refused-needs-seat"))
        return self.holder

    def changing(self) -> AbstractAsyncContextManager[Change]:
        self.require_token()
        return self.service.registry.changing(self.room)

    def state(self) -> str:
        return self.service.publisher.state(self.room, self.holder)


@dataclass(frozen=True, slots=True)
class Call:
    service: Service
    client: str = ""
    token: str | None = None
    idempotency_key: str | None = None

    async def room(self, table_id: str) -> Room:
        return await self.service.registry.room(table_id, self.client)

    async def visit(self, table_id: str) -> Visit:
        room = await self.room(table_id)
        self.charge(len(room.table.record or "") // RECORD_WORTH_A_REQUEST)
        holder = self.identify(room)
        room.last_asked = time.monotonic()
        if holder or room.client is None:
            room.client = self.client
        return Visit(self.service, room, holder)

    def identify(self, room: Room) -> str | None:
        """The token's holder at this table; None, for a spectator, if there is no token."""
        if self.token is None:
            return None
        token_hash = digest(self.token)
        holder = room.known_holders.get(token_hash) or self.service.store.holder(self.token)
        if holder is None:
            raise Refused("unauthorized", NO_TOKEN)
        if holder not in room.table.holders:
            raise Refused("forbidden", Message("refused-other-table"))
        room.known_holders[token_hash] = holder
        room.see(holder)
        return holder

    def charge(self, requests: int) -> None:
        if requests:
            self.service.quota.charge(self.client, requests)

    def attempt(self, path: str, request: str) -> AbstractAsyncContextManager[Attempt]:
        return self.service.idempotency.attempt(self.idempotency_key, self.client, path, request)

    async def run(self, function: Callable[..., Result], *arguments: Any) -> Result:
        return await self.service.workers.run(self.client, function, *arguments)
