"""Playing games out: one move at a time, or at random to the end."""

from schotten.engine.decorators import kernel, routine
from schotten.engine.primitives.records import copy_of
from schotten.engine.rng import Rng
from schotten.engine.totten.rules.moves import MoveList, list_moves, random_move
from schotten.engine.totten.rules.state import OVER, State, blank_state, deal
from schotten.engine.totten.rules.turns import play, play_inlined


@routine
def play_out(game: State, rng: Rng) -> None:
    while game.phase != OVER:
        play_inlined(game, random_move(game, rng))


@kernel
def step(game: State, move: int, listed: MoveList) -> None:
    """Makes a legal move, and lists those that follow."""
    play(game, move)
    list_moves(game, listed)


@kernel
def _random_games(blank: State, games: int, rng: Rng) -> int:
    starter_wins = 0
    for _ in range(games):
        game = copy_of(blank)
        deal(game, rng)
        play_out(game, rng)
        starter_wins += game.winner == 0
    return starter_wins


def random_games(count: int, rng: Rng) -> int:
    """Deals and plays whole base games, and counts the starter's wins."""
    return _random_games(blank_state(), count, rng)
