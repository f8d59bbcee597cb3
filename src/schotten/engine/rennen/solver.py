"""Solving a track, in short steps, so that the caller keeps the clock and the threads.

The same puzzle always gives the same table, however the steps and threads fall.
"""

import functools
import itertools
import math
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import numpy as np

from schotten.engine.primitives.chances import CERTAIN, LANES, Table
from schotten.engine.rennen import state as s
from schotten.engine.rennen.sweep import FOLLOW, RESPOND, SOLVE, Rings, sweep
from schotten.engine.rennen.tables import UNSETTLED, Estimate, Puzzle, Solution
from schotten.engine.rennen.turn import new_scratch

Result = TypeVar("Result")
# Work that pauses often, each time with the share of its present sweep that is done.
Steps = Generator[float, None, Result]
# Told the name of the present stage and the share of it that is done.
Progress = Callable[[str, float], None]


class Pass(NamedTuple):
    """How a sweep treats each ring: see `sweep`."""

    mode: int
    step: float
    laps: int
    tolerance: float


EXACT_SETTLED = 1e-8
EXACT_PASS = Pass(SOLVE, 1.0, 16, EXACT_SETTLED / 4)
MOST_EXACT_SWEEPS = 400

# With three or four, a few positions cycle for ever: one player, all but indifferent, decides which
# of two others is favoured. So solving stops on what a best response gains, not on the changes.
TARGET_GAIN = 0.001
SETTLED = 1e-4
FULL_PASS = Pass(SOLVE, 1.0, 4, 5e-4)
DAMPED_PASS = Pass(SOLVE, 0.5, 8, 1e-4)
RESPONSE_PASS = Pass(RESPOND, 1.0, 32, SETTLED)
RESPONSE_SETTLED = 2e-4
# Best responses are themselves only solved so far, so this much is added to what they gain.
GAIN_MARGIN = 1e-4
FEWEST_SWEEPS, MOST_SWEEPS, MOST_ROUNDS = 3, 30, 4

# Per thread, between looks at the clock.
RINGS_A_STEP = 24


@functools.lru_cache(maxsize=256)
def solve_pair(puzzle: Puzzle) -> Solution:
    """Two players take so little time that they are solved in one go."""
    table = np.zeros((puzzle.rows, LANES), np.int32)
    table[:, :2] = CERTAIN // 2
    course, rings = puzzle.course(), np.concatenate(_levels(2))
    for _ in range(MOST_EXACT_SWEEPS):
        before = table.copy()
        change = _sweep_rings(course, EXACT_PASS, table, table, rings)
        if change <= EXACT_SETTLED or np.array_equal(table, before):
            return Solution(puzzle, table, change)
    return Solution(puzzle, table, UNSETTLED)


class Solver:
    """Three or four players, starting from an estimate. One thread at a time may call `work`."""

    def __init__(self, start: Estimate) -> None:
        self.puzzle = start.puzzle
        self._course = start.puzzle.course()
        self._steps = self._solve(start)
        self._stage = "Estimating"
        self._threads = 1
        self._map: Callable[..., Iterator[float]] = map

    @staticmethod
    def bytes_for(puzzle: Puzzle) -> int:
        """The table, and two more while it is checked."""
        return 3 * puzzle.rows * LANES * np.dtype(np.int32).itemsize

    @property
    def nbytes(self) -> int:
        return self.bytes_for(self.puzzle)

    def work(
        self, seconds: float = math.inf, threads: int = 1, progress: Progress | None = None
    ) -> Solution | None:
        """The solution; None if the time ran out, in which case a later call carries on."""
        solution: Solution | None = self._drive(self._steps, seconds, threads, progress)
        return solution

    def openings_if_alone(
        self, table: Table, policy: Table | None, threads: int = 1
    ) -> list[float] | None:
        """`_deviate`, in one go: what a policy is worth against opponents who play by `table`."""
        steps = self._deviate(table, policy)
        chances: list[float] | None = self._drive(steps, math.inf, threads, None)
        return chances

    def _drive(
        self, steps: Steps[Any], seconds: float, threads: int, progress: Progress | None
    ) -> Any:
        deadline = time.perf_counter() + seconds
        with ThreadPoolExecutor(threads) as pool:
            self._threads, self._map = threads, pool.map if threads > 1 else map
            while time.perf_counter() < deadline:
                try:
                    done = next(steps)
                except StopIteration as finished:
                    return finished.value
                if progress:
                    progress(self._stage, done)
        return None

    def _solve(self, start: Estimate) -> Steps[Solution]:
        table = np.empty((self.puzzle.rows, LANES), np.int32)
        yield from start.fill(table)
        sweeps = itertools.count(1)
        for attempt in range(MOST_ROUNDS):
            for done in range(1, MOST_SWEEPS + 1):
                self._stage = f"Solving for {self.puzzle.players}, sweep {next(sweeps)}"
                before = table[0].copy()
                yield from self._sweep(DAMPED_PASS if attempt else FULL_PASS, table, table)
                if done >= FEWEST_SWEEPS and abs(table[0] - before).max() < SETTLED * CERTAIN:
                    break
            responses = yield from self._deviate(table, None)
            if responses is None:
                return Solution(self.puzzle, table, UNSETTLED)
            # Played as the table says, the chances add up to one. So the excess of the best
            # responses is the sum of everyone's gains, and bounds each of them.
            gain = max(0.0, sum(responses) - 1) + GAIN_MARGIN
            if gain < TARGET_GAIN:
                break
        return Solution(self.puzzle, table, gain)

    def _deviate(self, solved: Table, policy: Table | None) -> Steps[list[float] | None]:
        """Each seat's opening chance if it alone plays by `policy`, or else its best response.

        None if the chances don't settle, as on a track that rewards stalling.
        """
        table, deviant = solved.copy(), np.zeros_like(solved)
        yield 0.0
        deviant[:, 0] = (solved if policy is None else policy)[:, 0]
        deviant[:, 1] = solved[:, 0]
        how = RESPONSE_PASS if policy is None else RESPONSE_PASS._replace(mode=FOLLOW)
        for number in range(1, MOST_SWEEPS + 1):
            self._stage = f"Checking best responses, sweep {number}"
            change = yield from self._sweep(how, table, deviant)
            if change < RESPONSE_SETTLED:
                chances = [*table[0, 1 : self.puzzle.players], deviant[0, 1]]
                return [int(chance) / CERTAIN for chance in chances]
        return None

    def _sweep(self, how: Pass, table: Table, deviant: Table) -> Steps[float]:
        """Returns the largest change."""
        levels = _levels(self.puzzle.players)
        update = functools.partial(_sweep_rings, self._course, how, table, deviant)
        change, done, total = 0.0, 0, sum(map(len, levels))
        for level in levels:
            while len(level):
                rings, level = np.split(level, [RINGS_A_STEP * self._threads])
                shares = [rings[first :: self._threads].copy() for first in range(self._threads)]
                change = max(change, *self._map(update, shares))
                done += len(rings)
                yield done / total
        return change


def _sweep_rings(course: s.State, how: Pass, table: Table, deviant: Table, rings: Rings) -> float:
    mode, step, laps, tolerance = how
    scratch = new_scratch(), new_scratch(own_lanes=2)
    return (
        sweep(course, rings, mode, table, deviant, step, laps, tolerance * CERTAIN, *scratch)
        / CERTAIN
    )


@functools.cache
def _levels(players: int) -> list[Rings]:
    """Every ring once, grouped by the sum of its markers, from the finish back."""
    markers = np.indices((s.FINISH,) * players, np.int8).reshape(players, -1).T
    digits = s.FINISH ** np.arange(players)
    numbers = np.array([np.roll(markers, turn, axis=1) @ digits for turn in range(players)])
    rings = markers[numbers[0] == numbers.max(axis=0)]
    sums = rings.sum(axis=1)
    return [np.ascontiguousarray(rings[sums == total]) for total in range(sums.max(), -1, -1)]
