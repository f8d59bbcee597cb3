"""The coach's answers to the page. Those that need the engine are asked through `Workers`."""

from typing import Any

from schotten import totten
from schotten.coach import advice, reviews, themes
from schotten.coach.ledger import Decision
from schotten.coach.preview import preview
from schotten.coach.results import NoAdvice
from schotten.coach.totten.puzzles import UNPROVED, Puzzle
from schotten.core.errors import IllegalMove, NotationError
from schotten.core.messages import Message, message_of, says, together
from schotten.core.protocols import AnyMove, View
from schotten.games import loads
from schotten.tables.errors import Refused
from schotten.tables.seating import open_record

HINT_SECONDS = 0.5


def hint(view: View, seconds: float = HINT_SECONDS) -> dict[str, Any]:
    answer = advice.hint(view, seconds=seconds).to_dict()
    return answer | {"moves": answer["moves"][: advice.EXPLAINED]}


def judgement(view: View, decision: Decision) -> dict[str, Any]:
    """With what the page needs to compare the two moves: the board after each, and the theme."""
    played, best, _, explanation = decision
    boards = {"played": played.move, "best": best.move} if decision.loss else {}
    return {
        **decision.to_dict(),
        **says("title", themes.title(explanation.theme) if explanation else None),
        "after": {name: preview(view, move) for name, move in boards.items()} or None,
    }


def weigh(view: View, line: str) -> dict[str, Any]:
    """Any move of the analysis board, with or without the cards or dice that it brought."""
    if (move := _legal_move(view, line)) is None:
        raise NoAdvice(Message("refused-move-not-possible"))
    return judgement(view, reviews.weigh(view, move))


def _legal_move(view: View, line: str) -> AnyMove | None:
    return {str(move): move for move in view.legal_moves()}.get(line.partition(" = ")[0])


def attempt(view: View, move: str) -> dict[str, Any]:
    """A try at a puzzle. Where it is proved to lose, the answer holds the reply that beats it."""
    chosen = next(legal for legal in view.legal_moves() if str(legal) == move)
    decision = reviews.weigh(view, chosen)
    reply = None
    if isinstance(view, totten.View) and decision.loss == 1 and not any(view.deck_sizes):
        game = view.sample(0)
        game.play(chosen)
        if game.player == 1 - (view.seat or 0):
            theirs = game.view(game.player)
            reply = reviews.weigh(theirs, theirs.legal_moves()[0]).best.to_dict()
    return judgement(view, decision) | {"reply": reply}


def blunder(view: View, line: str) -> dict[str, Any] | None:
    """As a review would find it. An illegal move is left for the table to refuse."""
    move = _legal_move(view, line)
    if move is None or len(view.legal_moves()) == 1:
        return None
    decision = reviews.weigh(view, move)
    return judgement(view, decision) if decision.mark == "blunder" else None


# The rest needs only the rules.


def view_to_judge(record: str) -> View:
    game = open_record(record)
    return game.view(game.player)


def position(record: str) -> dict[str, Any]:
    game = open_record(record)
    return {"record": game.record(), "view": game.view(game.player).to_dict()}


def puzzle(found: Puzzle) -> dict[str, Any]:
    """In an endgame both hands are shown, since each player can tell the other's."""
    try:
        game = loads(found.record)
    except (NotationError, IllegalMove) as fault:
        raise Refused(
            "invalid", together(Message("refused-puzzle-damaged"), message_of(fault))
        ) from None
    theirs = game.view(1 - (game.player or 0)).to_dict().get("hand", [])
    theirs = [] if found.turns == UNPROVED else theirs
    return {**position(found.record), **puzzle_heading(found), "theirs": theirs}


def puzzle_heading(found: Puzzle) -> dict[str, Any]:
    return {"id": found.id, "grade": found.grade, "turns": found.turns}
