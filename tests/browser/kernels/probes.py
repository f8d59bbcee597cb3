"""Questions for the bots and the coach, which are asked both here and on Pyodide."""

import json
import sys

from schotten import bots, loads, rennen, totten
from schotten.coach import advice, review


def answer(question):
    name, *arguments = json.loads(question)
    return json.dumps(globals()[name](*arguments))


def played(game, bot="expert"):
    """A whole game as data: the record of its opening, and its moves."""
    opening, moves, player = game.record(), [], bots.load(bot, seed=1, effort=1)
    while not game.is_over:
        moves.append(str(player.choose(game.view(game.player))))
        game.play(moves[-1])
    return opening, moves


def decisions(games):
    """The views in which there is a choice."""
    for opening, moves in games:
        game = loads(opening)
        for move in moves:
            if len((view := game.view(game.player)).legal_moves()) > 1:
                yield view
            game.play(move)


def choices(games, names, effort):
    """A move for each decision, from the bots in turn."""
    players = [bots.load(name, seed=1, effort=effort) for name in names]
    return [str(players[n % len(names)].choose(view)) for n, view in enumerate(decisions(games))]


def odds(games):
    return [advice.odds(view, effort=1).to_dict()["win"] for view in decisions(games)]


def hints(games, every, effort):
    views = list(decisions(games))[::-every]
    return [{str(m): win for m, win in advice.hint(v, effort=effort).moves} for v in views]


def reviewed(game, effort):
    opening, moves = game
    finished = loads(opening)
    for move in moves:
        finished.play(move)
    return review(finished, effort=effort).to_dict()


def patient_odds(players, seed=1):
    """Given all the time that it could want."""
    return advice.odds(rennen.Game(seed=seed, players=players).view(0), seconds=600).to_dict()


def modules_after_a_first_move():
    for game in (totten.Game(seed=1), rennen.Game(seed=1)):
        bots.load("champion", effort=2).choose(game.view(0))
    return list(sys.modules)


def call_with_the_wrong_record():
    from schotten.engine.primitives.records import new_record
    from schotten.engine.totten.bridge import rank_sides
    from schotten.engine.totten.rules.moves import MOVE_LIST

    rank_sides(new_record(MOVE_LIST))
