"""Information-set tree search with random playouts. `effort` is the number of playouts."""

from collections import Counter

from schotten.bots.totten.obvious import obvious_move
from schotten.bots.totten.random import chance_for
from schotten.core.chance import Chance
from schotten.engine.totten.bridge import MOVES, encode_with_automatic_claims
from schotten.engine.totten.rules.state import State
from schotten.engine.totten.search.ismcts import Tree
from schotten.search.budget import Budget, grow_trees
from schotten.totten import Move, View


def choose(view: View, budget: Budget) -> Move:
    if move := obvious_move(view):
        return move
    return MOVES[most_visited(encode_with_automatic_claims(view), budget, chance_for(view, budget))]


def most_visited(root: State, budget: Budget, chance: Chance) -> int:
    visits: Counter[int] = Counter()
    for tree in grow_trees(lambda number: Tree(root, chance.seed_for(f"tree {number}")), budget):
        visits.update(tree.root_visits())
    return visits.most_common(1)[0][0]
