"""Elo ratings for tables of any size: a bot wins in proportion to its strength, 10^(Elo/400)."""

import math
from collections.abc import Callable, Mapping, Sequence

# How many games each set of entrants played together.
Tables = Mapping[tuple[int, ...], int]

MOST_STEPS = 20_000
CLOSE_ENOUGH = 1e-9
WIDEST_ELO = 10_000


def expected_score(elo: float) -> float:
    """Against one opponent, for a bot that is rated `elo` above it."""
    return 1 / (1 + math.pow(10, -elo / 400))


def ratings(tables: Tables, points: Sequence[float]) -> list[float]:
    """The likeliest ratings, by Zermelo's iteration, with the last entrant at 0.

    Each table gets one imaginary draw, which keeps the rating of a bot that won or lost every game
    finite.
    """
    met = [[table for table in tables if entrant in table] for entrant in range(len(points))]
    strengths = [1.0] * len(points)
    for _ in range(MOST_STEPS):
        before = list(strengths)
        for entrant, own in enumerate(met):
            if own:
                won = points[entrant] + sum(1 / len(table) for table in own)
                played = sum((tables[t] + 1) / sum(strengths[e] for e in t) for t in own)
                strengths[entrant] = won / played
        if all(
            abs(new / old - 1) < CLOSE_ENOUGH for new, old in zip(strengths, before, strict=True)
        ):
            break
    return [400 * math.log10(strength / strengths[-1]) for strength in strengths]


def rating_for(rate: float, entrant: int, tables: Tables, elos: Sequence[float]) -> float:
    """The rating at which `entrant` would expect this win rate, if the others kept theirs."""
    if not 0 < rate < 1:
        return math.inf if rate >= 1 else -math.inf
    own = {table: games for table, games in tables.items() if entrant in table}

    def surplus(elo: float) -> float:
        return sum(
            games
            * (1 / (1 + sum(10 ** ((elos[e] - elo) / 400) for e in table if e != entrant)) - rate)
            for table, games in own.items()
        )

    return root(surplus, -WIDEST_ELO, WIDEST_ELO)


def root(rising: Callable[[float], float], low: float, high: float) -> float:
    """Where a rising function crosses zero, by bisection. It isn't evaluated at the ends."""
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (low, middle) if rising(middle) > 0 else (middle, high)
    return (low + high) / 2
