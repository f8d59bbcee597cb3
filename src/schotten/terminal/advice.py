"""Odds and hints as text, and the progress bar that goes before them."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich import progress
from rich.text import Text

from schotten import totten
from schotten.coach.results import Hint, Odds, Progress
from schotten.core.english import percent
from schotten.core.protocols import View
from schotten.core.seats import seat_letter
from schotten.terminal.screen import SEAT_STYLES, new_console, say

BAR_WIDTH = 30
PLACES = {1: "winning", 2: "second place", 3: "third place"}


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """On standard error, and only once there is progress to show."""
    console = new_console(stderr=True)
    bar = progress.Progress(
        progress.BarColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
        console=console,
        transient=True,
        refresh_per_second=4,
    )
    task, closed = bar.add_task("", total=1), False

    def show(stage: str, done: float) -> None:
        # Work that was interrupted runs on for a moment, and must not bring the bar back.
        if console.is_terminal and not closed:
            # A task that is complete stops its clock, and another stage may follow.
            bar.update(task, completed=min(done, 0.999), description=stage)
            bar.start()

    try:
        yield show
    finally:
        closed = True
        if bar.live.is_started:
            bar.stop()


def draw_odds(odds: Odds) -> None:
    lines = _by_seat(1, odds.win, odds.margin)
    if odds.next_place:
        lines += _by_seat(odds.place, odds.next_place)
    say(new_console(), *lines, odds.basis.text)


def _by_seat(place: int, chances: Sequence[float], margin: float | None = None) -> list[Text]:
    rows = [
        Text(f"  {seat_letter(seat)} {_figure(chance, margin)}  ").append(
            "─" * round(BAR_WIDTH * chance), SEAT_STYLES[seat]
        )
        for seat, chance in enumerate(chances)
    ]
    return [Text(f"Chance of {PLACES[place]}", "bold"), *rows]


def written(move: object, view: View) -> str:
    """As the board of the view's edition names its cards."""
    if isinstance(view, totten.View):
        return view.rules.edition.words.written(str(move))
    return str(move)


def draw_hint(hint: Hint, view: View) -> None:
    console, seat = new_console(), view.player or 0
    best, width = hint.moves[0], max(len(written(move, view)) for move, _ in hint.moves)
    is_rough = any(hint.margins.values())
    lines = [Text(f"{seat_letter(seat)}'s chance of {PLACES[hint.place]} after each move", "bold")]
    for move, win in hint.moves:
        figure, digits = _figure(win, hint.margins.get(move)), 0 if is_rough else 2
        verdict = "best" if win == best.win else f"{100 * (win - best.win):z.{digits}f}"
        style = "bold green" if win == best.win else ""
        lines.append(Text(f"  {written(move, view):{width}}  {figure:8} {verdict:>6}", style))
        if reason := hint.reasons.get(move):
            lines.append(indented(reason, console.width))
    say(console, *lines, hint.basis.text)


def _figure(chance: float, margin: float | None) -> str:
    """An estimate is given in whole points, with how many it may be off by."""
    if margin:
        return f"{percent(chance, 0):>3} ± {math.ceil(100 * margin):<2}"
    return f"{percent(chance, 2):>7}"


def indented(reason: str, width: int) -> Text:
    margin = " " * 6
    return Text(textwrap.fill(reason, width, initial_indent=margin, subsequent_indent=margin))
