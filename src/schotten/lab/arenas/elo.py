"""Elo ratings for tables of any size: a bot wins in proportion to its strength, 10^(Elo/400)."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from schotten.lab.arenas.intervals import PRIOR_VARIANCE, Z

# How many deals ended with each (entrants at the table, points that each of them scored).
Deals = Counter[tuple[tuple[int, ...], tuple[float, ...]]]
Array = NDArray[Any]

ELO_A_NAT = 400 / math.log(10)
MOST_STEPS, LONGEST_STEP, CLOSE_ENOUGH = 200, 1.0, 1e-9


class Rating(NamedTuple):
    """With its 95% interval. An end is infinite if the games set no limit to it."""

    elo: float
    low: float
    high: float


def expected_score(elo: float) -> float:
    """Against one opponent, for a bot that is rated `elo` above it."""
    return 1 / (1 + math.pow(10, -elo / 400))


def ratings(deals: Deals, entrants: int, held: Mapping[int, float]) -> dict[int, Rating]:
    """The likeliest ratings of those whom a chain of games links to one whose rating is `held`."""
    seated, points = np.zeros((2, len(deals), entrants))
    for row, (table, scores) in enumerate(deals):
        seated[row, table], points[row, table] = 1, scores
    beat = points.T @ seated > 0
    linked = _reached(beat | beat.T, held)
    free = [entrant for entrant in sorted(linked) if entrant not in held]
    found = {entrant: Rating(elo, elo, elo) for entrant, elo in held.items() if entrant in linked}
    if not free:
        return found
    strengths = np.full(entrants, sum(held.values()) / len(held))
    strengths[list(held)] = list(held.values())
    counts = np.array(list(deals.values()), float)
    fitted, errors = _fit(seated, points, counts, strengths / ELO_A_NAT, free)
    has_ceiling, has_floor = _reached(beat, held), _reached(beat.T, held)
    for entrant, strength, error in zip(free, fitted.tolist(), errors.tolist(), strict=True):
        # Wilson's interval in log-odds, so that with two bots it agrees with the win rate's.
        elo, reach = ELO_A_NAT * strength, ELO_A_NAT * 2 * math.asinh(Z * error / 2)
        low = elo - reach if entrant in has_floor else -math.inf
        found[entrant] = Rating(elo, low, elo + reach if entrant in has_ceiling else math.inf)
    return found


def _reached(edges: Array, starts: Mapping[int, float]) -> set[int]:
    """From those of `starts` who have played."""
    reached = {start for start in starts if edges[start].any() or edges[:, start].any()}
    for _ in edges:
        reached.update(np.flatnonzero(edges[list(reached)].any(axis=0)).tolist())
    return reached


def _fit(
    seated: Array, points: Array, counts: Array, strengths: Array, free: list[int]
) -> tuple[Array, Array]:
    """The free entrants' log-strengths, by Newton's method, and their standard errors.

    A row of `seated` and `points` stands for `counts` deals.
    """
    # Each entrant gets one imaginary draw, spread over its deals. It keeps a clean sweep finite.
    draws = counts / (counts @ seated).max()
    scored = points * counts[:, None] + seated * (draws / seated.sum(axis=1))[:, None]
    games = scored.sum(axis=1, keepdims=True)
    for _ in range(MOST_STEPS):
        chances = seated * np.exp(strengths - strengths.max())
        chances = (chances / chances.sum(axis=1, keepdims=True))[:, free]
        expected = games * chances
        inverse = np.linalg.inv(np.diag(expected.sum(axis=0)) - expected.T @ chances)
        step = inverse @ (scored[:, free] - expected).sum(axis=0)
        strengths[free] += step / max(1, abs(step).max() / LONGEST_STEP)
        if abs(step).max() < CLOSE_ENOUGH:
            break
    # The games of a deal aren't independent, so the variance is measured by deal: each one's
    # surprise pulls on every rating, the held entrants' opponents' included.
    pulls = (points[:, free] - points.sum(axis=1, keepdims=True) * chances) @ inverse
    by_deal = counts @ pulls**2 * counts.sum() / max(1, counts.sum() - len(free))
    by_game = inverse.diagonal()
    prior = PRIOR_VARIANCE * by_game**2
    return strengths[free], np.sqrt(by_game * (by_deal + prior) / (by_game + prior))
