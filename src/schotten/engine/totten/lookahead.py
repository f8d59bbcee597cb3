"""Playouts in which the network plays both seats, each from its own knowledge.

A world is one redeal of all that the mover can't see. Every candidate move is played in the same
worlds, so the luck of a deal cancels out of their differences.
"""

import numpy as np
from numpy.typing import NDArray

from schotten.engine.jit import inlined, kernel
from schotten.engine.rng import Rng, mix
from schotten.engine.totten import endgame
from schotten.engine.totten.evaluation import JUDGE, score_moves
from schotten.engine.totten.network import Network
from schotten.engine.totten.rules import play, result_for
from schotten.engine.totten.stack import Record, copy_of, local
from schotten.engine.totten.state import OVER, PLAY, State
from schotten.engine.totten.tells import Suspicion, Tells, redeal_as_suspected, suspect

# A playout that reaches the end of the decks is solved, if that takes no more nodes than this.
SOLVER_NODES = 3000
# Each turn's estimate counts for this much of the next one's in a playout's value.
FADE = 0.5

# One thread's workspace for one network.
Desk = Record
DESK = np.dtype([("judge", JUDGE), ("solver", endgame.SOLVER)], align=True)
_STREAM = np.dtype([("rng", "u8", (1,))])


@inlined
def _play_on(game: State, seat: int, turns: int, network: Network, desk: Desk) -> float:
    """The seat's chance, from the estimates of the next turns' movers. Later ones count more."""
    judge, total, weight = desk.judge, 0.0, 0.0
    can_solve = not game.tactics
    for turn in range(turns):
        while game.phase not in (PLAY, OVER):
            play(game, judge.listed.moves[score_moves(game, network, judge)])
        known = result_for(game, seat) if game.phase == OVER else endgame.UNDECIDED
        if known == endgame.UNDECIDED and can_solve and endgame.is_endgame(game):
            endgame.ask(desk.solver, game, seat, 1.0, endgame.MOST_TURNS)
            known = endgame.search(desk.solver, SOLVER_NODES)
        if known != endgame.UNDECIDED:
            for _ in range(turn, turns):
                total, weight = FADE * total + known, FADE * weight + 1
            break
        best = score_moves(game, network, judge)
        chance = judge.chances[best] if game.player == seat else 1 - judge.chances[best]
        total, weight = FADE * total + chance, FADE * weight + 1
        play(game, judge.listed.moves[best])
    return total / weight


@kernel
def play_worlds(
    root: State,
    moves: NDArray[np.int32],
    seed: int,
    turns: int,
    suspicion: Suspicion,
    network: Network,
    desk: Desk,
    chances: NDArray[np.float64],
) -> None:
    """Fills `chances[world, move]`. World `n` depends only on `seed + n`."""
    rng: Rng = local(_STREAM).rng
    for world in range(len(chances)):
        rng[0] = mix(seed + world)
        dealt = copy_of(root)
        redeal_as_suspected(dealt, suspicion, rng)
        endgame.forget(desk.solver)
        for index in range(len(moves)):
            game = copy_of(dealt)
            play(game, moves[index])
            chances[world, index] = _play_on(game, root.player, turns, network, desk)


@kernel
def glance(game: State, network: Network, desk: Desk) -> None:
    """Leaves the mover's moves in `desk.judge`, with the network's chance for each."""
    score_moves(game, network, desk.judge)


@kernel
def read_tells(game: State, tells: Tells, suspicion: Suspicion) -> None:
    suspect(suspicion, game, tells)
