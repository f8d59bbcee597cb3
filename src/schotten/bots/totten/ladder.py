"""The players by name. Of the four levels only the champion searches, and so needs its budget."""

from schotten.bots.totten import champion, mcts, random
from schotten.bots.totten.habits import Habits

PLAYERS = {
    "random": random.choose,
    "mcts": mcts.choose,
    "beginner": Habits(overlooks=0.9, forgets=1.0, misjudges=0.2).choose,
    "club": Habits(overlooks=0.3, forgets=0.7, misjudges=0.12).choose,
    "expert": Habits(overlooks=0.0, forgets=0.15, misjudges=0.08).choose,
    "champion": champion.choose,
}
