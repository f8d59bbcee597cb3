"""Adding the games of an exported database to those on this device."""

import sqlite3
from contextlib import closing

from schotten.core.errors import IllegalMove, NotationError
from schotten.offline import database
from schotten.tables import clocks, store
from schotten.tables.table import Table

# These belong to the device, or are merged game by game.
NOT_COPIED = {"tables", "receipts", "uptime"}
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, NotationError, IllegalMove)


def merge(ours: sqlite3.Connection, image: bytes, now: float) -> dict[str, int]:
    """Counts the games `added`, those `kept` as they are here, and those that are `damaged`.

    Of a game that is in both, the copy that has changed more often stays.
    """
    counts = {"added": 0, "kept": 0, "damaged": 0}
    try:
        with closing(database.load(image)) as theirs:
            database.upgrade(theirs)
            for (saved,) in theirs.execute("SELECT saved FROM tables"):
                counts[_merge_table(ours, saved, now)] += 1
            names = ours.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            for name in {name for (name,) in names} - NOT_COPIED:
                rows = theirs.execute(f"SELECT * FROM {name}")
                places = ", ".join("?" * len(rows.description))
                ours.executemany(f"INSERT OR IGNORE INTO {name} VALUES ({places})", rows)
    except sqlite3.Error:
        raise database.Unreadable("damaged") from None
    return counts


def _merge_table(ours: sqlite3.Connection, saved: str, now: float) -> str:
    try:
        table = Table.from_json(saved)
        if table.deadline is not None:
            clocks.start_round(table, now)  # its clock ran by the other device's time
    except DAMAGE:
        return "damaged"
    revision = "CASE WHEN json_valid(saved) THEN json_extract(saved, '$.revision') ELSE -1 END"
    here = ours.execute(f"SELECT {revision} FROM tables WHERE id = ?", [table.id]).fetchone()
    if here and here[0] >= table.revision:
        return "kept"
    for sql, values in [store.update_table(table)] if here else store.add_table(table):
        ours.execute(sql, values)
    return "added"
