"""Reviews of finished games, for either game.

A game takes part through a module `coach/GAME/review.py` that fits `Reviewer`.
"""

import importlib
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple, Protocol, cast

from schotten.bots.budget import Budget
from schotten.coach.advice import NoAdvice, Progress
from schotten.coach.ledger import Decision, Review
from schotten.core import records
from schotten.core.protocols import AnyMove, Game, View
from schotten.core.seats import CONCESSIONS, SEAT_LETTERS

# It pauses with the share that is done, so that whoever drives it can show that, or give up.
Reviewing = Generator[float, None, Review]


class Contest(NamedTuple):
    """A part of a game with a winner of its own: a round of a match, or a place in a race.

    `start` is the game before the record's `lines`.
    """

    title: str
    start: Any
    lines: Sequence[str]


def conceder(line: str) -> int | None:
    """The seat that gives up, if that is what a record's line says."""
    word, _, letter = line.partition(" ")
    return SEAT_LETTERS.index(letter) if word in CONCESSIONS else None


def play_line(game: Game, line: str) -> None:
    records.replay(game, [records.Line(1, line)])


class Reviewer(Protocol):
    def usual_effort(self, view: Any) -> int: ...

    def contests(self, game: Any) -> list[Contest]:
        """Raises `NoAdvice` if the record leaves out what a player would have known."""

    def reviewing(self, contest: Contest, budget: Budget) -> Reviewing: ...

    def weigh(self, view: Any, move: AnyMove, budget: Budget) -> Decision:
        """A legal move against the best."""


def contests(game: Game) -> list[Contest]:
    if not game.is_over:
        raise NoAdvice(
            "The game isn't over, and a review needs its result. Ask for a hint instead."
        )
    return _reviewer(game.view(None)).contests(game)


def reviewing(contest: Contest, *, effort: int | None = None, threads: int = 1) -> Reviewing:
    """The effort is for each decision. It is fixed, so a game always gets the same review."""
    view = contest.start.view(None)
    coach = _reviewer(view)
    return coach.reviewing(contest, Budget(0, 0, effort or coach.usual_effort(view), threads))


def weigh(view: View, move: AnyMove) -> Decision:
    """One move, as a review would judge it."""
    coach = _reviewer(view)
    return coach.weigh(view, move, Budget(0, 0, coach.usual_effort(view)))


def review(
    game: Game, *, effort: int | None = None, threads: int = 1, progress: Progress | None = None
) -> list[Review]:
    """One for each of the game's contests."""
    parts, reviews = contests(game), []
    for number, contest in enumerate(parts):
        work = reviewing(contest, effort=effort, threads=threads)
        try:
            while True:
                done = next(work)
                if progress:
                    progress("Reviewing", (number + done) / len(parts))
        except StopIteration as finished:
            reviews.append(finished.value)
    return reviews


def summary(reviews: Sequence[Review]) -> dict[str, Any]:
    """As JSON data. The figures for each seat are summed over the contests."""
    columns = list(zip(*(each.accounts for each in reviews), strict=True))
    terms = ("opening", "luck", "rivals_luck", "errors", "rivals_errors", "conceded", "remainder")
    return {
        "moves": [step.to_dict() for each in reviews for step in each.steps],
        **{
            name: [sum(getattr(account, name) for account in column) for column in columns]
            for name in (*terms, "result", "decisions")
        },
        "exact": all(each.basis.exact for each in reviews),
    }


def _reviewer(view: View) -> Reviewer:
    return cast(Reviewer, importlib.import_module(f"{__package__}.{view.game}.review"))
