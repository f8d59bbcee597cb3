"""How a player is getting on: their level now and game by game, their leaks, and whom to play."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from schotten.coach import level
from schotten.coach.level import Rating
from schotten.coach.reports import Parts, summary
from schotten.coach.verdict import FEWEST_FOR_LEVEL
from schotten.core.messages import says

# By game: how many games a level is estimated from. Leaks are from twice as many, so that each
# half of them can be set against the other.
LATEST = {"totten": 10, "rennen": 20}
SHOWN_LEAKS = 3


class Played(NamedTuple):
    scores: Parts
    helped: bool


def standing(game: str, pool: str, played: Sequence[Played]) -> dict[str, Any]:
    """The games are of that pool, the oldest first."""
    latest, levels = LATEST[game], level.levels(pool)
    telling = [each for each in played if _tells_a_level(each.scores)]
    recent = [telling[max(0, end - latest) : end] for end in range(1, len(telling) + 1)]
    course = [
        {
            "estimate": _rating([each]).estimate,
            "trend": _rating(_unaided(so_far)).estimate,
            "helped": each.helped,
        }
        for each, so_far in zip(telling, recent, strict=True)
    ]
    answer = {"levels": levels, "course": course, **_leaks(played[-2 * latest :])}
    if not telling:
        return answer | {"rating": None, "opponent": {"level": next(iter(levels)), "win": None}}
    counted = _unaided(recent[-1])
    rating = _rating(counted)
    opponent = level.next_opponent(pool, rating.estimate)
    is_below = level.is_below_levels(pool, rating.estimate)
    win = 1 / (1 + 10 ** ((levels[opponent] - rating.estimate) / 400))
    return answer | {
        "rating": {
            **rating.to_dict(),
            "level": level.nearest_level(pool, rating.estimate),
            "roughly": rating.roughly(),
            "below": is_below,
            "games": len(counted),
            "helped": counted[0].helped,
            "left_out": len(recent[-1]) - len(counted),
        },
        # A figure that is too unsure to be shown is no basis for a chance either.
        "opponent": {"level": opponent, "win": None if is_below else win},
    }


def _tells_a_level(scores: Parts) -> bool:
    is_long = sum(score.decisions for score in scores) >= FEWEST_FOR_LEVEL
    return is_long and level.rating(scores) is not None


def _unaided(games: Sequence[Played]) -> Sequence[Played]:
    """Games with help count only where there are no others."""
    return [each for each in games if not each.helped] or games


def _rating(games: Sequence[Played]) -> Rating:
    rating = level.rating(score for each in games for score in each.scores)
    assert rating
    return rating


def _leaks(games: Sequence[Played]) -> dict[str, Any]:
    themed = [each.scores for each in games if any(s.themes is not None for s in each.scores)]
    report = summary(themed)
    leaks = [
        {**leak.to_dict(), **says("title", leak.title), "trend": leak.trend}
        for leak in (report.leaks[:SHOWN_LEAKS] if report else ())
    ]
    return {"leaks": leaks, "leak_games": report.games if report else 0}
