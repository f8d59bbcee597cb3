"""Finds puzzles in games of the network against itself, and proves them by exact search."""

import itertools
from collections.abc import Iterator

from schotten.coach.totten.puzzles import Puzzle
from schotten.core.chance import Chance
from schotten.engine.totten.bridge import MOVE_NUMBERS, MOVES, encode
from schotten.engine.totten.network.weights import in_use
from schotten.search.budget import Budget
from schotten.search.totten.endgame import WIN, OutOfBudget, exact_search
from schotten.search.totten.evaluation import evaluate
from schotten.totten import Game, Move, View
from schotten.totten.notation.writing import Round, write_rounds
from schotten.totten.position import Deal, Position

# With fewer moves to choose from, a guess would do.
FEWEST_MOVES = 6
PROOF = Budget(0, 0, effort=5000)


def compose(seed: int | None) -> Iterator[Puzzle | None]:
    """Plays game after game, and yields for each its first puzzle, or None."""
    chance = Chance.from_seed(seed)
    for number in itertools.count():
        yield _first_puzzle(Game(seed=chance.seed_for(f"game {number}"), starter=number % 2))


def _first_puzzle(game: Game) -> Puzzle | None:
    while not game.is_over:
        view = game.view(game.player)
        is_candidate = not any(view.deck_sizes) and len(view.legal_moves()) >= FEWEST_MOVES
        if is_candidate and (found := only_win(view)) and found[1] > 1:
            return Puzzle(_position(game, view), str(found[0]), found[1])
        game.play(MOVES[evaluate(encode(view), in_use(tactics=False)).moves[0]])
    return None


def only_win(view: View) -> tuple[Move, int] | None:
    """With the decks empty: the one move that wins, and how many own turns that takes.

    None if no move wins, if several do, or if the proof is out of reach.
    """
    with exact_search(encode(view), PROOF) as endgame:
        wins = (move for move in view.legal_moves() if endgame.secures(MOVE_NUMBERS[move], WIN))
        try:
            found = list(itertools.islice(wins, 2))
            if len(found) != 1:
                return None
            number = MOVE_NUMBERS[found[0]]
            later = next(n for n in itertools.count() if endgame.secures(number, WIN, 2 * n))
        except OutOfBudget:
            return None
    return found[0], 1 + later


def _position(game: Game, view: View) -> str:
    opening = Position(view.rules, view.seat or 0, view.stones, passes=view.passes)
    hands = game.view(0).hand, game.view(1).hand
    return write_rounds([Round(opening, Deal(hands, (), ()), ())])
