"""The tables' worker: all that the page may ask of it. Each answer is JSON, as over HTTP."""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path

from schotten.offline import merging, routing
from schotten.offline.database import Database, Unreadable
from schotten.offline.page import Page
from schotten.offline.workers import BrowserWorkers
from schotten.tables.api.access import Call
from schotten.tables.api.routing import Download
from schotten.tables.encoding import encode
from schotten.tables.errors import Refused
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
        """Comes before all else. It answers with the reason if the stored games can't be read."""
        try:
            self._database = Database(self._page, image, entries)
        except Unreadable as fault:
            return str(fault)
        self._settings = Settings(DATA_FOLDER, version=version)
        self._start()
        return None

    async def request(
        self, method: str, path: str, token: str | None, key: str | None, body: bytes
    ) -> tuple[bool, str | None]:
        """Whether it went well, and the answer or the refusal. A fault of our own has neither."""
        call = Call(self._tables, token=token, idempotency_key=key)
        try:
            answer = await routing.answer(call, method, path, body)
        except Refused as refused:
            return False, encode(refused.body)
        except Exception:
            log.exception("A request failed.")
            return False, None
        if isinstance(answer, Download):
            answer = answer._asdict()
        return True, answer if isinstance(answer, str) else encode(answer)

    async def watch(self, watch: int, table_id: str, token: str | None) -> None:
        self._watches[watch] = asyncio.create_task(self._push(watch, table_id, token))

    async def unwatch(self, watch: int) -> None:
        self._watches.pop(watch).cancel()

    async def export(self) -> bytes:
        return self._database.connection.serialize()

    async def merge(self, image: bytes) -> str:
        """The tables start afresh, since those in memory may be behind the merged ones."""
        self._scheduler.cancel()
        await asyncio.wait([self._scheduler])
        now = self._tables.store.uptime()
        try:
            counts = await self._database.rewrite(lambda draft: merging.merge(draft, image, now))
        except Unreadable as fault:
            return encode({"unreadable": str(fault)})
        except Refused as refused:
            return encode({"trouble": refused.message})
        finally:
            self._start()
        return encode({"counts": counts})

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
