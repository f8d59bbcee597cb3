"""What the commands share: reading FILE, printing JSON, refusing, and guarding the user's files."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from schotten.core.protocols import Game
from schotten.core.text import read_text
from schotten.games import loads

RecordFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A record or a position; - is standard input.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace a file that exists.")]


class Refusal(typer.TyperException):
    """A fault in what the user gave: its message is printed, and the exit status is 2."""


@contextmanager
def checking() -> Iterator[None]:
    """For calls that check the user's values: their `ValueError` is a refusal, not a bug."""
    try:
        yield
    except ValueError as fault:
        raise Refusal(str(fault)) from None


def read_record(file: str) -> str:
    """The text of FILE, which is standard input if it is `-`."""
    if file == "-":
        return read_text(sys.stdin.buffer)
    with Path(file).open("rb") as stream:
        return read_text(stream)


def load_game(file: str) -> Game:
    return loads(read_record(file))


def print_json(value: object) -> None:
    print(json.dumps(value, allow_nan=False))


def check_output(path: Path, overwrite: bool) -> None:
    """Refuses, before any work is done, a file that can't or mustn't be written."""
    if path.is_dir():
        raise Refusal(f"{path} is a folder: name a file in it.")
    if (path.exists() or path.is_symlink()) and not overwrite:
        raise Refusal(f"{path} exists already: choose another name, or add --overwrite.")
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {path.parent} to put {path.name} in.")
