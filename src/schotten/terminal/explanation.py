"""A judged move as text: its chance against the best's, and what it cost."""

from rich.text import Text

from schotten import totten
from schotten.coach import themes
from schotten.coach.ledger import Decision, Explanation
from schotten.core.english import percent, term
from schotten.core.messages import reworded
from schotten.core.protocols import View
from schotten.terminal.advice import indented, written

# Less than this would print as zero.
NEGLIGIBLE = 0.0005
# A stone's two chances are given from this far apart.
NOTABLE = 0.05
MOST_STONES, MOST_AS_GOOD = 4, 6


def graded(decision: Decision, view: View, decimals: int = 0) -> Text:
    """What follows the move on its line."""
    line = Text(f" {percent(decision.played.win, decimals)}")
    if decision.loss >= NEGLIGIBLE:
        best = written(decision.best.move, view)
        line.append(f"; {best} gives {percent(decision.best.win, decimals)}")
    if decision.mark:
        line.append(f"  {decision.mark}", "bold red" if decision.mark == "blunder" else "bold")
    return line


def explained(explanation: Explanation, view: View, width: int) -> list[Text]:
    theme, why, as_good, stones, focus = explanation
    words = view.rules.edition.vocabulary if isinstance(view, totten.View) else ""
    title = "" if theme == themes.OTHER else f"{reworded(themes.title(theme), words)}: "
    lines = [title + reworded(why, words)]
    pairs = dict(enumerate(zip(*stones or ((), ()), strict=True), 1))
    gaps = {number: abs(best - played) for number, (played, best) in pairs.items()}
    widest = sorted(gaps, key=lambda number: (number not in focus, -gaps[number]))
    notable = [number for number in widest if gaps[number] >= NOTABLE][:MOST_STONES]
    shifts = [
        f"{term('stone', words)} {number} {percent(best)} -> {percent(played)}"
        for number, (played, best) in pairs.items()
        if number in notable
    ]
    if shifts:
        lines.append(f"Chances, best move -> this one: {', '.join(shifts)}.")
    if as_good:
        more = f" and {len(as_good) - MOST_AS_GOOD} more" if as_good[MOST_AS_GOOD:] else ""
        moves = ", ".join(written(move, view) for move in as_good[:MOST_AS_GOOD])
        lines.append(f"As good as the best: {moves}{more}.")
    return [indented(line, width) for line in lines]
