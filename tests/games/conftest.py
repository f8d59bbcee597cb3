"""Every variant of both games, for tests that go through the protocols alone."""

import functools
import itertools
import random

import pytest

from schotten import rennen, totten

RED_TRACK = "duel place risk busy:7:8 back:6:8 jump1:6:9 refund:6:9 10 3 duel 4 5 6"
VARIANTS = [
    *(
        functools.partial(totten.Game, tactics=tactics, expert=expert, claims=claims)
        for tactics, expert, claims in itertools.product(
            (False, True), (False, True), ("auto", "manual")
        )
    ),
    functools.partial(totten.Match, rounds=2, starter=1),
    functools.partial(totten.Match, rounds=2, tactics=True, claims="manual"),
    functools.partial(rennen.Game),
    functools.partial(rennen.Game, players=3, pro=True, starter=2),
    functools.partial(rennen.Game, players=4, places=True),
    functools.partial(rennen.Game, players=3, places=True, track=RED_TRACK),
]


def _name(variant):
    options = (f"{key}={str(value)[:6]}" for key, value in variant.keywords.items() if value)
    return "-".join([variant.func.__module__.split(".")[1], *options])


@pytest.fixture(scope="session", params=VARIANTS, ids=_name)
def new_game(request):
    return request.param


@pytest.fixture(scope="session")
def playthrough(new_game):
    """A copy of the game before each move of one random game, and at its end. Don't change them."""
    rng, game, steps = random.Random(1), new_game(seed=11), []
    game.tags["Event"] = "Clan night"
    while not game.is_over:
        steps.append(game.copy())
        game.play(rng.choice([move for move in game.legal_moves() if str(move) != "withdraw"]))
    return [*steps, game]


@pytest.fixture(scope="session")
def positions(playthrough):
    """About a dozen steps of that game, the first and the last among them."""
    return [*playthrough[: -1 : len(playthrough) // 11], playthrough[-1]]
