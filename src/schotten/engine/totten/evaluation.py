"""Scores every legal move with the network, sharing all the work that moves have in common."""

import numpy as np

from schotten.engine.bits import lowest
from schotten.engine.jit import inlined, routine
from schotten.engine.rng import mix
from schotten.engine.totten.features import FEATURES, Features, describe_hand, describe_stone
from schotten.engine.totten.moves import (
    CARD_MOVE,
    DRAW_MOVE,
    MOST_MOVES,
    MOVE_LIST,
    decode,
    list_moves,
)
from schotten.engine.totten.network import (
    BOARD_WIDTH,
    LAYERS,
    SUMMARY_WIDTH,
    Network,
    logits,
    onto_board,
    sigmoid,
    sum_rows,
    summarise,
)
from schotten.engine.totten.rules import act, result_for, settle, show
from schotten.engine.totten.stack import Record, copy_of, local, overwrite
from schotten.engine.totten.state import CLAN_DECK, OVER, STONES, TACTIC_DECK, State
from schotten.engine.totten.survey import SURVEY, forget, resurvey
from schotten.engine.totten.vectors import add_to_row, row, set_row

MEMO_SLOTS = 2048
# No estimate may tie with a move that wins at once.
ALMOST_SURE = 0.999999

# One thread's workspace for one network. `listed.moves[i]` has the win chance `chances[i]`.
Judge = Record
JUDGE = np.dtype(
    [
        ("memo", "f4", (MEMO_SLOTS, SUMMARY_WIDTH)),  # summaries by the hash of their features
        ("memo_keys", "i8", (MEMO_SLOTS,)),
        ("chances", "f4", (MOST_MOVES,)),
        ("listed", MOVE_LIST),
    ],
    align=True,
)

# A position as far as the stones go.
Board = Record
BOARD = np.dtype(
    [
        ("sum", "f4", (BOARD_WIDTH,)),
        ("summaries", "f4", (STONES, SUMMARY_WIDTH)),
        ("keys", "i8", (STONES,)),
        ("survey", SURVEY),
    ],
    align=True,
)

HASH_FACTORS = np.random.default_rng(0).integers(1 << 62, size=FEATURES["rows"].shape)


@inlined
def _hash(features: Features) -> int:
    key = 1
    for index in range(features.length):
        key += features.rows[index] * HASH_FACTORS[index]
    return mix(key)


@routine
def _update(board: Board, game: State, network: Network, judge: Judge) -> None:
    features, layers = local(FEATURES), local(LAYERS)
    stones = resurvey(board.survey, game)
    while stones:
        stone = lowest(stones)
        stones &= stones - 1
        describe_stone(features, board.survey, game, stone)
        key = _hash(features)
        if key == board.keys[stone]:
            continue
        slot = key & MEMO_SLOTS - 1
        if judge.memo_keys[slot] != key:
            judge.memo_keys[slot] = key
            set_row(judge.memo, slot, summarise(network, features, layers))
        change = row(judge.memo, slot) - row(board.summaries, stone)
        add_to_row(board.sum, 0, onto_board(network, change, stone, layers))
        set_row(board.summaries, stone, row(judge.memo, slot))
        board.keys[stone] = key


@inlined
def _clear(board: Board) -> None:
    forget(board.survey)
    for unit in range(BOARD_WIDTH):
        board.sum[unit] = 0
    for stone in range(STONES):
        board.keys[stone] = 0
        for unit in range(SUMMARY_WIDTH):
            board.summaries[stone, unit] = 0


@routine
def _draw_logits(board: Board, game: State, network: Network) -> tuple[float, float]:
    features, layers = local(FEATURES), local(LAYERS)
    describe_hand(features, board.survey, game)
    return logits(network, row(board.sum, 0) + sum_rows(network.hand_table, features), layers)


@inlined
def _chance_after(board: Board, game: State, network: Network, judge: Judge) -> float:
    """The mover's chance in `game`, before its draw. `board` is a similar position's."""
    seat = game.player
    if game.passes == 2:
        settle(game)
    if game.phase == OVER:
        return result_for(game, seat)
    own = copy_of(board)
    _update(own, game, network, judge)
    clan, tactic = _draw_logits(own, game, network)
    if game.draws_left and game.deck_sizes[TACTIC_DECK]:
        clan = max(clan, tactic) if game.deck_sizes[CLAN_DECK] else tactic
    return min(sigmoid(clan), ALMOST_SURE)


@routine
def score_moves(game: State, network: Network, judge: Judge) -> int:
    """Lists and scores the mover's moves in `judge`, and gives the index of the best."""
    listed, board, without_card = judge.listed, local(BOARD), local(BOARD)
    list_moves(game, listed)
    _clear(board)
    _update(board, game, network, judge)
    overwrite(without_card, board)
    best, shown = 0, -1
    for index in range(listed.length):
        kind, card, _, _ = decode(listed.moves[index])
        after = copy_of(game)
        if kind == DRAW_MOVE:
            judge.chances[index] = sigmoid(_draw_logits(board, game, network)[card])
        else:
            if kind == CARD_MOVE and card != shown:
                # Missing from the hand, a card changes every stone; where it lands, only one.
                show(after, card)
                overwrite(without_card, board)
                _update(without_card, after, network, judge)
                overwrite(after, game)
                shown = card
            act(after, listed.moves[index])
            judge.chances[index] = _chance_after(without_card, after, network, judge)
        if judge.chances[index] > judge.chances[best]:
            best = index
    return best
