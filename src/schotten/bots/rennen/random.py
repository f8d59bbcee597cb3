"""Any legal move but `withdraw`, with which a race would take thousands of moves."""

from schotten.core.chance import Chance
from schotten.rennen import Move, View
from schotten.search.budget import Budget


def choose(view: View, budget: Budget) -> Move:
    moves = [move for move in view.legal_moves() if move.action != "withdraw"]
    return moves[chance_for(view, budget).below("move", [len(moves)])[0]]


def chance_for(view: View, budget: Budget) -> Chance:
    """Fresh for each decision, and independent of any earlier call."""
    moment = (view.moves_made, view.player, view.scotsmen, view.risk, view.history[-2:])
    return Chance(Chance(budget.seed).seed_for(f"{moment}{view.track}"))
