"""Play, study and write bots for Schotten Totten and Schotten Rennen."""

from schotten.core.errors import IllegalMove, NotationError
from schotten.core.protocols import Bot, Game, View
from schotten.games import load, loads

__all__ = ["Bot", "Game", "IllegalMove", "NotationError", "View", "load", "loads"]
