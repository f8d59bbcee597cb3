"""The static evaluation: the network's chance for every move, with no search."""

from contextlib import AbstractContextManager
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from schotten.engine.totten.network.weights import Weights
from schotten.engine.totten.rules.state import State
from schotten.engine.totten.search.lookahead import WORKSPACE, Workspace, evaluate_moves
from schotten.search.totten.pool import borrowed

# A workspace remembers one network's results, so weights must not change once they are used here.
_WORKSPACES: WeakKeyDictionary[Weights, list[Workspace]] = WeakKeyDictionary()


class Ranking(NamedTuple):
    """Moves as the engine numbers them, best first, and the mover's chance after each."""

    moves: NDArray[np.int32]
    chances: NDArray[np.float64]

    @classmethod
    def of(cls, moves: NDArray[np.int32], chances: NDArray[np.floating]) -> "Ranking":
        order = np.argsort(-chances, kind="stable")
        return cls(moves[order], chances[order].astype(np.float64))


def workspace_for(weights: Weights) -> AbstractContextManager[Workspace]:
    return borrowed(_WORKSPACES.setdefault(weights, []), WORKSPACE)


def evaluate(root: State, weights: Weights) -> Ranking:
    with workspace_for(weights) as workspace:
        evaluate_moves(root, weights.network, workspace)
        evaluator = workspace["evaluator"]
        length = evaluator["listed"]["length"]
        return Ranking.of(evaluator["listed"]["moves"][:length], evaluator["chances"][:length])
