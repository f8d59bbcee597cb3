"""The network's inputs. Every feature is a small number that picks one row of a weight table.

A feature has up to six axes, and a row for each combination of their values. Features take
consecutive blocks of rows in the order in which they are added, which layout.py lists by name.
"""

import math
from collections.abc import Sequence

import numpy as np

from schotten.engine.decorators import inlined
from schotten.engine.primitives.records import Record
from schotten.engine.totten.rules.cards import JOKERS, row_start
from schotten.engine.totten.rules.formations import KIND_STEP
from schotten.engine.totten.rules.state import TACTIC_DECK, State

STONE_ROWS, HAND_ROWS, MOVE_ROWS = 5000, 1600, 3200
MOST_FEATURES = 46
# Features count strengths down from an edition's highest, since that is what decides a stone. So a
# network that was trained on one edition plays the other: a 10 of ten is what a 9 of nine is.
STRENGTHS = 9

Feature = tuple[int, ...]

Features = Record
FEATURES = np.dtype([("rows", "i2", (MOST_FEATURES,)), ("length", "i2"), ("block", "i2")])

# Deck sizes in twelve steps, finer towards the end.
DECK_STEP = np.searchsorted([1, 2, 3, 5, 7, 10, 14, 19, 24, 30, 36], np.arange(64), "right")


def feature(**sizes: int) -> Feature:
    """Names each axis, and says how many values it has."""
    return (*sizes.values(), 1, 1, 1, 1, 1)[:6]


def rows_of(*features: Sequence[int]) -> int:
    return sum(map(math.prod, features))


@inlined
def rows(sizes: Feature) -> int:
    return sizes[0] * sizes[1] * sizes[2] * sizes[3] * sizes[4] * sizes[5]


@inlined
def add(
    features: Features,
    sizes: Feature,
    a: int,
    b: int = 0,
    c: int = 0,
    d: int = 0,
    e: int = 0,
    f: int = 0,
) -> None:
    """Takes a value for each axis, cut off at its size, and moves on to the next block of rows."""
    row = min(a, sizes[0] - 1) * sizes[1] + min(b, sizes[1] - 1)
    row = (row * sizes[2] + min(c, sizes[2] - 1)) * sizes[3] + min(d, sizes[3] - 1)
    row = (row * sizes[4] + min(e, sizes[4] - 1)) * sizes[5] + min(f, sizes[5] - 1)
    features.rows[features.length] = features.block + row
    features.length += 1
    features.block += rows(sizes)


@inlined
def lead(mine: int, theirs: int, most: int) -> int:
    """A difference as a number from 0 to twice `most`."""
    return max(0, min(mine - theirs + most, 2 * most))


@inlined
def kind_of(rank: int) -> int:
    """0 for no formation at all, then the kinds in order."""
    return rank // KIND_STEP + (rank > 0)


@inlined
def surplus(game: State) -> int:
    """How many more strengths this edition has than the features do."""
    return int(game.edition.strongest - STRENGTHS)


@inlined
def strength_of(game: State, card: int) -> int:
    """A clan card's, as features count it: from 0, which any surplus strengths share."""
    return max(0, card - row_start(card) - surplus(game))


@inlined
def tactic_balance(game: State) -> int:
    return lead(game.tactics_played[game.player], game.tactics_played[1 - game.player], 1)


@inlined
def usable_tactics(game: State) -> int:
    """The mover's tactic cards with either Joker as the first, or none if one has been played."""
    hand = game.hands[game.player, TACTIC_DECK]
    return int(hand & ~JOKERS | (hand & JOKERS != 0 and not game.jokers_played[game.player]))
