"""Reviews games between the ladder's levels: is luck zero on average, and do errors rank them?"""

import argparse
import itertools
import statistics
import time
from collections import defaultdict

from schotten import bots, rennen, totten
from schotten.bots.builtin import LADDER
from schotten.coach.reviews import review

GAMES = {"totten": totten.Game, "rennen": rennen.Game}


def interval(values):
    """The mean and its 95% interval, in points."""
    spread = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{100 * statistics.fmean(values):+.2f} ± {100 * spread:.2f}"


def measure(name, games, effort):
    started, luck, accounts = time.process_time(), [], defaultdict(list)
    pairings = itertools.cycle(itertools.permutations(LADDER, 2))
    for seed, levels in zip(range(games), pairings, strict=False):
        game = GAMES[name](seed=seed)
        players = [bots.load(level, seed=seed, effort=effort) for level in levels]
        while not game.is_over:
            game.play(players[game.player].choose(game.view(game.player)))
        (found,) = review(game, effort=effort)
        luck.append(statistics.fmean(account.luck for account in found.accounts))
        for level, account in zip(levels, found.accounts, strict=True):
            accounts[level].append(account)
    remainders = [abs(account.remainder) for each in accounts.values() for account in each]
    print(f"{name}: {games} games, {time.process_time() - started:.0f} s of CPU")
    print(f"  a player's luck in a game: {interval(luck)} points")
    print(f"  remainder: mean size {statistics.fmean(remainders):.1e}, most {max(remainders):.1e}")
    for level in LADDER:
        rates = [account.error_rate for account in accounts[level]]
        print(f"  {level:9} loses {interval(rates)} points a decision; at most {max(rates):.1e}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--effort", type=int, default=100, help="of the champion and of the review")
    parser.add_argument("--only", choices=GAMES)
    options = parser.parse_args()
    for name in [options.only] if options.only else GAMES:
        measure(name, options.games, options.effort)


if __name__ == "__main__":
    main()
