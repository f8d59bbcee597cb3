"""The built-in bots at Schotten Rennen."""

import pytest

from schotten import bots, rennen
from schotten.engine.rennen.library import LIBRARY
from schotten.engine.rennen.tables import Puzzle
from tests.rennen.races import BASIC, PASS, PRO, any_race, position, views_along


def move(name, game, **budget):
    return str(bots.load(name, seed=1, **budget or {"effort": 200}).choose(game.view(game.player)))


@pytest.mark.parametrize("name", bots.NAMES)
def test_each_plays_every_variant_to_the_end(name):
    bot = bots.load(name, seed=1, effort=20)
    for seed in (0, 4, 8, 11, 12, 16):
        game = any_race(seed)
        while not game.is_over:
            choice = bot.choose(game.view(game.player))
            assert choice in game.legal_moves()
            game.play(choice)
        assert game.winner is not None


@pytest.mark.parametrize("name", bots.NAMES)
def test_games_that_differ_only_in_the_dice_to_come_get_the_same_move(name):
    for seed in (3, 13):
        for view in views_along(any_race(seed), seed)[::7]:
            twins = [view.sample(dice).view(view.player) for dice in (1, 2)]
            assert twins[0] == twins[1]
            first = bots.load(name, seed=5, effort=100).choose(twins[0])
            assert bots.load(name, seed=5, effort=100, threads=2).choose(twins[1]) == first


def test_a_fixed_effort_ignores_what_happens_to_be_solved():
    game = rennen.Game(players=3, track=PRO, seed=1)
    views = [view for seed in range(6) for view in views_along(game.copy(), seed) if not view.left]
    LIBRARY.solve(Puzzle.of(game.view(0)))
    quick, thorough = (bots.load("champion", effort=effort) for effort in (1, 100_000))
    assert any(quick.choose(view) != thorough.choose(view) for view in views)
    timed = bots.load("champion", seconds=0.01)
    assert all(timed.choose(view) == thorough.choose(view) for view in views)


def test_random_play_never_withdraws():
    view = position(markers="3 0").view(0)
    assert {str(bots.load("random", seed=seed).choose(view)) for seed in range(30)} == {"roll"}


@pytest.mark.parametrize("name", ["mcts", "expert", "champion"])
@pytest.mark.parametrize("budget", [{"effort": 3000}, {"seconds": 0.2, "threads": 2}])
def test_a_sure_finish_is_taken(name, budget):
    assert move(name, position("2", PASS, markers="11 12"), **budget) == "roll"


def test_the_beginner_is_timid():
    game = position(BASIC, PASS, PASS)
    assert (move("beginner", game), move("champion", game)) == ("stop", "roll")


def test_the_club_player_is_greedy():
    game = position(BASIC, PASS, PASS, markers="9 0", risk="0 3")
    assert (move("club", game), move("champion", game)) == ("roll", "stop")


def test_only_the_champion_minds_the_standings():
    ahead, behind = (
        position(BASIC, PASS, PASS, PASS, markers=f"8 {rival}", risk="1 3") for rival in (0, 12)
    )
    assert move("expert", ahead) == move("expert", behind)
    assert (move("champion", ahead), move("champion", behind)) == ("stop", "roll")


def test_the_champion_plays_on_for_second_place():
    def choice(rival):
        markers = f"8 13 {rival}"
        return move(
            "champion", position(BASIC, *[PASS] * 3, markers=markers, risk="1 3 3", rules="places")
        )

    assert (choice(0), choice(12)) == ("stop", "roll")
