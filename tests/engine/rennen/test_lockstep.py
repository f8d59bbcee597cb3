"""The rules and the engine agree move for move. benchmarks/rennen_lockstep.py plays far more."""

import random

import numpy as np

from schotten import rennen
from schotten.engine.rennen.playout import random_games, step
from schotten.engine.rennen.state import ACTION_OF, encode, encode_throw
from schotten.engine.rng import new_rng
from schotten.rennen.moves import parse_move
from schotten.rennen.track import RED_KINDS
from tests.engine.rennen.lockstep import play_in_lockstep
from tests.rennen.races import any_race, position


def test_races_of_every_variant():
    outcomes, cards = set(), set()
    for seed in range(360):
        game = any_race(seed)
        history, track = play_in_lockstep(game, seed), game.view(None).track
        outcomes |= {event.outcome for event in history}
        cards |= {(track[event.card - 1].kind, event.outcome) for event in history if event.card}
    assert outcomes >= {"finished", "stopped", "secured", "withdrew", "resign"}
    assert cards >= {(kind, end) for kind in RED_KINDS for end in ("passed", "short", "failed")}


def test_the_move_limit():
    game = position("7", *["roll = 1 1", "fail"] * 2499)
    state = encode(game.view(None))
    for move in map(parse_move, ("roll = 1 1", "fail")):
        game.play(move)
        step(state, ACTION_OF[move.without_dice()], encode_throw(move))
    assert game.is_over
    assert np.array_equal(state, encode(game.view(None)))


def test_random_races_last_as_long_in_both():
    rng, lengths = random.Random(0), []
    for seed in range(400):
        game = rennen.Game(seed=seed)
        while not game.is_over:
            game.play(rng.choice([m for m in game.legal_moves() if m.action != "withdraw"]))
        lengths.append(game.view(None).moves_made)
    compiled = random_games(20_000, new_rng(1)) / 20_000
    assert abs(compiled - np.mean(lengths)) < 3 * np.std(lengths) / len(lengths) ** 0.5
