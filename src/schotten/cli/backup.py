"""`schotten backup`."""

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
    print(f"Saved {count:,} table{'' if count == 1 else 's'} to {printable(str(target))}.")
