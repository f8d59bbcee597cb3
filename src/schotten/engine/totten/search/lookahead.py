"""Playouts in which the network plays both seats, each from its own knowledge.

A world is one redeal of all that the mover can't see. Every candidate move is played in the same
worlds, so the luck of a deal cancels out of their differences.
"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from schotten.engine.decorators import inlined, kernel
from schotten.engine.primitives.records import Record, copy_of, local, overwrite
from schotten.engine.rng import Rng, mix
from schotten.engine.totten.network.evaluation import EVALUATOR, score_likely_moves, score_moves
from schotten.engine.totten.network.hand_model import (
    Belief,
    HandModel,
    form_belief,
    redeal_by_belief,
)
from schotten.engine.totten.network.model import Network
from schotten.engine.totten.network.owners import guess_all
from schotten.engine.totten.rules.moves import DRAW_MOVE, NO_STONE, encode
from schotten.engine.totten.rules.state import DRAW, OVER, PLAY, RING, STATE, STONES, State
from schotten.engine.totten.rules.turns import play, result_for
from schotten.engine.totten.search import endgame

# A playout that reaches the end of the decks is solved, if that takes no more nodes than this.
SOLVER_NODES = 3000
# Each turn's estimate counts for this much of the next one's in a playout's value.
FADE = 0.5

# For one thread and one network.
WORKSPACE = np.dtype([("evaluator", EVALUATOR), ("solver", endgame.SOLVER)], align=True)
Workspace = Annotated[Record, WORKSPACE]
_STREAM = np.dtype([("rng", "u8", (1,))])


@inlined
def draw_apart(game: State, seat: int, deck: int) -> None:
    """The opponent draws from the bottom, unless Recruiter has put cards back in that deck.

    That is as random as the top, and one player's choice of deck then leaves the other's cards
    as they are, so the moves of a world share more of their luck.
    """
    if game.player != seat and not game.returned[deck]:
        top = game.top[deck] = game.top[deck] - 1 & RING - 1
        game.decks[deck, top] = game.decks[deck, top + game.deck_sizes[deck] & RING - 1]
    play(game, encode(DRAW_MOVE, deck, NO_STONE, 0))


@inlined
def _play_on(game: State, seat: int, turns: int, network: Network, workspace: Workspace) -> float:
    """The seat's chance, from the estimates of the next turns' movers. Later ones count more."""
    evaluator, total, weight = workspace.evaluator, 0.0, 0.0
    can_solve = not game.tactics
    for turn in range(turns):
        while game.phase not in (PLAY, OVER):
            play(game, evaluator.listed.moves[score_likely_moves(game, network, evaluator)])
        known = result_for(game, seat) if game.phase == OVER else endgame.UNDECIDED
        if known == endgame.UNDECIDED and can_solve and endgame.is_endgame(game):
            known = endgame.solve(workspace.solver, game, seat, SOLVER_NODES)
        if known != endgame.UNDECIDED:
            for _ in range(turn, turns):
                total, weight = FADE * total + known, FADE * weight + 1
            break
        best = score_likely_moves(game, network, evaluator)
        chance = evaluator.chances[best] if game.player == seat else 1 - evaluator.chances[best]
        total, weight = FADE * total + chance, FADE * weight + 1
        play(game, evaluator.listed.moves[best])
        if game.phase == DRAW:
            draw_apart(game, seat, evaluator.decks[best])
    return total / weight


@kernel
def play_worlds(
    root: State,
    moves: Annotated[NDArray[np.int32], "moves"],
    seed: int,
    turns: int,
    belief: Belief,
    network: Network,
    workspace: Workspace,
    chances: Annotated[NDArray[np.float64], "worlds", "moves"],
) -> None:
    """Fills `chances[world, move]`. World `n` depends only on `seed + n`."""
    rng: Rng = local(_STREAM).rng
    for world in range(len(chances)):
        rng[0] = mix(seed + world)
        dealt = copy_of(root)
        redeal_by_belief(dealt, belief, rng)
        endgame.forget(workspace.solver)
        for index in range(len(moves)):
            game = copy_of(dealt)
            play(game, moves[index])
            chances[world, index] = _play_on(game, root.player, turns, network, workspace)


@kernel
def finish_worlds(
    root: State,
    moves: Annotated[NDArray[np.int32], "moves"],
    belief: Belief,
    network: Network,
    workspace: Workspace,
    ends: Annotated[NDArray[np.void], STATE, "worlds", "moves"],
    owners: Annotated[NDArray[np.float64], "worlds", "moves", STONES],
) -> None:
    """Fills in the round's last position, and the mover's chance of each stone from there on."""
    rng: Rng = local(_STREAM).rng
    evaluator = workspace.evaluator
    for world in range(len(ends)):
        rng[0] = mix(world)
        dealt = copy_of(root)
        redeal_by_belief(dealt, belief, rng)
        for index in range(len(moves)):
            game = copy_of(dealt)
            play(game, moves[index])
            while game.phase != OVER:
                starts_turn = game.phase == PLAY
                best = score_likely_moves(game, network, evaluator)
                play(game, evaluator.listed.moves[best])
                if starts_turn and game.phase == DRAW:
                    draw_apart(game, root.player, evaluator.decks[best])
            overwrite(ends[world, index], game)
            game.player = root.player
            guess_all(game, network, owners[world, index])


@kernel
def evaluate_moves(game: State, network: Network, workspace: Workspace) -> None:
    """Leaves the mover's moves in `workspace.evaluator`, with the network's chance for each."""
    score_moves(game, network, workspace.evaluator)


@kernel
def infer_belief(game: State, hand_model: HandModel, belief: Belief) -> None:
    form_belief(belief, game, hand_model)
