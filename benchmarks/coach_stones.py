"""Whether a hint's chances of ending with each stone come true.

The network plays both seats. A game's positions are picked by their turn numbers before it is
played, and each is judged as a hint with little search would. Only unclaimed stones count. The
baseline is the network's own guess.
"""

import argparse
import time

import numpy as np
from coach_calibration import LATEST_TURN, VARIANTS, dealt, deciles

from schotten.coach.totten import stones
from schotten.coach.totten.judging import judge
from schotten.engine.primitives.records import new_record
from schotten.engine.totten.network.weights import weights_for
from schotten.engine.totten.rules.moves import MOVE_LIST
from schotten.engine.totten.rules.playout import step
from schotten.engine.totten.rules.state import OVER, PLAY, STONES
from schotten.search.budget import Budget
from schotten.search.totten.evaluation import evaluate

POSITIONS_A_GAME = 6
# One game in four has the expert rule.
EXPERT_SHARE = 0.25


def positions(rules, count, effort, seed):
    """Yields a position, its best move and chance, and the stones that each side ended with."""
    generator, listed = np.random.default_rng(seed), new_record(MOVE_LIST)
    while count > 0:
        game, kept = dealt(rules, generator), []
        game["expert"] = generator.random() < EXPERT_SHARE
        turns = generator.choice(LATEST_TURN, POSITIONS_A_GAME, replace=False).tolist()
        while game["phase"] != OVER:
            before = game.copy() if game["turn"] in turns and game["phase"] == PLAY else None
            step(game, int(evaluate(game, weights_for(game)).moves[0]), listed)
            if before is not None and game["phase"] != OVER:
                kept.append(before)
        owned = game["owned"].astype(int)[:, None] >> np.arange(STONES) & 1
        for root in kept[:count]:
            chances = judge(root, Budget(0, 0, effort)).chances
            best, seat = max(chances, key=chances.get), int(root["player"])
            yield root, best, chances[best], owned[seat], owned[1 - seat]
        count -= len(kept)


def fitted(table, outcomes):
    """A logistic regression, by Newton's method."""
    fit = np.zeros(table.shape[1])
    for _ in range(12):
        said = 1 / (1 + np.exp(-table @ fit))
        fit += np.linalg.solve((table.T * said * (1 - said)) @ table, table.T @ (outcomes - said))
    return tuple(fit.round(3).tolist())


def report(name, said, ended):
    chance, share = deciles(np.column_stack([said, ended])).T
    print(f"  {name}: widest gap {100 * np.abs(chance - share).max():.1f} points (target: 5),")
    print(f"    Brier score {np.mean((said - ended) ** 2):.3f}")
    print("    said ", *(f"{each:6.1%}" for each in chance))
    print("    ended", *(f"{each:6.1%}" for each in share), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=20_000)
    parser.add_argument("--effort", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--fit", action="store_true", help="print new coefficients instead")
    parser.add_argument("--only", choices=VARIANTS)
    options = parser.parse_args()
    for name in [options.only] if options.only else VARIANTS:
        started, rows = time.process_time(), []
        for root, move, win, *ended in positions(
            VARIANTS[name], options.positions, options.effort, options.seed
        ):
            guesses = stones.guessed(root, move)
            if options.fit:
                said = stones.features(root, guesses, win).T
            else:
                said = stones.chances(root, move, win)
            rows.append(np.array([guesses, *ended, *said]).T[(guesses > 0) & (guesses < 1)])
        guesses, mine, theirs, *said = np.concatenate(rows).T
        seconds = time.process_time() - started
        print(f"{name}: {len(rows):,} positions, {len(mine):,} stones, {seconds:.0f} s of CPU")
        if options.fit:
            table, claimed = np.column_stack(said), mine + theirs
            print("  claimed", fitted(table, claimed))
            print("  the mover's", fitted(table[claimed > 0], mine[claimed > 0]), flush=True)
        else:
            report("the mover's", said[0], mine)
            report("the opponent's", said[1], theirs)
            report("baseline", guesses, mine)


if __name__ == "__main__":
    main()
