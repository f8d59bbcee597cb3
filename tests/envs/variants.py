"""Every variant of both games, and playing them so that rare moves come up."""

import random
from functools import partial

import pytest

from schotten import rennen, totten
from schotten.envs import battle_line_v0, rennen_v0, totten_v0
from tests.totten.tables import VARIANTS as TOTTEN

TRACK = "duel place risk busy:7:8 back:6:8 jump1:6:9 jump3:8:11 refund:6:9 10 11 duel 3 7"
RENNEN = [
    {},
    {"players": 3, "pro": True, "starter": 2},
    {"players": 4, "reds": "duel risk back jump2", "places": True},
    {"players": 3, "track": TRACK, "places": True},
]
EVERY = [(totten_v0, options) for options in TOTTEN] + [(rennen_v0, options) for options in RENNEN]
EVERY += [(battle_line_v0, {}), (battle_line_v0, {"expert": True, "claims": "manual"})]
SOME = [EVERY[0], EVERY[7], EVERY[8], EVERY[10], EVERY[12]]
GAMES = {totten_v0: totten.Game, rennen_v0: rennen.Game}
GAMES[battle_line_v0] = partial(totten.Game, battle_line=True)


def over(variants):
    names = [
        f"{kit.__name__[14:-3]}-{'-'.join(k for k, v in o.items() if v)}" for kit, o in variants
    ]
    return pytest.mark.parametrize(("kit", "options"), variants, ids=names)


def pick(moves, rng):
    """Each kind of move is as likely as any other, but a race's `withdraw` is rare."""
    if isinstance(moves[0], rennen.Move):
        return rng.choices(moves, [0.02 if str(move) == "withdraw" else 1 for move in moves])[0]
    kind = rng.choice(sorted({move.kind for move in moves}))
    return rng.choice([move for move in moves if move.kind == kind])


def positions(game, seed):
    """Plays the game out, and yields it before each move."""
    rng = random.Random(seed)
    while not game.is_over:
        yield game
        game.play(pick(game.legal_moves(), rng))
