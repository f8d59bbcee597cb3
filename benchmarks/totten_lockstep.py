"""Plays the Totten rules and the engine side by side, in every variant, and compares each step.

Run it with no arguments for 100,000 games, or give another number.
"""

import sys
from pathlib import Path

from rich.progress import track

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.engine.totten.lockstep import play_in_lockstep
from tests.totten.tables import VARIANTS

if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 100_000
    for seed in track(range(games), description="Comparing", transient=True):
        play_in_lockstep(seed, **VARIANTS[seed % len(VARIANTS)])
    print(f"The rules and the engine agree on {games:,} games.")
