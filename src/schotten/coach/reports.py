"""What a player's reviewed games add up to: their level, and what they keep getting wrong."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, variance
from typing import Any, Literal, NamedTuple

from schotten.coach import level, themes
from schotten.coach.level import Rating
from schotten.coach.scores import Score
from schotten.core.messages import Message, reworded
from schotten.games import POOLS

# A trend needs this many games in each half, whose means are this many standard errors apart.
FEWEST_FOR_TREND = 4
CLEAR_CHANGE = 1.64

Trend = Literal["shrinking", "steady", "growing"]
# The scores of one seat in one game: one for each round of a match, or place of a race.
Parts = Sequence[Score]


class Leak(NamedTuple):
    """`trend` sets the later half of the games against the earlier. It is None with too few."""

    theme: str
    title: Message
    mistakes: int
    loss_a_game: float
    trend: Trend | None

    def to_dict(self) -> dict[str, Any]:
        return {
            "theme": self.theme,
            "title": str(self.title),
            "count": self.mistakes,
            "loss_a_game": self.loss_a_game,
        }


@dataclass(frozen=True, slots=True)
class Report:
    """`loss` is the mean per decision, where a win is 1. `leaks` has the dearest first."""

    pool: str
    games: int
    decisions: int
    loss: float
    rating: Rating
    leaks: tuple[Leak, ...]

    @property
    def level(self) -> str:
        """The level whose rating is nearest."""
        return level.nearest_level(self.pool, self.rating.estimate)

    @property
    def next_opponent(self) -> str:
        return level.next_opponent(self.pool, self.rating.estimate)

    def to_dict(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "decisions": self.decisions,
            "loss": self.loss,
            "rating": self.rating.to_dict(),
            "leaks": [leak.to_dict() for leak in self.leaks],
        }


def summary(games: Iterable[Parts], effort_share: float = 1) -> Report | None:
    """The games are of one pool, the oldest first. None if they hold no decision."""
    games = [[score for score in parts if score.decisions] for parts in games]
    games = [parts for parts in games if parts]
    scores = [score for parts in games for score in parts]
    rating = level.rating(scores, effort_share)
    if rating is None:
        return None
    decisions = sum(score.decisions for score in scores)
    loss = sum(score.errors for score in scores) / decisions
    pool = scores[0].pool
    return Report(pool, len(games), decisions, loss, rating, _leaks(games, pool))


def _leaks(games: Iterable[Parts], pool: str) -> tuple[Leak, ...]:
    """Over the games whose mistakes have themes, since older ones would only dilute them."""
    themed = [[score.themes for score in parts if score.themes is not None] for parts in games]
    themed = [parts for parts in themed if parts]
    leaks = []
    for theme in (theme for names in themes.THEMES.values() for theme in names):
        tallies = [[part[theme] for part in parts if theme in part] for parts in themed]
        if count := sum(count for each in tallies for count, _ in each):
            losses = [sum(loss for _, loss in each) for each in tallies]
            title = reworded(themes.title(theme), POOLS[pool].vocabulary)
            leaks.append(Leak(theme, title, count, fmean(losses), _trend(losses)))
    return tuple(sorted(leaks, key=lambda leak: -leak.loss_a_game))


def _trend(losses: Sequence[float]) -> Trend | None:
    half = len(losses) // 2
    if half < FEWEST_FOR_TREND:
        return None
    earlier, later = losses[:half], losses[half:]
    change = fmean(later) - fmean(earlier)
    error = math.sqrt(sum(variance(each) / len(each) for each in (earlier, later)))
    if abs(change) <= CLEAR_CHANGE * error:
        return "steady"
    return "growing" if change > 0 else "shrinking"
