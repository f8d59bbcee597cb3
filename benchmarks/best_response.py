"""What a network wins that trains against the Totten champion alone: the least that can be won.

The learner starts as the champion's own network, and plays the frozen one with no search. Then the
two meet as `champion` at an effort of 1, which is its fastest setting. An even score means that no
habit was found. It takes about seven minutes for each variant.
"""

import argparse
import secrets
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from totten_strength import play

from schotten.engine.rng import new_rng
from schotten.engine.totten.network import weights
from schotten.lab.entrants import parse_entrant
from schotten.lab.training import games, recipe
from schotten.lab.training.learner import Learner

FIRST_RATE = 2e-4
# Only the learner's seat leaves samples, so a lesson takes twice the usual games.
JOBS_A_LESSON = 2


def respond(frozen: weights.Weights, stage: recipe.Stage, seed: int) -> weights.Weights:
    learner, rng, rival = Learner(seed), new_rng(seed), weights.flat(frozen.network)
    learner.adopt(frozen.network)
    for done in range(0, stage.games, JOBS_A_LESSON * recipe.GAMES_A_JOB):
        seeds = range(seed + done, seed + done + JOBS_A_LESSON)
        samples = [games.play(games.Job(stage, learner.weights, each, rival)) for each in seeds]
        learner.learn(np.concatenate(samples), stage, FIRST_RATE * (1 - done / stage.games), rng)
    return replace(frozen, network=learner.network)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200_000, help="of training")
    parser.add_argument("--match", type=int, default=4000, help="games of the match")
    parser.add_argument("--tactics", action="store_true")
    options = parser.parse_args()
    stage = replace(recipe.FURTHER_STAGES[options.tactics], games=options.games, expert_share=0)
    learned = respond(weights.in_use(tactics=options.tactics), stage, secrets.randbits(40))
    with tempfile.TemporaryDirectory() as folder:
        for tactics in (False, True):
            (Path(folder) / weights.file_name(tactics=tactics)).write_bytes(learned.to_bytes())
        frozen = parse_entrant("champion:1")
        response = replace(frozen, weights=folder)
        variant = "tactics" if options.tactics else None
        play(
            f"the response after {options.games:,} games", response, frozen, variant, options.match
        )


if __name__ == "__main__":
    main()
