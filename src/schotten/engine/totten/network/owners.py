"""The network's side estimate: who would get each stone, if the round went on until it was won."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from schotten.engine.decorators import kernel, routine
from schotten.engine.primitives.records import copy_of, local
from schotten.engine.totten.network.features import FEATURES
from schotten.engine.totten.network.model import LAYERS, Network, owner_chance, summarise
from schotten.engine.totten.network.stone_features import describe_stone
from schotten.engine.totten.network.survey import SURVEY, forget, resurvey
from schotten.engine.totten.rules.cards import has
from schotten.engine.totten.rules.moves import DRAW_MOVE, decode
from schotten.engine.totten.rules.state import STONES, State, unclaimed
from schotten.engine.totten.rules.turns import act


@routine
def guess_all(game: State, network: Network, chances: NDArray[np.float64]) -> None:
    """Fills in the chance of each stone for `game.player`."""
    survey, features, layers = local(SURVEY), local(FEATURES), local(LAYERS)
    forget(survey)
    resurvey(survey, game)
    for stone in range(STONES):
        describe_stone(features, survey, game, stone)
        summarise(network, features, layers)
        is_open, is_mine = has(unclaimed(game), stone), has(game.owned[game.player], stone)
        chances[stone] = owner_chance(network, layers) if is_open else is_mine


@kernel
def guess_owners(
    root: State, move: int, network: Network, chances: Annotated[NDArray[np.float64], STONES]
) -> None:
    """The same for the mover, after a move and before any draw."""
    game = copy_of(root)
    if decode(move)[0] != DRAW_MOVE:
        act(game, move)
    guess_all(game, network, chances)
