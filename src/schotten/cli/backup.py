"""`schotten backup` and `schotten restore`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from schotten.cli.common import Overwrite, check_output, checking
from schotten.cli.serve import DataFolder
from schotten.core.folders import data_folder
from schotten.core.text import printable


def backup(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="By default named after the time.")
    ] = None,
    data: DataFolder = None,
    overwrite: Overwrite = False,
) -> None:
    """Copy the server's games to one file. The server may keep running."""
    from schotten.server.hosting.backup import back_up

    target = file or Path(time.strftime("schotten-%Y%m%d-%H%M%S.sqlite3"))
    check_output(target, overwrite)
    with checking():
        count = back_up(data or data_folder(), target)
    print(f"Saved {_tables(count)} to {printable(str(target))}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from schotten backup.")],
    data: DataFolder = None,
) -> None:
    """Put a backup in the place of the server's games. Stop the server first."""
    from schotten.server.hosting import backup

    with checking():
        count, replaced = backup.restore(file, data or data_folder())
    print(f"Restored {_tables(count)}.")
    if replaced:
        print(f"The database that was there is kept as {printable(str(replaced))}.")
    print("A seat that has moved to another device since the backup is back on its old one.")


def _tables(count: int) -> str:
    return f"{count:,} table{'' if count == 1 else 's'}"
