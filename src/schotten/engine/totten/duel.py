"""Two networks against each other, with no search: the yardstick of a training run."""

from schotten.engine.jit import kernel
from schotten.engine.rng import Rng
from schotten.engine.totten.evaluation import Judge, score_moves
from schotten.engine.totten.network import Network
from schotten.engine.totten.rules import play, result_for
from schotten.engine.totten.stack import copy_of
from schotten.engine.totten.state import OVER, State, deal


@kernel
def duel(
    blank: State, deals: int, ours: tuple[Network, Judge], theirs: tuple[Network, Judge], rng: Rng
) -> float:
    """Our share of the points, with each deal played from both seats."""
    points = 0.0
    for _ in range(deals):
        dealt = copy_of(blank)
        deal(dealt, rng)
        for seat in range(2):
            game = copy_of(dealt)
            while game.phase != OVER:
                network, judge = ours if game.player == seat else theirs
                play(game, judge.listed.moves[score_moves(game, network, judge)])
            points += result_for(game, seat)
    return points / (2 * deals)
