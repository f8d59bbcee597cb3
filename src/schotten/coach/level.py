"""How strong a player is, from their errors. docs/level.md explains the method."""

import math
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from schotten.bots.builtin import LADDER
from schotten.bots.ratings import RATINGS
from schotten.coach.fitted import CURVES, EFFORT_MISFIT, EFFORT_POWER, VARIANTS, Curve
from schotten.coach.scores import Score

Z = 1.96
# A player's own spread between games is blended with the levels', which counts as this many games.
PRIOR_GAMES = 6
# The standard error of a level's own rating, which rests on a chain of up to three matches.
LEVELS_ERROR = 25
# A score with no cost is less steady, and so has this share of the weight.
PLAIN_SHARE = 0.5
# A race has the weight of at most this many decisions.
FULL_RACE = 25
FAR_BELOW = 200
# A next opponent may be this much weaker than the player.
WITHIN_REACH = 25


class Rating(NamedTuple):
    """On the club's scale, with a 95% interval."""

    estimate: int
    low: int
    high: int

    def to_dict(self) -> dict[str, int]:
        return self._asdict()

    def roughly(self) -> dict[str, int]:
        """In tens, for a sentence such as "about 1350 ± 90"."""
        margin = (self.high - self.low) // 2
        return {"estimate": round(self.estimate, -1), "margin": round(margin, -1)}


def rating(scores: Iterable[Score], effort_share: float = 1) -> Rating | None:
    """None if no score has a decision.

    The scores are of one pool, from reviews that had this share of the usual effort.
    """
    scores = list(scores)
    measures = [measure for measure in map(_measure, scores) if measure[1]]
    if not measures:
        return None
    curve = CURVES[scores[0].pool]
    cost, weight = map(sum, zip(*measures, strict=True))
    rate = cost / weight
    scatter = sum((c - rate * w) ** 2 / (rate * w) for c, w in measures) if rate else 0
    spread = (PRIOR_GAMES * curve.spread + scatter) / (PRIOR_GAMES + len(measures) - 1)
    # The rates from which this cost is Z standard deviations away, as in Wilson's interval.
    half = Z**2 * spread / weight / 2
    reach = math.sqrt(half * (half + 2 * rate))
    noise = min(effort_share, 1) ** -EFFORT_POWER
    estimate, low, high = (
        _rated(curve, (rate + off) / noise) for off in (0, half + reach, half - reach)
    )
    share = fmean(VARIANTS[score.variant].misfit for score in scores)
    misfit = math.hypot(
        LEVELS_ERROR, share * (curve.top - estimate), EFFORT_MISFIT * math.log(effort_share)
    )
    below, above = (math.hypot(end - estimate, Z * misfit) for end in (low, high))
    return Rating(*(max(0, round(each)) for each in (estimate, estimate - below, estimate + above)))


def _measure(score: Score) -> tuple[float, float]:
    """Its cost and its weight."""
    variant = VARIANTS[score.variant]
    cost, weight = score.cost, score.weight
    if cost is None or weight is None:
        cost, weight = (
            PLAIN_SHARE * score.errors,
            PLAIN_SHARE * score.decisions * variant.plain_weight,
        )
    return cost * variant.scale, weight * counted_share(variant.pool, score.decisions)


def counted_share(pool: str, decisions: int) -> float:
    """Of a contest's weight. A style that makes many easy decisions in a race is no stronger."""
    return FULL_RACE / max(decisions, FULL_RACE) if pool == "rennen" else 1


def _rated(curve: Curve, rate: float) -> float:
    return max(0, curve.top - curve.slope * math.pow(max(rate, 0), curve.power))


def levels(pool: str) -> dict[str, int]:
    """The ladder's ratings, from the weakest up."""
    return {level: RATINGS[pool][level] for level in LADDER}


def nearest_level(pool: str, estimate: float) -> str:
    return min(LADDER, key=lambda level: abs(RATINGS[pool][level] - estimate))


def is_below_levels(pool: str, estimate: float) -> bool:
    """Whether it is too low to be like any level. So far down, a figure says little."""
    return estimate < RATINGS[pool][LADDER[0]] - FAR_BELOW


def next_opponent(pool: str, estimate: float) -> str:
    """The weakest level that is about as strong as the player, or stronger."""
    worthy = (level for level in LADDER if RATINGS[pool][level] >= estimate - WITHIN_REACH)
    return next(worthy, LADDER[-1])
