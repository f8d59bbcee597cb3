"""A training run's progress bars, with a line for each point of its learning curve."""

from concurrent.futures import Executor, ThreadPoolExecutor

from rich import progress
from rich.console import Console

from schotten.core.text import printable
from schotten.lab.cluster import cluster_workers
from schotten.lab.training.checkpoint import Point
from schotten.lab.training.run import Run
from schotten.terminal.screen import new_console

CURVE_WIDTH = 40


def watch(run: Run, jobs: int | None, cluster: str | None = None) -> None:
    """Trains to the end of the run. A cluster does the self-play, and this machine the learning."""
    if cluster:
        with cluster_workers(cluster) as (executor, workers):
            _train(run, executor, jobs or workers)
    elif jobs and jobs > 1:
        with ThreadPoolExecutor(jobs) as pool:
            _train(run, pool, jobs)
    else:
        _train(run, None, 1)


def _train(run: Run, executor: Executor | None, jobs: int) -> None:
    console, standing = new_console(), run.standing
    columns = (
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    bars = progress.Progress(*columns, console=console, disable=not console.is_terminal)
    console.print("Ctrl-C stops the run, and the same command goes on from its last checkpoint.")
    console.print(f"Points against {standing.rival}, with no search:")
    shown = _print_points(console, standing.curve)
    with bars:
        tasks = [
            bars.add_task(stage.name, total=stage.games, completed=run.games_of(number))
            for number, stage in enumerate(run.stages)
        ]
        for _ in run.train(executor, jobs):
            bars.update(tasks[standing.stage], completed=run.games_of(standing.stage))
            shown += _print_points(console, standing.curve[shown:])
    folder = printable(str(run.folder))
    console.print(f"Done. To play with these weights, set SCHOTTEN_WEIGHTS to {folder}")


def _print_points(console: Console, points: list[Point]) -> int:
    """Says how many there were."""
    for point in points:
        bar = "#" * round(CURVE_WIDTH * point.score)
        console.print(f"{point.stage:11}{point.games:>11,} games {point.score:6.1%} {bar}")
    return len(points)
