"""Dealing races and playing them at random. Random play never withdraws."""

import numpy as np

from schotten.engine.decorators import inlined, kernel, routine
from schotten.engine.primitives import bits
from schotten.engine.rennen import rules
from schotten.engine.rennen import state as s
from schotten.engine.rennen.state import State
from schotten.engine.rng import Rng, below
from schotten.rennen import Game


@kernel
def step(state: State, action: int, throw: int) -> int:
    """`apply`, for Python. Returns the actions that are legal next."""
    rules.apply(state, action, throw)
    return rules.legal(state)


@kernel
def winner(state: State) -> int:
    """`rules.winner`, for Python."""
    return rules.winner(state)


@inlined
def random_action(state: State, rng: Rng) -> int:
    actions = rules.legal(state) & ~(1 << s.WITHDRAW)
    for _ in range(below(rng, bits.count(actions))):
        actions &= actions - 1
    return bits.lowest(actions)


@routine
def play_out(state: State, rng: Rng) -> int:
    """Plays until the next player finishes, and returns that seat; NOBODY at the move limit."""
    finishers = state[s.FINISHERS]
    while state[s.PHASE] != s.IS_OVER and state[s.FINISHERS] == finishers:
        rules.apply(state, random_action(state, rng), below(rng, s.THROWS))
    return int(state[s.RANKING + finishers]) if state[s.FINISHERS] > finishers else rules.NOBODY


@inlined
def copy_state(source: State, target: State) -> None:
    for field in range(s.SIZE):
        target[field] = source[field]


@routine
def shuffle_track(state: State, rng: Rng) -> None:
    """Shuffles the twelve cards before the finish."""
    for card in range(1, s.FINISH - 1):
        other = below(rng, card + 1)
        for part in range(s.KIND, s.SIZE, s.FINISH):
            state[part + card], state[part + other] = state[part + other], state[part + card]


@kernel
def _random_games(opening: State, state: State, count: int, rng: Rng) -> int:
    moves = 0
    for _ in range(count):
        copy_state(opening, state)
        shuffle_track(state, rng)
        play_out(state, rng)
        moves += state[s.MOVES_MADE]
    return moves


def random_games(count: int, rng: Rng) -> int:
    """Plays basic two-player races, each on a new track. Returns the number of moves made."""
    opening = s.encode(Game(seed=0).view(None))
    return _random_games(opening, np.empty_like(opening), count, rng)
