"""What the opponent's moves give away: the chance that they hold each card that we can't see.

A side that has waited five turns for a red 7 doesn't belong to someone who holds it. The model is
a logistic regression on how each card would fit the opponent's sides, and how long those have
waited. Like the network, it is learned from self-play.
"""

import math
from typing import Annotated

import numpy as np

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.bits import count, highest, lowest
from schotten.engine.primitives.records import Record, local
from schotten.engine.rng import Rng, unit
from schotten.engine.totten.network import features as f
from schotten.engine.totten.network.features import FEATURES, Features, add, feature, rows
from schotten.engine.totten.network.model import sigmoid
from schotten.engine.totten.rules.cards import COLUMN, ROW, RUN_STARTS, TACTIC, has, row_start
from schotten.engine.totten.rules.formations import best_rank, windows_with
from schotten.engine.totten.rules.state import (
    CLAN_DECK,
    STONES,
    TACTIC_DECK,
    State,
    hidden_from,
    redeal_deck,
    restack,
    side_size,
    with_room,
)

HAND_MODEL_ROWS = 2400

HAND_MODEL = np.dtype([("log_odds", "f4", (HAND_MODEL_ROWS,))])
HandModel = Annotated[Record, HAND_MODEL]

# For each hidden card, its share in a draw of the opponent's hand.
BELIEF = np.dtype([("weights", "f8", (TACTIC,))])
Belief = Annotated[Record, BELIEF]

AGE_STEP = np.searchsorted([1, 2, 3, 5], np.arange(16), "right")

STRENGTH = feature(stage=6, strength=9)
FUTURE = feature(stage=6, live_runs=4, twins=6)
FIT = feature(kind_before=6, kind_after=6, is_last=2, age=5, leads=2, is_adjacent=2)
FIT_BY_STAGE = feature(kind_after=6, is_last=2, age=5, stage=6)
SPOILS = feature(stage=6, my_sides=3)


@routine
def _reach(game: State, seat: int, stone: int, card: int, pool: int) -> int:
    """The best that a side can become with a set of one card, or of none, and more from `pool`."""
    side = game.sides[seat, stone] | card
    return best_rank(
        game.edition, side, pool & ~card, side_size(game, stone), has(game.blind, stone)
    )


@routine
def _describe(features: Features, game: State, card: int) -> None:
    seat, other = game.player, 1 - game.player
    unplayed, stage = game.unplayed[CLAN_DECK], f.DECK_STEP[game.deck_sizes[CLAN_DECK]] // 2
    strength, bit = card - row_start(card), 1 << card
    runs = count(RUN_STARTS & ~windows_with(~unplayed, 3)[0] & 7 << card >> 2)
    features.length = features.block = 0
    add(features, STRENGTH, stage, f.strength_of(game, card))
    add(features, FUTURE, stage, runs, count(unplayed & COLUMN << strength) - 1)
    start, spoils = features.block, 0
    for stone in range(STONES):
        if has(with_room(game, seat), stone) and count(game.sides[seat, stone]) >= 2:
            spoils += _reach(game, seat, stone, 0, unplayed) > _reach(
                game, seat, stone, 0, unplayed ^ bit
            )
        side = game.sides[other, stone]
        if not side or not has(with_room(game, other), stone):
            continue
        before, after = (
            _reach(game, other, stone, 0, unplayed),
            _reach(game, other, stone, bit, unplayed),
        )
        is_last = int(count(side) == side_size(game, stone) - 1)
        is_adjacent = side & (bit << 1 | bit >> 1) & ROW << row_start(card) != 0
        leads = after > _reach(game, seat, stone, 0, unplayed)
        age = AGE_STEP[min((game.turn - game.touched[other, stone]) // 2, 15)]
        features.block = start
        add(features, FIT, f.kind_of(before), f.kind_of(after), is_last, age, leads, is_adjacent)
        add(features, FIT_BY_STAGE, f.kind_of(after), is_last, age, stage)
    features.block = start + rows(FIT) + rows(FIT_BY_STAGE)
    add(features, SPOILS, stage, spoils)


@inlined
def _chance_held(hand_model: HandModel, features: Features, held: int, hidden: int) -> float:
    log_odds = math.log(held / (hidden - held))
    for index in range(features.length):
        log_odds += hand_model.log_odds[features.rows[index]]
    return sigmoid(log_odds)


@inlined
def _unknowns(game: State) -> tuple[int, int]:
    """The clan cards that the mover can't place, and how many of them the opponent holds."""
    hidden = hidden_from(game, game.player, CLAN_DECK)
    return hidden, count(hidden & game.hands[1 - game.player, CLAN_DECK])


@routine
def form_belief(belief: Belief, game: State, hand_model: HandModel) -> None:
    features = local(FEATURES)
    hidden, held = _unknowns(game)
    for card in range(TACTIC):
        belief.weights[card] = has(hidden, card)
        if has(hidden, card) and 0 < held < count(hidden):
            _describe(features, game, card)
            # Drawing with these weights, without replacement, gives about those chances.
            chance = min(_chance_held(hand_model, features, held, count(hidden)), 0.99)
            belief.weights[card] = -math.log1p(-chance)


@routine
def redeal_by_belief(game: State, belief: Belief, rng: Rng) -> None:
    """Deals anew all that the mover can't see."""
    hidden, held = _unknowns(game)
    left, total = hidden, 0.0
    for card in range(TACTIC):
        total += belief.weights[card]
    for _ in range(held):
        point, cards = unit(rng) * total, left
        while lowest(cards) < highest(left) and point >= belief.weights[lowest(cards)]:
            point -= belief.weights[lowest(cards)]
            cards &= cards - 1
        left ^= 1 << lowest(cards)
        total -= belief.weights[lowest(cards)]
    hands = game.hands[1 - game.player]
    hands[CLAN_DECK] = hands[CLAN_DECK] & ~hidden | hidden ^ left
    restack(game, CLAN_DECK, hidden, left, rng)
    if game.tactics:
        redeal_deck(game, game.player, TACTIC_DECK, rng)


@routine
def learn_hand(hand_model: HandModel, game: State, rate: float) -> float:
    """A step of gradient descent on the opponent's real hand.

    Gives the information, in nats, that the model had about it beyond blind chance.
    """
    features, gain = local(FEATURES), 0.0
    hidden, held = _unknowns(game)
    for card in range(TACTIC):
        if has(hidden, card) and 0 < held < count(hidden):
            _describe(features, game, card)
            chance, blind = (
                _chance_held(hand_model, features, held, count(hidden)),
                held / count(hidden),
            )
            is_held = has(game.hands[1 - game.player, CLAN_DECK], card)
            gain += math.log(chance / blind if is_held else (1 - chance) / (1 - blind))
            for index in range(features.length):
                hand_model.log_odds[features.rows[index]] += rate * (is_held - chance)
    return gain
