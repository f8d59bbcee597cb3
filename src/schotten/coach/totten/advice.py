"""Odds and hints for a round, at any step of a turn."""

from schotten.coach.results import Basis, Hint, NoAdvice, Odds, Progress
from schotten.coach.totten.judging import judge
from schotten.coach.totten.reasons import reason
from schotten.core.messages import Message, together
from schotten.engine.totten.bridge import MOVE_NUMBERS, MOVES, encode_with_automatic_claims
from schotten.search.budget import Budget
from schotten.totten import Game, Match, Move, View, replay

__all__ = ["PATIENT_SECONDS", "hint", "left_open", "odds", "reason"]

PATIENT_SECONDS = 0.75


def left_open(game: Game | Match) -> str | None:
    seat = game.player
    return missing_hand(seat) if seat is not None and seat in replay.open_hands(game) else None


def missing_hand(seat: int) -> Message:
    return Message("coach-hand-missing", seat=seat)


def odds(view: View, budget: Budget, progress: Progress | None) -> Odds:
    if view.seat != view.player:
        raise NoAdvice(Message("coach-odds-not-your-turn"))
    ranked = hint(view, budget, progress)
    own = ranked.moves[0].win
    basis = _basis(view, exact=True) if own == 1 else ranked.basis
    return Odds((1 - own, own) if view.seat else (own, 1 - own), basis)


def hint(view: View, budget: Budget, progress: Progress | None, played: Move | None = None) -> Hint:
    kept = [MOVE_NUMBERS[played]] if played else []
    chances, exact = judge(encode_with_automatic_claims(view), budget, kept)
    return Hint.ranking({MOVES[move]: win for move, win in chances.items()}, _basis(view, exact))


def _basis(view: View, exact: bool) -> Basis:
    text = Message("coach-exact") if exact else Message("coach-estimated")
    return Basis(exact, together(text, Message("coach-for-this-round")) if view.rounds else text)
