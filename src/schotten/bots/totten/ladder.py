"""The four levels. Only the champion searches, so only it needs its time or effort."""

import functools

from schotten.bots.budget import Budget
from schotten.bots.totten.endgame import Endgame
from schotten.bots.totten.habits import Habits
from schotten.bots.totten.impression import desk_for, first_impression
from schotten.bots.totten.obvious import obvious_move
from schotten.bots.totten.random import seed_for
from schotten.bots.totten.search import search
from schotten.engine.totten.bridge import MOVES, encode_with_automatic_claims
from schotten.totten import Game, Move, View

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
    _warm_up()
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


@functools.cache
def _warm_up() -> None:
    """Loads or compiles every kernel at the first move, so that no later one is held up."""
    root = encode_with_automatic_claims(Game(seed=0).view(0))
    first = first_impression(root)
    search(root, first, Budget(0, 0, effort=2), 0, kept=first.moves[:2].tolist())
    root["deck_sizes"] = 0
    with desk_for(root) as desk:
        Endgame(root, desk["solver"], Budget(0, 0, effort=1)).best_move(first.moves.tolist())


def _play_with(habits: Habits, view: View, budget: Budget) -> Move:
    return (
        obvious_move(view)
        or MOVES[habits.choose(encode_with_automatic_claims(view), seed_for(view, budget))]
    )
