"""`schotten review`."""

from typing import Annotated

from typer import Option

from schotten import bots
from schotten.cli.common import AsJson, RecordFile, Refusal, checking, load_game, print_json
from schotten.core.machine import cores

Effort = Annotated[int | None, Option(metavar="N", help="The amount of search for each decision.")]
Every = Annotated[bool, Option("--all", help="List every move, and luck and skill in figures.")]


def review(
    file: RecordFile, effort: Effort = None, every: Every = False, as_json: AsJson = False
) -> None:
    """Say who played better, and explain the mistakes."""
    from schotten.coach import GameReview
    from schotten.coach import reviews as coach
    from schotten.coach.results import NoAdvice
    from schotten.coach.verdict import match_verdict
    from schotten.terminal.advice import progress_bar
    from schotten.terminal.review import draw_reviews
    from schotten.terminal.waiting import interruptibly

    with checking():
        bots.load("champion", effort=effort)  # the coach has a bot's limits
    game = load_game(file)
    try:
        with progress_bar() as show:
            reviews = interruptibly(
                lambda: coach.review(game, effort=effort, threads=cores(), progress=show)
            )
    except NoAdvice as reason:
        raise Refusal(str(reason)) from None
    if as_json:
        print_json(GameReview(tuple(reviews)).to_dict())
    else:
        draw_reviews(reviews, match_verdict(game, [each.accounts for each in reviews]), every)
