"""How long a Totten hint and a whole review take, with the engine loaded.

The baseline is the static evaluation of the same positions, with no search.
"""

import argparse
import os
import time

from schotten import bots, totten
from schotten.coach import advice
from schotten.coach.reviews import review
from schotten.core.machine import cores
from schotten.engine.totten.bridge import encode
from schotten.engine.totten.network.weights import in_use
from schotten.search.totten.evaluation import evaluate

HINTS_A_GAME = 4


def timed(work, *arguments, **options):
    """Wall-clock and CPU seconds."""
    wall, cpu = time.perf_counter(), time.process_time()
    work(*arguments, **options)
    return time.perf_counter() - wall, time.process_time() - cpu


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    options = parser.parse_args()
    threads = min(2, cores())
    warm_up()
    for tactics in (False, True):
        evaluations, hints, reviews = [], [], []
        for seed in range(options.games):
            game, views = played(seed, tactics)
            for view in views[:: -len(views) // HINTS_A_GAME]:
                evaluations.append(timed(evaluate, encode(view), in_use(tactics=tactics))[0])
                hints.append(timed(advice.hint, view, threads=threads)[0])
            reviews.append(timed(review, game, threads=threads))
        wall, cpu = map(max, zip(*reviews, strict=True))
        print(
            f"{'tactics' if tactics else 'base'}, slowest of each: evaluation "
            f"{1000 * max(evaluations):.1f} ms, hint {max(hints):.2f} s, "
            f"review {wall:.1f} s ({cpu:.1f} s of CPU)"
        )
    if hasattr(os, "getloadavg"):
        print(f"{threads} threads, at a load of {os.getloadavg()[0]:.1f}")


def warm_up():
    """The champion's first move loads every kernel, the exact endgame's too."""
    game = totten.Game(seed=0)
    bots.load("champion", effort=1).choose(game.view(game.player))


def played(seed, tactics):
    game, bot, views = totten.Game(seed=seed, tactics=tactics), bots.load("expert", seed=seed), []
    while not game.is_over:
        views.append(game.view(game.player))
        game.play(bot.choose(views[-1]))
    return game, views


if __name__ == "__main__":
    main()
