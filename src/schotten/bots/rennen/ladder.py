"""The four levels. The lower three each have a fault that people have."""

from schotten.bots.budget import Budget
from schotten.bots.rennen import habits
from schotten.rennen import Move, View


def beginner(view: View, budget: Budget) -> Move:
    """Too timid: stops early, and hoards risk markers."""
    return habits.TIMID.choose(view, budget)


def club(view: View, budget: Budget) -> Move:
    """Too greedy: rolls on too long, and spends risk markers on long shots."""
    return habits.GREEDY.choose(view, budget)


def expert(view: View, budget: Budget) -> Move:
    """Blind to the standings: plays as if one rival were always level."""
    from schotten.bots.rennen import solved  # the levels above need no engine

    return solved.as_if_level(view)


def champion(view: View, budget: Budget) -> Move:
    """Plays the solution, or the best estimate of it that the budget allows."""
    from schotten.bots.rennen import solved

    return solved.best_move(view, budget)
