"""Which of the solver's tables a budget buys."""

from schotten.engine.rennen.library import LIBRARY, estimate
from schotten.engine.rennen.tables import Knowledge, Puzzle

# By the number of players: the effort that buys a table.
EFFORT_TO_SOLVE = {3: 100_000, 4: 10_000_000}


def knowledge_for_effort(puzzle: Puzzle, effort: int, threads: int) -> Knowledge:
    """The effort alone decides, not what happens to be solved already."""
    if effort >= EFFORT_TO_SOLVE.get(puzzle.players, 0):
        return LIBRARY.solve(puzzle, threads)
    if effort >= EFFORT_TO_SOLVE[3]:
        return estimate(puzzle, LIBRARY.solve(puzzle.among(3), threads))
    return estimate(puzzle)
