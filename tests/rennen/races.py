"""Races for tests and benchmarks: set positions, and seeded games of every variant."""

import random

import schotten
from schotten import rennen
from schotten.rennen.track import CHOICE_KINDS, NUMBERLESS_KINDS

BASIC = "7 5 8 3 10 6 9 4 11 7 6 8 7"
PRO = "duel 5 jump2:7:10 3 10 busy:8:5 9 4 11 back:6:8 6 8 7"
OTHER_REDS = "place 11 refund:6:9 risk 10 busy:7:8 jump1:6:9 4 3 5 jump3:8:11 9 7"
PASS = "roll = 6 6"


def custom_track(rng):
    """Mostly low numbers, so that long turns and catch-up are common."""

    def number():
        return rng.choice([2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10, 11, 12])

    def card():
        kind = rng.choice([*["plain"] * 8, *NUMBERLESS_KINDS, "busy", *CHOICE_KINDS])
        if kind == "plain":
            return str(number())
        return kind if kind in NUMBERLESS_KINDS else f"{kind}:{number()}:{number()}"

    return [*(card() for _ in range(12)), str(number())]


def any_race(seed):
    """Seeds cycle through the numbers of players, the kinds of track, and places."""
    rng = random.Random(seed)
    players = 2 + seed % 3
    track = [{}, {"pro": True}, {"track": custom_track(rng)}][seed // 3 % 3]
    places = seed // 9 % 2 == 1
    return rennen.Game(
        players=players, seed=seed, places=places, starter=rng.randrange(players), **track
    )


WEIGHTS = {"roll": 6, "risk": 4, "secure": 8, "stop": 2, "fail": 1, "withdraw": 0.1}


def bold_move(game, rng):
    """Random, but keener on rolling on, so that the rules of a long turn come up."""
    moves = game.legal_moves()
    return rng.choices(moves, [WEIGHTS[move.action] for move in moves])[0]


def steps(game, seed, concessions=0.002):
    """Plays the race out, with a concession now and then, and yields after each step."""
    rng = random.Random(seed)
    while not game.is_over:
        if rng.random() < concessions:
            game.concede(rng.choice(game.view(None).racing), rng.choice(["resign", "time"]))
        else:
            game.play(bold_move(game, rng))
        yield game


def position(track=BASIC, *moves, **headers):
    """A race from a record: `position(PRO, "roll = 3 4", markers="3 5")`.

    A track of fewer than 13 cards is filled up with 2s, which any roll passes.
    """
    cards = track.split()
    headers = {"track": " ".join(cards + ["2"] * (13 - len(cards))), **headers}
    if "markers" in headers:
        headers["players"] = len(headers["markers"].split())
    lines = [f"{key}: {value}" for key, value in headers.items()]
    return schotten.loads("\n".join(["Game: rennen", *lines, "Moves:", *moves]))


def views_along(game, seed):
    """The view of the player to act, after each step of a bold race."""
    return [game.view(game.player) for _ in steps(game, seed) if not game.is_over]


def legal(game):
    return [str(move) for move in game.legal_moves()]


def standing(game):
    """A's marker, Scotsman and risk markers."""
    view = game.view(None)
    return view.markers[0], view.scotsmen[0], view.risk[0]
