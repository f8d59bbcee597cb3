"""The players who look their moves up in a solved table."""

from schotten.engine.rennen.library import LIBRARY, SECONDS_TO_SOLVE
from schotten.engine.rennen.solver import solve_pair
from schotten.engine.rennen.state import MOVES, encode
from schotten.engine.rennen.tables import Knowledge, Puzzle
from schotten.engine.rennen.turn import spot_of
from schotten.engine.rennen.values import best_action, ends_for
from schotten.rennen import Move, View
from schotten.search.budget import Budget
from schotten.search.rennen import knowledge_for_effort

# Nobody waits longer than this for a move, unless they allow enough time to solve for four.
LONGEST_PAUSE = 0.35
TYPICAL_RISK = 2


def best_move(view: View, budget: Budget) -> Move:
    return MOVES[best_action(encode(view), ends_for(view, knowledge(Puzzle.of(view), budget)))]


def knowledge(puzzle: Puzzle, budget: Budget) -> Knowledge:
    if budget.effort is not None:
        return knowledge_for_effort(puzzle, budget.effort, budget.threads)
    seconds = budget.seconds_left()
    if seconds < SECONDS_TO_SOLVE[4]:
        seconds = min(seconds, LONGEST_PAUSE)
    return LIBRARY.within(puzzle, seconds, budget.threads)


def as_if_level(view: View, budget: Budget) -> Move:
    assert view.player is not None
    rival = spot_of(view.markers[view.player], TYPICAL_RISK)
    return MOVES[best_action(encode(view), solve_pair(Puzzle.of(view).among(2)).ends([rival]))]
