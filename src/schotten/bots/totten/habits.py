"""How the weaker levels go wrong: as people do, by not looking and by misjudging close calls.

They use the champion's network, so whatever they play is a good move in the position that they
think they are in.
"""

from typing import NamedTuple

import numpy as np

from schotten.bots.totten.obvious import obvious_move
from schotten.bots.totten.random import seed_for
from schotten.engine.totten.bridge import MOVES, encode_with_automatic_claims, rank_sides
from schotten.engine.totten.network.weights import weights_for
from schotten.engine.totten.rules.cards import CLAN_CARDS
from schotten.engine.totten.rules.state import CLAN_DECK, STONES, State
from schotten.search.budget import Budget
from schotten.search.totten.evaluation import evaluate
from schotten.totten import Move, View


class Habits(NamedTuple):
    overlooks: float  # the chance of ignoring the opponent's cards at a stone
    forgets: float  # the chance of hoping for cards that lie at a claimed stone
    misjudges: float  # the spread of the error in each move's log-odds

    def choose(self, view: View, budget: Budget) -> Move:
        if move := obvious_move(view):
            return move
        root = encode_with_automatic_claims(view)
        truth = evaluate(root, weights := weights_for(root))
        if truth.chances[0] == 1:  # nobody misses the move that wins the round
            return MOVES[truth.moves[0]]
        generator = np.random.default_rng(seed_for(view, budget))
        moves, chances = evaluate(self._as_noticed(root, generator), weights)
        chances = np.clip(chances, 1e-6, 1 - 1e-6)
        errors = self.misjudges * generator.standard_normal(len(moves))
        return MOVES[moves[np.argmax(np.log(chances / (1 - chances)) + errors)]]

    def _as_noticed(self, root: State, generator: "np.random.Generator") -> State:
        """The position without the cards that go unnoticed, which could then be anywhere."""
        noticed, other = root.copy(), 1 - root["player"]
        claimed = int(root["owned"][0] | root["owned"][1])
        for stone, doze in enumerate(generator.random(STONES).tolist()):
            is_claimed = claimed >> stone & 1
            if doze < (self.forgets if is_claimed else self.overlooks):
                for seat in (0, 1) if is_claimed else (other,):
                    noticed["unplayed"][CLAN_DECK] |= noticed["sides"][seat, stone] & CLAN_CARDS
                    noticed["sides"][seat, stone] = 0
        rank_sides(noticed)
        return noticed
