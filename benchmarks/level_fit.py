"""Fits the level estimate to players of known strength, and prints coach/fitted.py's constants.

The levels' games in a pool's first variant give it its curve. Strangers, who go wrong in other ways
and are rated by a match, show how far a player can lie from it. Each further variant gets a scale,
and a wider misfit if the levels lie off the curve there.
"""

import argparse
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
from _levels import BEGINNER, CLUB, EXPERT, KINDS, NOVICE, Store

from schotten.bots.ratings import RATINGS
from schotten.coach.level import LEVELS_ERROR, counted_share
from schotten.coach.scores import measure
from schotten.coach.totten.review import BASE_EFFORT

FIRST_SEED = 10_000
# The numbers of the games between the levels.
GAMES = {
    "totten": {"base": range(80), "tactics": range(76)},
    "battle_line": {"battle_line": range(10, 70)},
    "rennen": {"race": range(400), "race_3": range(260), "race_4": range(195)},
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
# A pool with no strangers takes its spread and their departure from this one.
LIKE = {"battle_line": "totten"}
# These base games are reviewed again with less effort.
AGAIN, EFFORTS = range(10, 30), (10, 100)
POWERS = np.arange(0.7, 2, 0.01)
# So few strangers can't show that all players lie closer to the curve than this.
LEAST_DEPARTURE = 0.15
RESAMPLES = 100


class Player(NamedTuple):
    """`error` is that of its rating, and `rows` is the tally of its games."""

    rating: float
    error: float
    rows: np.ndarray


def tally(pool, games):
    """A row for each game: its cost, weight, errors and decisions."""
    rows = []
    for each in filter(None, games):
        (cost, weight), share = measure(each), counted_share(pool, len(each))
        rows.append((cost, weight * share, sum(loss for _, loss in each), len(each) * share))
    return np.array(rows)


def rate(rows):
    return rows[:, 0].sum() / rows[:, 1].sum()


def columns(players):
    """Their rates, their ratings, and how much each counts in a fit."""
    ratings, errors = np.array([each[:2] for each in players]).T
    # One game's estimate is off by about half of the player's distance from the top.
    noise = (ratings.max() - ratings) / 2 / np.sqrt([len(each.rows) for each in players])
    return np.array([rate(each.rows) for each in players]), ratings, 1 / np.hypot(noise, errors)


def fit(players, powers):
    """The curve's top, slope and power, by least squares in rating points."""
    (rates, ratings, weights), fits = columns(players), []
    for power in powers:
        (slope, top), squares, *_ = np.polyfit(-(rates**power), ratings, 1, w=weights, full=True)
        fits.append((squares[0], top, slope, power))
    return min(fits)[1:]


def scale_for(curve, players):
    """What their costs must be multiplied by, to lie nearest to the curve."""
    (top, slope, power), (rates, ratings, weights) = curve, columns(players)
    found, true = weights * slope * rates**power, weights * (top - ratings)
    return (found @ true / (found @ found)) ** (1 / power)


def estimates(curve, players, scale=1):
    top, slope, power = curve
    return np.array([top - slope * (scale * rate(each.rows)) ** power for each in players])


def resampled(players, generator):
    return [each._replace(rows=generator.choice(each.rows, len(each.rows))) for each in players]


def excess(curve, players, generator, scale=1):
    """For each, two squares: how far it lies from the curve, and how far from the top.

    The first is less the noise in its rating and in its games.
    """
    found = estimates(curve, players, scale)
    ratings, errors = np.array([each[:2] for each in players]).T
    again = [estimates(curve, resampled(players, generator), scale) for _ in range(RESAMPLES)]
    return (found - ratings) ** 2 - np.var(again, 0) - errors**2, (curve[0] - found) ** 2


def departure(curve, strangers, generator):
    """How far strangers lie from the curve."""
    off, below = excess(curve, strangers, generator)
    return math.sqrt(max(np.mean(off / below), LEAST_DEPARTURE**2))


def drift(curve, companies, generator, scale):
    """How far the levels lie from the curve in a further variant, each against given opponents."""
    off, below = excess(curve, companies, generator, scale)
    games = np.array([len(each.rows) - 1 for each in companies])
    return math.sqrt(max(games @ off / (games @ below), 0))


def uncertainty(curve, players, generator):
    """How far the curve would move if it were fitted to other games."""
    refits = [fit(resampled(players, generator), POWERS[::5]) for _ in range(RESAMPLES)]
    errors = np.std([estimates(each, players) for each in refits], axis=0)
    return errors.sum() / (curve[0] - estimates(curve, players)).sum()


def spread(scaled):
    """The variance of a game's cost, over its mean. `scaled` has each player's rows and scale."""
    squares = means = 0
    for rows, scale in scaled:
        expected = rate(rows) * rows[:, 1]
        squares += np.sum((rows[:, 0] - expected) ** 2) * scale**2
        means += expected.sum() * scale * (1 - 1 / len(rows))
    return squares / means


def as_player(pool, level, games):
    return Player(RATINGS[pool][level], LEVELS_ERROR, tally(pool, games))


def levels_in(store, pool, kind):
    ladder = store.ladder(kind, GAMES[pool][kind])
    return {level: as_player(pool, level, games) for level, games in ladder.items()}


def companies_in(store, pool, kind):
    companies = store.companies(kind, GAMES[pool][kind])
    return [as_player(pool, level, games) for (level, *_), games in companies.items()]


def strangers_in(store, pool, kind):
    return {
        name: Player(
            *store.rating(kind, pool, name, played, opponents),
            tally(pool, store.stranger(kind, name, reviewed)),
        )
        for name, (reviewed, played, opponents) in STRANGERS.get(pool, {}).items()
    }


def show(curve, kind, named, scale=1):
    for (name, each), found in zip(
        named.items(), estimates(curve, named.values(), scale), strict=True
    ):
        title = f"{name}, {kind}"
        print(
            f"# {title:24}{len(each.rows):4} games, rated {each.rating:4}, estimated {found:4.0f}"
        )


def effort_effect(store, curve):
    """How the cost grows as a review's effort falls, and what a correction for that leaves over."""
    _, slope, power = curve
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
        first = next(iter(GAMES[pool]))
        strangers = strangers_in(store, pool, first)
        # The levels define the scale, so a stranger's rating pulls less on the curve.
        loose = [
            each._replace(error=math.hypot(each.error, 1.5 * LEVELS_ERROR))
            for each in strangers.values()
        ]
        players = [*levels_in(store, pool, first).values(), *loose]
        top, slope, power = curve = fit(players, POWERS)
        show(curve, first, strangers)
        scatter, strangeness = shapes[LIKE[pool]] if pool in LIKE else (0, 0)
        if strangers:
            strangeness = departure(curve, strangers.values(), generator)
        scaled = [(each.rows, 1) for each in loose]
        # These errors grow with the distance from the top, so each is taken as a share of it.
        shared = math.hypot(strangeness, uncertainty(curve, players, generator))
        for kind in GAMES[pool]:
            levels, scale, misfit = levels_in(store, pool, kind), 1, shared
            if kind != first:
                scale = scale_for(curve, levels.values())
                own = drift(curve, companies_in(store, pool, kind), generator, scale)
                misfit = math.hypot(shared, own)
            show(curve, kind, levels, scale)
            scaled += [(each.rows, scale) for each in levels.values()]
            cost, weight, errors, decisions = sum(each.rows.sum(axis=0) for each in levels.values())
            plain = weight / decisions * errors / cost
            variants.append(
                f'    "{KINDS[kind].variant}": '
                f'Variant("{pool}", {scale:.3f}, {misfit:.3f}, {plain:.3f}),'
            )
        scatter = scatter or spread(scaled)
        shapes[pool] = scatter, strangeness
        curves.append(f'    "{pool}": Curve({top:.0f}, {slope:.0f}, {power:.2f}, {scatter:.3f}),')
        if pool == "totten":
            print(
                "EFFORT_POWER, EFFORT_MISFIT = {:.3f}, {:.0f}".format(*effort_effect(store, curve))
            )
    print("CURVES = {", *curves, "}", "VARIANTS = {", *variants, "}", sep="\n")


if __name__ == "__main__":
    main()
