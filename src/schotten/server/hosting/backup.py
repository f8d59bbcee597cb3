"""A copy of the database, safe to take while a server writes to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from schotten.server.errors import CannotServe
from schotten.tables import schema
from schotten.tables.schema import describe


def back_up(folder: Path, target: Path) -> int:
    """Returns the number of tables. `target` appears whole or not at all."""
    source = folder / schema.FILE_NAME
    if not source.is_file():
        raise CannotServe(f"There are no saved tables in {folder}.")
    target = target.resolve()
    if target.parent == folder.resolve() and target.name.startswith((source.name, "server.")):
        raise CannotServe(f"{target} is one of the server's own files: choose another name.")
    if target.exists() and not target.is_file():
        raise CannotServe(f"{target} is not an ordinary file: choose another name.")
    with tempfile.TemporaryDirectory(prefix=".schotten-", dir=target.parent) as scratch:
        draft = Path(scratch) / source.name
        draft.touch(0o600)
        try:
            count = _copy(source, draft)
        except sqlite3.Error as fault:
            raise CannotServe(f"No backup was made: {describe(fault)}.") from None
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    return count


def _copy(source: Path, draft: Path) -> int:
    with closing(schema.connect_to_read(source)) as live:
        live.execute("VACUUM INTO ?", [str(draft)])
    with closing(schema.connect_to_read(draft)) as copy:
        count: int = copy.execute("SELECT count(*) FROM tables").fetchone()[0]
    return count
