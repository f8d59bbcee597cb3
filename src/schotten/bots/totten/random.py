"""Any legal move, each as likely as the next."""

from schotten.core.chance import Chance
from schotten.search.budget import Budget
from schotten.totten import Move, View


def choose(view: View, budget: Budget) -> Move:
    moves = view.legal_moves()
    return moves[chance_for(view, budget).below("move", [len(moves)])[0]]


def chance_for(view: View, budget: Budget) -> Chance:
    """Fresh for each decision, and the same whenever the bot meets the same view."""
    table = [stone.cards for stone in view.stones]
    moment = (view.round, len(view.history), view.seat, view.hand, table)
    return Chance(Chance(budget.seed).seed_for(repr(moment)))


def seed_for(view: View, budget: Budget) -> int:
    return chance_for(view, budget).seed_for("engine")
