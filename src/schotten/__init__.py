"""Play, study and write bots for Schotten Totten and Schotten Rennen."""

from schotten.core.errors import IllegalMove, NotationError
from schotten.core.protocols import Bot, Game, View
from schotten.games import load, loads, replay
from schotten.view_reading import view_from_dict

__all__ = [
    "Bot",
    "Game",
    "IllegalMove",
    "NotationError",
    "View",
    "load",
    "loads",
    "replay",
    "view_from_dict",
]
