"""The engine as WebAssembly in Chromium, beside the same work on this machine: time and memory.

Each piece of work is done in turns on both sides, and the quickest of each side's runs counts.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from schotten import rennen, totten
from tests.browser import chromium
from tests.browser.kernels import probes
from tests.browser.kernels.pyodide import running


def report(title, here, there, note=""):
    print(f"{title:<24} {here:6.2f} s here, {there:6.2f} s there: {there / here:.1f} times{note}")


def compare_searches(pyodide, effort, runs):
    for title, game, bot in [
        ("champion, base", totten.Game(seed=1), "champion"),
        ("champion, tactics", totten.Game(seed=1, tactics=True), "champion"),
        ("mcts, base", totten.Game(seed=1), "mcts"),
        ("mcts, Rennen", rennen.Game(seed=1), "mcts"),
    ]:
        work = [probes.played(game)], [bot], effort * (10 if bot == "mcts" else 1)
        turns = [(probes.choices(*work), pyodide(probes.choices, *work)) for _ in range(runs)]
        (moves, _), (their_moves, _) = turns[0]
        same = sum(ours == theirs for ours, theirs in zip(moves, their_moves, strict=True))
        here, there = (min(seconds for _, seconds in side) for side in zip(*turns, strict=True))
        report(title, here, there, f"; {same} of {len(moves)} moves the same")


def compare_solvers(pyodide, tracks):
    probes.played(rennen.Game(seed=0))  # loads the solver
    with tempfile.TemporaryDirectory() as empty:
        os.environ["SCHOTTEN_CACHE"] = empty
        turns = [
            (probes.solve_for_three(seed), pyodide(probes.solve_for_three, seed))
            for seed in range(100, 100 + tracks)
        ]
    report("solving for three", *map(sum, zip(*turns, strict=True)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--effort", type=int, default=300)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--tracks", type=int, default=20, help="20 fill a browser's tables")
    options = parser.parse_args()
    with sync_playwright() as playwright, running(chromium.launch(playwright)) as pyodide:
        compare_searches(pyodide, options.effort, options.runs)
        compare_solvers(pyodide, options.tracks)
        pyodide(probes.patient_odds, 4)
        race = probes.played(rennen.Game(seed=1, players=4, places=True))
        pyodide(probes.reviewed, race, None)
        print(f"Peak heap, after a race for four and its review: {pyodide.heap_bytes() >> 20} MB")


if __name__ == "__main__":
    main()
