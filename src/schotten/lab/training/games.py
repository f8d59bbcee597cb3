"""Self-play as jobs, which can run on this thread, on others, or on other machines."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from schotten.engine.primitives.records import new_records
from schotten.engine.rng import new_rng
from schotten.engine.totten.network.evaluation import EVALUATOR
from schotten.engine.totten.network.model import NETWORK, Network
from schotten.engine.totten.network.selfplay import MOST_SAMPLES_A_GAME, SAMPLE, self_play
from schotten.lab.training.recipe import GAMES_A_JOB, TRACE, Stage

# Samples as plain rows of bytes, which NumPy copies many times quicker than records.
Rows = NDArray[np.uint8]


class Job(NamedTuple):
    stage: Stage
    weights: NDArray[np.float32]
    seed: int
    rival: NDArray[np.float32] | None = None  # frozen weights to play against, in place of itself


def empty_rows(samples: int) -> Rows:
    return np.empty((samples, SAMPLE.itemsize), np.uint8)


def as_samples(rows: Rows) -> NDArray[np.void]:
    return rows.reshape(-1).view(SAMPLE)


def _network(weights: NDArray[np.float32]) -> Network:
    """Weights from another machine can be read-only, which no kernel accepts."""
    return np.require(weights, requirements=["C", "A", "W"]).view(NETWORK)[0]


def play(job: Job) -> Rows:
    rows = empty_rows(GAMES_A_JOB * MOST_SAMPLES_A_GAME)
    length = self_play(
        job.stage.blank(),
        GAMES_A_JOB,
        job.stage.expert_share,
        TRACE,
        _network(job.weights),
        job.rival is not None,
        _network(job.weights if job.rival is None else job.rival),
        new_records(EVALUATOR, 2),
        as_samples(rows),
        new_rng(job.seed),
    )
    return rows[:length]
