"""A network, its optimiser and the samples that it remembers."""

import numpy as np

from schotten.engine.primitives.records import new_record
from schotten.engine.rng import Rng
from schotten.engine.totten.network.learning import adam_step, add_batch
from schotten.engine.totten.network.model import NETWORK
from schotten.engine.totten.network.weights import flat
from schotten.lab.training import recipe
from schotten.lab.training.games import Rows, as_samples, empty_rows


class Learner:
    def __init__(self, seed: int) -> None:
        self.network, self._gradient = new_record(NETWORK), new_record(NETWORK)
        generator = np.random.default_rng(seed)
        for name, spread in recipe.FIRST_SPREADS.items():
            self.network[name] = generator.normal(0, spread, self.network[name].shape)
        self.weights = flat(self.network)
        self.mean, self.square = np.zeros_like(self.weights), np.ones_like(self.weights)
        self._memory, self._seen = empty_rows(recipe.REMEMBERED_SAMPLES), 0

    def forget_samples(self) -> None:
        self._seen = 0

    def learn(self, fresh: Rows, rate: float, rng: Rng) -> float:
        """Remembers new samples and studies some at random; gives their mean squared error."""
        self._memory[(self._seen + np.arange(len(fresh))) % len(self._memory)] = fresh
        self._seen += len(fresh)
        samples, slopes, error = as_samples(self._memory[: self._seen]), flat(self._gradient), 0.0
        for _ in range(recipe.BATCHES_A_JOB):
            error += add_batch(self.network, samples, recipe.BATCH, self._gradient, rng)
            adam_step(self.weights, slopes, self.mean, self.square, rate, recipe.WEIGHT_DECAY)
        return error / recipe.BATCHES_A_JOB
