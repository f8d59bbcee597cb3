import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import schotten
from schotten import bots
from schotten.envs import battle_line_v0, rennen_v0, totten_v0
from tests.envs.variants import EVERY, SOME, over

IDS = {totten_v0: "schotten.envs:Totten-v0", rennen_v0: "schotten.envs:Rennen-v0"}
IDS[battle_line_v0] = "schotten.envs:BattleLine-v0"


def make(kit, opponent="random", **options):
    return gymnasium.make(IDS[kit], opponent=opponent, **options)


def play_out(env):
    while True:
        observation, reward, is_over, _, info = env.step(env.action_masks().argmax())
        assert observation in env.observation_space
        assert np.array_equal(info["action_mask"], env.action_masks())
        if is_over:
            return reward, info
        assert reward == 0


@over([*EVERY, (totten_v0, {"rounds": 2})])
@pytest.mark.filterwarnings("error")
def test_gymnasiums_check_passes(kit, options):
    check_env(make(kit, **options))


@pytest.mark.parametrize("kit", IDS)
@pytest.mark.parametrize("opponent", bots.NAMES)
def test_a_seeded_episode_against_any_bot_repeats(kit, opponent):
    env, records = make(kit, opponent, effort=8), set()
    for _ in range(2):
        env.reset(seed=4)
        reward, info = play_out(env)
        assert reward == (1 if schotten.loads(env.record()).winner == info["seat"] else -1)
        records.add(env.record())
    assert len(records) == 1


def test_the_seat_is_drawn_unless_it_is_given():
    drawn, given = make(rennen_v0, players=3), make(rennen_v0, players=3, seat=2)
    assert {drawn.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}
    assert {given.reset(seed=seed)[1]["seat"] for seed in range(5)} == {2}
    assert given.view().player == 2


def test_the_opponent_can_be_any_bot_and_sees_only_its_view():
    class Watching:
        seats = set()  # noqa: RUF012

        def choose(self, view):
            self.seats.add(view.seat)
            return view.legal_moves()[0]

    env = make(totten_v0, Watching(), seat=0)
    env.reset(seed=1)
    play_out(env)
    assert Watching.seats == {1}


@over([*SOME, (totten_v0, {"rounds": 2})])
def test_an_illegal_action_loses_and_says_so(kit, options):
    env = make(kit, **options)
    _, info = env.reset(seed=1)
    assert info["action_mask"].dtype == np.int8
    _, reward, is_over, _, info = env.step(info["action_mask"].argmin())
    assert (reward, is_over, info["action_mask"].any()) == (-1, True, False)
    assert "is illegal" in info["illegal"]
    with pytest.raises(RuntimeError, match="episode is over"):
        env.step(0)


@over(SOME)
@pytest.mark.parametrize("clone", [copy.copy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_has_the_same_future_and_its_own(kit, options, clone):
    env = make(kit, **options)
    env.reset(seed=3)
    env.step(env.action_masks().argmax())
    twin = clone(env)
    assert (play_out(twin)[0], twin.record()) == (play_out(env)[0], env.record())
    assert np.array_equal(env.reset()[0], twin.reset()[0])


def test_a_wrong_opponent_is_refused_at_once():
    with pytest.raises(ValueError, match="Did you mean 'club'"):
        make(totten_v0, "clubb")
    with pytest.raises(TypeError, match=r"not its class: pass Interrupted\(\)"):
        make(totten_v0, Interrupted)


class Interrupted:
    def choose(self, view):
        raise KeyboardInterrupt


def test_the_learner_never_moves_for_an_opponent_that_failed():
    env = make(totten_v0, Interrupted(), seat=0)
    env.reset(seed=1)
    with pytest.raises(KeyboardInterrupt):
        env.step(env.action_masks().argmax())
    theirs = schotten.loads(env.record()).legal_moves()[0]
    with pytest.raises(RuntimeError, match="episode is over"):
        env.step(totten_v0.action_of(theirs))
    assert env.reset()[1]["action_mask"].any()
