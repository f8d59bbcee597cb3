"""Schotten Rennen, the dice race for two to four, in plain Python."""

from schotten.rennen.game import Game, View
from schotten.rennen.moves import Move

__all__ = ["Game", "Move", "View"]
