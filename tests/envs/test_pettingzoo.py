import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import schotten
from schotten import totten
from schotten.envs import rennen_v0, totten_v0
from tests.envs.variants import EVERY, GAMES, SOME, TRACK, over

# PettingZoo's own masked games give this warning too, whenever an agent has finished.
pytestmark = pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
MATCH = (totten_v0, {"rounds": 2, "tactics": True})


def first_action(env):
    return int(env.last()[0]["action_mask"].argmax())


def play_out(env):
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], is_over, *_ = env.last()
        env.step(None if is_over else first_action(env))
    return [rewards[agent] for agent in env.possible_agents]


@over([*EVERY, MATCH])
def test_pettingzoos_checks_pass(kit, options):
    api_test(kit.env(**options), num_cycles=100)
    seed_test(lambda: kit.env(**options), num_cycles=30)


@pytest.mark.parametrize("kit", GAMES)
def test_it_is_drawn_as_text(kit, capsys):
    render_test(kit.env)
    capsys.readouterr()
    text, shown = kit.env(render_mode="ansi"), kit.env(render_mode="human")
    text.reset(seed=1)
    shown.reset(seed=1)
    assert capsys.readouterr().out == text.render() + "\n"


@over(SOME)
def test_a_seed_deals_that_seeds_game_and_fixes_the_next(kit, options):
    one, other = kit.env(**options), kit.env(**options)
    other.reset()
    for env in (one, other):
        env.reset(seed=5)
        assert env.record() == GAMES[kit](seed=5, **options).record()
        env.reset()
    assert one.record() == other.record() != GAMES[kit](seed=5, **options).record()


@over([*SOME, MATCH])
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_copy_has_the_same_future_and_its_own(kit, options, clone):
    env = kit.env(**options)
    env.reset(seed=3)
    for _ in range(5):
        env.step(first_action(env))
    twin, before = clone(env), env.record()
    rewards = play_out(twin)
    assert env.record() == before
    assert (play_out(env), env.record()) == (rewards, twin.record())
    env.reset()
    twin.reset()
    assert env.record() == twin.record()


@pytest.mark.parametrize(
    ("kit", "options", "expected"),
    [
        (totten_v0, {}, [1, -1]),
        (rennen_v0, {"players": 3}, [1, -0.5, -0.5]),
        (rennen_v0, {"players": 3, "places": True}, [1, 0, -1]),
    ],
)
def test_rewards_go_by_place(kit, options, expected):
    env = kit.env(**options)
    env.reset(seed=1)
    rewards = play_out(env)
    game = schotten.loads(env.record())
    assert sorted(rewards, reverse=True) == expected
    for place, seat in enumerate(getattr(game, "ranking", [game.winner])):
        assert rewards[seat] == expected[place]


def test_an_illegal_action_raises_and_changes_nothing():
    env = totten_v0.env()
    env.reset(seed=3)
    for action, reason in [
        (totten_v0.action_of("r7@3"), r"Action 461 \(r7@3\) is illegal. You don't hold r7."),
        (-1, "no action -1"),
        (497, "0 to 496"),
    ]:
        with pytest.raises(schotten.IllegalMove, match=reason):
            env.step(action)
    with pytest.raises(TypeError, match="whole number, not NoneType"):
        env.step(None)
    assert env.record() == totten.Game(seed=3).record()
    env.step(np.int32(first_action(env)))
    assert env.agent_selection == "player_1"


def test_a_duel_needs_its_opponent_named():
    env = rennen_v0.env(track=TRACK)
    env.reset()
    with pytest.raises(schotten.IllegalMove, match="name an opponent"):
        env.step(rennen_v0.action_of("roll"))


def test_misuse_is_explained():
    env = totten_v0.env()
    for early in (lambda: env.step(0), env.last, env.agent_iter):
        with pytest.raises(RuntimeError, match=r"call reset\(\) first"):
            early()
    with pytest.raises(TypeError, match="its seed in reset"):
        totten_v0.env(seed=1)
    env.reset()
    play_out(env)
    with pytest.raises(RuntimeError, match="game is over"):
        env.step(None)
    with pytest.raises(ValueError, match="at most 25 rounds"):
        totten_v0.env(rounds=26)
    with pytest.raises(TypeError, match="players"):
        totten_v0.env(players=3)


@over(SOME)
@pytest.mark.parametrize("everyone", [True, False])
def test_a_truncated_episode_ends_by_steps_of_none(kit, options, everyone):
    env = kit.env(**options)
    env.reset(seed=1)
    env.step(first_action(env))
    before, left = env.record(), []
    env.truncations.update(dict.fromkeys(env.agents if everyone else [env.agent_selection], True))
    for agent in env.agent_iter(10):
        assert env.last()[2:4] == (False, True)
        env.step(None)
        left.append(agent)
    assert (sorted(left), env.agents, env.record()) == (env.possible_agents, [], before)
