"""The coach's answers to the page. Those that need the engine are asked through `Workers`."""

from typing import Any

from schotten.coach import advice, reviews, themes
from schotten.coach.ledger import Decision
from schotten.coach.preview import preview
from schotten.coach.results import NoAdvice
from schotten.core.messages import Message, says
from schotten.core.protocols import AnyMove, View
from schotten.tables.seating import open_record

HINT_SECONDS = 0.5


def hint(view: View, seconds: float = HINT_SECONDS) -> dict[str, Any]:
    answer = advice.hint(view, seconds=seconds).to_dict()
    return answer | {"moves": [move for move in answer["moves"] if move["reason"]]}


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


def blunder(view: View, line: str) -> dict[str, Any] | None:
    """As a review would find it. An illegal move is left for the table to refuse."""
    move = _legal_move(view, line)
    if move is None or len(view.legal_moves()) == 1:
        return None
    decision = reviews.weigh(view, move)
    return judgement(view, decision) if decision.mark == "blunder" else None


# The rest needs only the rules.


def position(record: str) -> dict[str, Any]:
    game = open_record(record)
    return {"record": game.record(), "view": game.view(game.player).to_dict()}
