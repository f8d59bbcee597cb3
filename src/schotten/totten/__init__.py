"""Schotten Totten: two players, nine stones and three-card formations."""

from schotten.totten.cards import Card
from schotten.totten.game import Game, Match, View
from schotten.totten.moves import Move

__all__ = ["Card", "Game", "Match", "Move", "View"]
