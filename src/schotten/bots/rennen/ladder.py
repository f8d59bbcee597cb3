"""The players by name. The lower three levels each have a fault that people have."""

from schotten.bots.rennen import habits, mcts, random, solved

PLAYERS = {
    "random": random.choose,
    "mcts": mcts.choose,
    # Too timid: stops early, and hoards risk markers.
    "beginner": habits.TIMID.choose,
    # Too greedy: rolls on too long, and spends risk markers on long shots.
    "club": habits.GREEDY.choose,
    # Blind to the standings: plays as if one rival were always level.
    "expert": solved.as_if_level,
    # Plays the solution, or the best estimate of it that the budget allows.
    "champion": solved.best_move,
}
