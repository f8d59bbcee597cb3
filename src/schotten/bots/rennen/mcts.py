"""Tree search with random playouts. `effort` is the number of playouts."""

import functools

from schotten.bots.budget import Budget, in_parallel, until_deadline
from schotten.bots.rennen.random import chance_for
from schotten.engine.rennen.search import Tree
from schotten.engine.rennen.state import ACTION_OF, encode
from schotten.rennen import Move, View

# Ctrl-C is noticed between chunks.
CHUNK_PLAYOUTS = 20_000


def choose(view: View, budget: Budget) -> Move:
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    # A fixed effort goes into one tree, so that the number of threads can't change the move.
    count = budget.threads if budget.effort is None else 1
    root, chance = encode(view), chance_for(view, budget)
    trees = [Tree(root, chance.seed_for(f"tree {number}")) for number in range(count)]
    in_parallel([functools.partial(_grow, tree, budget) for tree in trees], count)
    return max(moves, key=lambda move: sum(int(t.root_visits()[ACTION_OF[move]]) for t in trees))


def _grow(tree: Tree, budget: Budget) -> None:
    if budget.effort is None:
        until_deadline(tree.grow, budget)
        return
    for done in range(0, budget.effort, CHUNK_PLAYOUTS):
        tree.grow(min(CHUNK_PLAYOUTS, budget.effort - done))
