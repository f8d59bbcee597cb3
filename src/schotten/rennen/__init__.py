"""Schotten Rennen, the dice race for two to four, in plain Python."""

from schotten.rennen.game import Game
from schotten.rennen.moves import Move
from schotten.rennen.view import View

__all__ = ["Game", "Move", "View"]
