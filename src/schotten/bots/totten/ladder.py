"""The four levels. Only the champion searches, so only it needs its time or effort."""

from schotten.bots.budget import Budget
from schotten.bots.totten.endgame import Endgame
from schotten.bots.totten.habits import Habits
from schotten.bots.totten.obvious import obvious_move
from schotten.bots.totten.impression import desk_for, first_impression
from schotten.bots.totten.random import seed_for
from schotten.bots.totten.search import search
from schotten.engine.totten.bridge import MOVES, encode_with_automatic_claims
from schotten.totten import Move, View

BEGINNER = Habits(overlooks=0.9, forgets=1.0, misjudges=0.2)
CLUB = Habits(overlooks=0.3, forgets=0.7, misjudges=0.12)
EXPERT = Habits(overlooks=0.0, forgets=0.15, misjudges=0.08)


def beginner(view: View, budget: Budget) -> Move:
    return _play_with(BEGINNER, view, budget)


def club(view: View, budget: Budget) -> Move:
    return _play_with(CLUB, view, budget)


def expert(view: View, budget: Budget) -> Move:
    return _play_with(EXPERT, view, budget)


def champion(view: View, budget: Budget) -> Move:
    if move := obvious_move(view):
        return move
    root = encode_with_automatic_claims(view)
    first = first_impression(root)
    if first.chances[0] == 1:
        return MOVES[first.moves[0]]
    if any(view.deck_sizes):
        return MOVES[search(root, first, budget, seed_for(view, budget)).moves[0]]
    with desk_for(root) as desk:
        return MOVES[Endgame(root, desk["solver"], budget).best_move(first.moves.tolist())]


def _play_with(habits: Habits, view: View, budget: Budget) -> Move:
    return (
        obvious_move(view)
        or MOVES[habits.choose(encode_with_automatic_claims(view), seed_for(view, budget))]
    )
