import random

import pytest

from schotten import bots, totten
from schotten.bots.builtin import LADDER, NAMES
from tests.totten.tables import BUSY_POSITION, VARIANTS, any_game, steps, table
from tests.totten.test_properties import with_unseen_cards_swapped


@pytest.mark.parametrize("name", NAMES)
def test_each_plays_every_variant_to_the_end(name):
    bot = bots.load(name, seed=1, effort=6)
    for game in [*map(any_game, range(len(VARIANTS))), totten.Match(rounds=2, seed=1)]:
        while not game.is_over:
            game.play(bot.choose(game.view(game.player)))
        assert game.view(None).result is not None


@pytest.mark.parametrize("name", NAMES)
def test_games_that_differ_only_in_hidden_cards_get_the_same_move(name):
    """From every step of a turn, with no earlier call: the games are played by someone else."""
    rng, phases = random.Random(1), set()
    for seed in (0, 3, 4, 6, 13, 30):
        for game in steps(any_game(seed), seed):
            if game.is_over or (game._state.phase in ("play", "claim") and rng.random() < 0.85):
                continue
            twin = with_unseen_cards_swapped(game, game.player, rng)
            view = game.view(game.player)
            move = bots.load(name, seed=seed, effort=8).choose(view)
            assert move in view.legal_moves()
            assert move == bots.load(name, seed=seed, effort=8).choose(twin.view(twin.player))
            phases.add(view.phase)
    assert phases == {"play", "claim", "draw", "recruit", "return"}


@pytest.mark.parametrize("name", ["mcts", "champion"])
def test_threads_do_not_change_the_move_at_a_fixed_effort(name):
    for game in steps(totten.Game(seed=5), 5):
        if not game.is_over:
            view = game.view(game.player)
            one, three = (bots.load(name, seed=2, effort=60, threads=n) for n in (1, 3))
            assert one.choose(view) == three.choose(view)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "position",
    [
        BUSY_POSITION.removeprefix("Game: totten\nRules: tactics expert manual\n"),
        "Hand A: joker mud\nHand B:",
        "Hand A: recruiter traitor banshee strategist blind spy shield\nStone 1: r1 | r2 joker",
    ],
)
def test_each_plays_on_from_a_typed_position(name, position):
    game, bot = table(position, rules="tactics"), bots.load(name, seconds=0.001, threads=2)
    for _ in range(12):
        if not game.is_over:
            view = game.view(game.player)
            move = bot.choose(view)
            assert move in view.legal_moves()
            game.play(move)


ONE_CARD_FROM_WINNING = """Hand A: r9 y1 y4 b2 g6 o7
Stone 1: b7 b8 b9 | | won A
Stone 2: g7 g8 g9 | | won A
Stone 3: r7 r8 | p1
Stone 7: | y7 y8 y9 | won B
Stone 8: | p7 p8 p9 | won B
Stone 9: b1 g3 | o2 o3"""


@pytest.mark.parametrize("name", ["mcts", *LADDER])
def test_a_win_is_taken_at_once(name):
    view = table(ONE_CARD_FROM_WINNING).view(0)
    assert {str(bots.load(name, seed=s, effort=3000).choose(view)) for s in range(5)} == {"r9@3"}


@pytest.mark.parametrize("name", ["mcts", *LADDER])
def test_with_manual_claims_a_stone_is_claimed(name):
    game = table("Hand A: r9\nStone 3: r7 r8 | p1", "r9@3", rules="manual")
    assert str(bots.load(name, effort=1).choose(game.view(0))) == "claim 3"


def test_the_champion_uses_a_banshee_to_save_the_round():
    threat = "Stone 1: | b7 b8 b9 | won B\nStone 2: | g7 g8 g9 | won B\nStone 3: y1 p5 | r7 r8 r9"
    game = table(f"Hand A: banshee y4 b2 g6 o7 o1 p9\n{threat}", rules="tactics expert")
    assert bots.load("champion", seed=1, effort=40).choose(game.view(0)).kind == "banshee"
