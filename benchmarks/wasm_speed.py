"""The engine as WebAssembly in Chromium, beside the same work on this machine.

It counts CPU time, with both sides warmed up, and then the browser's memory.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from schotten import rennen, totten
from tests.browser import chromium
from tests.browser.kernels import probes
from tests.browser.kernels.pyodide import running

SEARCHES = [
    ("champion, base", totten.Game, "champion", 300),
    ("champion, tactics", lambda seed: totten.Game(seed=seed, tactics=True), "champion", 150),
    ("mcts, base", totten.Game, "mcts", 3000),
    ("mcts, Rennen", rennen.Game, "mcts", 3000),
]


def compare(title, pyodide, probe, tasks):
    """The first task only warms up. Gives both sides' answers to the others."""
    answers, seconds = [], []
    for task in tasks:
        before = time.process_time()
        here = probe(*task)
        native, before = time.process_time() - before, pyodide.cpu_seconds()
        answers.append((here, pyodide(probe, *task)))
        seconds.append((native, pyodide.cpu_seconds() - before))
    native, wasm = map(sum, zip(*seconds[1:], strict=True))
    print(
        f"{title:<18} {native:5.2f} s native, {wasm:5.2f} s in Chromium: {wasm / native:.2f} times"
    )
    return answers[1:]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6)
    parser.add_argument("--tracks", type=int, default=20, help="20 overfill a browser's tables")
    options = parser.parse_args()
    with sync_playwright() as playwright, running(chromium.launch(playwright)) as pyodide:
        same = []
        for title, new_game, bot, effort in SEARCHES:
            games = [probes.played(new_game(seed=seed)) for seed in range(options.games + 1)]
            tasks = [([game], [bot], effort if n else 20) for n, game in enumerate(games)]
            for both in compare(title, pyodide, probes.choices, tasks):
                same += [ours == theirs for ours, theirs in zip(*both, strict=True)]
        print(f"The same move in {sum(same):,} of {len(same):,} positions")

        with tempfile.TemporaryDirectory() as empty:
            os.environ["SCHOTTEN_CACHE"] = empty  # so that no table is read from disk
            tasks = [(3, seed) for seed in range(options.tracks + 1)]
            compare("solving for three", pyodide, probes.patient_odds, tasks)

        pyodide(probes.patient_odds, 4)
        pyodide(probes.reviewed, probes.played(rennen.Game(seed=1, players=4, places=True)), None)
        print(
            f"After all that, a race for four and its review: {pyodide.heap_bytes() >> 20} MB of "
            f"heap, and {pyodide.resident_bytes() >> 20} MB in the page's process"
        )


if __name__ == "__main__":
    main()
