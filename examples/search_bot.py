"""A search bot for either game: schotten arena totten examples/search_bot.py:SearchBot random"""

import random


class SearchBot:
    """Tries each move in worlds that fit the view, and drops the worse half after every round."""

    def __init__(self, seed=None, effort=2):
        self.random, self.worlds = random.Random(seed), effort

    def choose(self, view):
        wins = dict.fromkeys(sensible(view), 0)
        while len(wins) > 1:
            for _ in range(self.worlds):
                world = view.sample(self.random.getrandbits(32))
                for move in wins:
                    wins[move] += self.play_out(world.copy(), move) == view.seat
            wins = dict(sorted(wins.items(), key=lambda each: -each[1])[: len(wins) // 2])
        return next(iter(wins))

    def play_out(self, game, move):
        game.play(move)
        while not game.is_over:
            game.play(self.random.choice(sensible(game)))
        return game.winner


def sensible(game):
    return [move for move in game.legal_moves() if str(move) != "withdraw"]
