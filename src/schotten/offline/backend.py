"""The tables' worker: all that the page may ask of it. Each answer is JSON, as over HTTP."""

import asyncio
import logging
from collections.abc import Awaitable, Sequence
from pathlib import Path

from schotten.offline import merging, routing
from schotten.offline.database import Database
from schotten.offline.page import Page
from schotten.offline.workers import BrowserWorkers
from schotten.tables.api.access import Call
from schotten.tables.api.routing import Answer, Download
from schotten.tables.encoding import encode
from schotten.tables.errors import CannotOpen, Refused
from schotten.tables.ports import Quota
from schotten.tables.service import Service
from schotten.tables.settings import Settings
from schotten.tables.store import Store

# It holds nothing: only the command line makes puzzles of one's own.
DATA_FOLDER = Path("/data")

log = logging.getLogger("schotten.offline")


class Backend:
    def __init__(self, page: Page) -> None:
        self._page, self._workers = page, BrowserWorkers(page)
        self._watches: dict[int, asyncio.Task[None]] = {}

    async def open(self, version: str, image: bytes | None, entries: Sequence[str]) -> str | None:
        """Comes before all else. It answers with the cause if the stored games can't be read."""
        try:
            self._database = Database(self._page, image, entries)
        except CannotOpen as fault:
            return str(fault)
        self._settings = Settings(DATA_FOLDER, version=version)
        self._start()
        return None

    async def request(
        self, method: str, path: str, token: str | None, key: str | None, body: bytes
    ) -> tuple[bool, str]:
        call = Call(self._tables, token=token, idempotency_key=key)
        return await _outcome(routing.answer(call, method, path, body))

    async def watch(self, watch: int, table_id: str, token: str | None) -> None:
        self._watches[watch] = asyncio.create_task(self._push(watch, table_id, token))

    async def unwatch(self, watch: int) -> None:
        self._watches.pop(watch).cancel()

    async def export(self) -> bytes:
        return self._database.connection.serialize()

    async def merge(self, image: bytes) -> tuple[bool, str]:
        return await _outcome(self._merge(image))

    def _start(self) -> None:
        store = Store(self._database.connection, self._database.commit)
        self._tables = Service(self._settings, store, self._workers, Quota())
        self._scheduler = asyncio.create_task(self._tables.scheduler.run())

    async def _push(self, watch: int, table_id: str, token: str | None) -> None:
        try:
            visit = await Call(self._tables, token=token).visit(table_id)
            with self._tables.publisher.watching(visit.room, visit.holder) as watcher:
                while isinstance(message := await watcher.next_message(), str):
                    await self._page.tell(watch, message)
                raise message
        except Refused as refused:
            await self._page.tell(watch, encode({"type": "error", **refused.body}))

    async def _merge(self, image: bytes) -> Answer:
        """The tables start afresh, since those in memory may be behind the merged ones."""
        self._scheduler.cancel()
        await asyncio.wait([self._scheduler])
        now = self._tables.store.uptime()
        try:
            return await self._database.rewrite(lambda draft: merging.merge(draft, image, now))
        except CannotOpen as fault:
            raise Refused("invalid", str(fault)) from None
        finally:
            self._start()


async def _outcome(coming: Awaitable[Answer]) -> tuple[bool, str]:
    """Whether it went well, and the answer or the refusal."""
    try:
        answer = await coming
    except Refused as refused:
        return False, encode(refused.body)
    except Exception:
        log.exception("A request failed.")
        return False, encode(Refused("internal", "Schotten ran into a fault of its own.").body)
    if isinstance(answer, Download):
        answer = answer._asdict()
    return True, answer if isinstance(answer, str) else encode(answer)
