"""A win rate's 95% interval, when the games of one deal aren't independent."""

import math
from collections import Counter
from statistics import NormalDist

# How many deals ended with each (points scored, games played).
DealScores = Counter[tuple[float, int]]

Z = NormalDist().inv_cdf(0.975)
# Pulls the measured effect of pairing towards none, as eight even games would. Without it, a few
# deals that all split one game each would claim an interval of no width.
PRIOR_VARIANCE = 2.0


def win_rate(deals: DealScores) -> tuple[float, float, float]:
    """The rate and its bounds: Wilson's interval, for as many games as the deals are worth."""
    games = sum(played * count for (_, played), count in deals.items())
    if games == 0:
        return math.nan, 0.0, 1.0
    rate = sum(points * count for (points, _), count in deals.items()) / games
    by_deal = sum(
        count * (points - rate * played) ** 2 for (points, played), count in deals.items()
    )
    by_game = games * rate * (1 - rate)
    worth = games * (by_game + PRIOR_VARIANCE) / (by_deal + PRIOR_VARIANCE)
    centre = (rate + Z**2 / (2 * worth)) / (1 + Z**2 / worth)
    reach = Z * math.sqrt(rate * (1 - rate) / worth + Z**2 / (4 * worth**2)) / (1 + Z**2 / worth)
    return rate, centre - reach if rate > 0 else 0.0, centre + reach if rate < 1 else 1.0
