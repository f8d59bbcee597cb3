"""Tree search with random playouts. `effort` is the number of playouts."""

import numpy as np

from schotten.bots.rennen.random import chance_for
from schotten.core.chance import Chance
from schotten.engine.rennen.search import Tree
from schotten.engine.rennen.state import MOVES, State, encode
from schotten.rennen import Move, View
from schotten.search.budget import Budget, grow_trees


def choose(view: View, budget: Budget) -> Move:
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    return MOVES[most_visited(encode(view), budget, chance_for(view, budget))]


def most_visited(root: State, budget: Budget, chance: Chance) -> int:
    trees = grow_trees(lambda number: Tree(root, chance.seed_for(f"tree {number}")), budget)
    return int(np.sum([tree.root_visits() for tree in trees], axis=0).argmax())
