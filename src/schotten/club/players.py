"""Players, and the devices that they are signed in on. Only hashes of their secrets are stored."""

import asyncio
import base64
import re
import secrets
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from schotten.club import names
from schotten.club.settings import DAY, MOST_DEVICES
from schotten.core.messages import Message
from schotten.tables.errors import Refused
from schotten.tables.keys import digest, new_id
from schotten.tables.ports import Statement
from schotten.tables.store import Store

BANNED = Message("club-banned")
COLUMNS = "players.id, name, bot, banned"
# Every table with a `player` column but `entrants`, whose rows keep a tournament's results whole.
THEIR_ROWS = (
    *("devices", "codes", "kept", "subscriptions"),
    *("sittings", "ratings", "results", "head_to_head"),
)
# A code has no 0, 1 or 8, so whoever types one meant the letter.
MISREAD = str.maketrans("018", "OIB")


class Player(NamedTuple):
    id: str
    name: str
    bot: bool
    banned: bool

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "name": self.name, "bot": bool(self.bot)}


class Device(NamedTuple):
    id: str
    player: Player


def new_code() -> str:
    """120 random bits, to be written down or put in a link."""
    return "-".join(re.findall("....", base64.b32encode(secrets.token_bytes(15)).decode()))


def code_hash(code: str) -> str:
    return digest(re.sub("[^A-Z2-7]", "", code.upper().translate(MISREAD)))


def set_code(player: str, kind: str, hashed: str, seconds: float | None = None) -> Statement:
    """It replaces the player's earlier code of that kind. One that expires works only once."""
    expires = seconds and time.time() + seconds
    return "INSERT OR REPLACE INTO codes VALUES (?, ?, ?, ?)", [player, kind, hashed, expires]


def add_device(player: str, token: str, label: str) -> Statement:
    now = time.time()
    row = [new_id(), player, digest(token), label, now, now]
    return "INSERT INTO devices VALUES (?, ?, ?, ?, ?, ?)", row


def delete_device(device: str) -> list[Statement]:
    return [
        ("DELETE FROM devices WHERE id = ?", [device]),
        ("DELETE FROM subscriptions WHERE device = ?", [device]),
    ]


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Held from finding a name or a code free until it is taken.
        self._lock = asyncio.Lock()

    def find(self, player_id: str | None) -> Player | None:
        rows = self._store.rows(f"SELECT {COLUMNS} FROM players WHERE id = ?", player_id)
        return Player(*rows[0]) if rows else None

    def get(self, player_id: str) -> Player:
        if (player := self.find(player_id)) is None:
            raise Refused("not_found", Message("club-no-such-player"))
        return player

    def named(self, name: str) -> Player | None:
        query = f"SELECT {COLUMNS} FROM players WHERE name_key = ?"
        rows = self._store.rows(query, names.key_of(name))
        return Player(*rows[0]) if rows else None

    def everybody(self) -> list[Player]:
        rows = self._store.rows(f"SELECT {COLUMNS} FROM players ORDER BY name_key")
        return [Player(*row) for row in rows]

    def device(self, token: str) -> Device | None:
        rows = self._store.rows(
            f"SELECT devices.id, {COLUMNS} FROM devices JOIN players ON players.id = player"
            " WHERE token_hash = ?",
            digest(token),
        )
        return Device(rows[0][0], Player(*rows[0][1:])) if rows else None

    def devices(self, player: str) -> list[dict[str, Any]]:
        """The most recently used first."""
        query = "SELECT id, label, created, used FROM devices WHERE player = ? ORDER BY used DESC"
        keys = ("id", "label", "created", "used")
        return [dict(zip(keys, row, strict=True)) for row in self._store.rows(query, player)]

    async def note_use(self, device: Device) -> None:
        now = time.time()
        if self._store.rows(
            "SELECT 1 FROM devices WHERE id = ? AND used < ?", device.id, now - DAY / 24
        ):
            update = "UPDATE devices SET used = ? WHERE id = ?", [now, device.id]
            await self._store.commit([update])

    async def add(self, player: Player, also: Sequence[Statement]) -> None:
        row = [player.id, player.name, names.key_of(player.name), player.bot, time.time()]
        async with self._lock:
            self.check_free(player.name)
            await self._store.commit([("INSERT INTO players VALUES (?,?,?,?,0,?)", row), *also])

    async def rename(self, player: Player, name: str) -> None:
        row = [name, names.key_of(name), player.id]
        async with self._lock:
            self.check_free(name, player)
            await self._store.commit([("UPDATE players SET name=?, name_key=? WHERE id=?", row)])

    def check_free(self, name: str, but_for: Player | None = None) -> None:
        if self.named(name) not in (None, but_for):
            raise Refused("conflict", Message("club-name-taken", name=name))

    def owner_of(self, code: str) -> Player:
        query = "SELECT player FROM codes WHERE hash = ? AND (expires IS NULL OR expires > ?)"
        rows = self._store.rows(query, code_hash(code), time.time())
        if not rows:
            raise Refused("unauthorized", Message("club-code-unknown"))
        if (player := self.get(rows[0][0])).banned:
            raise Refused("forbidden", BANNED)
        return player

    async def sign_in(self, code: str, token: str, label: str, also: Sequence[Statement]) -> None:
        """Past the limit, the device that has gone unused the longest is signed out."""
        async with self._lock:
            player = self.owner_of(code)
            statements = [
                add_device(player.id, token, label),
                ("DELETE FROM codes WHERE hash = ? AND expires IS NOT NULL", [code_hash(code)]),
            ]
            for device in self.devices(player.id)[MOST_DEVICES - 1 :]:
                statements += delete_device(device["id"])
            await self._store.commit([*statements, *also])

    async def set_banned(self, player: Player, banned: bool) -> None:
        update = "UPDATE players SET banned = ? WHERE id = ?", [banned, player.id]
        await self._store.commit([update])

    async def delete(self, player: Player) -> None:
        queries = [f"DELETE FROM {table} WHERE player = ?" for table in THEIR_ROWS]
        queries.append("DELETE FROM players WHERE id = ?")
        await self._store.commit([(query, [player.id]) for query in queries])
