"""Learns Schotten Totten from nothing, by self-play on the batch environment, in NumPy alone.

    python examples/learner.py                                 # two minutes; writes learned.npy
    schotten arena totten examples/learner.py:Learned random

The policy is linear: a card's score at a stone is a sum of weights, one for each card that lies
there on either side, and one for the stone itself. It is trained by REINFORCE, with Adam.
"""

import argparse
import itertools
import time

import numpy as np

from schotten.envs import totten_v0

STONES, CARDS = 9, 54
PLAYS = CARDS * STONES  # the first actions: card * 9 + stone
FEATURES = 2 * CARDS + STONES
GAMES, STEPS, RATE = 128, 128, 0.1


def shared_number(feature, card):
    """Colours are interchangeable, so the weights that differ only in them are one number."""
    side, other = divmod(feature, CARDS)
    row = 36 + other if side == 2 else 18 * side + 9 * (other // 9 == card // 9) + other % 9
    return 9 * row + card % 9


SHARED = np.array([[shared_number(f, card) for card in range(CARDS)] for f in range(FEATURES)])


def features(observations):
    """For each game and stone: our cards there, theirs, and which stone it is."""
    sides = totten_v0.parts(observations)["sides"]
    which = np.broadcast_to(np.eye(STONES, dtype=np.int8), (len(sides), STONES, STONES))
    return np.concatenate([sides[:, 0], sides[:, 1], which], axis=2).reshape(-1, FEATURES)


def policy(weights, inputs, masks):
    """Each action's probability. The others, such as `pass`, have a score of 0."""
    scores = (inputs.astype(np.float32) @ weights).reshape(-1, STONES, CARDS)
    odds = masks.astype(np.float32)
    odds[:, :PLAYS] *= np.exp(scores.clip(-30, 30).transpose(0, 2, 1).reshape(-1, PLAYS))
    return odds / odds.sum(axis=1, keepdims=True)


def gradient(weights, games, step, rng):
    """Plays on from `step`. Gives the direction in which winners' moves gain, and the last step."""
    rows, played = np.arange(GAMES), []
    for _ in range(STEPS):
        inputs, players = features(step.observations), step.players
        chances = policy(weights, inputs, step.masks)
        totals = chances.cumsum(axis=1)
        actions = (totals > rng.random((GAMES, 1)) * totals[:, -1:]).argmax(axis=1)
        chances[rows, actions] -= 1
        step = games.step(actions)
        played.append((inputs, chances[:, :PLAYS], players, step.rewards, step.done))
    total, results = np.zeros_like(weights), np.zeros((GAMES, 2), np.float32)
    for inputs, slopes, players, rewards, done in reversed(played):
        results[done] = rewards[done]  # a game that is still going on counts as 0
        slopes = (slopes * results[rows, players][:, None]).reshape(GAMES, CARDS, STONES)
        total -= inputs.T.astype(np.float32) @ slopes.transpose(0, 2, 1).reshape(-1, CARDS)
    return total, step


def train(seed):
    """Yields the weights after each update, for ever."""
    rng, games = np.random.default_rng(seed), totten_v0.batch(GAMES, seed=seed)
    numbers = mean = square = np.zeros(SHARED.max() + 1, np.float32)
    step = games.reset()
    for update in itertools.count(1):
        slope, step = gradient(numbers[SHARED], games, step, rng)
        slope = np.bincount(SHARED.ravel(), slope.ravel()).astype(np.float32)
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        spread = np.sqrt(square / (1 - 0.99**update)) + 1e-6
        numbers = numbers + RATE * mean / (1 - 0.9**update) / spread
        yield numbers[SHARED]


def win_rate(weights, count=2000):
    """Of the likeliest move against random play, with half of the games from each seat."""
    games = totten_v0.batch(count, seed=0)
    step, seats = games.reset(), np.arange(count) % 2
    results = np.full(count, np.nan)
    while np.isnan(results).any():
        ours = policy(weights, features(step.observations), step.masks).argmax(axis=1)
        step = games.step(np.where(step.players == seats, ours, games.random_actions()))
        first = step.done & np.isnan(results)
        results[first] = step.rewards[first, seats[first]]
    return (results > 0).mean()


class Learned:
    """The trained policy as a bot."""

    def __init__(self):
        self.weights = np.load("learned.npy")

    def choose(self, view):
        inputs, mask = features(totten_v0.observe(view)[None]), totten_v0.action_mask(view)
        return totten_v0.MOVES[policy(self.weights, inputs, mask[None]).argmax()]


def main():
    parser = argparse.ArgumentParser(description="Learn Schotten Totten by self-play.")
    parser.add_argument("--seconds", type=float, default=120, help="processor time to train for")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for update, weights in enumerate(train(options.seed), 1):
        is_last = time.process_time() >= options.seconds
        if is_last or update % 25 == 0:
            print(
                f"{time.process_time():4.0f} s: {win_rate(weights):.1%} against random", flush=True
            )
        if is_last:
            np.save("learned.npy", weights)
            return


if __name__ == "__main__":
    main()
