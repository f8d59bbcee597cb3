"""Trains sb3-contrib's MaskablePPO on a batch against a built-in level, and says how fast it went.

    pip install sb3-contrib
    python examples/maskable_ppo.py --opponent club --steps 1000000    # writes ppo.zip
    schotten arena totten examples/maskable_ppo.py:Trained novice club
    schotten connect http://localhost:7268 examples/maskable_ppo.py:Trained --name PPO

`--gymnasium` trains on the Gymnasium environment instead, for comparison.
"""

import argparse
import functools
import time

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecEnv, VecMonitor

from schotten import bots, lab
from schotten.envs import totten_v0

GAMES, STEPS_A_GAME, FILE = 256, 32, "ppo.zip"


class BatchEnv(VecEnv):
    """A batch as Stable-Baselines3 wants it. `rennen_v0.batch` fits too."""

    def __init__(self, batch, like):
        self.batch = batch
        super().__init__(batch.size, like.observation_space, like.action_space)

    def reset(self):
        self.last = self.batch.reset()
        return self.last.observations

    def step_async(self, actions):
        self.last = self.batch.step(actions)

    def step_wait(self):
        step, rows = self.last, np.arange(self.num_envs)
        return step.observations, step.rewards[rows, step.players], step.done, [{} for _ in rows]

    def env_method(self, name, *arguments, **named):
        if name != "action_masks":
            raise AttributeError(name)
        return self.last.masks

    def get_attr(self, name, indices=None):
        if name not in ("render_mode", "action_masks"):
            raise AttributeError(name)
        return [None] * self.num_envs

    def set_attr(self, name, value, indices=None):
        raise AttributeError(name)

    def env_is_wrapped(self, wrapper, indices=None):
        return [False] * self.num_envs

    def close(self):
        pass


class Trained:
    """The saved policy as a bot."""

    def choose(self, view):
        observation, mask = totten_v0.observe(view), totten_v0.action_mask(view)
        action, _ = saved().predict(observation, action_masks=mask, deterministic=True)
        return totten_v0.MOVES[action]


@functools.cache
def saved():
    return MaskablePPO.load(FILE, device="cpu")


def train(opponent, steps, one_by_one):
    make = functools.partial(gymnasium.make, "schotten.envs:Totten-v0", opponent=opponent)
    if one_by_one:
        env = DummyVecEnv([make] * GAMES)
    else:
        env = BatchEnv(totten_v0.batch(GAMES, seed=1, opponent=opponent), like=make())
    model = MaskablePPO(
        "MlpPolicy", VecMonitor(env), n_steps=STEPS_A_GAME, batch_size=1024, n_epochs=3, gamma=1
    )
    env.reset()  # loads the engine, off the clock
    started = time.process_time()
    model.learn(steps)
    speed = model.num_timesteps / (time.process_time() - started)
    print(f"{model.num_timesteps:,} steps, {speed:,.0f} a second of CPU time, learning included")
    model.save(FILE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--opponent", default="club", choices=bots.NAMES)
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--gymnasium", action="store_true")
    options = parser.parse_args()
    torch.set_num_threads(1)
    train(options.opponent, options.steps, options.gymnasium)
    print(lab.arena("totten", [Trained, options.opponent]))
