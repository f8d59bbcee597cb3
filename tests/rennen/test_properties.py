"""What holds at every step of races of every variant."""

import json

import pytest

import schotten
from schotten import IllegalMove, rennen
from schotten.rennen.moves import ACTIONS, DUELS, ROLL_YELLOW
from tests.rennen.races import PRO, any_race, position, steps

SEEDS = range(36)
EVERY_MOVE = [*map(rennen.Move, ACTIONS), ROLL_YELLOW, *DUELS]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_pieces_stay_in_order_until_the_race_ends(seed):
    for game in steps(any_race(seed), seed):
        view = game.view(None)
        for seat in range(view.players):
            assert 0 <= view.markers[seat] <= view.scotsmen[seat] <= 13
            assert 0 <= view.risk[seat] <= 3
            assert (view.markers[seat] == 13) == (seat in view.ranking)
            if seat != view.player and not view.left:
                assert view.markers[seat] == view.scotsmen[seat]
                assert view.markers[seat] > 0 or view.risk[seat] == 3
        assert bool(game.legal_moves()) != game.is_over
    assert game.winner is not None


@pytest.mark.parametrize("seed", SEEDS)
def test_records_and_samples_give_the_position_back(seed):
    for step, game in enumerate(steps(any_race(seed), seed, concessions=0.01)):
        if step % 13 == seed % 13 or game.is_over:
            view = game.view(game.player)
            assert schotten.loads(game.record()).view(game.player) == view
            assert view.sample(step).view(game.player) == view
            assert json.loads(json.dumps(view.to_dict())) == view.to_dict()


@pytest.mark.parametrize("seed", SEEDS[:18])
def test_any_move_not_listed_is_refused_and_changes_nothing(seed):
    untouched = steps(any_race(seed), seed)
    for game, twin in zip(steps(any_race(seed), seed), untouched, strict=True):
        legal = game.legal_moves()
        for move in EVERY_MOVE:
            is_a_bare_duel = str(move) == "roll" and set(legal) & set(DUELS)
            if move not in legal and not is_a_bare_duel:
                with pytest.raises(IllegalMove):
                    game.play(move)
        assert game.view(None) == twin.view(None)


def test_views_and_samples_tell_nothing_of_the_dice_to_come():
    first, second = (position(PRO, "roll vs B = 1 2, 3 4", seed=seed) for seed in (1, 2))
    assert first.view(0) == second.view(0)
    assert first.view(0).to_dict() == second.view(0).to_dict()
    samples = [game.view(0).sample(5) for game in (first, second)]
    for sample in samples:
        list(steps(sample, 0))
    assert samples[0].record() == samples[1].record()


def test_a_sample_with_the_races_own_seed_has_fresh_dice():
    game = rennen.Game(seed=7)
    sample = game.view(0).sample(7)
    for each in (game, sample):
        list(steps(each, 0))
    assert sample.view(None).history != game.view(None).history


def test_a_view_gives_the_chance_of_a_roll():
    view = position("back:7:12").view(1)
    assert view.chance(ROLL_YELLOW) == pytest.approx(1 / 36)
    assert view.legal_moves() == []
    with pytest.raises(IllegalMove, match="not a roll"):
        view.chance(rennen.Move("stop"))
