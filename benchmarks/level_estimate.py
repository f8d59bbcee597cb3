"""How near the level estimate comes to a player's true rating, on games that it wasn't fitted on.

Each player has a pool of fresh games, from which many samples are drawn with replacement.
"""

import argparse
import random
import statistics
from collections import defaultdict
from pathlib import Path

from _levels import BEGINNER, CLUB, EXAMPLE, EXPERT, KINDS, NOVICE, Store

from schotten.bots.ratings import RATINGS
from schotten.coach.fitted import VARIANTS
from schotten.coach.level import rating
from schotten.coach.scores import Score, measure

PAIRINGS = [
    *((BEGINNER, CLUB), (EXPERT, BEGINNER), (CLUB, EXPERT)),
    *((BEGINNER, NOVICE), (NOVICE, CLUB), (CLUB, BEGINNER), (EXPERT, NOVICE)),
]
# The games between the levels, and those in a sample.
GAMES = {
    "base": (114, 10),
    "race": (280, 20),
    "tactics": (70, 10),
    "expert": (14, 10),
    "race_3": (140, 20),
    "race_4": (105, 20),
    "battle_line": (70, 10),
}
# The example's reviewed games, the games of its match, and its opponents there.
EXAMPLES = {"base": (30, 400, (NOVICE, BEGINNER)), "race": (100, 600, (BEGINNER, CLUB, EXPERT))}
SAMPLES = 2000
NEAR = 100


def scored(kind, decisions):
    errors = sum(loss for _, loss in decisions)
    return Score(KINDS[kind].variant, errors, len(decisions), None, *measure(decisions))


def players(store, kind):
    """By name: the true rating, and the pool of scores."""
    pool, games = VARIANTS[KINDS[kind].variant].pool, defaultdict(list)
    seats = KINDS[kind].deal(seed=0).players
    for number in range(GAMES[kind][0]):
        names = [name for n in (number, number + 2) for name in PAIRINGS[n % len(PAIRINGS)]][:seats]
        for name, each in zip(names, store.judged(kind, number, names, range(seats)), strict=True):
            games[name].append(each)
    truth = dict(RATINGS[pool])
    if kind in EXAMPLES:
        reviewed, played, opponents = EXAMPLES[kind]
        truth[EXAMPLE], error = store.rating(kind, pool, EXAMPLE, played, opponents)
        print(f"{EXAMPLE} is rated {truth[EXAMPLE]} ± {1.96 * error:.0f} by {played} games")
        games[EXAMPLE] = store.stranger(kind, EXAMPLE, reviewed)
    return {
        name: (truth[name], [scored(kind, each) for each in games[name] if each])
        for name in sorted(games, key=truth.get)
    }


def figures(truth, pool, size):
    chance = random.Random(0)
    found = [rating(chance.choices(pool, k=size)) for _ in range(SAMPLES)]
    near = statistics.fmean(abs(each.estimate - truth) <= NEAR for each in found)
    held = statistics.fmean(each.low <= truth <= each.high for each in found)
    half = statistics.fmean(each.high - each.low for each in found) / 2
    return f"{near:7.0%}{held:7.0%}{half:7.0f}"


def show(title, found, size):
    print(f"{title:24}  pool  rated  whole pool | {size} games: near, held, ± | one game")
    for name, (truth, pool) in found.items():
        whole = f"{len(pool):6}{truth:7}{rating(pool).estimate:12}"
        print(f"  {name:22}{whole} | {figures(truth, pool, size)}   | {figures(truth, pool, 1)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the reviewed games")
    parser.add_argument("--kinds", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--seed", type=int, default=200_000, help="the first")
    options = parser.parse_args()
    store, mixed = Store(options.folder, options.seed), {}
    for kind in options.kinds:
        found = players(store, kind)
        show(kind, found, GAMES[kind][1])
        if kind in ("base", "tactics", "expert"):
            for name in found.keys() - {EXAMPLE}:
                mixed.setdefault(name, (found[name][0], []))[1].extend(found[name][1])
        if kind in EXAMPLES:
            old = {
                name: (truth, [Score(each.variant, each.errors, each.decisions) for each in pool])
                for name, (truth, pool) in found.items()
            }
            show(f"{kind}, older scores", old, GAMES[kind][1])
    if mixed:
        show("Totten's kinds, mixed", dict(sorted(mixed.items(), key=lambda each: each[1][0])), 10)


if __name__ == "__main__":
    main()
