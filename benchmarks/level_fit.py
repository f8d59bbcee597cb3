"""Fits the level estimate to players of known strength, and prints coach/fitted.py's constants.

The levels' games give each pool its curve, and each variant its scale. Strangers, who go wrong in
other ways and are rated by a match, show how far a player can lie from the curve.
"""

import argparse
import math
from pathlib import Path

import numpy as np
from _levels import BEGINNER, CLUB, EXPERT, KINDS, NOVICE, Store

from schotten.bots.ratings import RATINGS
from schotten.coach.fitted import VARIANTS
from schotten.coach.level import LEVELS_ERROR, counted_share
from schotten.coach.scores import measure
from schotten.coach.totten.review import BASE_EFFORT

FIRST_SEED = 10_000
# The numbers of the games between the levels. A pool's first kind has the scale of 1.
GAMES = {
    "totten": {"base": range(80), "tactics": range(50)},
    "battle_line": {"battle_line": range(10, 30)},
    "rennen": {"race": range(400), "race_3": range(20), "race_4": range(20)},
}
# Each stranger's reviewed games, the games of its match, and its opponents there.
STRANGERS = {
    "totten": {
        "slipping": (14, 200, (BEGINNER, CLUB)),
        "careless": (14, 200, (NOVICE,)),
        "erratic": (14, 200, (BEGINNER, CLUB)),
        "mcts": (14, 100, (NOVICE,)),
    },
    "rennen": dict.fromkeys(
        ("random", "slipping", "careless", "steady", "reckless", "frugal"),
        (60, 400, (BEGINNER, CLUB, EXPERT)),
    ),
}
# A pool with no strangers, and few games, takes its spread and misfit from this one.
LIKE = {"battle_line": "totten"}
# These base games are reviewed again with less effort.
AGAIN, EFFORTS = range(10, 30), (10, 100)
POWERS = np.arange(0.7, 2, 0.01)
# So few strangers can't show that all players lie closer to the curve than this.
LEAST_DEPARTURE = 0.15
RESAMPLES = 100


def tally(pool, games):
    """A row for each game: its cost, weight, errors and decisions."""
    rows = []
    for each in filter(None, games):
        (cost, weight), share = measure(each), counted_share(pool, len(each))
        rows.append((cost, weight * share, sum(loss for _, loss in each), len(each) * share))
    return np.array(rows)


def rate(rows):
    return rows[:, 0].sum() / rows[:, 1].sum()


def fit(players, powers):
    """The curve's top, slope and power, and the scales, by least squares in rating points.

    `players` has each one's variant, rating, that rating's error, and rows.
    """
    variants = list(dict.fromkeys(variant for variant, *_ in players))
    rates = np.array([rate(rows) for *_, rows in players])
    ratings = np.array([rating for _, rating, *_ in players])
    # One game's estimate is off by about half of the player's distance from the top.
    noise = (ratings.max() - ratings) / 2 / np.sqrt([len(rows) for *_, rows in players])
    weights = 1 / np.hypot(noise, [error for _, _, error, _ in players])
    own = np.array([[variant == each for each in variants] for variant, *_ in players])
    fits = []
    for power in powers:
        # Each variant has a slope of its own, which is the same as a scale.
        design = np.column_stack(
            [np.ones(len(rates)), -own.astype(float) * rates[:, None] ** power]
        )
        solution = np.linalg.lstsq(design * weights[:, None], ratings * weights)[0]
        fits.append((np.sum(((design @ solution - ratings) * weights) ** 2), power, solution))
    _, power, (top, *slopes) = min(fits, key=lambda each: each[0])
    scales = {
        v: (slope / slopes[0]) ** (1 / power) for v, slope in zip(variants, slopes, strict=True)
    }
    return top, slopes[0], power, scales


def estimates(curve, players):
    top, slope, power, scales = curve
    return np.array([top - slope * (scales[v] * rate(rows)) ** power for v, *_, rows in players])


def resampled(players, generator):
    return [(*rest, generator.choice(rows, len(rows))) for *rest, rows in players]


def departure(curve, strangers, generator):
    """How far strangers lie from the curve, beyond the noise in their ratings and their games."""
    found = estimates(curve, strangers)
    ratings, errors = np.array([each[1:3] for each in strangers]).T
    noise = np.var([estimates(curve, resampled(strangers, generator)) for _ in range(RESAMPLES)], 0)
    squares = ((found - ratings) ** 2 - noise - errors**2) / (curve[0] - found) ** 2
    return math.sqrt(max(squares.mean(), LEAST_DEPARTURE**2))


def spread(players, scales):
    """The variance of a game's cost, over its mean."""
    squares = means = 0
    for variant, *_, rows in players:
        expected = rate(rows) * rows[:, 1]
        squares += np.sum((rows[:, 0] - expected) ** 2) * scales[variant] ** 2
        means += expected.sum() * scales[variant] * (1 - 1 / len(rows))
    return squares / means


def gather(store, pool):
    """By name, as `fit` takes them: the levels in each variant, and the strangers."""
    levels, strangers = {}, {}
    for kind, numbers in GAMES[pool].items():
        for level, games in store.ladder(kind, numbers).items():
            known = RATINGS[pool][level], LEVELS_ERROR
            levels[f"{level}, {kind}"] = KINDS[kind].variant, *known, tally(pool, games)
    kind = next(iter(GAMES[pool]))
    for name, (reviewed, played, opponents) in STRANGERS.get(pool, {}).items():
        rating, error = store.rating(kind, pool, name, played, opponents)
        rows = tally(pool, store.stranger(kind, name, reviewed))
        strangers[name] = KINDS[kind].variant, rating, error, rows
    return levels, strangers


def effort_effect(store, curve):
    """How the cost grows as a review's effort falls, and what a correction for that leaves over."""
    _, slope, power, _ = curve
    rates = [
        [rate(tally("totten", games)) for games in store.ladder("base", AGAIN, effort).values()]
        for effort in (None, *EFFORTS)
    ]
    usual, others = np.array(rates[0]), np.array(rates[1:])
    logs = np.log(np.array(EFFORTS) / BASE_EFFORT)[:, None]
    growth = -np.log(others.sum(axis=1, keepdims=True) / usual.sum())
    exponent = np.sum(growth * logs) / np.sum(logs**2)
    left = slope * ((others * np.exp(exponent * logs)) ** power - usual**power) / logs
    return exponent, math.sqrt(np.mean(left**2))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the reviewed games")
    parser.add_argument("--pools", nargs="+", choices=GAMES, default=list(GAMES))
    options = parser.parse_args()
    store, generator = Store(options.folder, FIRST_SEED), np.random.default_rng(0)
    shapes, curves, variants = {}, [], []
    for pool in options.pools:
        levels, strangers = gather(store, pool)
        named = levels | strangers
        # The levels define the scale, so a stranger's rating pulls less on the curve.
        loose = [
            (v, r, math.hypot(e, 1.5 * LEVELS_ERROR), rows) for v, r, e, rows in strangers.values()
        ]
        players = [*levels.values(), *loose]
        scatter, strangeness = shapes[LIKE[pool]] if pool in LIKE else (0, 0)
        top, slope, power, scales = curve = fit(players, POWERS)
        found = dict(zip(named, estimates(curve, players), strict=True))
        for name, (_, rating, _, rows) in named.items():
            print(f"# {name:24}{len(rows):4} games, rated {rating:4}, estimated {found[name]:4.0f}")
        # Both errors grow with the distance from the top, so each is taken as a share of it.
        if strangers:
            scatter = spread(players, scales)
            strangeness = departure(curve, list(strangers.values()), generator)
        refits = [fit(resampled(players, generator), POWERS[::5]) for _ in range(RESAMPLES)]
        errors = np.std([estimates(each, players) for each in refits], axis=0)
        gaps = top - estimates(curve, players)
        misfit = math.hypot(strangeness, errors.sum() / gaps.sum())
        if pool == "totten":
            print(
                "EFFORT_POWER, EFFORT_MISFIT = {:.3f}, {:.0f}".format(*effort_effect(store, curve))
            )
        shapes[pool] = scatter, strangeness
        curves.append(
            f'    "{pool}": Curve({top:.0f}, {slope:.0f}, {power:.2f}, '
            f"{scatter:.3f}, {misfit:.3f}),"
        )
        for variant, scale in scales.items():
            rows = [each[3] for each in levels.values() if each[0] == variant]
            cost, weight, errors, decisions = np.concatenate(rows).sum(axis=0)
            plain = weight / decisions * errors / cost
            variants.append(
                f'    "{variant}": Variant("{VARIANTS[variant].pool}", {scale:.3f}, {plain:.3f}),'
            )
    print("CURVES = {", *curves, "}", "VARIANTS = {", *variants, "}", sep="\n")


if __name__ == "__main__":
    main()
