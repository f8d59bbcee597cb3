"""How often the arena's 95% Elo intervals hold the truth, in simulated arenas of 2 to 16 bots."""

import itertools
from collections import Counter

import numpy as np

from schotten.lab.arenas import elo

ARENAS, DEALS_A_BOT = 2000, 50
# In this share of the deals, the cards decide both games for one seat's holder in turn.
LUCK = 0.4


def simulate(truth, seats, deals, generator, luck=LUCK):
    """Each game is won as the ratings say, but a lucky deal's games share one random number."""
    tables = np.array(list(itertools.combinations(range(len(truth)), seats)))
    tables = tables[np.arange(deals) % len(tables)]
    strengths, points = 10 ** (truth[tables] / 400), np.zeros(tables.shape)
    shared, is_lucky = generator.random(deals), generator.random(deals) < luck
    for shift in range(seats):
        order = np.roll(np.arange(seats), shift)
        bounds = (strengths[:, order] / strengths.sum(axis=1, keepdims=True)).cumsum(axis=1)
        drawn = np.where(is_lucky, shared, generator.random(deals))
        points[np.arange(deals), order[(drawn[:, None] > bounds[:, :-1]).sum(axis=1)]] += 1
    return Counter(zip(map(tuple, tables.tolist()), map(tuple, points.tolist()), strict=True))


def cover(bots, spread, seats=2, arenas=ARENAS, luck=LUCK):
    """The ratings lie evenly over `spread` points, and each arena seats them in a new order."""
    generator, covered = np.random.default_rng(bots), []
    for _ in range(arenas):
        truth = generator.permutation(np.linspace(0, spread, bots))
        deals = simulate(truth, seats, DEALS_A_BOT * bots, generator, luck)
        found = elo.ratings(deals, bots, {bots - 1: 0})
        covered += [found[n].low <= truth[n] - truth[-1] <= found[n].high for n in range(bots - 1)]
    return np.mean(covered)


if __name__ == "__main__":
    print("bots  equal  no luck  400 apart  at tables of three")
    for bots in (2, 3, 4, 6, 8, 12, 16):
        shares = [cover(bots, 0), cover(bots, 0, luck=0), cover(bots, 400)]
        shares += [cover(bots, 200, seats=3)] if bots > 2 else []
        print(f"{bots:4}", *(f"{share:7.1%}" for share in shares), flush=True)
