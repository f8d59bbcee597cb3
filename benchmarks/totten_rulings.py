"""Compares the referee with brute force on Battle Line's claims, with Mud, Fog and wild cards.

Run it with no arguments for 100,000 rulings, or give another number, and `totten` for that edition.
"""

import random
import sys
from collections import Counter
from itertools import product
from pathlib import Path

from rich.progress import track

sys.path.insert(0, str(Path(__file__).parents[1]))

from schotten.totten.editions import BATTLE_LINE, SCHOTTEN_TOTTEN
from tests.totten.rulings import MODES, check_a_ruling

if __name__ == "__main__":
    rulings = int(sys.argv[1]) if sys.argv[1:] else 100_000
    edition = SCHOTTEN_TOTTEN if "totten" in sys.argv[2:] else BATTLE_LINE
    rng, kinds = random.Random(0), list(product(MODES, (False, True)))
    stood = Counter(
        check_a_ruling(rng, edition, *kinds[number % len(kinds)])
        for number in track(range(rulings), description="Comparing", transient=True)
    )
    print(f"The referee and brute force agree on {rulings:,} rulings in {edition.title}.")
    print(f"Of the claims, {stood[True]:,} stood and {stood[False]:,} were false.")
