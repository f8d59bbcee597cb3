"""Fits the optimism of new weights: what to take off so that both players' chances add up to 1."""

import itertools
from collections.abc import Iterator

import numpy as np

from schotten.engine.totten.bridge import MOVES, encode
from schotten.engine.totten.network.weights import Calibration, Weights
from schotten.search.totten.evaluation import evaluate
from schotten.totten import Game
from schotten.totten.editions import BATTLE_LINE, SCHOTTEN_TOTTEN, Edition

STEPS = 8
FULL_DECK = 42
# Holds the fit near zero if the games say little.
PRIOR = 1.0


def calibrate(
    weights: Weights, games: int, seed: int, *, tactics: bool, edition: Edition = SCHOTTEN_TOTTEN
) -> Calibration:
    seeds = ((seed + number) % 2**63 for number in range(games))
    rounds = (Game(seed=n, tactics=tactics, battle_line=edition is BATTLE_LINE) for n in seeds)
    pairs = (itertools.pairwise(_turns(game, weights)) for game in rounds)
    turns = np.array(list(itertools.chain(*pairs)))
    chances, decks = turns[..., 0], turns[..., 1] / FULL_DECK
    terms = np.stack([np.ones(len(turns)), decks.mean(axis=1)])
    fitted = np.zeros(2)
    for _ in range(STEPS):  # Newton's method
        corrected = chances / (chances + (1 - chances) * np.exp(fitted[0] + fitted[1] * decks))
        surplus, slope = corrected.sum(axis=1) - 1, (corrected * (1 - corrected)).sum(axis=1)
        curvature = terms * slope @ terms.T + PRIOR * np.eye(2)
        fitted += np.linalg.solve(curvature, terms @ surplus - PRIOR * fitted)
    return Calibration(round(float(fitted[0]), 3), round(float(fitted[1]) / FULL_DECK, 5))


def _turns(game: Game, weights: Weights) -> Iterator[tuple[float, int]]:
    """Plays the network's best moves. Yields each turn's chance, and the size of the clan deck."""
    while game.player is not None:
        view = game.view(game.player)
        moves, chances = evaluate(encode(view), weights)
        if view.phase == "play":
            yield chances[0], view.deck_sizes[0]
        game.play(MOVES[moves[0]])
