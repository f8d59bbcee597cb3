"""Commits, off the event loop. All that queues up during one commit shares the next one's fsync."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from schotten.server.errors import Refused

Statement = tuple[str, Sequence[object]]

log = logging.getLogger("schotten.server")


class Writer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self._thread = ThreadPoolExecutor(1, "schotten-writer")
        self._queue: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._draining: asyncio.Task[None] | None = None
        self.trouble: str | None = None

    async def commit(self, statements: Sequence[Statement]) -> None:
        """Returns once all of the statements are on disk, or raises and applies none."""
        done = asyncio.get_running_loop().create_future()
        self._queue.append((statements, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        await done

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        self.database.close()

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            statements = [statement for group, _ in batch for statement in group]
            loop, trouble = asyncio.get_running_loop(), None
            try:
                await loop.run_in_executor(self._thread, self._transact, statements)
            except Exception as fault:
                trouble = describe(fault)
            self._report(trouble)
            for _, done in batch:
                if done.cancelled():
                    continue
                if trouble:
                    message = f"The server could not save that, so nothing changed: {trouble}."
                    done.set_exception(Refused("storage", message, retry_seconds=2))
                else:
                    done.set_result(None)

    def _transact(self, statements: Sequence[Statement]) -> None:
        try:
            self.database.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self.database.execute(sql, values)
            self.database.execute("COMMIT")
        finally:
            if self.database.in_transaction:
                self.database.execute("ROLLBACK")

    def _report(self, trouble: str | None) -> None:
        if trouble != self.trouble:
            log.warning(f"Nothing can be saved: {trouble}." if trouble else "Saving works again.")
        self.trouble = trouble


def describe(fault: Exception) -> str:
    """A fault of SQLite's in plain words."""
    causes = {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_BUSY: "another program has locked the database",
        sqlite3.SQLITE_READONLY: "the database is read-only",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_CORRUPT: "the database is damaged",
        sqlite3.SQLITE_NOTADB: "the file is not a database",
    }
    return causes.get(getattr(fault, "sqlite_errorcode", 0) & 0xFF, str(fault))
