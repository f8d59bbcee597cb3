"""A hash of each bot's moves at a fixed effort, which only a change in its play may alter.

The network's sums are rounded differently on other processors, by about a millionth, so a move
could differ where two are that close. These games hold no such pair: tests/engine/test_checked.py
gets the same hashes with no fused or reordered sums. Totten's lower levels also depend on NumPy's
default generator, and Rennen's `mcts` on the system's logarithm.
"""

import hashlib

import pytest

from schotten import bots, rennen, totten

EFFORT = 30
GAMES = {
    "base": lambda: [totten.Game(seed=1), totten.Game(seed=2, expert=True)],
    "tactics": lambda: [
        totten.Game(seed=3, tactics=True),
        totten.Game(seed=4, tactics=True, expert=True, claims="manual"),
    ],
    "battle_line": lambda: [totten.Game(seed=8, battle_line=True)],
    "rennen": lambda: [
        rennen.Game(seed=5),
        rennen.Game(seed=6, pro=True),
        rennen.Game(seed=7, players=3, pro=True, places=True),
    ],
}
SIGNATURES = {
    "random": {
        "base": "09e4ac5fb1",
        "tactics": "d598e1e48b",
        "battle_line": "9a78e0cf46",
        "rennen": "367a524180",
    },
    "mcts": {
        "base": "3c16a8fabd",
        "tactics": "17c324d408",
        "battle_line": "b5759b587f",
        "rennen": "f73947ea69",
    },
    "novice": {
        "base": "e93ac38a9e",
        "tactics": "34d9bfb0a2",
        "battle_line": "b7df1e0cc1",
        "rennen": "9cc5c10ff7",
    },
    "beginner": {
        "base": "9ed0a5caac",
        "tactics": "8ab42580c0",
        "battle_line": "558d16dfa6",
        "rennen": "8acb392d14",
    },
    "club": {
        "base": "2c2cb89ae1",
        "tactics": "82d17b562a",
        "battle_line": "5f39288238",
        "rennen": "f70fabd495",
    },
    "expert": {
        "base": "2152ddc7ad",
        "tactics": "d6db6cfde2",
        "battle_line": "51ceb45623",
        "rennen": "faf2dcb095",
    },
    "champion": {
        "base": "a65fd673e1",
        "tactics": "4b3bf5c0ff",
        "battle_line": "372373af16",
        "rennen": "68b939cd60",
    },
}


def signature(name, games):
    bot, moves = bots.load(name, seed=1, effort=EFFORT), []
    for game in GAMES[games]():
        while not game.is_over:
            moves.append(str(bot.choose(game.view(game.player))))
            game.play(moves[-1])
    return hashlib.sha256("\n".join(moves).encode()).hexdigest()[:10]


@pytest.mark.parametrize("name", bots.NAMES)
def test_the_bot_plays_the_moves_that_it_always_has(name):
    assert {games: signature(name, games) for games in GAMES} == SIGNATURES[name]
