"""What a view says a move leads to, and why it says that a card can't be played."""

import random

import pytest

import schotten
from schotten import totten
from tests.totten.tables import table

ALL_FULL = "\n".join(
    f"Stone {number}: {' '.join(colour + str(number) for colour in 'ybg')} |"
    for number in range(1, 10)
)


@pytest.mark.parametrize(
    ("position", "refusals"),
    [
        ("Hand A: r1 spy mud", {}),
        ("Hand A: r1 mud\nStone 1: spy |", {"mud": "tactic_lead"}),
        ("Hand A: joker mud\nStone 1: joker | spy", {"joker": "second_joker"}),
        ("Hand A: banshee traitor", {"banshee": "no_target", "traitor": "no_target"}),
        (f"Hand A: r1 traitor mud\n{ALL_FULL}", {"r1": "no_room", "traitor": "no_room"}),
    ],
)
def test_a_card_that_cannot_be_played_has_its_reason(position, refusals):
    game = table(position, rules="tactics")
    data = game.view(0).to_dict()
    assert data["refusals"] == refusals
    assert data["may_play_tactic"] == ["tactic_lead" not in refusals.values(), True]
    assert game.view(1).to_dict()["refusals"] == game.view(None).to_dict()["refusals"] == {}


@pytest.mark.parametrize("seed", range(6))
def test_a_consequence_is_what_the_move_then_does(seed):
    game, rng = totten.Game(seed=seed, tactics=True), random.Random(seed)
    while not game.is_over:
        seat, view, move = game.player, game.view(game.player), rng.choice(game.legal_moves())
        foreseen = view.consequence(move)
        game.play(move)
        after = game.view(None)
        assert [stone[:3] for stone in foreseen.stones] == [stone[:3] for stone in after.stones]
        if view.phase == "play" and move.kind != "recruiter":
            claims = [e.stone for e in after.history[len(view.history) :] if e.kind == "claim"]
            assert foreseen.claimable[seat] == claims
            assert foreseen.wins == (game.is_over and after.result.ending != "passes")


def test_a_ruse_says_whose_cards_it_takes():
    game = table("Hand A: strategist banshee mud\nStone 1: r1 | b1", rules="tactics")
    assert game.view(0).to_dict()["target_sides"] == {"strategist": 0, "banshee": 1}


def test_only_a_legal_move_has_a_consequence():
    game = table("Hand A: r1\nHand B: b1")
    for seat in (0, 1):
        with pytest.raises(schotten.IllegalMove):
            game.view(seat).consequence(totten.Move.parse("b1@1"))
