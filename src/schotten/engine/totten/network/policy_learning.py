"""The policy learns which moves the value network finds best."""

import math

from schotten.engine.decorators import kernel, routine
from schotten.engine.primitives.records import copy_of, local
from schotten.engine.primitives.vectors import Field, Vector, row, where_positive
from schotten.engine.rng import Rng
from schotten.engine.totten.network import policy
from schotten.engine.totten.network.evaluation import (
    BOARD,
    Evaluator,
    score_moves,
    set_up,
)
from schotten.engine.totten.network.learning import back_to_table
from schotten.engine.totten.network.model import LAYERS, SUMMARY_WIDTH, Network, add_to_row
from schotten.engine.totten.network.move_features import source_of
from schotten.engine.totten.rules.moves import NO_STONE, decode
from schotten.engine.totten.rules.state import OVER, PLAY, State, deal
from schotten.engine.totten.rules.turns import play

# A move that is worse by this much should be rated lower by 1.
TEMPERATURE = 0.004


@routine
def _back_to_summary(
    gradient: Network, summaries: Field, stone: int, role: int, error: Vector
) -> None:
    inputs = local(LAYERS).summary
    policy.load_input(inputs, summaries, stone, role)
    for index in range(SUMMARY_WIDTH):
        add_to_row(gradient.summary_to_move, role * SUMMARY_WIDTH + index, inputs[index] * error)


@routine
def _add_turn(
    game: State, best: int, network: Network, evaluator: Evaluator, gradient: Network
) -> float:
    """Adds the gradient of the cross-entropy, and gives what the policy's favourite gives away."""
    board, listed, ratings = local(BOARD), evaluator.listed, evaluator.ratings
    set_up(board, game, network, evaluator)
    highest = policy.rate_moves(ratings, listed, game, board.survey, board.summaries, network)
    chances, rated, deserved, regret = evaluator.chances, 0.0, 0.0, 0.0
    for index in range(listed.length):
        rated += math.exp(ratings.log_odds[index] - highest)
        deserved += math.exp((chances[index] - chances[best]) / TEMPERATURE)
        regret = chances[best] - chances[index] if ratings.log_odds[index] == highest else regret
    for index in range(listed.length):
        miss = math.exp(ratings.log_odds[index] - highest) / rated
        miss -= math.exp((chances[index] - chances[best]) / TEMPERATURE) / deserved
        hidden, move = row(ratings.hidden, index), listed.moves[index]
        add_to_row(gradient.move_to_rating, 0, miss * hidden)
        error = where_positive(hidden, miss * row(network.move_to_rating, 0))
        (_, card, stone, _), source = decode(move), source_of(game, move)
        back_to_table(gradient.move_table, ratings.cards[card], error)
        back_to_table(gradient.move_table, ratings.fits[index], error)
        if stone != NO_STONE:
            back_to_table(gradient.move_table, ratings.places[stone], error)
            _back_to_summary(gradient, board.summaries, stone, policy.HERE, error)
            _back_to_summary(gradient, board.summaries, stone, policy.BESIDE, error)
        if source != NO_STONE:
            _back_to_summary(gradient, board.summaries, source, policy.SOURCE, error)
    return regret


@kernel
def add_policy_game(
    blank: State, network: Network, evaluator: Evaluator, gradient: Network, rng: Rng
) -> float:
    """Adds the gradients of a game's turns; gives what the policy alone would lose in a turn."""
    game, regret = copy_of(blank), 0.0
    deal(game, rng)
    while game.phase != OVER:
        best = score_moves(game, network, evaluator)
        if game.phase == PLAY:
            regret += _add_turn(game, best, network, evaluator, gradient)
        play(game, evaluator.listed.moves[best])
    return regret / int(game.turn)
