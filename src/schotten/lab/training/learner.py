"""A network, its optimiser and the samples that it remembers."""

import numpy as np

from schotten.engine.primitives.records import new_record
from schotten.engine.rng import Rng
from schotten.engine.totten.network.evaluation import EVALUATOR
from schotten.engine.totten.network.learning import adam_step, add_batch
from schotten.engine.totten.network.model import NETWORK, VALUE_WEIGHTS, Network
from schotten.engine.totten.network.policy_learning import add_policy_game
from schotten.engine.totten.network.weights import flat
from schotten.lab.training import recipe
from schotten.lab.training.games import Rows, as_samples, empty_rows
from schotten.lab.training.recipe import Stage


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

    def adopt(self, network: Network) -> None:
        """Goes on from a finished network. If that has no policy, the one here stays."""
        end = None if network["move_to_rating"].any() else VALUE_WEIGHTS
        self.weights[:end] = flat(network)[:end]

    def learn(self, fresh: Rows, stage: Stage, rate: float, rng: Rng) -> float:
        """Remembers new samples and studies some at random; gives their mean squared error."""
        self._memory[(self._seen + np.arange(len(fresh))) % len(self._memory)] = fresh
        self._seen += len(fresh)
        samples, error = as_samples(self._memory[: self._seen]), 0.0
        for _ in range(recipe.BATCHES_A_JOB):
            error += add_batch(self.network, samples, recipe.BATCH, self._gradient, rng)
            self._step(slice(VALUE_WEIGHTS), rate, stage.decay)
        add_policy_game(stage.blank(), self.network, new_record(EVALUATOR), self._gradient, rng)
        self._step(
            slice(VALUE_WEIGHTS, None), rate * recipe.POLICY_RATE_FACTOR, recipe.POLICY_DECAY
        )
        return error / recipe.BATCHES_A_JOB

    def _step(self, part: slice, rate: float, decay: float) -> None:
        slopes = flat(self._gradient)[part]
        adam_step(self.weights[part], slopes, self.mean[part], self.square[part], rate, decay)
