"""A review as text: the verdict, a graph of the chances, and the mistakes with their causes."""

from collections.abc import Sequence

from rich.text import Text

from schotten.coach.ledger import Review, Step
from schotten.coach.scores import score
from schotten.coach.verdict import (
    Moment,
    Verdict,
    course,
    played_like,
    recurrences,
    verdict,
    weights,
)
from schotten.core.seats import seat_letter
from schotten.terminal.advice import indented, written
from schotten.terminal.explanation import explained, graded
from schotten.terminal.screen import SEAT_STYLES, new_console, say

LEVELS, PLAIN_LEVELS = "▁▂▃▄▅▆▇█", "_.-~=+*#"
LABEL_WIDTH, COLUMN_WIDTH = 28, 8
PRIZES = {"second": "second place", "third": "third place"}
TERMS = {
    "errors": "Own errors",
    "rivals-errors": "Others' errors",
    "luck": "Own luck",
    "rivals-luck": "Others' luck",
    "hidden": "Luck of the hidden cards",
    "conceded": "Conceded",
}


def draw_reviews(reviews: Sequence[Review], whole: Verdict | None, every: bool) -> None:
    """With `every`, all moves are listed, and the table of terms too."""
    console = new_console()
    levels = PLAIN_LEVELS if console.options.ascii_only else LEVELS
    if whole:
        say(console, Text("The whole match", "bold underline"), _ruling(whole), "")
    for number, review in enumerate(reviews):
        if len(reviews) > 1:
            say(console, *[""][:number], Text(review.title, "bold underline"))
        say(console, *_verdict(review), "")
        say(console, *_graph(review, console.width, levels), "")
        say(console, *_moves(review, every, console.width), "")
        say(console, *(_terms(review) if every else []), review.basis.text)


def _ruling(found: Verdict) -> Text:
    return Text(" ".join(filter(None, [found.play, found.luck, found.result])), "bold")


def _verdict(review: Review) -> list[Text]:
    found = verdict(review)
    scores = [score(review, seat) for seat in range(len(review.opening))]
    levels = [each and played_like(seat, [each]) for seat, each in enumerate(scores)]
    lines = [_ruling(found)]
    lines += [Text(level) for level in levels if level]
    if found.moments:
        is_won = review.result and 1 in review.result
        lines += [Text(), Text("What decided it" if is_won else "The greatest swings", "bold")]
    return lines + [_moment(moment, review.steps[moment.step]) for moment in found.moments]


def _moment(moment: Moment, step: Step) -> Text:
    is_luck = moment.kind == "luck"
    what = step.fortune.event if is_luck and step.fortune else written(step.move, step.view)
    cause = "luck" if is_luck else step.mark or "conceded"
    points = 100 * moment.shift[step.seat]
    return _numbered(moment.step, step).append(f" {what}: {cause}, {points:+.0f} points")


def _numbered(index: int, step: Step) -> Text:
    return Text(f"{index + 1:4}. ").append(seat_letter(step.seat), SEAT_STYLES[step.seat])


def _graph(review: Review, width: int, levels: str) -> list[Text]:
    prize = PRIZES.get(review.title.args.get("place", ""), "winning")
    points = [*course(review), *filter(None, [review.result])]
    columns = max(2, min(len(points), width - 4))
    shown = [points[column * (len(points) - 1) // (columns - 1)] for column in range(columns)]
    rows = [
        Text(f"  {seat_letter(seat)} ").append(
            "".join(
                levels[round(point[seat] * (len(levels) - 1))] if point else " " for point in shown
            ),
            SEAT_STYLES[seat],
        )
        for seat in range(len(review.opening))
    ]
    return [Text(f"Chance of {prize}, from the first move to the last", "bold"), *rows]


def _moves(review: Review, every: bool, width: int) -> list[Text]:
    lines, steps = [], review.steps
    firsts = [index if first is None else first for index, first in enumerate(recurrences(review))]
    for index, step in enumerate(steps):
        alike = [each for each, first in enumerate(firsts) if first == firsts[index]]
        is_dearest = index == max(alike, key=lambda each: steps[each].loss or 0)
        if every or (step.mark and is_dearest):
            lines += _move(index, step, width, 1 if review.basis.exact else 0)
        if is_dearest and (others := [str(each + 1) for each in alike if each != index]):
            moves = "move" if len(others) == 1 else "moves"
            lines.append(indented(f"Also missed at {moves} {', '.join(others)}.", width))
    if review.unnamed is not None:
        lines.append(
            Text(
                f"The card drawn at move {review.unnamed + 1} is unknown, so no later move from "
                "that hand is judged. End that move's line with '= CARD' to name it."
            )
        )
    clean = "No mistake was found." if review.unknown else "Nobody made a mistake."
    heading = "Moves" if every else "Mistakes" if lines else clean
    return [Text(heading, "bold"), *lines]


def _move(index: int, step: Step, width: int, decimals: int) -> list[Text]:
    line = _numbered(index, step).append(f" {written(step.move, step.view)}")
    if step.decision is None:
        return [line]
    told = explained(step.explanation, step.view, width) if step.explanation else []
    return [line.append(graded(step.decision, step.view, decimals)), *told]


def _terms(review: Review) -> list[Text]:
    columns, accounts = weights(review), review.accounts
    rates = [None if each.error_rate is None else 100 * each.error_rate for each in accounts]
    seats = "".join(f"{seat_letter(seat):>{COLUMN_WIDTH}}" for seat in range(len(accounts)))
    return [
        Text(f"{'Share of the swings':{LABEL_WIDTH}}{seats}", "bold"),
        *(
            _row(f"  {TERMS[name]}", [each[name] for each in columns], "{:+}%")
            for name in columns[0]
        ),
        _row("Points lost per decision", rates, "{:.2f}"),
    ]


def _row(label: str, figures: Sequence[float | None], form: str) -> Text:
    cells = ["?" if figure is None else form.format(figure) for figure in figures]
    return Text(label.ljust(LABEL_WIDTH) + "".join(cell.rjust(COLUMN_WIDTH) for cell in cells))
