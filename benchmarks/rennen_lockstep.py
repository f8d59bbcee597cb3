"""Plays the Rennen rules and the engine side by side, in every variant, and compares each step.

Run it with no arguments for 100,000 races, or give another number.
"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.engine.rennen.lockstep import play_in_lockstep
from tests.rennen.races import any_race


def main() -> None:
    races = int(sys.argv[1]) if sys.argv[1:] else 100_000
    moves = 0
    for seed in range(races):
        moves += len(play_in_lockstep(any_race(seed), seed))
        if (seed + 1) % 10_000 == 0 or seed + 1 == races:
            print(
                f"{seed + 1:,} races and {moves:,} steps agree ({time.process_time():.0f} s of CPU)"
            )


if __name__ == "__main__":
    main()
