"""What is particular to `battle_line_v0`. The other files run its variants with the rest."""

import hashlib

import numpy as np
import pytest

import schotten
from schotten import totten
from schotten.envs import battle_line_v0, totten_v0
from tests.envs.variants import positions
from tests.totten.tables import BATTLE_LINES, play, table


def test_action_numbers_are_as_documented():
    numbers = {
        "y1@1": 0, "y10@1": 81, "r10@9": 539, "pass": 540, "claim 1": 541, "done": 550,
        "joker@1": 551, "draw clan": 596, "recruiter": 598, "return y1": 599,
        "strategist y1@1": 668, "banshee y1": 1298, "traitor y1@1": 1361, "traitor r10@9": 1900,
    }  # fmt: skip
    assert {text: battle_line_v0.action_of(text) for text in numbers} == numbers
    assert len(battle_line_v0.observe(totten.Game(battle_line=True).view(0))) == 1562


def seen(game, seat, name):
    return battle_line_v0.parts(battle_line_v0.observe(game.view(seat)))[name]


def test_returned_cards_are_followed_from_the_top():
    moves = ("recruiter", *["draw clan"] * 3, "return r1", "return r10")
    game = table("Hand A: recruiter r1 r10\nHand B: b1", *moves, rules="battle line")
    assert np.argwhere(seen(game, 0, "buried")).tolist() == [[0, 59], [1, 50]]
    assert seen(game, 1, "buried_by_opponent").tolist() == [2, 0]
    play(game, "b1@1", "draw clan")
    assert np.argwhere(seen(game, 0, "buried")).tolist() == [[0, 50]]
    assert np.flatnonzero(seen(game, 0, "opponent_holds")).tolist() == [59]
    assert seen(game, 1, "buried_by_opponent").tolist() == [1, 0]
    assert not seen(game, 1, "buried").any()


def test_nobody_knows_who_starts_the_next_round():
    match = totten.Match(battle_line=True)
    assert [seen(match, seat, "starts_next").item() for seat in (0, 1)] == [0, 0]


@pytest.mark.parametrize(("kit", "other"), [(totten_v0, "battle_line"), (battle_line_v0, "totten")])
def test_each_refuses_the_other_edition(kit, other):
    options = {"battle_line": other == "battle_line"}
    game = totten.Game(tactics=True, **options)
    for attempt in (
        lambda: kit.env(**options),
        lambda: kit.batch(1, **options),
        lambda: kit.batch(1).reset(view=game.view(0)),
        lambda: kit.observe(game.view(0)),
        lambda: kit.action_mask(game.view(0)),
        lambda: kit.action_mask(game.view(1)),
    ):
        with pytest.raises(ValueError, match=f"use {other}_v0"):
            attempt()


def test_a_ten_has_no_number_in_totten_v0():
    with pytest.raises(schotten.NotationError, match="Battle Line"):
        totten_v0.action_of("banshee r10")


def test_version_0_never_changes():
    digest = hashlib.sha256()
    for seed, options in enumerate(BATTLE_LINES):
        for game in positions(totten.Game(seed=seed, **options), seed):
            view = game.view(game.player)
            digest.update(battle_line_v0.observe(view).tobytes())
            digest.update(battle_line_v0.action_mask(view).tobytes())
    assert digest.hexdigest()[:16] == "05aa50fb587a7965"


@pytest.mark.parametrize("watcher", [1, None])
def test_a_batch_from_another_view_lets_the_scout_know_its_cards(watcher):
    moves = ("recruiter", *["draw clan"] * 3, "return r1", "return r2", "b1@1", "draw clan")
    game = table("Hand A: recruiter r1 r2\nHand B: b1", *moves, rules="battle line")
    step = battle_line_v0.batch(50, seed=1).reset(view=game.view(watcher))
    parts = battle_line_v0.parts(step.observations)
    assert (parts["buried"].sum(axis=2) == [1, 0]).all()
    assert len(set(parts["buried"][:, 0].argmax(axis=1))) > 10
    assert (parts["opponent_holds"].sum(axis=1) == 1).all()
