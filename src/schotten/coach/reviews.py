"""Reviews of games, finished or not, for either game."""

from collections.abc import Sequence
from typing import Any, Protocol

from schotten.coach.ledger import Contest, Decision, Review, Reviewing
from schotten.coach.results import NoAdvice, Progress
from schotten.core.messages import Message
from schotten.core.protocols import AnyMove, Game, View
from schotten.search.budget import Budget


class Reviewer(Protocol):
    def usual_effort(self, view: Any) -> int: ...

    def contests(self, game: Any) -> list[Contest]:
        """Raises `NoAdvice` if the record leaves out what a player would have known."""

    def reviewing(self, contest: Contest, budget: Budget) -> Reviewing: ...

    def weigh(self, view: Any, move: AnyMove, budget: Budget) -> Decision:
        """A legal move against the best."""


def contests(game: Game) -> list[Contest]:
    found = _reviewer(game.view(None)).contests(game)
    if not game.is_over:
        found = [contest for contest in found if contest.lines or contest.start.is_over]
    if not found:
        raise NoAdvice(Message("coach-review-needs-moves"))
    return found


def reviewing(contest: Contest, *, effort: int | None = None, threads: int = 1) -> Reviewing:
    """The effort is for each decision. It is fixed, so a game always gets the same review."""
    view = contest.start.view(None)
    return _reviewer(view).reviewing(contest, Budget(0, 0, effort or usual_effort(view), threads))


def weigh(view: View, move: AnyMove) -> Decision:
    """One move, as a review would judge it."""
    return _reviewer(view).weigh(view, move, Budget(0, 0, usual_effort(view)))


def usual_effort(view: View) -> int:
    return _reviewer(view).usual_effort(view)


def review(
    game: Game, *, effort: int | None = None, threads: int = 1, progress: Progress | None = None
) -> list[Review]:
    """One for each of the game's contests."""
    return review_all(contests(game), effort=effort, threads=threads, progress=progress)


def review_all(
    parts: Sequence[Contest],
    *,
    effort: int | None = None,
    threads: int = 1,
    progress: Progress | None = None,
) -> list[Review]:
    reviews = []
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


def _reviewer(view: View) -> Reviewer:
    if view.game == "totten":
        from schotten.coach.totten import review as totten_review

        return totten_review
    from schotten.coach.rennen import review as rennen_review

    return rennen_review
