"""The batch against the Python rules, which the other environments are built on."""

import copy
import pickle
import random
from collections import Counter

import numpy as np
import pytest

import schotten
from schotten import rennen, totten
from schotten.engine.rennen import state as race_state
from schotten.envs import battle_line_v0, rennen_v0, totten_v0
from schotten.envs.rennen_encoding import RennenEncoding
from tests.engine.totten.lockstep import stacked_like
from tests.envs.variants import EVERY, GAMES, SOME, TRACK, over, pick, positions
from tests.totten.tables import BATTLE_LINES, any_game, steps, table


def assert_shows(step, kit, view):
    expected = kit.observe(view)
    parts = kit.parts(step.observations != expected)
    assert [name for name, differs in parts.items() if differs.any()] == [], view
    assert (step.masks == kit.action_mask(view)).all()
    assert (step.players == view.seat).all()


def run(batch, count):
    return [batch.step(batch.random_actions()) for _ in range(count)]


def as_bytes(steps):
    return [array.tobytes() for step in steps for array in step]


@over(EVERY)
def test_a_start_from_a_view_is_observed_as_that_view(kit, options):
    """Each game has other hidden cards, so this also shows that none of them is observed."""
    batch = kit.batch(4, seed=1)
    for seed in range(3):
        for game in positions(GAMES[kit](seed=seed, **options), seed):
            view = game.view(game.player)
            assert_shows(batch.reset(view=view), kit, view)


def follow(game, moves, kit=totten_v0):
    """Plays a new game of Totten in a batch too, from the same decks."""
    batch = kit.batch(1)
    batch.reset(view=game.view(game.player))
    batch._games[0] = stacked_like(game)
    batch._games[0]["player"] = game.player
    for move in moves:
        step = batch.step([kit.action_of(move)])
        game.play(move)
        assert step.done[0] == game.is_over
        if not game.is_over:
            assert_shows(step, kit, game.view(game.player))
    return step


@pytest.mark.parametrize("seeds", [range(start, 96, 8) for start in range(8)], ids=str)
def test_totten_in_lockstep_with_the_rules(seeds):
    for seed in seeds:
        *_, played = steps(any_game(seed), seed)
        moves = [str(event) for event in played._state.history if not event.automatic]
        rewards = follow(any_game(seed), moves).rewards[0].tolist()
        assert rewards == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[played.winner]


@pytest.mark.parametrize("options", BATTLE_LINES, ids=str)
def test_battle_line_in_lockstep_with_the_rules(options):
    scouted = 0
    for seed in range(5):
        *_, played = steps(totten.Game(seed=seed, **options), seed)
        moves = [str(event) for event in played._state.history if not event.automatic]
        follow(totten.Game(seed=seed, **options), moves, battle_line_v0)
        scouted += "recruiter" in moves
    assert scouted > 1


def test_a_played_joker_is_taken_for_the_one_that_was_put_back():
    """Otherwise the observation would tell the recruiter that the other hand has a second."""
    position = "Hand A: recruiter joker y1 y2\nHand B: joker b1 b2\nDeck: r1 r2 r3"
    moves = ("recruiter", "return joker", "return y1", "b1@1", "draw tactic", "y2@1")
    game = table(position, *moves, rules="tactics", rest_discarded=True)
    batch = totten_v0.batch(1)
    batch.reset(view=game.view(0))
    assert game.view(0).known_in_other_hand == ("joker",)
    game.play("joker@2")
    assert_shows(batch.step([totten_v0.action_of("joker@2")]), totten_v0, game.view(0))


@pytest.mark.parametrize("watcher", [1, None])
def test_the_other_seat_still_knows_what_it_buried(watcher):
    moves = ("recruiter", *["draw clan"] * 3, "return r1", "return r2", "b1@1", "draw clan")
    game = table("Hand A: recruiter r1 r2\nHand B: b1", *moves, rules="tactics")
    seen = totten_v0.parts(totten_v0.batch(50, seed=1).reset(view=game.view(watcher)).observations)
    assert (seen["buried"].sum(axis=2) == 1).all()
    assert len(set(seen["buried"][:, 0].argmax(axis=1))) > 10
    assert not (seen["buried"].sum(axis=1)[:, :54] & seen["hand"]).any()


@pytest.mark.parametrize(("watcher", "unknown"), [(1, 48), (None, 54)])
def test_unknown_cards_are_dealt_evenly(watcher, unknown):
    step = totten_v0.batch(4000, seed=1).reset(view=totten.Game(seed=1).view(watcher))
    held = totten_v0.parts(step.observations)["hand"].mean(axis=0)
    assert np.count_nonzero(held) == unknown
    assert np.abs(held[held > 0] - 6 / unknown).max() < 0.025


@over(EVERY[8:12])
def test_rennen_steps_to_where_the_rules_can(kit, options):
    batch, rng = kit.batch(1, seed=1), random.Random(1)
    game = rennen.Game(seed=1, **options)
    if game.players == 4:
        game.concede(1)
    batch.reset(view=game.view(None))
    while not game.is_over:
        move = pick(game.legal_moves(), rng)
        step = batch.step([kit.action_of(move)])
        game = next(each for each in after(game, move) if fits(step, each))
    assert step.rewards[0] == pytest.approx(RennenEncoding.rewards(game.view(None)))


def after(game, move):
    for thrown in rennen.moves.outcomes(move):
        twin = game.copy()
        twin.play(thrown)
        yield twin


def fits(step, game):
    if game.is_over or step.done[0]:
        return game.is_over == step.done[0]
    view = game.view(game.player)
    expected = rennen_v0.observe(view), rennen_v0.action_mask(view), game.player
    return all(np.array_equal(got[0], part) for got, part in zip(step, expected, strict=False))


def tracks(**options):
    seen = rennen_v0.parts(rennen_v0.batch(1000, seed=1, **options).reset().observations)
    kinds, numbers = seen["kinds"].argmax(axis=2), seen["numbers"]
    return [
        [(race_state.KINDS[kind], *pair) for kind, pair in zip(*track, strict=True)]
        for track in zip(kinds.tolist(), numbers.tolist(), strict=True)
    ]


def test_each_race_gets_a_track_as_its_options_say():
    assert len({str(track) for track in tracks()}) > 990
    assert len({str(track) for track in tracks(track=TRACK)}) == 1
    assert len({str(sorted(track)) for track in tracks(reds="duel risk back jump2")}) == 1
    reds = [{card for card in track if card[0] != "plain"} for track in tracks(pro=True)]
    assert {len(chosen) for chosen in reds} == {4}
    counts = Counter(card for chosen in reds for card in chosen)
    assert len(counts) == 10
    assert 340 < min(counts.values()) <= max(counts.values()) < 460


@over(SOME)
def test_games_start_again_as_they_end(kit, options):
    batch = kit.batch(40, seed=1, starter=1, **options)
    first = kit.parts(batch.reset().observations)
    fresh = "markers" if kit is rennen_v0 else "sides"
    ended = 0
    for step in run(batch, 600):
        ended += step.done.sum()
        assert step.masks.any(axis=1).all()
        assert not step.rewards[~step.done].any()
        assert np.abs(step.rewards.sum(axis=1)).max() < 1e-6
        assert (step.players[step.done] == 1).all()
        assert (kit.parts(step.observations[step.done])[fresh] == first[fresh][0]).all()
    assert ended >= 40


@over(SOME)
def test_a_seed_fixes_everything_whatever_the_threads(kit, options):
    def played(made_with, threads, seed=None):
        batch = kit.batch(7, seed=made_with, threads=threads, **options)
        return as_bytes([batch.reset(seed=seed), *run(batch, 150)])

    assert played(1, 1) == played(1, 3) == played(2, 1, seed=1) != played(2, 1)


@over(SOME)
@pytest.mark.parametrize("clone", [copy.copy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_has_the_same_future_and_its_own(kit, options, clone):
    batch = kit.batch(5, threads=2, **options)
    batch.reset()
    run(batch, 9)
    twin = clone(batch)
    assert as_bytes(run(twin, 150)) == as_bytes(run(batch, 150))


@over(SOME)
def test_exactly_the_actions_outside_the_mask_are_refused(kit, options):
    batch, rng = kit.batch(2, seed=1, **options), np.random.default_rng(1)
    batch.reset()
    untouched = copy.copy(batch)
    for expected in run(untouched, 60):
        actions = batch.random_actions()
        step = batch.step(actions)
        assert as_bytes([step]) == as_bytes([expected])
        for wrong in rng.choice(np.flatnonzero(step.masks[1] == 0), 10):
            with pytest.raises(schotten.IllegalMove, match=f"In game 1, action {wrong} "):
                batch.step([step.masks[0].argmax(), wrong])


def test_misuse_is_explained():
    batch = totten_v0.batch(2)
    with pytest.raises(RuntimeError, match=r"call reset\(\) first"):
        batch.step([0, 0])
    batch.reset()
    for actions, fault, reason in [
        ([0], ValueError, "takes 2 actions"),
        ([0.0, 1.0], TypeError, "whole numbers"),
        ([0, -1], schotten.IllegalMove, "In game 1, there is no action -1"),
        ([497, 0], schotten.IllegalMove, "0 to 496"),
    ]:
        with pytest.raises(fault, match=reason):
            batch.step(actions)
    with pytest.raises(TypeError, match="a view of totten"):
        batch.reset(view=rennen.Game().view(0))
    with pytest.raises(ValueError, match="game is over"):
        batch.reset(view=schotten.loads("Game: totten\nMoves:\nresign A").view(0))
    with pytest.raises(ValueError, match="size is a whole number from 1"):
        totten_v0.batch(0)
    with pytest.raises(ValueError, match="single rounds"):
        totten_v0.batch(1, rounds=3)
