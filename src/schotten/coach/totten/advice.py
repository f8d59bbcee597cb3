"""Odds and hints for a round, at any step of a turn."""

from dataclasses import replace

from schotten.coach.results import Basis, Hint, NoAdvice, Odds, Progress
from schotten.coach.totten import stones
from schotten.coach.totten.holdings import likely_cards
from schotten.coach.totten.judging import judge
from schotten.coach.totten.reasons import reason
from schotten.core.messages import Message, together
from schotten.engine.totten.bridge import MOVE_NUMBERS, MOVES, encode_with_automatic_claims
from schotten.search.budget import Budget
from schotten.totten import Game, Match, Move, View, replay

__all__ = ["PATIENT_SECONDS", "hint", "left_open", "odds"]

PATIENT_SECONDS = 0.75
# A hint gives a reason for this many of the best moves.
EXPLAINED = 5


def left_open(game: Game | Match) -> str | None:
    seat = game.player
    return missing_hand(seat) if seat is not None and seat in replay.open_hands(game) else None


def missing_hand(seat: int) -> Message:
    return Message("coach-hand-missing", seat=seat)


def odds(view: View, budget: Budget, progress: Progress | None) -> Odds:
    if view.seat != view.player:
        raise NoAdvice(Message("coach-odds-not-your-turn"))
    ranked = ranking(view, budget)
    best, own = ranked.moves[0]
    basis = _basis(view, exact=True) if own == 1 else ranked.basis
    return Odds((1 - own, own) if view.seat else (own, 1 - own), basis, margin=ranked.margins[best])


def hint(view: View, budget: Budget, progress: Progress | None) -> Hint:
    ranked = ranking(view, budget)
    mine, theirs = stones_after(view, *ranked.moves[0])
    ranked = replace(ranked, reasons={m: reason(view, m) for m, _ in ranked.moves[:EXPLAINED]})
    return replace(ranked, stones=mine, rival_stones=theirs, rival_cards=likely_cards(view))


def stones_after(view: View, move: Move, win: float) -> list[tuple[float, ...]]:
    """Each seat's chances after a move, the mover's first."""
    seat, outcome = view.seat or 0, view.consequence(move)
    if not outcome.wins:
        found = stones.chances(encode_with_automatic_claims(view), MOVE_NUMBERS[move], win)
        return [tuple(each.tolist()) for each in found]
    claimed = outcome.claimable[seat]
    owners = [seat if n in claimed else stone.owner for n, stone in enumerate(view.stones, 1)]
    return [tuple(float(owner == each) for owner in owners) for each in (seat, 1 - seat)]


def ranking(view: View, budget: Budget, played: Move | None = None) -> Hint:
    """The moves alone. Given one that was `played`, only that and the best get a sound figure."""
    if not view.knows_hand:
        raise NoAdvice(Message("coach-hand-unknown", seat=view.seat))
    kept = [MOVE_NUMBERS[played]] if played else []
    root = encode_with_automatic_claims(view)
    chances, exact, margins = judge(root, budget, kept, every_move=not played)
    ranked = Hint.ranking({MOVES[move]: win for move, win in chances.items()}, _basis(view, exact))
    return replace(ranked, margins={MOVES[move]: margin for move, margin in margins.items()})


def _basis(view: View, exact: bool) -> Basis:
    text = Message("coach-exact") if exact else Message("coach-estimated")
    return Basis(exact, together(text, Message("coach-for-this-round")) if view.rounds else text)
