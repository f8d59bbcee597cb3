"""The two games by name, and loading a record of either.

The command line, the server's forms, the lab and the page's set-up all derive from `GAMES`.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from schotten.core.description import Description
from schotten.core.errors import NotationError
from schotten.core.messages import Message, with_suggestion
from schotten.core.protocols import AnyMove, Game
from schotten.core.records import Line, Section, read_sections
from schotten.core.text import decode, read_text, tidy
from schotten.rennen.description import Rennen
from schotten.totten.description import Totten

GAMES: dict[str, Description] = {game.name: game for game in (Totten(), Rennen())}
POOLS = {name: pool for game in GAMES.values() for name, pool in game.pools.items()}
_BY_POOL = {pool.replace("_", ""): name for name, game in GAMES.items() for pool in game.pools}


def parse_game_name(text: str) -> str:
    """`totten` or `rennen`, from either that or the game's full name."""
    name = tidy(text).removeprefix("schotten").lstrip(" -_")
    if name not in GAMES:
        raise NotationError(
            with_suggestion(Message("notation-no-such-game", text=text), name, GAMES)
        )
    return name


def game_name(section: Section) -> str:
    line = section.headers.get("game")
    if line is None:
        raise Line(section.first_line, "").fault(Message("notation-game-missing"))
    with line.blamed() as text:
        pool = re.sub("[ _-]", "", text)  # an edition's name will do, as in `Game: Battle Line`
        return _BY_POOL.get(pool) or parse_game_name(text)


def loads(text: str | bytes) -> Game:
    """The game that a record holds, played up to its last move."""
    sections = read_sections(decode(text) if isinstance(text, bytes) else text)
    name = game_name(sections[0])
    for section in sections[1:]:
        if game_name(section) != name:
            raise section.headers["game"].fault(Message("notation-one-game"))
    return GAMES[name].read(sections)


def load(path: str | os.PathLike[str]) -> Game:
    """The game that a file holds, in whichever encoding it was saved."""
    with Path(path).open("rb") as file:
        return loads(read_text(file))


def replay(game: Game) -> Iterator[tuple[Game, AnyMove]]:
    """Each position in which a move was made, as an independent game, with that move."""
    return GAMES[game.view(None).game].replay(game.copy())


def completed(game: Game) -> Game:
    """To play on from a record: a card is dealt for each that it left unknown."""
    playable: Game = GAMES[game.view(None).game].completed(game)
    return playable
