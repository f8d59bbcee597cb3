"""A batch against the built-in bots."""

import copy
from dataclasses import astuple, replace

import numpy as np
import pytest

from schotten import bots, rennen, totten
from schotten.bots.rennen import habits as rennen_levels
from schotten.bots.rennen import solved
from schotten.bots.totten.habits import Habits
from schotten.engine.batch import rennen_habits, totten_habits
from schotten.engine.primitives.records import new_record
from schotten.engine.rennen import state as race_state
from schotten.engine.rennen.tables import Puzzle
from schotten.engine.rennen.turn import spot_of
from schotten.engine.rennen.values import order_of_play
from schotten.engine.totten.bridge import MOVES, encode
from schotten.engine.totten.network.weights import file_name, in_use
from schotten.engine.totten.search.lookahead import WORKSPACE
from schotten.envs import rennen_v0, totten_v0
from schotten.search.budget import Budget
from tests.envs.variants import RENNEN, SOME, over, positions

FIRST = np.zeros(1, np.int64)


def run(batch, count):
    return [batch.step(batch.random_actions()) for _ in range(count)]


def as_bytes(steps):
    return [array.tobytes() for step in steps for array in step]


@pytest.mark.parametrize("options", [{}, {"tactics": True, "expert": True, "claims": "manual"}])
@pytest.mark.parametrize("habits", [Habits(0, 0, 0), Habits(1, 0, 0), Habits(0, 1, 0, 10)])
def test_with_no_luck_a_totten_level_moves_as_its_bot_does(habits, options, tmp_path):
    tactics, chosen, workspace = "tactics" in options, FIRST.copy(), new_record(WORKSPACE)
    weights = replace(in_use(tactics=tactics), handicap=0.0)  # a handicap is luck too
    (tmp_path / file_name(tactics=tactics)).write_bytes(weights.to_bytes())
    faults, budget = np.array(habits, float), Budget(0, 0, weights=tmp_path)
    for game in positions(totten.Game(seed=1, **options), 1):
        view = game.view(game.player)
        games, rngs = np.array([encode(view)]), np.ones((1, 1), np.uint64)
        totten_habits.choose(games, rngs, FIRST, faults, weights.network, workspace, chosen)
        assert MOVES[chosen[0]] == habits.choose(view, budget), game.record()


@pytest.mark.parametrize("level", rennen_levels.LEVELS.values(), ids=rennen_levels.LEVELS)
def test_with_no_moods_a_rennen_level_moves_as_its_bot_does(level, monkeypatch):
    monkeypatch.setattr(rennen_levels, "MOOD", 0)
    chosen = FIRST.copy()
    for seed, options in enumerate(RENNEN):
        for game in positions(rennen.Game(seed=seed, **options), seed):
            view = game.view(game.player)
            games, rngs = race_state.encode(view)[np.newaxis], np.ones((1, 1), np.uint64)
            rennen_habits.choose(games, rngs, FIRST, *astuple(level), 0, chosen)
            assert race_state.MOVES[chosen[0]] == level.choose(view, Budget(0, 0)), game.record()


def test_a_state_tells_the_solver_what_a_view_does():
    for game in positions(rennen.Game(seed=1, **RENNEN[3]), 1):
        state = race_state.encode(view := game.view(game.player))
        assert Puzzle.at(state) == Puzzle.of(view)
        others = order_of_play(view)[1:]
        assert solved.rivals(state) == [spot_of(view.markers[s], view.risk[s]) for s in others]


@pytest.mark.parametrize("opponent", bots.NAMES)
@over([SOME[0], SOME[1], SOME[3], SOME[4]])
def test_every_row_is_the_learners(kit, options, opponent):
    size = 4 if opponent in ("mcts", "expert", "champion") else 40
    batch = kit.batch(size, seed=1, opponent=opponent, effort=4, **options)
    seats, rewards = batch.reset().players, []
    assert seats.tolist() == [row % options.get("players", 2) for row in range(size)]
    while len(rewards) < size:
        step = batch.step(batch.random_actions())
        assert (step.players == seats).all()
        assert step.masks.any(axis=1).all()
        assert not step.rewards[~step.done].any()
        rewards += step.rewards[np.arange(size), seats][step.done].tolist()
    assert any(rewards)
    if kit is not rennen_v0 and opponent not in ("random", "mcts"):
        assert np.mean(rewards) < -0.5


@over([SOME[0], SOME[2]])
def test_a_seed_fixes_the_games_whatever_the_threads_and_in_a_copy(kit, options):
    one, three = (kit.batch(7, seed=1, threads=n, opponent="club", **options) for n in (1, 3))
    assert as_bytes([one.reset()]) == as_bytes([three.reset()])
    twin = copy.copy(one)
    assert as_bytes(run(one, 60)) == as_bytes(run(three, 60)) == as_bytes(run(twin, 60))


def test_the_learners_seat_can_be_fixed_or_taken_from_a_view():
    batch = totten_v0.batch(3, opponent="club", seat=1)
    step = batch.reset()
    assert step.players.tolist() == [1, 1, 1]
    assert totten_v0.parts(step.observations)["sides"].sum() == 3
    batch.reset(view=totten.Game(seed=1).view(0))
    assert {seat for step in run(batch, 40) for seat in step.players} == {0}


@pytest.mark.parametrize(
    ("keywords", "fault", "cause"),
    [
        ({"opponent": "clubb"}, ValueError, "no bot called"),
        ({"opponent": bots.load("club")}, TypeError, "built-in bot's name"),
        ({"opponent": "mcts", "effort": 0}, ValueError, "effort is a whole number"),
        ({"opponent": "club", "seat": 2}, ValueError, "seat"),
        ({"effort": 5}, ValueError, "go with an opponent"),
    ],
)
@pytest.mark.parametrize("kit", [totten_v0, rennen_v0])
def test_a_bad_opponent_is_refused(kit, keywords, fault, cause):
    with pytest.raises(fault, match=cause):
        kit.batch(2, **keywords)
