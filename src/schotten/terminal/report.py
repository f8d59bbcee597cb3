"""A report as text: the level, and the leaks."""

from rich.text import Text

from schotten.coach.level import is_below_levels, levels
from schotten.coach.reports import Leak, Report
from schotten.terminal.screen import glossary, new_console, plural, say


def draw_report(report: Report) -> None:
    console = new_console()
    estimate, low, high = (round(each, -1) for each in report.rating)
    ladder = ", ".join(f"{name} {rating}" for name, rating in levels(report.pool).items())
    place = "well below" if is_below_levels(report.pool, estimate) else "nearest to"
    say(
        console,
        Text(f"Level: about {estimate}, {place} {report.level}", "bold"),
        f"  It lies between {low} and {high}, 19 times in 20.",
        f"  From {plural(report.games, 'game')} with {plural(report.decisions, 'decision')}, "
        f"which lost {100 * report.loss:.2f} points each.",
        f"  The levels: {ladder}.",
        "",
    )
    if not report.leaks:
        say(console, Text("No mistake with a clear cause was found.", "bold"))
        return
    rows = [(f"{100 * leak.loss_a_game:5.1f}", _described(leak)) for leak in report.leaks]
    say(console, Text("Leaks, in points a game", "bold"), *glossary(rows, console.width))


def _described(leak: Leak) -> str:
    trend = f", {leak.trend}" if leak.trend in ("shrinking", "growing") else ""
    return f"{leak.title} ({plural(leak.mistakes, 'time')}{trend})"
