"""The players by name. Of the levels only the champion searches, and so needs its budget."""

from schotten.bots.totten import champion, habits, mcts, random

PLAYERS = {
    "random": random.choose,
    "mcts": mcts.choose,
    **{name: level.choose for name, level in habits.LEVELS.items()},
    "champion": champion.choose,
}
