"""How the weaker levels go wrong: as people do, by not looking and by misjudging close calls.

They use the champion's network, so whatever they play is a good move in the position that they
think they are in.
"""

import math
from typing import NamedTuple

import numpy as np

from schotten.bots.totten.obvious import obvious_move
from schotten.bots.totten.random import seed_for
from schotten.engine.totten.bridge import MOVES, encode_with_automatic_claims, rank_sides
from schotten.engine.totten.network.weights import Weights, weights_for
from schotten.engine.totten.rules.moves import fields_of
from schotten.engine.totten.rules.state import STONES
from schotten.engine.totten.search.habits import DOUBT, clashes, doze
from schotten.search.budget import Budget
from schotten.search.totten.evaluation import evaluate
from schotten.totten import Move, View


class Habits(NamedTuple):
    overlooks: float  # the chance of ignoring the opponent's cards at a stone
    forgets: float  # the chance of hoping for cards that lie at a claimed stone
    misjudges: float  # the spread of the error in each move's log-odds
    tidiness: float = 0.0  # the log-odds that it gives up rather than spoil a formation

    def using(self, weights: Weights) -> "Habits":
        """People measure themselves by the levels, so a better network mustn't lift them."""
        return self._replace(misjudges=math.hypot(self.misjudges, weights.handicap))

    def choose(self, view: View, budget: Budget) -> Move:
        if move := obvious_move(view):
            return move
        root = encode_with_automatic_claims(view)
        truth = evaluate(root, weights := weights_for(root, budget.weights))
        if truth.chances[0] == 1:  # nobody misses the move that wins the round
            return MOVES[truth.moves[0]]
        generator = np.random.default_rng(seed_for(view, budget))
        for stone, luck in enumerate(generator.random(STONES).tolist()):
            doze(root, stone, luck, self.overlooks, self.forgets)
        rank_sides(root)
        moves, chances = evaluate(root, weights)
        chances = np.clip(chances, DOUBT, 1 - DOUBT)
        errors = self.using(weights).misjudges * generator.standard_normal(len(moves))
        if self.tidiness:
            untidy = [clashes(root, *fields_of(move)[:3]) for move in moves.tolist()]
            errors -= self.tidiness * np.array(untidy)
        return MOVES[moves[np.argmax(np.log(chances / (1 - chances)) + errors)]]


LEVELS = {
    "novice": Habits(overlooks=1.0, forgets=1.0, misjudges=0.9, tidiness=10.0),
    "beginner": Habits(overlooks=0.9, forgets=1.0, misjudges=0.2),
    "club": Habits(overlooks=0.3, forgets=0.7, misjudges=0.12),
    "expert": Habits(overlooks=0.0, forgets=0.15, misjudges=0.08),
}
