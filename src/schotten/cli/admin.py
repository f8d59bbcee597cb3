"""`schotten admin`: the host's tools."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from schotten.cli.common import Refusal, checking
from schotten.cli.help import Command
from schotten.cli.serve import DataFolder
from schotten.core.folders import data_folder
from schotten.core.text import printable
from schotten.tables.settings import LONGEST_NAME

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A player's name or id.")]

app = typer.Typer(help="Look after a club's players and tables. The server may keep running.")
command = app.command(cls=Command)


def _order(data: Path | None, tool: str, *arguments: object) -> None:
    from schotten.server.hosting.orders import order

    with checking():
        answer = order(data or data_folder(), tool, *arguments)
    print(*map(printable, answer.splitlines()), sep="\n")


def _check_length(*texts: str | None) -> None:
    if any(len(text or "") > LONGEST_NAME for text in texts):
        raise Refusal(f"A name or a code has at most {LONGEST_NAME} characters.")


@command
def club(
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="The club's name; '' removes it.")
    ] = None,
    code: Annotated[
        str | None,
        typer.Option("--code", metavar="CODE", help="What new players must give; '' removes it."),
    ] = None,
    data: DataFolder = None,
) -> None:
    """Show or set the club's name and its code to join."""
    _check_length(name, code)
    _order(data, "set_up", name, code)


@command
def players(data: DataFolder = None) -> None:
    """List the players."""
    _order(data, "list_players")


@command
def rename(
    player: Who,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The new name.")],
    data: DataFolder = None,
) -> None:
    """Rename a player, at their tables too."""
    _check_length(name)
    _order(data, "rename", player, name)


@command
def ban(player: Who, data: DataFolder = None) -> None:
    """Shut a player out. They resign their games, and leave their tournaments."""
    _order(data, "ban", player)


@command
def unban(player: Who, data: DataFolder = None) -> None:
    """Let a banned player back in."""
    _order(data, "unban", player)


@command
def recover(
    player: Who,
    sign_out: Annotated[
        bool, typer.Option("--sign-out", help="End their other sign-ins and codes.")
    ] = False,
    data: DataFolder = None,
) -> None:
    """Print a code that signs a player in on a new device."""
    from schotten.club.players import code_hash, new_code

    code = new_code()
    _order(data, "recover", player, code_hash(code), sign_out)
    print(f"{code}\nThey enter it under Club, or open /club/sign-in#{code} on your server.")


@command
def end(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="A table's id or link.")],
    data: DataFolder = None,
) -> None:
    """End a table, unrated. Whoever is to move forfeits."""
    with checking():
        table_id = urlsplit(table).path.rstrip("/").rpartition("/")[2]
    _order(data, "end_table", table_id)
