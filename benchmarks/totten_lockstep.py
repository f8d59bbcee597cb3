"""Plays the Totten rules and the engine side by side, in every variant, and compares each step."""

import argparse
import sys
from pathlib import Path

from rich.progress import track

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.engine.totten.lockstep import play_in_lockstep
from tests.totten.tables import BATTLE_LINES, VARIANTS

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=100_000)
    parser.add_argument("--battle-line", action="store_true")
    options = parser.parse_args()
    games, variants = options.games, BATTLE_LINES if options.battle_line else VARIANTS
    for seed in track(range(games), description="Comparing", transient=True):
        play_in_lockstep(seed, **variants[seed % len(variants)])
    print(f"The rules and the engine agree on {games:,} games.")
