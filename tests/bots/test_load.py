import math
import pickle

import pytest

import schotten
from schotten import bots, rennen, totten
from schotten.bots.asking import ask


class Says:
    def __init__(self, answer):
        self.answer = answer

    def choose(self, view):
        return self.answer


@pytest.mark.parametrize("name", ["random", "mcts", "beginner", "club", "expert", "champion"])
def test_every_name_loads_a_bot_that_can_be_pickled(name):
    bot = bots.load(name, seed=1)
    assert name in bots.NAMES
    assert isinstance(bot, schotten.Bot)
    assert pickle.loads(pickle.dumps(bot)) == bot


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("champoin", {}, "Did you mean 'champion'"),
        ("os:system", {}, "no bot called"),
        (None, {}, "no bot called"),
        ("mcts", {"seconds": 1, "effort": 1}, "not both"),
        *(("mcts", {"seconds": s}, "seconds is") for s in (0, -1, math.nan, math.inf, "1", 1e9)),
        *(("mcts", {"effort": effort}, "effort is") for effort in (0, 1.5, 10**10)),
        ("mcts", {"threads": 0}, "threads is"),
    ],
)
def test_bad_arguments(name, options, cause):
    with pytest.raises(ValueError, match=cause):
        bots.load(name, **options)


def test_a_bot_takes_only_the_view_of_the_seat_to_act():
    game, bot = totten.Game(seed=1), bots.load("random")
    with pytest.raises(TypeError, match="from a view"):
        bot.choose(game)
    for seat in (1, None):
        with pytest.raises(ValueError, match="seat that is to act"):
            bot.choose(game.view(seat))


def test_the_move_depends_on_the_seed_and_on_no_earlier_call():
    view = totten.Game(seed=1).view(0)
    bot = bots.load("random", seed=3)
    assert len({bot.choose(view), bot.choose(view), bots.load("random", seed=3).choose(view)}) == 1
    assert len({bots.load("random", seed=seed).choose(view) for seed in range(9)}) > 1


def test_an_answer_may_be_a_moves_text():
    view = rennen.Game(seed=1).view(0)
    assert ask(Says(" ROLL\n"), view) == view.legal_moves()[0]


@pytest.mark.parametrize("answer", ["roll = 6 6", "stop", None, "x" * 10_000], ids=range(4))
def test_any_other_answer_is_refused(answer):
    with pytest.raises(schotten.IllegalMove, match="not one of its legal moves"):
        ask(Says(answer), rennen.Game(seed=1).view(0))
