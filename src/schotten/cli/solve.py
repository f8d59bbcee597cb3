"""`schotten solve`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from schotten import rennen
from schotten.cli import options
from schotten.cli.common import (
    AsJson,
    Overwrite,
    Refusal,
    check_output,
    checking,
    load_game,
    print_json,
)
from schotten.core.files import replace_file
from schotten.core.machine import cores


def solve(
    file: Annotated[
        str | None, Argument(metavar="[FILE]", help="A Rennen record; - is standard input.")
    ] = None,
    track: Annotated[str | None, Option(metavar="CARDS", help="All 13 cards.")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="The track that this seed deals.")] = None,
    pro: Annotated[bool, Option("--pro", help="With --seed: four red cards.")] = False,
    reds: Annotated[str | None, Option(metavar="CARDS", help="With --seed: these four.")] = None,
    players: Annotated[int | None, Option(metavar="N", help="2 to 4; 2, or as in FILE.")] = None,
    svg: Annotated[Path | None, Option(metavar="PATH", help="Save the chart as a picture.")] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Solve a Rennen track and chart how to play it.

    The track comes from a record, from --track or from --seed. Four players take about half a
    minute; the result is kept for odds, hints and the champion.
    """
    view = _race(file, options.given(track=track, seed=seed, pro=pro, reds=reds), players)
    if svg:
        check_output(svg, overwrite)

    from schotten.coach.rennen import chart, sheet
    from schotten.coach.rennen import svg as picture
    from schotten.engine.rennen.library import LIBRARY
    from schotten.engine.rennen.tables import Puzzle
    from schotten.terminal.advice import progress_bar
    from schotten.terminal.rennen.sheet import draw
    from schotten.terminal.waiting import interruptibly

    with progress_bar() as show:
        solution = interruptibly(lambda: LIBRARY.solve(Puzzle.of(view), cores(), show))
    strategy = sheet.write_up(interruptibly(lambda: chart.draw_up(solution)))
    if svg:
        check_output(svg, overwrite)  # again: solving may have taken a while
        replace_file(svg, picture.draw(strategy))
    if as_json:
        print_json(strategy.to_dict())
    else:
        draw(strategy)


def _race(file: str | None, choices: dict[str, Any], players: int | None) -> rennen.View:
    """The opening of a race on the track that is meant."""
    if file is not None:
        if choices:
            raise Refusal(f"FILE gives the track, so leave out --{next(iter(choices))}.")
        recorded = _recorded(file)
        choices = {"track": recorded.track}
        players = recorded.players if players is None else players
    elif not {"track", "seed"} & choices.keys():
        raise Refusal("Say which track to solve: give a record, --track or --seed.")
    with checking():
        return rennen.Game(**choices, **options.given(players=players)).view(None)


def _recorded(file: str) -> rennen.View:
    from schotten.coach.rennen.advice import left_open

    game = load_game(file)
    if not isinstance(game, rennen.Game):
        raise Refusal("Only Schotten Rennen can be solved, and this is a record of another game.")
    if missing := left_open(game):
        raise Refusal(missing)
    return game.view(None)
