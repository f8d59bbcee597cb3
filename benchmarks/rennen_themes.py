"""Do a race's mistakes have themes, is a bad habit found, and how long does a review take?

`speed` uses only the released interface, so an older checkout can run it as a baseline.
"""

import argparse
import random
import time
from collections import Counter

from schotten import bots, coach, rennen

FIRST_SEED = 700_000
SAMPLE, SAMPLES = 8, 1000
# Given the champion's move, each habit has the one that it plays instead if that is legal.
HABITS = {
    "stopped_too_early": lambda view, best: view.passed >= 2 and "stop",
    "rolled_too_long": lambda view, best: best == "stop" and str(view.legal_moves()[0]),
    "risk_hoarded": lambda view, best: "fail",
    "risk_wasted": lambda view, best: "risk",
    "wrong_colour": lambda view, best: best == "roll" and "roll yellow",
    "withdrawal": lambda view, best: not view.risk[view.seat] and "withdraw",
}


def with_habit(habit, seed):
    champion = level("champion", seed)

    def choose(view):
        best = str(champion(view))
        instead = habit(view, best)
        return instead if instead in map(str, view.legal_moves()) else best

    return choose


def level(name, seed):
    return bots.load(name, seed=seed, effort=300).choose


def race(seed, players, pro):
    game = rennen.Game(seed=seed, players=len(players), pro=pro, starter=seed // 2 % len(players))
    while not game.is_over:
        game.play(players[game.player](game.view(game.player)))
    return game


def mixed(games, players):
    """`beginner` and `club` in turn, on basic and pro tracks."""
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        names = [("beginner", "club")[seat % 2] for seat in range(players)]
        yield names, race(seed, [level(name, seed) for name in names], pro=seed % 2 == 1)


def themes(games):
    found = {"beginner": Counter(), "club": Counter()}
    for players, count in (2, games), (3, games // 10), (4, games // 10):
        for names, game in mixed(count, players):
            for move in coach.review(game).moves:
                if move.mark:
                    found[names[move.seat]][move.explanation.theme] += 1
    for name, counts in found.items():
        share = 1 - counts["other"] / counts.total()
        print(f"{name}: {share:.1%} of {counts.total()} mistakes have a theme: {dict(counts)}")


def show(games):
    """Each mistake with its position, for a reader to judge."""
    for _, game in mixed(games, 2):
        for move in coach.review(game).moves:
            if move.mark:
                view, (played, best, *_) = move.view, move.decision
                print(f"\nTrack: {' '.join(map(str, view.track))}; seat {view.seat} to act")
                print(f"Markers {view.markers}, Scotsmen {view.scotsmen}, risk {view.risk}")
                short = f" (short by {view.pending.shortfall})" if view.pending else ""
                print(f"{played.move} {played.win:.1%}, against {best.move} {best.win:.1%}{short}")
                print(f"{move.explanation.theme}: {move.explanation.why}")


def habits(games):
    from schotten.coach import reviews
    from schotten.coach.reports import summary
    from schotten.coach.scores import score

    chance = random.Random(0)
    for number, (theme, habit) in enumerate(HABITS.items(), 1):
        pool = []
        for seed in range(FIRST_SEED + 1000 * number, FIRST_SEED + 1000 * number + games):
            pro = theme == "wrong_colour" or seed % 2 == 1
            game = race(seed, [with_habit(habit, seed), level("club", seed)], pro)
            (review,) = reviews.review_all([reviews.contests(game)[0]._replace(only=0)])
            pool.append([each] if (each := score(review, 0)) else [])
        samples = [summary(chance.choices(pool, k=SAMPLE)).leaks for _ in range(SAMPLES)]
        top = sum(bool(leaks) and leaks[0].theme == theme for leaks in samples) / SAMPLES
        leaks = {leak.theme: round(100 * leak.loss_a_game, 1) for leak in summary(pool).leaks}
        print(f"{theme}: the top leak in {top:.0%} of samples; in points a race, {leaks}")


def speed(games):
    races = [game for _, game in mixed(games, 2)]
    started = time.process_time()
    for game in races:
        coach.review(game)
    print(f"{1000 * (time.process_time() - started) / games:.0f} ms of CPU a review")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = {part.__name__: part for part in (themes, show, habits, speed)}
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int, default=40)
    options = parser.parse_args()
    parts[options.part](options.games)


if __name__ == "__main__":
    main()
