"""Odds and hints for either game, judged from a view and so from what its seat may know."""

from typing import Any, Protocol

from schotten.coach.results import Basis, Hint, NoAdvice, Odds, Progress
from schotten.core.messages import Message
from schotten.core.protocols import Game, View
from schotten.search.budget import Budget

DEFAULT_SECONDS = 0.75


class Adviser(Protocol):
    """`odds` and `hint` get a game that isn't over, and `hint` the view of the seat to act."""

    # The longest that the command line takes when it is given no limit.
    PATIENT_SECONDS: float

    def left_open(self, game: Any) -> str | None:
        """If the game's record leaves out what the player to act would know: what to add."""

    def odds(self, view: Any, budget: Budget, progress: Progress | None) -> Odds: ...

    def hint(self, view: Any, budget: Budget, progress: Progress | None) -> Hint: ...


def adviser(game: str) -> Adviser:
    if game == "totten":
        from schotten.coach.totten import advice as totten_advice

        return totten_advice
    from schotten.coach.rennen import advice as rennen_advice

    return rennen_advice


def view_to_judge(game: Game) -> View:
    """The view of the player to act, unless the record that the game came from leaves it open."""
    view = game.view(game.player)
    if not game.is_over and (missing := adviser(view.game).left_open(game)):
        raise NoAdvice(missing)
    return view


def odds(
    view: View,
    *,
    seconds: float | None = None,
    effort: int | None = None,
    threads: int = 1,
    progress: Progress | None = None,
) -> Odds:
    """Each seat's chance of winning. The limits are a bot's: see `bots.load`."""
    if view.player is None:
        won = tuple(float(seat == view.winner) for seat in range(view.players))
        return Odds(won, Basis(True, Message("coach-game-over")))
    return adviser(view.game).odds(view, _budget(seconds, effort, threads), progress)


def hint(
    view: View,
    *,
    seconds: float | None = None,
    effort: int | None = None,
    threads: int = 1,
    progress: Progress | None = None,
) -> Hint:
    """The moves of the player to act, best first."""
    if view.player is None:
        raise NoAdvice(Message("coach-no-move-left"))
    if view.seat != view.player:
        raise NoAdvice(Message("coach-hint-not-your-turn"))
    return adviser(view.game).hint(view, _budget(seconds, effort, threads), progress)


def _budget(seconds: float | None, effort: int | None, threads: int) -> Budget:
    """Always the same seed, so that the same question gets the same answer."""
    return Budget(0, DEFAULT_SECONDS if seconds is None else seconds, effort, threads)
