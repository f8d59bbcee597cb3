"""Odds and hints for a race, at any step of a turn."""

from dataclasses import replace

from schotten.coach.rennen.reasons import reason
from schotten.coach.results import Basis, Hint, Odds, Progress
from schotten.core.messages import Message
from schotten.engine.rennen.library import LIBRARY
from schotten.engine.rennen.tables import UNSETTLED, Estimate, Knowledge, Puzzle
from schotten.engine.rennen.values import move_chances
from schotten.rennen import Game, View, notation
from schotten.search.budget import Budget
from schotten.search.rennen import knowledge_for_effort

__all__ = ["PATIENT_SECONDS", "basis_of", "hint", "left_open", "odds"]

PATIENT_SECONDS = 600.0


def left_open(game: Game) -> str | None:
    if notation.left_open(game):
        return Message("coach-track-missing")
    return None


def odds(view: View, budget: Budget, progress: Progress | None) -> Odds:
    mover = view.player
    assert mover is not None
    known = _knowledge(view, budget, progress)
    chances = max(move_chances(view, known).values(), key=lambda by_seat: by_seat[mover])
    if not view.ranking:
        return Odds(chances, basis_of(known))
    won = tuple(float(seat == view.ranking[0]) for seat in range(view.players))
    return Odds(won, basis_of(known), place=len(view.ranking) + 1, next_place=chances)


def hint(view: View, budget: Budget, progress: Progress | None) -> Hint:
    assert view.player is not None
    known = _knowledge(view, budget, progress)
    own = {move: by_seat[view.player] for move, by_seat in move_chances(view, known).items()}
    reasons = {move: reason(view, move, known) for move in own}
    return replace(Hint.ranking(own, basis_of(known), len(view.ranking) + 1), reasons=reasons)


def _knowledge(view: View, budget: Budget, progress: Progress | None) -> Knowledge:
    puzzle = Puzzle.of(view)
    if budget.effort is not None:
        return knowledge_for_effort(puzzle, budget.effort, budget.threads)
    return LIBRARY.within(puzzle, budget.seconds, budget.threads, progress)


def basis_of(known: Knowledge) -> Basis:
    players = known.puzzle.players
    if isinstance(known, Estimate):
        return Basis(False, Message("coach-estimated-race", players=players))
    if known.exact:
        return Basis(True, Message("coach-exact"))
    if players == 2 or known.gain == UNSETTLED:
        return Basis(False, Message("coach-approximate"))
    return Basis(
        False,
        Message("coach-solved", players=players, gain=known.gain),
        known.gain,
    )
