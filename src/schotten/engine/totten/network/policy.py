"""A cheap first opinion on each move, so that the value network need only score the likely ones.

    a move's features and the summaries of its stones -> 32 -> the log-odds that it is the best

It is learned from the value network's own choices. With no weights it finds all moves alike.
"""

import numpy as np

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.records import Record, local, overwrite
from schotten.engine.primitives.vectors import Field, Vector, lane_sum, row, set_row
from schotten.engine.totten.network.features import FEATURES
from schotten.engine.totten.network.hand_features import WANTS, find_wants
from schotten.engine.totten.network.model import (
    LAYERS,
    POLICY_WIDTH,
    SUMMARY_WIDTH,
    Network,
    relu,
    sum_rows,
    times,
)
from schotten.engine.totten.network.move_features import (
    describe_card,
    describe_fit,
    describe_place,
    source_of,
)
from schotten.engine.totten.network.survey import Survey
from schotten.engine.totten.rules.cards import SHIELD, STRATEGIST, TRAITOR, has
from schotten.engine.totten.rules.moves import MOST_MOVES, NO_STONE, MoveList, decode
from schotten.engine.totten.rules.state import STONES, State, is_bare, unclaimed

# The summaries that a move is judged with: its stone's, the sum of that stone's neighbours', and
# that of the stone from which a ruse takes a card.
HERE, BESIDE, SOURCE = range(3)

# Each listed move's rating, and how it came about.
Ratings = Record
RATINGS = np.dtype(
    [
        ("hidden", "f4", (MOST_MOVES, POLICY_WIDTH)),
        ("log_odds", "f4", (MOST_MOVES,)),
        ("cards", FEATURES, (TRAITOR + 1,)),
        ("places", FEATURES, (STONES,)),
        ("fits", FEATURES, (MOST_MOVES,)),
    ],
    align=True,
)
_SCRATCH = np.dtype([("places", "f4", (STONES + 1, POLICY_WIDTH))])


@inlined
def load_input(target: Field, summaries: Field, stone: int, role: int) -> None:
    summary = row(summaries, stone)
    if role == BESIDE:
        summary = int(stone > 0) * row(summaries, max(stone - 1, 0))
        summary += int(stone < STONES - 1) * row(summaries, min(stone + 1, STONES - 1))
    set_row(target, 0, summary)


@inlined
def _from_summary(network: Network, summaries: Field, stone: int, role: int) -> Vector:
    inputs = local(LAYERS).summary
    load_input(inputs, summaries, stone, role)
    return times(inputs, network.summary_to_move, role * SUMMARY_WIDTH)


@routine
def rate_moves(
    ratings: Ratings,
    listed: MoveList,
    game: State,
    survey: Survey,
    summaries: Field,
    network: Network,
) -> float:
    """Rates the moves that begin a turn, and gives the highest rating."""
    scratch, wants = local(_SCRATCH), local(WANTS)
    find_wants(wants, survey, game)
    for stone in range(STONES):
        if has(unclaimed(game), stone):
            describe_place(ratings.places[stone], survey, game, stone)
            place = sum_rows(network.move_table, ratings.places[stone])
            place += _from_summary(network, summaries, stone, HERE)
            set_row(scratch.places, stone, place + _from_summary(network, summaries, stone, BESIDE))
    of_card = 0 * row(network.move_to_rating, 0)
    set_row(scratch.places, NO_STONE, of_card)
    described, highest = -1, -1e9
    bare = -1  # a move of this card to a bare stone, already described
    for index in range(listed.length):
        move, fit = listed.moves[index], ratings.fits[index]
        _, card, stone, _ = decode(move)
        if card != described:
            describe_card(ratings.cards[card], wants, survey, game, move)
            of_card, described, bare = sum_rows(network.move_table, ratings.cards[card]), card, -1
        is_shared = card <= SHIELD and stone != NO_STONE and is_bare(game, stone)
        if is_shared and bare >= 0:
            overwrite(fit, ratings.fits[bare])
        else:
            describe_fit(fit, wants, survey, game, move)
            bare = index if is_shared else bare
        hidden = of_card + row(scratch.places, stone)
        for feature in range(fit.length):
            hidden += row(network.move_table, fit.rows[feature])
        if card >= STRATEGIST:
            hidden += _from_summary(network, summaries, source_of(game, move), SOURCE)
        set_row(ratings.hidden, index, relu(hidden))
        ratings.log_odds[index] = lane_sum(relu(hidden) * row(network.move_to_rating, 0))
        highest = max(highest, ratings.log_odds[index])
    return highest
