"""The drills as the page gets them. It keeps each player's training itself."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from schotten import totten
from schotten.coach import reviews, themes
from schotten.coach.drills import exercises
from schotten.coach.totten import puzzles
from schotten.core.errors import IllegalMove, NotationError
from schotten.core.messages import Message, message_of, says, together
from schotten.core.protocols import View
from schotten.games import loads
from schotten.tables import coaching
from schotten.tables.errors import Refused


def catalogue(data: Path) -> dict[str, Any]:
    """Every position's id. A fault in the host's own puzzles holds up no other drill."""
    endgames = sorted(puzzles.read(puzzles.SHIPPED), key=lambda each: each.turns)
    try:
        own, fault = _own_puzzles(data), None
    except Refused as refusal:
        own, fault = [], message_of(refusal)
    return {
        "pools": {
            pool: [_drill(theme, drill) for theme, drill in drills.items()]
            for pool, drills in exercises.shipped().items()
        },
        "endgames": [each.id for each in endgames],
        "puzzles": [each.id for each in own],
        **says("fault", fault),
    }


def _drill(theme: str, drill: exercises.Drill) -> dict[str, Any]:
    return {
        "theme": theme,
        **says("title", themes.title(theme)),
        "loss_a_game": drill.loss_a_game,
        "examples": [{"id": each.id, "played": each.played} for each in drill.examples],
        "exercises": {each.id: each.variant for each in drill.exercises},
    }


def position(data: Path, position_id: str) -> dict[str, Any]:
    """In a proved endgame both hands are shown, since each player can tell the other's."""
    if exercise := exercises.by_id().get(position_id):
        return {"record": exercise.record, "view": exercise.view().to_dict()}
    shipped = {each.id: each for each in puzzles.read(puzzles.SHIPPED)}
    found = shipped.get(position_id) or {e.id: e for e in _own_puzzles(data)}.get(position_id)
    if not found:
        raise Refused("not_found", Message("refused-no-such-puzzle"))
    try:
        game = loads(found.record)
    except (NotationError, IllegalMove) as fault:
        raise Refused(
            "invalid", together(Message("refused-puzzle-damaged"), message_of(fault))
        ) from None
    if found.solution not in map(str, game.legal_moves()):
        raise Refused("invalid", Message("refused-puzzle-damaged"))
    if found.turns == puzzles.UNPROVED:
        return coaching.position(found.record)
    theirs = game.view(1 - (game.player or 0)).to_dict().get("hand", [])
    return coaching.position(found.record) | {"grade": found.grade, "theirs": theirs}


def _own_puzzles(data: Path) -> list[puzzles.Puzzle]:
    try:
        return puzzles.read(data / puzzles.FILE_NAME)
    except (puzzles.BadPuzzles, OSError):
        # The fault's own text would tell a visitor the host's folders.
        message = Message("refused-puzzles-unreadable", file=puzzles.FILE_NAME)
        raise Refused("storage", message) from None


def shipped_wins(record: str) -> Sequence[int]:
    found = exercises.by_id().get(puzzles.id_of(record))
    return found.wins if found else ()


def attempt(view: View, move: str, wins: Sequence[int]) -> dict[str, Any]:
    """Needs the engine. Where the move is proved to lose, the `reply` beats it."""
    chosen = next(legal for legal in view.legal_moves() if str(legal) == move)
    decision = exercises.judged(view, chosen, wins)
    reply = None
    if isinstance(view, totten.View) and decision.loss == 1 and not any(view.deck_sizes):
        game = view.sample(0)
        game.play(chosen)
        if game.player == 1 - (view.seat or 0):
            theirs = game.view(game.player)
            reply = reviews.weigh(theirs, theirs.legal_moves()[0]).best.to_dict()
    right = exercises.is_right(decision.loss)
    return coaching.judgement(view, decision) | {"right": right, "reply": reply}
