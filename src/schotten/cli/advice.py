"""`schotten odds` and `schotten hint`."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from typer import Option

from schotten import bots
from schotten.cli.common import AsJson, RecordFile, Refusal, checking, load_game, print_json
from schotten.cli.options import Effort
from schotten.core.machine import cores
from schotten.core.protocols import View

Answer = TypeVar("Answer")
Seconds = Annotated[
    float | None, Option(metavar="T", help="Answer within this time, with an estimate if need be.")
]


def odds(
    file: RecordFile, seconds: Seconds = None, effort: Effort = None, as_json: AsJson = False
) -> None:
    """Give each player's chance of winning.

    A new Rennen track for four takes about half a minute to solve, once; --seconds 1 estimates.
    """
    from schotten.coach import advice
    from schotten.terminal.advice import draw_odds

    _, answer = _ask(advice.odds, file, seconds, effort)
    if as_json:
        print_json(answer.to_dict())
    else:
        draw_odds(answer)


def hint(
    file: RecordFile, seconds: Seconds = None, effort: Effort = None, as_json: AsJson = False
) -> None:
    """Rank the moves of the player to act.

    A new Rennen track for four takes about half a minute to solve, once; --seconds 1 estimates.
    """
    from schotten.coach import advice
    from schotten.terminal.advice import draw_hint

    view, answer = _ask(advice.hint, file, seconds, effort)
    if as_json:
        print_json(answer.to_dict())
    else:
        draw_hint(answer, view)


def _ask(
    question: Callable[..., Answer], file: str, seconds: float | None, effort: int | None
) -> tuple[View, Answer]:
    from schotten.coach import advice
    from schotten.coach.results import NoAdvice
    from schotten.terminal.advice import progress_bar
    from schotten.terminal.waiting import interruptibly

    with checking():
        bots.load("champion", seconds=seconds, effort=effort)  # the coach has a bot's limits
    game = load_game(file)
    try:
        view = advice.view_to_judge(game)
        if seconds is None and not game.is_over:
            seconds = advice.adviser(view.game).PATIENT_SECONDS
        with progress_bar() as show:
            limits = {"seconds": seconds, "effort": effort, "threads": cores()}
            return view, interruptibly(lambda: question(view, **limits, progress=show))
    except NoAdvice as reason:
        raise Refusal(str(reason)) from None
