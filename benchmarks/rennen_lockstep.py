"""Plays the Rennen rules and the engine side by side, in every variant, and compares each step.

Run it with no arguments for 100,000 races, or give the first seed and the one to stop before.
"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.engine.rennen.lockstep import play_in_lockstep
from tests.rennen.races import any_race


def main() -> None:
    seeds = range(*map(int, sys.argv[1:3])) if sys.argv[1:] else range(100_000)
    steps = 0
    for races, seed in enumerate(seeds, 1):
        steps += len(play_in_lockstep(any_race(seed), seed))
        if races % 5000 == 0 or races == len(seeds):
            print(f"{races:,} races and {steps:,} steps agree ({time.process_time():.0f} s of CPU)")


if __name__ == "__main__":
    main()
