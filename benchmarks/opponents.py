"""A batch against `club` beside the Gymnasium environment: its speed, and its opponent's strength.

For strength, one learner plays both. It sees only observations and masks, so it plays both alike.
"""

import math
import sys
import time

import gymnasium
import numpy as np

from schotten.envs import rennen_v0, totten_v0

BATCH, TURNS, TURN_SECONDS = 256, 21, 0.1
GAMES = int(sys.argv[1]) if sys.argv[1:] else 2000
STOP = rennen_v0.action_of("stop")

# By a card in hand and one at a stone: how well they go together.
COLOUR, STRENGTH = np.divmod(np.arange(54), 9)
GAP = abs(STRENGTH[:, None] - STRENGTH)
FITS = np.select([GAP == 0, COLOUR[:, None] != COLOUR, GAP <= 2], [4, -5, 5], 2).astype("f4")


def totten_learner(observations, masks):
    """The rule of thumb of examples/bot.mjs."""
    fits = totten_v0.parts(observations)["sides"][:, 0] @ FITS + STRENGTH / 10
    scores = np.full(masks.shape, -99.0)
    scores[:, : 54 * 9] = fits.transpose(0, 2, 1).reshape(len(masks), -1)
    return np.where(masks, scores, -np.inf).argmax(axis=1)


def rennen_learner(observations, masks):
    """Stops after five cards, and always tries the risk die."""
    stops = masks[:, STOP] & (rennen_v0.parts(observations)["passed"][:, 0] >= 5)
    return np.where(stops, STOP, masks.argmax(axis=1))


def gymnasium_steps(name, learner):
    """Yields each step's count, and the rewards of the games that it ended."""
    env = gymnasium.make(f"schotten.envs:{name}-v0", opponent="club")
    observation, info = env.reset()
    while True:
        action = learner(observation[None], info["action_mask"][None])[0]
        observation, reward, is_over, _, info = env.step(action)
        if is_over:
            observation, info = env.reset()
        yield 1, [reward] * is_over


def batch_steps(kit, learner, games_a_row=math.inf):
    """Each row counts for as many games, or short games would count for too much."""
    batch = kit.batch(BATCH, opponent="club")
    step, played = batch.reset(), np.zeros(BATCH)
    while played.min() < games_a_row:
        step = batch.step(learner(step.observations, step.masks))
        counted = step.done & (played < games_a_row)
        played += step.done
        yield BATCH, step.rewards[np.arange(BATCH), step.players][counted].tolist()


def first_legal(observations, masks):
    return masks.argmax(axis=1)


def rate(steps):
    started, count = time.process_time(), 0
    while (seconds := time.process_time() - started) < TURN_SECONDS:
        count += next(steps)[0]
    return count / seconds


def wins(steps, games):
    """The opponent's share, and its standard error."""
    rewards = []
    for _, ended in steps:
        rewards += ended
        if len(rewards) >= games:
            break
    shares = (1 - np.array(rewards)) / 2
    return shares.mean(), shares.std() / math.sqrt(len(shares))


def main():
    for name, kit, learner in (
        ("Totten", totten_v0, totten_learner),
        ("Rennen", rennen_v0, rennen_learner),
    ):
        # The cheapest of learners, so that the time is the environments' own.
        contestants = gymnasium_steps(name, first_legal), batch_steps(kit, first_legal)
        turns = np.array([[rate(steps) for steps in contestants] for _ in range(TURNS + 1)])[1:]
        slow, fast = np.median(turns, axis=0)
        ratio = np.median(turns[:, 1] / turns[:, 0])
        print(f"{name}: {slow:,.0f} steps a second, and {fast:,.0f} in a batch: {ratio:.1f} x")
        for where, steps, games in (
            ("Gymnasium", gymnasium_steps(name, learner), GAMES),
            ("a batch", batch_steps(kit, learner, math.ceil(4 * GAMES / BATCH)), math.inf),
        ):
            share, error = wins(steps, games)
            print(f"    club wins {share:.1%} ± {196 * error:.1f} in {where}", flush=True)


if __name__ == "__main__":
    main()
