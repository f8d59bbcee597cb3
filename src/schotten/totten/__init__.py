"""Schotten Totten: two players, nine stones and three-card formations."""

from schotten.totten.cards import Card
from schotten.totten.game import Game
from schotten.totten.match import Match
from schotten.totten.moves import Move
from schotten.totten.view import View

__all__ = ["Card", "Game", "Match", "Move", "View"]
