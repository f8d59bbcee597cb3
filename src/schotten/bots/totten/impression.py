"""The network's first impression of every move, and the workspaces that it needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from schotten.engine.totten import weights
from schotten.engine.totten.lookahead import DESK, Desk, glance
from schotten.engine.totten.stack import new_record
from schotten.engine.totten.state import State

# Desks hold megabytes of tables, so they are kept for the next move. Each serves one network.
_FREE_DESKS: dict[bool, list[Desk]] = {False: [], True: []}


class Ranking(NamedTuple):
    """Moves as the engine numbers them, best first, and the mover's chance after each."""

    moves: NDArray[np.int32]
    chances: NDArray[np.float64]

    @classmethod
    def of(cls, moves: NDArray[np.int32], chances: NDArray[np.floating]) -> "Ranking":
        order = np.argsort(-chances, kind="stable")
        return cls(moves[order], chances[order].astype(np.float64))


def weights_for(root: State) -> weights.Weights:
    return weights.in_use(tactics=bool(root["tactics"]))


@contextmanager
def desk_for(root: State) -> Iterator[Desk]:
    free = _FREE_DESKS[bool(root["tactics"])]
    try:
        desk = free.pop()
    except IndexError:
        desk = new_record(DESK)
    try:
        yield desk
    finally:
        free.append(desk)


def first_impression(root: State) -> Ranking:
    with desk_for(root) as desk:
        glance(root, weights_for(root).network, desk)
        judge = desk["judge"]
        length = judge["listed"]["length"]
        return Ranking.of(judge["listed"]["moves"][:length], judge["chances"][:length])
