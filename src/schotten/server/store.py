"""The data folder: its lock, every query, and the time that clocks run by.

Reads are single look-ups in an index, and in WAL mode wait for no writer, so they run on the event
loop. A write is a list of statements, so that a caller can commit several things as one.
"""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import filelock

from schotten.server import schema
from schotten.server.errors import CannotServe, FolderInUse
from schotten.server.keys import digest
from schotten.server.table import Table
from schotten.server.writer import Statement, Writer, describe

HEARTBEAT_SECONDS = 2
RECEIPT_SECONDS = 24 * 3600


class Receipt(NamedTuple):
    request_hash: str
    salt: str
    answer: str


class Store:
    def __init__(self, folder: Path, locked_seconds: float = 2) -> None:
        if folder.exists() and not folder.is_dir():
            raise CannotServe(f"{folder} is a file: the games are kept in a folder.")
        folder.mkdir(0o700, parents=True, exist_ok=True)
        path = folder / schema.FILE_NAME
        self._lock = filelock.FileLock(folder / "server.lock", thread_local=False)
        with ExitStack() as unless_opened:
            try:
                unless_opened.enter_context(self._lock.acquire(blocking=False))
                self.writer = Writer(schema.connect_to_write(path, locked_seconds))
                self._reader = schema.connect_to_read(path, locked_seconds)
                self._uptime: float = self._column("SELECT seconds FROM uptime")[0]
            except filelock.Timeout:
                raise FolderInUse(f"Another schotten server is using {folder}.") from None
            except sqlite3.Error as fault:
                raise CannotServe(f"{path} can't be opened: {describe(fault)}.") from None
            unless_opened.pop_all()
        self._uptime_saved = time.monotonic()

    async def close(self) -> None:
        self._reader.close()
        await self.writer.close()
        self._lock.release()

    def uptime(self) -> float:
        """Seconds that pass only while moves can be saved: not while down, nor on a full disk."""
        return self._uptime + min(time.monotonic() - self._uptime_saved, 2 * HEARTBEAT_SECONDS)

    async def commit(self, statements: Sequence[Statement]) -> None:
        started, uptime = time.monotonic(), self.uptime()
        if started - self._uptime_saved < HEARTBEAT_SECONDS:
            if statements:
                await self.writer.commit(statements)
            return
        await self.writer.commit([*statements, ("UPDATE uptime SET seconds = ?", [uptime])])
        self._uptime, self._uptime_saved = uptime, started

    async def heartbeat(self) -> None:
        """With nobody moving, keeps the clocks going, and finds out when saving works again."""
        ticking = self._column("SELECT 1 FROM tables WHERE deadline IS NOT NULL LIMIT 1")
        if ticking or self.writer.trouble:
            await self.commit([])

    def table(self, table_id: str) -> Table | None:
        saved = self._column("SELECT saved FROM tables WHERE id = ?", table_id)
        return Table.from_json(saved[0]) if saved else None

    def holder(self, token: str) -> str | None:
        found = self._column("SELECT id FROM holders WHERE token_hash = ?", digest(token))
        return found[0] if found else None

    def tables_of(self, holder: str) -> list[str]:
        return self._column("SELECT table_id FROM holdings WHERE holder = ?", holder)

    def tables_with_a_bot_to_act(self) -> list[str]:
        return self._column("SELECT id FROM tables WHERE bot_to_act")

    def tables_out_of_time(self) -> list[str]:
        return self._column("SELECT id FROM tables WHERE deadline <= ?", self.uptime())

    def receipt(self, key_hash: str) -> Receipt | None:
        rows = self._reader.execute(
            "SELECT request_hash, salt, answer FROM receipts WHERE key_hash = ? AND expires > ?",
            [key_hash, time.time()],
        ).fetchall()
        return Receipt(*rows[0]) if rows else None

    def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self._reader.execute(query, values)]


def add_table(table: Table) -> list[Statement]:
    return [
        ("INSERT INTO tables (bot_to_act, deadline, saved, id) VALUES (?, ?, ?, ?)", _row(table)),
        *(add_holding(holder, table) for holder in table.holders),
    ]


def update_table(table: Table) -> Statement:
    return "UPDATE tables SET bot_to_act = ?, deadline = ?, saved = ? WHERE id = ?", _row(table)


def _row(table: Table) -> list[object]:
    return [table.bot_to_act is not None, table.deadline, table.to_json(), table.id]


def delete_table(table: Table) -> list[Statement]:
    """For a table that never began, whose holders sit nowhere else."""
    holders = [[holder] for holder in table.holders]
    return [
        ("DELETE FROM tables WHERE id = ?", [table.id]),
        *(("DELETE FROM holdings WHERE holder = ?", holder) for holder in holders),
        *(("DELETE FROM holders WHERE id = ?", holder) for holder in holders),
    ]


def add_holding(holder: str, table: Table) -> Statement:
    return "INSERT INTO holdings VALUES (?, ?)", [holder, table.id]


def set_token(holder: str, token: str) -> Statement:
    """The holder's earlier token, if there was one, opens nothing from then on."""
    return "INSERT OR REPLACE INTO holders VALUES (?, ?)", [holder, digest(token)]


def add_receipt(key_hash: str, receipt: Receipt) -> list[Statement]:
    now = time.time()
    return [
        ("DELETE FROM receipts WHERE expires <= ?", [now]),
        (
            "INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?, ?)",
            [key_hash, *receipt, now + RECEIPT_SECONDS],
        ),
    ]
