"""The built-in players: `load("champion").choose(view)`."""

from schotten.bots.builtin import NAMES, load

__all__ = ["NAMES", "load"]
