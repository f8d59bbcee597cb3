"""The sequential probability ratio test: play only until "is it stronger?" has an answer.

This is the generalised test over pairs of games that chess engines use. A deal scores 0, 1/4, 1/2,
3/4 or 1, and each hypothesis is stood for by the likeliest distribution that has its mean.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from schotten.lab.arenas.elo import expected_score
from schotten.lab.arenas.intervals import DealScores

ERROR_RATE = 0.05
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
MOST_ELO = 1000
PAIR_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)
# Stands for a score that hasn't occurred yet, so that every mean stays possible.
TRACE = 1e-3


@dataclass(frozen=True, slots=True)
class Sprt:
    """H0: the first bot is `elo0` stronger than the second, or less. H1: `elo1`, or more."""

    elo0: float
    elo1: float

    def __post_init__(self) -> None:
        if not -MOST_ELO <= self.elo0 < self.elo1 <= MOST_ELO:
            raise ValueError(
                f"The test needs two Elo differences within {MOST_ELO} of 0, the lower first, "
                "as in --sprt 0 20."
            )

    def llr(self, deals: DealScores) -> float:
        """The logarithm of how much likelier these results are under H1 than under H0."""
        counts = {score: deals[2 * score, 2] or TRACE for score in PAIR_SCORES}
        return _log_likelihood(counts, self.elo1) - _log_likelihood(counts, self.elo0)

    def verdict(self, deals: DealScores) -> Literal["H0", "H1"] | None:
        llr = self.llr(deals)
        return "H1" if llr >= BOUND else "H0" if llr <= -BOUND else None


def _log_likelihood(counts: dict[float, float], elo: float) -> float:
    """Up to a constant. The likeliest chances with a given mean are count / (1 + tilt * gap)."""
    mean = expected_score(elo)
    gaps = [(score - mean, count) for score, count in counts.items()]
    tilt = _root(
        lambda tilt: -sum(count * gap / (1 + tilt * gap) for gap, count in gaps),
        -1 / (1 - mean),
        1 / mean,
    )
    return -sum(count * math.log1p(tilt * gap) for gap, count in gaps)


def _root(rising: Callable[[float], float], low: float, high: float) -> float:
    """Where a rising function crosses zero, by bisection. It isn't evaluated at the ends."""
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (low, middle) if rising(middle) > 0 else (middle, high)
    return (low + high) / 2
