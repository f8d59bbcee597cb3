"""Self-play as jobs, which can run on this thread, on others, or on other machines."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from schotten.engine.rng import new_rng
from schotten.engine.totten.evaluation import JUDGE
from schotten.engine.totten.network import NETWORK
from schotten.engine.totten.selfplay import LESSON, MOST_LESSONS_A_GAME, self_play
from schotten.engine.totten.stack import new_record
from schotten.engine.totten.state import blank_state
from schotten.lab.training.recipe import GAMES_A_JOB, TRACE, Stage

# Lessons as plain rows of bytes, which NumPy copies many times quicker than records.
Rows = NDArray[np.uint8]


class Job(NamedTuple):
    stage: Stage
    weights: NDArray[np.float32]
    seed: int


def empty_rows(lessons: int) -> Rows:
    return np.empty((lessons, LESSON.itemsize), np.uint8)


def as_lessons(rows: Rows) -> NDArray[np.void]:
    return rows.reshape(-1).view(LESSON)


def play(job: Job) -> Rows:
    rows = empty_rows(GAMES_A_JOB * MOST_LESSONS_A_GAME)
    length = self_play(
        blank_state(tactics=job.stage.tactics),
        GAMES_A_JOB,
        job.stage.expert_share,
        TRACE,
        job.weights.view(NETWORK)[0],
        new_record(JUDGE),
        as_lessons(rows),
        new_rng(job.seed),
    )
    return rows[:length]
