"""The two games by name, and loading a record of either."""

import os
from collections.abc import Callable
from pathlib import Path

from schotten.core.errors import NotationError, quote, suggestion
from schotten.core.protocols import Game
from schotten.core.records import Section, read_sections
from schotten.core.text import decode, read_text, tidy
from schotten.rennen import notation as rennen_notation
from schotten.totten import notation as totten_notation

READERS: dict[str, Callable[[list[Section]], Game]] = {
    "totten": totten_notation.read,
    "rennen": rennen_notation.read,
}


def parse_game_name(text: str) -> str:
    """`totten` or `rennen`, from either that or the game's full name."""
    name = tidy(text).removeprefix("schotten").lstrip(" -_")
    if name not in READERS:
        raise NotationError(
            f"The games are totten and rennen, not {quote(text)}.{suggestion(name, READERS)}"
        )
    return name


def game_name(section: Section) -> str:
    line = section.headers.get("game")
    if line is None:
        raise NotationError(
            f"Line {section.first_line}: The record needs 'Game: totten' or 'Game: rennen'."
        )
    with line.blamed() as text:
        return parse_game_name(text)


def loads(text: str | bytes) -> Game:
    """The game that a record holds, played up to its last move."""
    sections = read_sections(decode(text) if isinstance(text, bytes) else text)
    name = game_name(sections[0])
    for section in sections[1:]:
        if game_name(section) != name:
            raise section.headers["game"].fault("A record holds only one game.")
    return READERS[name](sections)


def load(path: str | os.PathLike[str]) -> Game:
    """The game that a file holds, in whichever encoding it was saved."""
    with Path(path).open("rb") as file:
        return loads(read_text(file))
