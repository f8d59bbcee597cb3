"""The coach's questions, with the limits and the defaults of their commands."""

from collections.abc import Iterable
from typing import Any

from schotten import bots, rennen, totten
from schotten.coach import advice, reporting, reviews
from schotten.coach.ledger import GameReview
from schotten.coach.reports import Report
from schotten.coach.results import Hint, Odds
from schotten.core.protocols import Game, View

AnyGame = totten.Game | totten.Match | rennen.Game


def hint(
    view: View, *, seconds: float | None = None, effort: int | None = None, threads: int = 1
) -> Hint:
    """The moves of the view's seat, best first. Raises `NoAdvice` unless that seat is to act."""
    return advice.hint(view, **_limits(view, seconds, effort, threads))


def odds(
    view: View, *, seconds: float | None = None, effort: int | None = None, threads: int = 1
) -> Odds:
    """Each seat's chance of winning. In Totten, the view is that of the seat to act."""
    return advice.odds(view, **_limits(view, seconds, effort, threads))


def review(game: Game, *, effort: int | None = None, threads: int = 1) -> GameReview:
    """Judges each decision so far, with `effort` for each, from what its player could see."""
    if not isinstance(game, AnyGame):
        raise TypeError(f"A review is of a game or a match, not of {type(game).__name__}.")
    bots.load("champion", effort=effort, threads=threads)  # the coach has a bot's limits
    return GameReview(tuple(reviews.review(game, effort=effort, threads=threads)))


def report(
    games: Iterable[tuple[Game, int]], *, effort: int | None = None, threads: int = 1
) -> Report:
    """A player's level and leaks, from each of their games with their seat in it."""
    bots.load("champion", effort=effort, threads=threads)
    entries = []
    for number, pair in enumerate(games, 1):
        if not (isinstance(pair, tuple | list) and len(pair) == 2 and isinstance(pair[0], AnyGame)):
            raise TypeError(
                f"A report takes pairs of a game and a seat, and item {number} is none."
            )
        entries.append(reporting.Entry(f"Game {number}", pair[0].copy(), pair[1]))
    return reporting.report(entries, effort, threads)


def _limits(view: View, seconds: float | None, effort: int | None, threads: int) -> dict[str, Any]:
    if not isinstance(view, totten.View | rennen.View):
        raise TypeError("The coach judges a view: pass it game.view(game.player).")
    bots.load("champion", seconds=seconds, effort=effort, threads=threads)
    if seconds is None and not view.is_over:
        seconds = advice.adviser(view.game).PATIENT_SECONDS
    return {"seconds": seconds, "effort": effort, "threads": threads}
