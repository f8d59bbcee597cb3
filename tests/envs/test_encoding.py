"""Actions and observations: what they hold, what they hide, and that they never change."""

import hashlib
import re
from pathlib import Path

import numpy as np
import pytest

import schotten
from schotten import rennen, totten
from schotten.engine.batch import rennen_layout
from schotten.envs import rennen_v0, totten_v0
from schotten.envs.totten_encoding import TottenEncoding
from schotten.totten.editions import SCHOTTEN_TOTTEN
from tests.envs.variants import EVERY, GAMES, over, positions
from tests.totten.tables import BUSY_POSITION, any_game, steps, table


def number(card):
    return SCHOTTEN_TOTTEN.numbers[card]


def marked(part):
    return [tuple(place) for place in np.argwhere(part).tolist()]


def test_action_numbers_are_as_documented():
    numbers = {
        "y1@1": 0, "y1@9": 8, "r7@3": 51 * 9 + 2, "pass": 486, "claim 1": 487, "done": 496,
        "joker@1": 497, "mud@9": 541, "draw clan": 542, "draw tactic": 543, "recruiter": 544,
        "return y1": 545, "strategist y1@1": 608, "strategist y1": 617, "banshee y1": 1178,
        "traitor y1@1": 1235, "traitor r9@9": 1720,
    }  # fmt: skip
    assert {text: totten_v0.action_of(text) for text in numbers} == numbers
    assert ", ".join(map(str, rennen_v0.MOVES)) == (
        "roll, roll yellow, roll vs A, roll vs B, roll vs C, roll vs D, "
        "stop, secure, withdraw, risk, fail"
    )


@pytest.mark.parametrize("kit", GAMES)
def test_moves_and_numbers_go_both_ways(kit):
    for action, move in enumerate(kit.MOVES):
        assert kit.action_of(move) == kit.action_of(str(move)) == action
    with pytest.raises(schotten.NotationError):
        kit.action_of("castle")


@over(EVERY)
def test_the_mask_is_the_legal_moves_of_the_seat_to_act(kit, options):
    for game in positions(GAMES[kit](seed=1, **options), 1):
        for seat in range(game.players):
            mask = kit.action_mask(game.view(seat))
            assert mask.dtype == np.int8
            listed = {kit.MOVES[action] for action in np.flatnonzero(mask)}
            assert listed == set(game.legal_moves() if seat == game.player else ())


def test_a_totten_position_part_by_part():
    game = schotten.loads(BUSY_POSITION)
    seen = totten_v0.parts(totten_v0.observe(game.view(1)))
    assert marked(seen["hand"]) == [(number(card),) for card in ("g1", "g3", "o1", "r1", "r8")]
    assert seen["tactic_hand"].tolist() == [0, 0, 0, 0, 0, 0, 1, 0, 1]
    assert marked(seen["sides"][:, 3]) == [(0, number("b7")), (1, number("r7"))]
    assert marked(seen["wild_sides"]) == [(1, 3, 0)]
    assert marked(seen["modes"]) == [(0, 3), (1, 3)]
    assert marked(seen["owned"]) == [(0, 4), (1, 1)]
    assert marked(seen["first"]) == [(0, 2), (1, 1)]
    assert marked(seen["discard"]) == [(number("p9"),)]
    assert marked(seen["tactic_discard"]) == [(7,)]
    small = ("to_act", "phase", "rules", "passes", "hand_sizes", "tactics_held", "jokers_played")
    assert [seen[name].tolist() for name in small] == [
        [1, 0], [0, 1, 0, 0, 0, 0], [1, 1], [1], [7, 7], [2, 2], [0, 1]
    ]  # fmt: skip


def test_only_the_recruiter_sees_which_cards_went_back():
    moves = ("recruiter", *["draw clan"] * 3, "return r1", "return r2")
    game = table("Hand A: recruiter r1 r2", *moves, rules="tactics")
    own, other = (totten_v0.parts(totten_v0.observe(game.view(seat))) for seat in (0, 1))
    assert marked(own["buried"]) == [(0, number("r2")), (1, number("r1"))]
    assert (marked(other["buried"]), other["buried_by_opponent"].tolist()) == ([], [2, 0])


def test_a_race_part_by_part():
    record = "Game: rennen\nPlayers: 3\nTrack: 7 5 8 3 back:6:8 6 9 4 11 7 6 8 7\nMarkers: 4 5 0"
    game = schotten.loads(f"{record}\nRisk: 2 1 3\nMoves:\nroll yellow = 1 2")
    seen = rennen_v0.parts(rennen_v0.observe(game.view(1)))
    assert marked(seen["markers"]) == [(0, 5), (1, 0), (2, 4)]
    assert (marked(seen["kinds"][4]), seen["numbers"][4].tolist()) == ([(5,)], [6, 8])
    small = ("risk", "to_act", "seat", "needed", "shortfall", "yellow", "moves_made")
    assert [seen[name].tolist() for name in small] == [
        [1, 3, 2, 0], [0, 0, 1, 0], [0, 1, 0, 0], [8], [5], [1], [0, 1]
    ]  # fmt: skip


def test_a_match_shows_its_scores():
    match = totten.Match(rounds=3, seed=1)
    match.concede(0)
    seen = totten_v0.parts(totten_v0.observe(match.view(0)))
    assert [seen[n].tolist() for n in ("rounds_left", "starts_next", "scores")] == [
        [1],
        [1],
        [0, 5],
    ]


@pytest.mark.parametrize("seed", range(8))
def test_hidden_cards_change_no_observation(seed):
    redealt = 0
    for step, game in enumerate(steps(any_game(seed), seed)):
        seat = step % 2
        twin = game.view(seat).sample(step)
        redealt += twin.view(1 - seat).hand != game.view(1 - seat).hand
        for encode in (totten_v0.observe, totten_v0.action_mask):
            assert np.array_equal(encode(twin.view(seat)), encode(game.view(seat)))
    assert redealt > 20


@over(EVERY)
def test_every_step_changes_the_observation(kit, options):
    game = GAMES[kit](seed=2, **options)
    seen = [kit.observe(each.view(0)).tobytes() for each in positions(game, 2)]
    assert len(set(seen)) == len(seen)


def test_only_a_seats_view_of_the_right_game_is_observed():
    with pytest.raises(ValueError, match="spectator"):
        totten_v0.observe(totten.Game().view(None))
    with pytest.raises(TypeError, match="a view of totten"):
        totten_v0.observe(rennen.Game().view(0))


@pytest.mark.parametrize(("kit", "other"), [(totten_v0, rennen), (rennen_v0, totten)])
def test_a_mask_needs_a_view_of_the_right_game(kit, other):
    for wrong in (other.Game().view(0), GAMES[kit]()):
        with pytest.raises(TypeError, match="takes a view of"):
            kit.action_mask(wrong)


def test_only_whole_observations_are_split():
    assert totten_v0.parts([[0] * 1136] * 3)["sides"].shape == (3, 2, 9, 54)
    with pytest.raises(ValueError, match=r"1,136 or 1,424 entries, not the shape \(256,\)"):
        totten_v0.parts(rennen_v0.observe(rennen.Game().view(0)))
    with pytest.raises(TypeError, match='pass the entry "observation"'):
        rennen_v0.parts({"observation": np.zeros(256)})


def test_version_0_never_changes():
    digest = hashlib.sha256()
    for kit, options in EVERY[:12]:
        for game in positions(GAMES[kit](seed=0, **options), 0):
            view = game.view(game.player)
            digest.update(kit.observe(view).tobytes() + kit.action_mask(view).tobytes())
    assert digest.hexdigest()[:16] == "8c097ddb80622bfc"


def test_the_manual_lists_every_part_where_it_is():
    page = (Path(__file__).parents[2] / "docs/environments.md").read_text("utf-8")
    listed = re.findall(r"^\| (\d+) \| `(\w+)` \| ([\d, ]+) \|", page, re.M)
    parts = [*TottenEncoding.layout.parts.items(), *rennen_layout.LAYOUT.parts.items()]
    assert listed == [(str(p.start), name, ", ".join(map(str, p.shape))) for name, p in parts]
