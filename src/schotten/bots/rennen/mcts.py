"""Tree search with random playouts. `effort` is the number of playouts."""

from schotten.bots.rennen.random import chance_for
from schotten.engine.rennen.search import Tree
from schotten.engine.rennen.state import ACTION_OF, encode
from schotten.rennen import Move, View
from schotten.search.budget import Budget, grow_trees


def choose(view: View, budget: Budget) -> Move:
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    root, chance = encode(view), chance_for(view, budget)
    trees = grow_trees(lambda number: Tree(root, chance.seed_for(f"tree {number}")), budget)
    return max(moves, key=lambda move: sum(int(t.root_visits()[ACTION_OF[move]]) for t in trees))
