"""The built-in bots by name. Each game's players are imported when they are first asked."""

import importlib
import math
import numbers
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from schotten.bots.budget import Budget
from schotten.core.chance import Chance
from schotten.core.errors import quote, suggestion
from schotten.core.protocols import AnyMove, Bot, View

LADDER = ("beginner", "club", "expert", "champion")
NAMES = ("random", "mcts", *LADDER)
DEFAULT_SECONDS = 1.0
MOST_SECONDS = 3600
MOST_EFFORT = 10**9
MOST_THREADS = 256

Player = Callable[[Any, Budget], AnyMove]


@dataclass(frozen=True, slots=True)
class BuiltinBot:
    name: str
    seed: int
    seconds: float
    effort: int | None
    threads: int

    def choose(self, view: View) -> AnyMove:
        if not hasattr(view, "seat"):
            raise TypeError("A bot chooses from a view: pass it game.view(game.player).")
        if view.seat is None or view.seat != view.player:
            raise ValueError("A bot needs the view of the seat that is to act.")
        player = _player(view.game, self.name)
        return player(view, Budget(self.seed, self.seconds, self.effort, self.threads))


def _player(game: str, name: str) -> Player:
    """`bots/GAME/ladder.py` has a function for each level; the other bots are modules."""
    module, function = ("ladder", name) if name in LADDER else (name, "choose")
    player: Player = getattr(importlib.import_module(f"schotten.bots.{game}.{module}"), function)
    return player


def load(
    name: str,
    *,
    seed: int | None = None,
    seconds: float | None = None,
    effort: int | None = None,
    threads: int = 1,
) -> Bot:
    """A built-in bot.

    `seconds` is wall-clock time a move, one by default. `effort`, in its place, is a fixed amount
    of search: the move then depends only on the name, the seed, the effort and the view.
    """
    if name not in NAMES:
        raise ValueError(
            f"There is no bot called {quote(str(name))}: the bots are {', '.join(NAMES)}."
            + suggestion(str(name), NAMES)
        )
    if seconds is not None and effort is not None:
        raise ValueError("Give a bot seconds or effort, not both.")
    if seconds is not None and not (
        isinstance(seconds, numbers.Real) and math.isfinite(seconds) and 0 < seconds <= MOST_SECONDS
    ):
        raise ValueError(f"seconds is above 0 and at most {MOST_SECONDS}, not {seconds!r}.")
    return BuiltinBot(
        name,
        Chance.from_seed(seed).seed_for("bot"),
        DEFAULT_SECONDS if seconds is None else float(seconds),
        None if effort is None else _whole("effort", effort, MOST_EFFORT),
        _whole("threads", threads, MOST_THREADS),
    )


def _whole(what: str, number: int, most: int) -> int:
    if not (isinstance(number, numbers.Integral) and 1 <= number <= most):
        raise ValueError(f"{what} is a whole number from 1 to {most:,}, not {number!r}.")
    return int(number)
