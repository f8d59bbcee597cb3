"""The built-in bots by name. Each game's players are imported when they are first asked."""

import math
import numbers
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from schotten import rennen, totten
from schotten.core.chance import Chance
from schotten.core.errors import quote, suggestion
from schotten.core.protocols import AnyMove, Bot, View
from schotten.search.budget import Budget

LADDER = ("novice", "beginner", "club", "expert", "champion")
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
    weights: Path | None = None

    def choose(self, view: View) -> AnyMove:
        if not isinstance(view, (totten.View, rennen.View)):
            raise TypeError("A bot chooses from a view: pass it game.view(game.player).")
        if view.seat is None or view.seat != view.player:
            raise ValueError("A bot needs the view of the seat that is to act.")
        if isinstance(view, totten.View) and not view.knows_hand:
            raise ValueError("A bot needs to know its hand, and this one has unknown cards.")
        if self.weights and not isinstance(view, totten.View):
            raise ValueError("Only Totten's bots have weights.")
        player = _players(view)[self.name]
        limits = self.seconds, self.effort, self.threads
        return player(view, Budget(self.seed, *limits, weights=self.weights))


def _players(view: View) -> Mapping[str, Player]:
    if isinstance(view, totten.View):
        from schotten.bots.totten import ladder as totten_ladder

        return totten_ladder.PLAYERS
    from schotten.bots.rennen import ladder as rennen_ladder

    return rennen_ladder.PLAYERS


def load(
    name: str,
    *,
    seed: int | None = None,
    seconds: float | None = None,
    effort: int | None = None,
    threads: int = 1,
    weights: str | os.PathLike[str] | None = None,
) -> Bot:
    """A built-in bot.

    `seconds` is wall-clock time a move, one by default. `effort`, in its place, is a fixed amount
    of search: the move then depends only on the name, the seed, the effort and the view.
    `weights` is the folder of a training run, whose networks a Totten level then plays with.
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
    if weights is not None and name not in LADDER:
        raise ValueError(f"{name} has no weights: only Totten's levels do.")
    if weights is not None and not Path(weights).is_dir():
        raise ValueError(f"There is no folder {quote(os.fspath(weights))} to take weights from.")
    return BuiltinBot(
        name,
        Chance.from_seed(seed).seed_for("bot"),
        DEFAULT_SECONDS if seconds is None else float(seconds),
        None if effort is None else _whole("effort", effort, MOST_EFFORT),
        _whole("threads", threads, MOST_THREADS),
        None if weights is None else Path(weights).absolute(),
    )


def _whole(what: str, number: int, most: int) -> int:
    if not (isinstance(number, numbers.Integral) and 1 <= number <= most):
        raise ValueError(f"{what} is a whole number from 1 to {most:,}, not {number!r}.")
    return int(number)
