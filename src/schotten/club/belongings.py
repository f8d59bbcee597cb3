"""What follows a player from device to device, and the copy of it all that they can take away."""

import io
import json
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from schotten.club.settings import MOST_KEPT_BYTES
from schotten.core.messages import Message
from schotten.tables.errors import Refused
from schotten.tables.ports import Statement
from schotten.tables.store import Store
from schotten.tables.table import Table

# What a row costs besides its key and its value.
ROW_BYTES = 40

# The page's stores by name, each a JSON object. The server doesn't look inside the values.
Stores = Mapping[str, Mapping[str, Any]]


def kept(store: Store, player: str) -> Stores:
    stores: dict[str, dict[str, Any]] = {}
    for name, key, value in store.rows(
        "SELECT store, key, value FROM kept WHERE player = ?", player
    ):
        stores.setdefault(name, {})[key] = json.loads(value)
    return stores


async def keep(store: Store, player: str, changes: Stores) -> None:
    """Key by key, so that two devices don't undo each other's. None forgets a key."""
    statements: list[Statement] = []
    added = 0
    for name, values in changes.items():
        for key, value in values.items():
            if value is None:
                query = "DELETE FROM kept WHERE player = ? AND store = ? AND key = ?"
                statements.append((query, [player, name, key]))
            else:
                row = [player, name, key, _encoded(value)]
                statements.append(("INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?)", row))
                added += len(key) + len(row[-1]) + ROW_BYTES
    query = f"SELECT total(length(key) + length(value) + {ROW_BYTES}) FROM kept WHERE player = ?"
    if added and added + store.rows(query, player)[0][0] > MOST_KEPT_BYTES:
        raise Refused("too_large", Message("club-kept-too-much", megabytes=MOST_KEPT_BYTES >> 20))
    await store.commit(statements)


def _encoded(value: object) -> str:
    try:
        return json.dumps(value, allow_nan=False, separators=(",", ":"))
    except ValueError:
        raise Refused("invalid", "JSON has no infinite numbers.") from None


class Export:
    """A zip file with a record of each finished game, and all else in `player.json`."""

    def __init__(self, about: Mapping[str, Any]) -> None:
        self._bytes = io.BytesIO()
        self._zip = zipfile.ZipFile(self._bytes, "w", zipfile.ZIP_DEFLATED)
        self._zip.writestr("player.json", json.dumps(about, indent=1))

    def add(self, tables: list[Table]) -> None:
        for table in tables:
            with suppress(ValueError, Refused):  # damaged, or taken back since
                name = f"games/{table.game_name}-{table.id}.txt"
                self._zip.writestr(name, table.draft().finished_record())

    def finish(self) -> bytes:
        self._zip.close()
        return self._bytes.getvalue()
