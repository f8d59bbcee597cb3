"""The players by name. Each level below the champion has a fault that people have."""

from schotten.bots.rennen import habits, mcts, random, solved

PLAYERS = {
    "random": random.choose,
    "mcts": mcts.choose,
    **{name: level.choose for name, level in habits.LEVELS.items()},
    # Blind to the standings: plays as if one rival were always level.
    "expert": solved.as_if_level,
    # Plays the solution, or the best estimate of it that the budget allows.
    "champion": solved.best_move,
}
